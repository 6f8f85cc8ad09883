import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from authoring.generate import ROOT
from ledger_cli.packaging import archive

PLUGIN = {name: code for name, code in archive.package_files().items() if name.endswith(".py")}
ONLY_IN_DIFY = ("memory_ledger/plugin/", "memory_ledger/console/")
API = [
    code
    for name, code in PLUGIN.items()
    if name.startswith("memory_ledger/") and not name.startswith(ONLY_IN_DIFY)
]
COMMAND_LINE = [path.read_bytes() for path in ROOT.glob("ledger_cli/**/*.py")]


def undeclared(sources, requirements):
    modules = set()
    for node in (node for code in sources for node in ast.walk(ast.parse(code))):
        if isinstance(node, ast.Import):
            modules |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module.split(".")[0])
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    providers = packages_distributions()
    return {
        module
        for module in modules - sys.stdlib_module_names - {"memory_ledger", "ledger_cli"}
        if declared.isdisjoint(map(canonicalize_name, providers.get(module, ())))
    }


def test_every_third_party_import_of_the_plugin_is_pinned():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    assert undeclared(PLUGIN.values(), [line for line in lines if "==" in line]) == set()


@pytest.mark.parametrize(
    ("folder", "sources"),
    [("library", API), (".", [*PLUGIN.values(), *COMMAND_LINE])],
    ids=["the API alone", "the command line"],
)
def test_each_distribution_declares_what_it_imports(folder, sources):
    project = tomllib.loads((ROOT / folder / "pyproject.toml").read_text())["project"]
    assert undeclared(sources, project["dependencies"]) == set()
