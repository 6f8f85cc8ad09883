"""What a tool returns, cut to sizes that Dify can carry."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from memory_ledger.base.literals import well_formed
from memory_ledger.base.messages import Message, Wording

# The daemon kills a plugin that writes a line over 5 MiB. A character takes at most 6 bytes.
CHARS_PER_MESSAGE = 600_000
_CHARS_PER_REMARK = 3000
_MAX_WARNINGS = 20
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

    def sendable(self, warnings: list[str], wording: Wording) -> "Reply":
        """Every tool's output passes here. Only a text output may stay long: it goes in pieces."""
        outputs = {name: _fitting(name, value, warnings) for name, value in self.outputs.items()}
        remarks = [remark(w, wording) for w in list(dict.fromkeys(warnings))[:_MAX_WARNINGS]]
        lines = [self.text[:CHARS_PER_MESSAGE], *(remarks if self.text_lists_warnings else ())]
        return Reply(outputs | {"warnings": remarks}, well_formed("\n".join(lines)), self.files)


def remark(message: str, wording: Wording) -> str:
    """A warning or an error may quote its input. Its cause is at the start, its remedy at the end."""
    text, half = wording.of(message), _CHARS_PER_REMARK // 2
    return str(well_formed(f"{text[:half]} … {text[-half:]}" if len(text) > 2 * half else text))


def in_pieces(text: str) -> dict[str, str]:
    """Dify's current Agent node cuts a variable at 2,000 characters. The last piece is the rest."""
    pieces = re.findall(r"(?s).{1,2000}\Z|.{1500,1999}\n|.{2000}", text)
    return {f"p{n}": "".join(pieces[n - 1 : n if n < 8 else None]) for n in range(1, 9)}


def _length(value: Any) -> int:
    return len(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def _fitting(name: str, value: Any, warnings: list[str]) -> Any:
    kept = value
    while isinstance(kept, list | dict) and _length(kept) > CHARS_PER_MESSAGE:
        most = len(kept) * 3 // 4
        kept = kept[:most] if isinstance(kept, list) else dict(list(kept.items())[:most])
    if kept is not value:
        warnings.append(Message("plugin.output_cut", output=name, kept=len(kept), total=len(value)))
    return well_formed(kept)
