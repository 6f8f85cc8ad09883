"""The records of a user's log. Field names are the storage and export format: only add."""

import hashlib
import json
import secrets
import zlib
from collections.abc import Container, Sequence
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, ClassVar, NamedTuple

from pydantic_core import from_json

from memory_ledger.profile.items import Remainder
from memory_ledger.profile.values import Profile, items_of, leaves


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
    author: str = ""
    """In a shared memory, the user who wrote it."""
    place: int = 0
    """Which exchange of its chat it was on screen, from 1; 0 if that is not known."""
    early: bool = False
    """It was stored before its answer, which may never have come."""
    app: str = ""
    """A short hash of the app in which it was said, since several may share a namespace."""


@dataclass(slots=True)
class Fact:
    kind: ClassVar[str] = "fact"
    id: str
    time: int
    text: str
    sources: list[str] = field(default_factory=list)
    topic: str = ""
    questions: list[str] = field(default_factory=list)
    """Questions that it is likely to answer, and other words that lead to it."""
    cue: bool = False
    """The text is a question that `sources` once answered. It leads to them and is never shown."""
    on: str = ""
    """The day (2026-03-14) or month (2026-03) of the event."""
    until: str = ""
    """The last day or month in which it holds."""
    important: bool = False
    """It matters for safety, so it is in every prompt."""
    author: str = ""
    """In a shared memory, the user who wrote it."""
    by_operator: bool = False
    about: str = ""
    """`bot` for a note of the bot's own words, `chat` for a chat's line; blank for the user."""
    open: bool = False
    """The note is of a matter that is not settled, such as a ticket or a promise."""
    chat: str = ""
    """Whose line it is, on the day `on`."""


@dataclass(slots=True)
class Supersession:
    """Facts or turns are no longer true. They stay, as dated history."""

    kind: ClassVar[str] = "supersession"
    id: str
    time: int
    ids: list[str]
    successor: str = ""
    """The fact that took their place."""
    exchange: str = ""
    restore: bool = False
    by_operator: bool = False
    undo: bool = False
    """The user said that it was never true."""


@dataclass(slots=True)
class Revision:
    """A change to the profile. Its place among the revisions is the profile's version."""

    kind: ClassVar[str] = "revision"
    id: str
    time: int
    values: dict[str, Any]
    """The new value of each changed field; None removes the field."""
    cause: str
    """merge, undo, forget, replace, expire, restore, rollback, import or operator."""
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
    """Turns, facts, and items that only earlier versions of the profile hold."""
    items: dict[str, Any] = field(default_factory=dict)
    """Hidden profile items by id, each as [field, item, whether the field is a list]."""
    restore: bool = False
    erase_at: int = 0
    """When all this is to be erased; 0 for never."""
    exchange: str = ""
    """The turn in which the user asked for it."""
    by_operator: bool = False
    cause: str = ""
    """`expired`, `replaced` by Regenerate or Edit, or forgotten as `everything`; else blank."""
    earlier: list[str] = field(default_factory=list)
    """What was hidden already, and is now to be erased with the rest."""
    seats: list[str] = field(default_factory=list)
    """Where the user's messages stood on screen, so that Regenerate cannot store them again."""


@dataclass(slots=True)
class Request:
    """Something that the user asked of memory itself, and what came of it. It holds no text."""

    kind: ClassVar[str] = "request"
    id: str
    time: int
    outcome: str
    """The name of its receipt in the language packs."""
    chat: str = ""
    exchange: str = ""
    seat: str = ""
    ids: list[str] = field(default_factory=list)
    """What is to be forgotten if the user confirms; or the exchange that this request repeats."""
    withheld: bool = False
    """The message may name the secret, so neither it nor its answer is stored."""


@dataclass(slots=True)
class Backlog:
    """The manager failed on these exchanges, or has now caught up on them."""

    kind: ClassVar[str] = "backlog"
    id: str
    time: int
    ids: list[str]
    done: bool = False


@dataclass(slots=True)
class Contribution:
    """Notes that the user has written to a shared memory, so that erasing them reaches it."""

    kind: ClassVar[str] = "contribution"
    id: str
    time: int
    shared_memory: str


@dataclass(slots=True)
class Delivery:
    """Notes that records are owed to Mem0, or have reached it."""

    kind: ClassVar[str] = "delivery"
    id: str
    time: int
    ids: list[str]
    state: str
    """owed, then sent; for a copy that Mem0 must delete, retract, then retracted."""
    event: str = ""
    """Mem0's id for the request that sent them, for as long as it may still be at work on it."""


type Entry = Turn | Fact
type Record = Entry | Supersession | Revision | Hiding | Request | Backlog | Contribution | Delivery


class Passage(NamedTuple):
    entry: Entry
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.entry.text[self.start : self.end]


KINDS: dict[str, type[Record]] = {
    kind.kind: kind
    for kind in (
        Turn,
        Fact,
        Supersession,
        Revision,
        Hiding,
        Request,
        Backlog,
        Contribution,
        Delivery,
    )
}
_OPTIONAL = {
    kind: {f.name for f in fields(cls) if (f.default, f.default_factory) != (MISSING, MISSING)}
    - {"ids"}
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
    rows = from_json(b"[" + content.rstrip(b"\n").replace(b"\n", b",") + b"]")
    return [KINDS[row.pop("kind")](**row) for row in rows]


def derive_id(prefix: str, *parts: object) -> str:
    """The same parts always give the same id, which is what makes a repeated call harmless."""
    return prefix + hashlib.blake2b(json.dumps(parts).encode(), digest_size=7).hexdigest()


def item_id(path: Sequence[str], item: Any) -> str:
    return derive_id("p", list(path), item)


def item_ids(profile: Profile) -> set[str]:
    return {item_id(path, item) for path, value in leaves(profile) for item in items_of(value)}


def without_items(ids: Container[str]) -> Remainder:
    return lambda path, item: None if item_id(path, item) in ids else item


def seat(chat: str, place: int, text: str) -> str:
    """Tells the same message again from an edited one, by too few bits to give its words away."""
    letters = "".join(filter(str.isalpha, text)).encode(errors="replace")
    return f"{chat} {place} {len(text)} {zlib.crc32(letters) % 64}"


def new_id() -> str:
    return secrets.token_hex(6)


def new_delivery(ids: list[str], state: str, time: int, event: str = "") -> Delivery:
    return Delivery(new_id(), time, ids, state, event)
