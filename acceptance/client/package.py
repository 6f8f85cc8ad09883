"""The package under an author of its own, so that the run cannot touch an installed Memory Ledger.

Dify keeps a plugin's storage and authorization under its author and name.
"""

from functools import cache

from authoring.nodes import PROVIDER_ID
from ledger_cli.packaging import archive

AUTHOR = "acceptance"
PLUGIN = f"{AUTHOR}/memory_ledger"
PROVIDER = f"{PLUGIN}/memory_ledger"
LABEL = "Memory Ledger (acceptance)"


@cache
def files():
    built = archive.package_files(AUTHOR)
    for name in ("manifest.yaml", "provider/memory_ledger.yaml"):
        built[name] = built[name].replace(b": Memory Ledger\n", f": {LABEL}\n".encode())
    return built


def text_of(path):
    """A flow file, with its tools pointed at this package."""
    return path.read_text("utf-8").replace(PROVIDER_ID, PROVIDER)
