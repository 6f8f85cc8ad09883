"""What a tool returns, cut to sizes that Dify can carry."""

import json
from dataclasses import dataclass, field
from typing import Any

# The daemon kills a plugin that writes a line over 5 MiB. A character takes at most 6 bytes.
CHARS_PER_MESSAGE = 600_000
MAX_FILE_BYTES = 30 * 2**20
MIME_TYPES = {
    "csv": "text/csv",
    "html": "text/html",
    "json": "application/json",
    "jsonl": "application/jsonl",
    "yml": "application/yaml",
}


@dataclass
class Reply:
    outputs: dict[str, Any]
    text: str
    files: dict[str, bytes] = field(default_factory=dict)
    text_lists_warnings: bool = True


def length_of(value: Any) -> int:
    return len(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def sendable(name: str, value: Any, warnings: list[str]) -> Any:
    """Text can be sent in pieces; a list that is too long can only be cut."""
    kept = value
    while isinstance(kept, list) and length_of(kept) > CHARS_PER_MESSAGE:
        kept = kept[: len(kept) * 3 // 4]
    if kept is not value:
        warnings.append(f"`{name}` lists only the first {len(kept):,} of {len(value):,}.")
    return kept
