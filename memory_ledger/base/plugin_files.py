"""The plugin's own YAML files."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_BESIDE = Path(__file__).parents[2]
_BUNDLED = _BESIDE / "ledger_cli/plugin"
PLUGIN_ROOT = _BUNDLED if _BUNDLED.is_dir() else _BESIDE
"""In a checkout or in Dify, or else in an installed wheel."""


def declaration(path: str) -> Any:
    return yaml.load((PLUGIN_ROOT / path).read_bytes(), yaml.CSafeLoader)


@cache
def tool_declarations() -> dict[str, Any]:
    """Each tool's YAML, by tool name."""
    tools = map(declaration, declaration("provider/memory_ledger.yaml")["tools"])
    return {tool["identity"]["name"]: tool for tool in tools}
