import hashlib
import io
import json
import re
import subprocess
import sys
import venv
import zipfile

import pytest

from authoring.generate import ROOT
from ledger_cli.host.plugin import PluginHost
from ledger_cli.packaging import archive, checks
from ledger_cli.plugin_files import load_yaml, tool_declarations
from memory_ledger import __version__
from memory_ledger.search.index.word_vectors import TABLE_FILE
from tests.support.bot import Bot

CALLS = {
    "remember": {"user_message": "I like tea"},
    "recall": {"query": "tea", "timezone": "Asia/Tokyo"},
    "merge_core_memory": {"proposal": "{'user_name': 'Mina'}"},
    "core_memory_append": {"field": "preferences", "content": "tea"},
    "core_memory_replace": {"field": "preferences", "old_content": "tea", "new_content": "mate"},
    "archival_memory_insert": {"content": "Likes tea"},
    "archival_memory_search": {"query": "tea"},
    "conversation_search": {"query": "tea"},
    "manage_memory": {"action": "export"},
    "forget": {"query": "tea"},
    "score_tax": {"rows": "id,raw,memory\n1,1,0\n2,0,1"},
    "run_trial": {
        "history": "role,content\nuser,I like tea",
        "questions": "question,answer\nLike?,tea",
    },
    "continue_trial": {"job": '{"settings": {}, "given": "", "attempt": "a", "is_complete": true}'},
    "get_flows": {"name": "memory-chatbot"},
}


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


def test_the_package_is_reproducible_and_holds_runtime_files_only():
    data = archive.zipped(archive.package_files())
    assert data == archive.zipped(archive.package_files())
    package = zipfile.ZipFile(io.BytesIO(data))
    names = package.namelist()
    folders = {name.split("/")[0] for name in names if "/" in name}
    assert folders == {
        "_assets",
        "endpoints",
        "examples",
        "flows",
        "memory_ledger",
        "provider",
        "readme",
        "tools",
    }
    digests = [
        hashlib.sha256(part).digest()
        for name in sorted(names)
        for part in (name.encode(), package.read(name))
    ]
    checksum = hashlib.sha256(b"".join(digests)).hexdigest()
    version = run(sys.executable, "-m", "ledger_cli", "--version").split()[-1]
    assert (
        archive.identifier(archive.package_files())
        == f"memory_ledger/memory_ledger:{version}@{checksum}"
    )


def test_the_word_vectors_are_packaged_byte_for_byte_with_their_licence():
    files = archive.package_files()
    assert files["memory_ledger/search/index/table/english.npz"] == TABLE_FILE.read_bytes()
    assert b"Apache License" in files["memory_ledger/search/index/table/LICENSE.txt"]


def test_the_author_changes_in_the_manifest_and_the_flows_together():
    files = archive.package_files("acme", "https://github.com/acme/ledger")
    assert checks.problems(files) == []
    assert archive.identifier(files).startswith("acme/memory_ledger:")
    assert load_yaml(files["manifest.yaml"].decode())["repo"] in files["README.md"].decode()
    for flow in (content for name, content in files.items() if name.startswith("flows/")):
        assert (
            flow.count(b"acme/memory_ledger/memory_ledger")
            == flow.count(b"/memory_ledger/memory_ledger")
            > 0
        )


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("manifest.yaml", f"version: {__version__}", "version: 1.2.3.4", "version"),
        ("manifest.yaml", "icon.svg", "gone.svg", "gone.svg is missing"),
        ("manifest.yaml", "productivity", "memory", "not a known tag"),
        ("manifest.yaml", "    endpoint:", "    app:", "endpoints need"),
        ("endpoints/forms.yaml", "console.py", "gone.py", "gone.py"),
        ("README.md", "Memory", "记忆", "Chinese characters"),
        ("requirements.txt", "0.10.2", "0.9.0", "0.10.0 or later"),
        ("requirements.txt", "httpx==", "httpx>=", "must be pinned"),
        ("tools/recall.yaml", "human_description", "help", "human_description"),
        ("tools/recall.yaml", "ja_JP: ", "ja_JP: " + "x" * 1024, "under 1,024"),
    ],
    ids=range(10),
)
def test_the_checks_catch_what_dify_would_refuse(name, old, new, complaint):
    files = archive.package_files()
    files[name] = files[name].replace(old.encode(), new.encode(), 1)
    assert complaint in "\n".join(checks.problems(files))


