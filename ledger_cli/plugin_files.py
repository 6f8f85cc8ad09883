"""Where the plugin's own files are, in a checkout or in an installed wheel."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

import memory_ledger

_BUNDLED = Path(__file__).parent / "plugin"
PLUGIN_ROOT = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parent.parent
LIBRARY = Path(memory_ledger.__file__).parent
FLOWS = PLUGIN_ROOT / "flows"
EXAMPLES = PLUGIN_ROOT / "examples"


def load_yaml(text: str) -> Any:
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def tool_declarations() -> dict[str, Any]:
    """Each tool's YAML, by tool name."""
    provider = load_yaml((PLUGIN_ROOT / "provider/memory_ledger.yaml").read_text("utf-8"))
    tools = [load_yaml((PLUGIN_ROOT / path).read_text("utf-8")) for path in provider["tools"]]
    return {tool["identity"]["name"]: tool for tool in tools}
