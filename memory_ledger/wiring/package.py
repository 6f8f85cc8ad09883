"""The plugin's own files and its name to Dify, for the nodes and the dependency."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_BESIDE = Path(__file__).parents[2]
_BUNDLED = _BESIDE / "ledger_cli/plugin"
PLUGIN_ROOT = _BUNDLED if _BUNDLED.is_dir() else _BESIDE
"""In a checkout or in Dify, or else in an installed wheel."""
IDENTIFIER = re.compile(r"[a-z0-9_-]+/memory_ledger:[\w.-]+@[0-9a-f]{32,64}")


def declaration(path: str) -> Any:
    return yaml.load((PLUGIN_ROOT / path).read_bytes(), yaml.CSafeLoader)


@cache
def tool_declarations() -> dict[str, Any]:
    """Each tool's YAML, by tool name."""
    tools = map(declaration, declaration("provider/memory_ledger.yaml")["tools"])
    return {tool["identity"]["name"]: tool for tool in tools}


def dependency(identifier: str = "") -> tuple[str, dict[str, Any]]:
    """The author, and the entry for a DSL file. By default, those of the running plugin."""
    manifest, kind, key = declaration("manifest.yaml"), "package", "plugin_unique_identifier"
    if not identifier:
        # Dify names a plugin's folder after its checksum. Dify Cloud does not, but there plugins
        # come from the Marketplace, which finds one by its name and version.
        checksum = PLUGIN_ROOT.name.partition("@")[2]
        if not checksum:
            kind, key = "marketplace", f"marketplace_{key}"
            checksum = hashlib.sha256(str(manifest).encode()).hexdigest()
        identifier = f"{manifest['author']}/{manifest['name']}:{manifest['version']}@{checksum}"
    entry = {"current_identifier": None, "type": kind, "value": {key: identifier}}
    return identifier.partition("/")[0], entry