def test_a_build_warns_of_what_the_marketplaces_reviewers_would_ask_about():
    files = archive.package_files("acme", "https://github.com/acme/ledger", "a@example.com")
    assert "network.domains" not in str(list(checks.marketplace_warnings(files)))
    files["tools/new.py"] = b'URL = "https://api.shop.test/v1"  # Refunds'
    host, money = checks.marketplace_warnings(files)
    assert "api.shop.test" in host
    assert "tools/new.py" in money
    assert "README" not in money


@pytest.mark.parametrize(
    ("name", "locale"),
    [
        ("README.md", "en_US"),
        ("readme/README_ja_JP.md", "ja_JP"),
        ("readme/README_zh_Hans.md", "zh_Hans"),
    ],
)
def test_the_listing_stands_alone_and_names_what_is_shipped(name, locale):
    files = archive.package_files()
    listing = files[name].decode()
    assert not re.search(r"\]\(|<img|`make ", listing)
    # Dify's panel keeps a line break, so only a list's item or a table's row may follow a line.
    assert not re.search(r".\n(?![-|\n]|\d+\. |$)", listing)
    flows = re.findall(r"^\| `(.+?)` \|", listing, re.MULTILINE)
    assert flows
    assert {f"flows/{flow}.yml" for flow in flows} <= files.keys()
    fields = {
        "get_flows": ["name"],
        "recall": ["embedding_model"],
        "remember": ["assistant_message", "manager_model"],
    }
    for tool, names in fields.items():
        declared = tool_declarations()[tool]
        named = [declared["identity"], *(p for p in declared["parameters"] if p["name"] in names)]
        assert all(f"{each['label'][locale]}**" in listing for each in named)


def test_only_the_adapter_imports_the_sdk():
    files = archive.package_files()
    importers = [
        name
        for name, content in files.items()
        if name.endswith(".py") and b"from dify_plugin" in content
    ]
    assert importers == [
        "main.py",
        "memory_ledger/plugin/daemon.py",
        "memory_ledger/plugin/dify.py",
    ]


def test_the_package_runs_on_its_own_requirements_alone(tmp_path):
    plugin, environment = tmp_path / "plugin", tmp_path / "venv"
    zipfile.ZipFile(io.BytesIO(archive.zipped(archive.package_files("acme")))).extractall(plugin)
    venv.create(environment)
    python = environment / "bin/python"
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-compile",
        "-r",
        plugin / "requirements.txt",
    )
    assert sum(path.lstat().st_size for path in environment.rglob("*")) < 150e6
    with PluginHost(folder=plugin, python=str(python)) as host:
        host.authorize({"storage": "dify"})
        calls = CALLS | {"add_memory": {"dsl_file": host.upload("bot.yml", b"app: {mode: chat}")}}
        results = {tool: Bot(host).call(tool, **parameters) for tool, parameters in calls.items()}
    assert results.keys() == tool_declarations().keys()
    assert "I like tea" in results["recall"]["context"]
    assert b"acme/memory_ledger" in results["get_flows"].files["memory-chatbot.yml"]


def test_the_wheel_runs_the_demo_outside_the_checkout(tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    site = tmp_path / "site"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--target",
        site,
        *tmp_path.glob("*.whl"),
    )
    options = {"cwd": tmp_path, "env": {"PYTHONPATH": str(site)}}
    where = run(
        sys.executable,
        "-c",
        "from ledger_cli.plugin_files import *; print(PLUGIN_ROOT, LIBRARY)",
        **options,
    )
    assert str(ROOT) not in where
    assert (
        json.loads(run(site / "bin/memory-ledger", "demo", "--json", **options))["tax"]["n"] == 16
    )
    built = run(site / "bin/memory-ledger", "package", **options)
    assert built.strip() == archive.identifier(archive.package_files())
