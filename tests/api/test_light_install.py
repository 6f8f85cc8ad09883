import subprocess
import sys
import venv

from tests.test_docs import ROOT, examples


def test_the_api_alone_is_small_and_runs_the_manuals_examples(tmp_path):
    venv.create(environment := tmp_path / "venv")
    python = environment / "bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python]
    subprocess.run([*pip, "install", "-q", "--no-compile", ROOT / "library"], check=True)
    assert sum(path.lstat().st_size for path in environment.rglob("*")) < 150e6
    installed = subprocess.check_output([*pip, "list"], text=True).lower()
    assert not any(name in installed for name in ("dify", "gevent", "graphon"))
    for example in examples("python-api.md", "python"):
        subprocess.run([python, "-I", "-c", example], cwd=tmp_path, check=True)
