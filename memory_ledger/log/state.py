"""What a user's log adds up to."""

from collections.abc import Collection, Iterator
from typing import Any, Protocol, cast

from memory_ledger.language.matching import plain
from memory_ledger.log.records import (
    Delivery,
    Entry,
    Fact,
    Hiding,
    Record,
    Revision,
    Turn,
    decode,
    new_delivery,
)
from memory_ledger.profile.history import replay

_OVERHEAD_PER_RECORD = 520


class Derived(Protocol):
    """Something worked out from the state that is worth keeping between calls."""

    @property
    def weight(self) -> int: ...

    def catch_up(self, state: "MemoryState") -> None:
        """Keep no reference to `state`: a cycle would hold an evicted user in memory."""


class MemoryState:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.entries: list[Entry] = []
        self.by_id: dict[str, Entry] = {}
        self.position: dict[str, int] = {}
        self.revisions: list[Revision] = []
        self.hidden: set[str] = set()
        self.hidden_items: dict[str, Any] = {}
        self.deliveries: dict[str, Delivery] = {}
        """The latest word on each record that concerns Mem0."""
        self._chats: dict[str, list[Turn]] = {}
        self._exchanges: dict[str, list[Turn]] = {}
        self._facts_by_wording: dict[str, Fact] = {}
        self._derived: dict[type[Derived], Derived] = {}
        self._bytes = 0

    def feed(self, content: bytes) -> None:
        self._bytes += len(content)
        for record in decode(content):
            self.add(record)

    def add(self, record: Record) -> None:
        self.records.append(record)
        if isinstance(record, Turn | Fact):
            self.position[record.id] = len(self.entries)
            self.entries.append(record)
            self.by_id[record.id] = record
        if isinstance(record, Turn):
            self._chats.setdefault(record.chat, []).append(record)
            if record.exchange:
                self._exchanges.setdefault(record.exchange, []).append(record)
        elif isinstance(record, Fact):
            if not record.cue:
                self._facts_by_wording[plain(record.text)] = record
        elif isinstance(record, Revision):
            self.revisions.append(record)
        elif isinstance(record, Delivery):
            self.deliveries |= dict.fromkeys(record.ids, record)
        else:
            self._apply_hiding(record)

    def _apply_hiding(self, hiding: Hiding) -> None:
        if hiding.restore:
            self.hidden.difference_update(hiding.ids)
            for item_id in hiding.ids:
                self.hidden_items.pop(item_id, None)
        else:
            self.hidden.update(hiding.ids)
            self.hidden_items |= hiding.items

    @property
    def weight(self) -> int:
        derived = sum(each.weight for each in list(self._derived.values()))
        return 2 * self._bytes + _OVERHEAD_PER_RECORD * len(self.records) + derived

    @property
    def profile(self) -> dict[str, Any]:
        return replay(self.revisions)

    def derived[D: Derived](self, kind: type[D]) -> D:
        """Built on first use, and brought up to date after that."""
        kept = self._derived.get(kind) or self._derived.setdefault(kind, kind())
        kept.catch_up(self)
        return cast(D, kept)

    def visible(self) -> Iterator[Entry]:
        return (entry for entry in self.entries if entry.id not in self.hidden)

    def facts(self) -> list[Fact]:
        return [entry for entry in self.visible() if isinstance(entry, Fact) and not entry.cue]

    def deliveries_without(self, gone: Collection[str]) -> list[Record]:
        """The deliveries in brief, with erased entries turned into deletions owed to Mem0."""
        groups: dict[str, list[str]] = {}
        for entry_id, delivery in self.deliveries.items():
            state = "retract" if entry_id in gone else delivery.state
            groups.setdefault(state, []).append(entry_id)
        return [new_delivery(ids, state, self.records[-1].time) for state, ids in groups.items()]

    def chat(self, chat: str) -> list[Turn]:
        return self._chats.get(chat, [])

    def exchange(self, turn_id: str) -> list[Turn]:
        """The messages stored under a `turn_id`, or the one with that id."""
        single = self.by_id.get(turn_id)
        return self._exchanges.get(turn_id) or ([single] if isinstance(single, Turn) else [])

    def fact_worded(self, text: str) -> Fact | None:
        return self._facts_by_wording.get(plain(text))
