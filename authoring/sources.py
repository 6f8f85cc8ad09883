"""The YAML in this folder."""

from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
_TOOL_FILES = ("shared", "chat", "operating", "evaluation", "agent", "wiring")


class _InOrder(yaml.SafeLoader):
    """Keeps a `<<` merge where it is written; PyYAML would move its keys to the front."""

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        pairs = []
        for key, value in node.value:
            if key.tag == "tag:yaml.org,2002:merge":
                self.flatten_mapping(value)
                pairs += value.value
            else:
                pairs.append((key, value))
        node.value = pairs


def _read(*paths: Path) -> Any:
    """As one document, so that a later file can use an earlier one's anchors."""
    return yaml.load(b"".join(path.read_bytes() for path in paths), _InOrder)


SHAPES: dict[str, dict[str, Any]] = _read(FOLDER / "shapes.yaml")
TOOLS = _read(*(FOLDER / f"tools/{name}.yaml" for name in _TOOL_FILES))
SHARED = TOOLS.pop("shared")
TEXTS = {
    (section, key): entry
    for file in FOLDER.glob("texts/*.yaml")
    for section, entries in _read(file).items()
    for key, entry in entries.items()
}
