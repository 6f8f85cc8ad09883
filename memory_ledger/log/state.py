"""What a user's log adds up to."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, Protocol, cast

from memory_ledger.language.matching import plain
from memory_ledger.log.records import (
    Contribution,
    Delivery,
    Entry,
    Fact,
    Hiding,
    Record,
    Revision,
    Supersession,
    Turn,
    decode,
    item_ids,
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
        self.erase_at: dict[str, int] = {}
        """When each hidden thing is due to be erased, if it is."""
        self.withheld: set[str] = set()
        """Exchanges that asked to forget."""
        self.superseded: dict[str, Supersession] = {}
        self.shared_memories: set[str] = set()
        self.stated_facts: list[Fact] = []
        """Without cues, and with those that are hidden."""
        self.deliveries: dict[str, Delivery] = {}
        """The latest word on each record that concerns Mem0."""
        self._chats: dict[str, list[Turn]] = {}
        self._exchanges: dict[str, list[Turn]] = {}
        self._facts_by_wording: dict[str, Fact] = {}
        self._facts_by_source: dict[str, list[Fact]] = {}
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
                self.stated_facts.append(record)
                self._facts_by_wording[plain(record.text)] = record
                for source in record.sources:
                    self._facts_by_source.setdefault(source, []).append(record)
        elif isinstance(record, Revision):
            self.revisions.append(record)
            if self.hidden or self.hidden_items:
                self._show(item_ids(record.values))  # said again since it was forgotten
        elif isinstance(record, Delivery):
            self.deliveries |= dict.fromkeys(record.ids, record)
        elif isinstance(record, Contribution):
            self.shared_memories.add(record.shared_memory)
        elif isinstance(record, Supersession):
            self._apply_supersession(record)
        elif record.restore:
            self._show(record.ids)
        else:
            self._hide(record)

    def _apply_supersession(self, supersession: Supersession) -> None:
        for entry_id in supersession.ids:
            if supersession.restore:
                self.superseded.pop(entry_id, None)
            else:
                self.superseded[entry_id] = supersession

    def _hide(self, hiding: Hiding) -> None:
        self.hidden.update(hiding.ids)
        self.hidden_items |= hiding.items
        if hiding.erase_at:
            self.erase_at |= dict.fromkeys([*hiding.ids, *hiding.items], hiding.erase_at)
        if hiding.exchange:
            self.withheld.add(hiding.exchange)

    def _show(self, ids: Collection[str]) -> None:
        self.hidden.difference_update(ids)
        for each in ids:
            self.hidden_items.pop(each, None)
            self.erase_at.pop(each, None)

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
        return [fact for fact in self.stated_facts if fact.id not in self.hidden]

    def has_due_erasure(self, now: int) -> bool:
        return any(time <= now for time in self.erase_at.values())

    def facts_from(self, turns: Iterable[Entry]) -> list[Fact]:
        drawn = {f.id: f for turn in turns for f in self._facts_by_source.get(turn.id, ())}
        return [fact for fact in drawn.values() if fact.id not in self.hidden]

    def successor(self, entry_id: str) -> Entry | None:
        """What holds now in place of a superseded entry."""
        seen = set()
        while entry_id in self.superseded and entry_id not in seen:
            seen.add(entry_id)
            entry_id = self.superseded[entry_id].successor
        return self.by_id.get(entry_id) if seen and entry_id not in self.hidden else None

    def chat(self, chat: str) -> list[Turn]:
        return self._chats.get(chat, [])

    def exchange_before(self, chat: str, turn_id: str = "") -> list[Turn]:
        """The chat's last exchange other than this one, as far as it is not hidden."""
        turns: list[Turn] = []
        for turn in reversed(self.chat(chat)[-6:]):
            if not (turn_id and turn.exchange == turn_id):
                turns.insert(0, turn)
                if turn.role == "user":
                    break
        return [turn for turn in turns if turn.id not in self.hidden]

    def exchange(self, turn_id: str) -> list[Turn]:
        """The messages stored under a `turn_id`, or the one with that id."""
        single = self.by_id.get(turn_id)
        return self._exchanges.get(turn_id) or ([single] if isinstance(single, Turn) else [])

    def fact_worded(self, text: str) -> Fact | None:
        return self._facts_by_wording.get(plain(text))
