"""Where the plugin's own files are, in a checkout or in an installed wheel."""

from pathlib import Path
from typing import Any

import yaml

import memory_ledger
from memory_ledger.base.plugin_files import PLUGIN_ROOT as PLUGIN_ROOT
from memory_ledger.base.plugin_files import tool_declarations as tool_declarations

LIBRARY = Path(memory_ledger.__file__).parent
FLOWS = PLUGIN_ROOT / "flows"
EXAMPLES = PLUGIN_ROOT / "examples"


def load_yaml(text: str) -> Any:
    return yaml.load(text, yaml.CSafeLoader)
