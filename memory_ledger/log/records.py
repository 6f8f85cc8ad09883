"""The records of a user's log. Field names are the storage and export format: only add."""

import hashlib
import json
import secrets
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, NamedTuple


@dataclass(slots=True)
class Turn:
    """One message, exactly as it was sent."""

    kind: ClassVar[str] = "turn"
    id: str
    time: int
    role: str
    text: str
    name: str = ""
    chat: str = ""
    exchange: str = ""
    """The `turn_id` that a question shares with its answer."""


@dataclass(slots=True)
class Fact:
    kind: ClassVar[str] = "fact"
    id: str
    time: int
    text: str
    sources: list[str] = field(default_factory=list)
    topic: str = ""
    questions: list[str] = field(default_factory=list)
    """Questions that it is likely to answer."""
    cue: bool = False
    """The text is a question that `sources` once answered. It leads to them and is never shown."""


@dataclass(slots=True)
class Revision:
    """A change to the profile. Its place among the revisions is the profile's version."""

    kind: ClassVar[str] = "revision"
    id: str
    time: int
    values: dict[str, Any]
    """The new value of each changed field; None removes the field."""
    cause: str
    """merge, undo, forget, restore, rollback or import."""
    note: str = ""
    exchange: str = ""
    accumulating: list[str] = field(default_factory=list)
    """Which of the changed fields hold a collection of items."""


@dataclass(slots=True)
class Hiding:
    """Takes turns, facts and profile items out of recall, or brings them back."""

    kind: ClassVar[str] = "hiding"
    id: str
    time: int
    ids: list[str] = field(default_factory=list)
    items: dict[str, Any] = field(default_factory=dict)
    """Hidden profile items by id, each as [field, item, whether the field is a list]."""
    restore: bool = False


@dataclass(slots=True)
class Delivery:
    """Notes that records are owed to Mem0, or have reached it."""

    kind: ClassVar[str] = "delivery"
    id: str
    time: int
    ids: list[str]
    state: str
    """owed, then sent; for a copy that Mem0 must delete, retract, then retracted."""


type Entry = Turn | Fact
type Record = Turn | Fact | Revision | Hiding | Delivery


class Passage(NamedTuple):
    entry: Entry
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.entry.text[self.start : self.end]


KINDS: dict[str, type[Record]] = {
    kind.kind: kind for kind in (Turn, Fact, Revision, Hiding, Delivery)
}
_OPTIONAL = {
    kind: {f.name for f in fields(cls)} - {"id", "time", "role", "text", "values", "cause", "ids"}
    for kind, cls in KINDS.items()
}


def to_json(record: Record) -> dict[str, Any]:
    values = {f.name: getattr(record, f.name) for f in fields(record)}
    optional = _OPTIONAL[record.kind]
    return {"kind": record.kind} | {k: v for k, v in values.items() if v or k not in optional}


def encode(record: Record) -> bytes:
    line = json.dumps(to_json(record), ensure_ascii=False, separators=(",", ":"))
    return line.encode(errors="replace") + b"\n"


def decode(content: bytes) -> list[Record]:
    rows = json.loads(b"[" + content.rstrip(b"\n").replace(b"\n", b",") + b"]")
    return [KINDS[row.pop("kind")](**row) for row in rows]


def derive_id(prefix: str, *parts: object) -> str:
    """The same parts always give the same id, which is what makes a repeated call harmless."""
    return prefix + hashlib.blake2b(json.dumps(parts).encode(), digest_size=7).hexdigest()


def new_delivery(ids: list[str], state: str, time: int) -> Delivery:
    return Delivery(secrets.token_hex(6), time, ids, state)
