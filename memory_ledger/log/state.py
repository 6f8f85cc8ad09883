"""What a user's log adds up to."""

import threading
from bisect import insort
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from operator import attrgetter
from sys import getsizeof
from typing import Any, Protocol, cast

from memory_ledger.language.phrases import plain
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.masks import masked
from memory_ledger.log.records import (
    Backlog,
    Contribution,
    Delivery,
    Entry,
    Fact,
    Hiding,
    Record,
    Request,
    Revision,
    Supersession,
    Turn,
    decode,
    item_ids,
)
from memory_ledger.profile.history import replay

_OVERHEAD_PER_RECORD = 450
_TURNS_LOOKED_BACK = 200
_TIME = attrgetter("time")


class Derived(Protocol):
    """Something worked out from the state that is worth keeping between calls."""

    @property
    def weight(self) -> int: ...

    def catch_up(self, state: "MemoryState") -> None:
        """Keep no reference to `state`: a cycle would hold an evicted user in memory."""


def _size(record: Record) -> int:
    if isinstance(record, Fact):
        return sum(map(getsizeof, (record.text, record.text, *record.questions, *record.sources)))
    return getsizeof(record.text) if isinstance(record, Turn) else 2 * len(repr(record))


class MemoryState:
    def __init__(self, secrets: Secrets, clean: int = 0) -> None:
        self._start(secrets, clean)
        self._deriving = threading.RLock()  # a long catch-up pauses, and another call may come

    def _start(self, secrets: Secrets, clean: int = 0) -> None:
        self.secrets = secrets
        self.clean = clean
        """How many records, from the first, are known to hold no secret."""
        self.records: list[Record] = []
        """As they are stored. All else here has its secrets masked, whenever it was written."""
        self._weight = 0
        self.unmasked: dict[str, str] = {}
        """By id, the stored text of entries that hold a secret."""
        self.entries: list[Entry] = []
        self.timeline: list[Entry] = []
        """The entries by time: a restore or an import adds older ones at the log's end."""
        self.by_id: dict[str, Entry] = {}
        self.position: dict[str, int] = {}
        self.revisions: list[Revision] = []
        self.hidden: set[str] = set()
        self.hidden_items: dict[str, Any] = {}
        self.hidden_by: dict[str, Hiding] = {}
        """For each hidden entry or item, the record that hid it."""
        self.erase_at: dict[str, int] = {}
        """When each hidden thing is due to be erased, if it is."""
        self.withheld: set[str] = set()
        """Exchanges of which nothing is to be stored."""
        self.forgotten_seats: set[str] = set()
        self.requests: list[Request] = []
        self.is_paused = False
        self.off_the_record: set[str] = set()
        self.manager_failures: Counter[str] = Counter()
        self.caught_up: set[str] = set()
        self.superseded: dict[str, Supersession] = {}
        self.shared_memories: set[str] = set()
        self.stated_facts: list[Fact] = []
        """Those about the user, with the hidden ones."""
        self.notes: list[Fact] = []
        """Of the bot's own words, likewise."""
        self.lines: dict[tuple[str, str], Fact] = {}
        """The latest, by chat and day."""
        self.older_lines: set[str] = set()
        self.early_turns: list[Turn] = []
        self.deliveries: dict[str, Delivery] = {}
        """The latest word on each record that concerns Mem0."""
        self._chats: dict[str, list[Turn]] = {}
        self._exchanges: dict[str, list[Turn]] = {}
        self._facts_by_wording: dict[str, Fact] = {}
        self._facts_by_source: dict[str, list[Fact]] = {}
        self._notes_by_source: dict[str, list[Fact]] = {}
        self._derived: dict[type[Derived], Derived] = {}

    def mask_with(self, secrets: Secrets) -> None:
        """Two authorizations with other rules may share a store, and so this state."""
        if secrets != self.secrets:
            records = self.records
            self._start(secrets)
            for record in records:
                self.add(record)

    def feed(self, content: bytes) -> None:
        for record in decode(content):
            self.add(record)

    def add(self, stored: Record) -> None:
        record = stored if len(self.records) < self.clean else masked(stored, self.secrets)
        self.clean += record is stored and self.clean == len(self.records)
        self.records.append(stored)
        self._weight += _OVERHEAD_PER_RECORD + _size(stored) * (1 if record is stored else 2)
        match record:
            case Turn() | Fact():
                self._add_entry(record)
                if record is not stored and isinstance(stored, Turn | Fact):
                    self.unmasked[record.id] = stored.text
            case Revision():
                self.revisions.append(record)
                if self.hidden_by:
                    self._show(item_ids(record.values))  # said again since it was forgotten
            case Delivery():
                self.deliveries |= dict.fromkeys(record.ids, record)
            case Contribution():
                self.shared_memories.add(record.shared_memory)
            case Supersession():
                self._apply_supersession(record)
            case Request():
                self._note_request(record)
            case Backlog():
                (self.caught_up if record.done else self.manager_failures).update(record.ids)
            case Hiding(restore=True):
                for hiding in filter(None, map(self.hidden_by.get, record.ids)):
                    self.forgotten_seats.difference_update(hiding.seats)
                self._show(record.ids)
                for each in record.earlier:
                    self.erase_at.pop(each, None)
            case Hiding():
                self._hide(record)

    def _add_entry(self, entry: Entry) -> None:
        self.position[entry.id] = len(self.entries)
        self.entries.append(entry)
        self.by_id[entry.id] = entry
        insort(self.timeline, entry, key=_TIME)
        if isinstance(entry, Turn):
            insort(self._chats.setdefault(entry.chat, []), entry, key=_TIME)
            if entry.exchange:
                self._exchanges.setdefault(entry.exchange, []).append(entry)
            if entry.early:
                insort(self.early_turns, entry, key=_TIME)
        elif entry.about:
            self._add_note(entry)
        elif not entry.cue:
            insort(self.stated_facts, entry, key=_TIME)
            self._facts_by_wording[plain(entry.text)] = entry
            for source in entry.sources:
                self._facts_by_source.setdefault(source, []).append(entry)

    def _add_note(self, note: Fact) -> None:
        for source in note.sources:
            self._notes_by_source.setdefault(source, []).append(note)
        if note.about == "bot":
            insort(self.notes, note, key=_TIME)
            return
        if older := self.lines.get((note.chat, note.on)):
            self.older_lines.add(older.id)
        self.lines[note.chat, note.on] = note

    def _note_request(self, request: Request) -> None:
        insort(self.requests, request, key=_TIME)
        if request.withheld and request.exchange:
            self.withheld.add(request.exchange)
        if request.outcome in ("paused", "off_record", "resumed"):
            self.is_paused, self.off_the_record = False, set()
            for each in self.requests:  # by time, so that an old backup undoes no later choice
                if each.outcome == "off_record":
                    self.off_the_record.add(each.chat)
                elif each.outcome in ("paused", "resumed"):
                    self.is_paused = each.outcome == "paused"
                    self.off_the_record -= set() if self.is_paused else {each.chat}

    def _apply_supersession(self, supersession: Supersession) -> None:
        for entry_id in supersession.ids:
            if supersession.restore:
                self.superseded.pop(entry_id, None)
            else:
                self.superseded[entry_id] = supersession

    def _hide(self, hiding: Hiding) -> None:
        self.hidden.update(hiding.ids)
        self.hidden_items |= hiding.items
        self.hidden_by |= dict.fromkeys([*hiding.ids, *hiding.items], hiding)
        self.forgotten_seats.update(hiding.seats)
        if hiding.erase_at:
            due = [*hiding.ids, *hiding.items, *hiding.earlier]
            self.erase_at |= dict.fromkeys(due, hiding.erase_at)

    def _show(self, ids: Collection[str]) -> None:
        self.hidden.difference_update(ids)
        for each in ids:
            self.hidden_items.pop(each, None)
            self.hidden_by.pop(each, None)
            self.erase_at.pop(each, None)

    @property
    def weight(self) -> int:
        derived = sum(each.weight for each in list(self._derived.values()))
        return self._weight + derived

    @property
    def profile(self) -> dict[str, Any]:
        return replay(self.revisions)

    def derived[D: Derived](self, kind: type[D]) -> D:
        """Built on first use, and brought up to date after that."""
        with self._deriving:
            if (kept := self._derived.get(kind)) is None:
                kept = self._derived[kind] = kind()
            kept.catch_up(self)
        return cast(D, kept)

    def visible(self) -> Iterator[Entry]:
        return (entry for entry in self.entries if entry.id not in self.hidden)

    def facts(self) -> list[Fact]:
        return [fact for fact in self.stated_facts if fact.id not in self.hidden]

    @property
    def owes_mem0_a_deletion(self) -> bool:
        return any(delivery.state == "retract" for delivery in self.deliveries.values())

    def has_due_erasure(self, now: int) -> bool:
        return any(time <= now for time in self.erase_at.values())

    def facts_from(self, turns: Iterable[Entry], *, hidden_too: bool = False) -> list[Fact]:
        drawn = {f.id: f for turn in turns for f in self._facts_by_source.get(turn.id, ())}
        return [fact for fact in drawn.values() if hidden_too or fact.id not in self.hidden]

    def current_notes(self) -> list[Fact]:
        """With the chats' lines, the oldest first."""
        held = sorted([*self.notes, *self.lines.values()], key=_TIME)
        return [n for n in held if n.id not in self.hidden and n.id not in self.superseded]

    def open_matters(self) -> list[Fact]:
        """The newest first."""
        opened = (note for note in reversed(self.notes) if note.open)
        return [n for n in opened if n.id not in self.hidden and n.id not in self.superseded]

    def notes_from(self, turns: Iterable[Entry]) -> list[Fact]:
        """The notes and chats' lines that draw on these turns, with the hidden ones."""
        drawn = {n.id: n for turn in turns for n in self._notes_by_source.get(turn.id, ())}
        restating = list(drawn.values())
        for note in restating:  # a note is worded from the one it replaces
            ended = self.superseded.get(note.id)
            later = self.by_id.get(ended.successor) if ended else None
            if isinstance(later, Fact) and later.about and later.id not in drawn:
                drawn[later.id] = later
                restating.append(later)
        # Each version of a line is worded from the one before it.
        days = {(note.chat, note.on) for note in drawn.values() if note.about == "chat"}
        older = (self.by_id[each] for each in self.older_lines if days)
        lines = (e for e in (*older, *map(self.lines.get, days)) if isinstance(e, Fact))
        return list((drawn | {e.id: e for e in lines if (e.chat, e.on) in days}).values())

    def successor(self, entry_id: str) -> Entry | None:
        """What holds now in place of a superseded entry."""
        seen = set()
        while entry_id in self.superseded and entry_id not in seen:
            seen.add(entry_id)
            entry_id = self.superseded[entry_id].successor
        return self.by_id.get(entry_id) if seen and entry_id not in self.hidden else None

    def chat(self, chat: str) -> list[Turn]:
        return self._chats.get(chat, [])

    def is_from_another_app(self, entry: Entry, app: str) -> bool:
        turns = map(self.by_id.get, entry.sources) if isinstance(entry, Fact) else [entry]
        apps = {turn.app for turn in turns if isinstance(turn, Turn)}
        return bool(app and apps) and apps.isdisjoint(("", app))

    def is_off_in(self, chat: str) -> bool:
        return self.is_paused or chat in self.off_the_record

    def is_unanswered(self, entry: Entry) -> bool:
        """Stopped, or refused by the provider, which would refuse it again in another prompt."""
        if not (isinstance(entry, Turn) and entry.early):
            return False
        return all(turn.role != "assistant" for turn in self.exchange(entry.exchange))

    def is_replaced(self, exchange: str) -> bool:
        hidings = (self.hidden_by.get(turn.id) for turn in self.exchange(exchange))
        return any(hiding and hiding.cause == "replaced" for hiding in hidings)

    def exchange_before(self, chat: str, turn_id: str = "") -> list[Turn]:
        """The exchange on screen before this one, as far as it is not hidden."""
        held, turns = self.chat(chat), list[Turn]()
        own = self.exchange(turn_id)[:1]
        end = (
            next((n for n in reversed(range(len(held))) if held[n] is own[0]), None)
            if own
            else None
        )
        for turn in reversed(held[:end][-_TURNS_LOOKED_BACK:]):
            if not ((turn_id and turn.exchange == turn_id) or self.is_replaced(turn.exchange)):
                turns.insert(0, turn)
                if turn.role == "user":
                    break
        return [turn for turn in turns[-6:] if turn.id not in self.hidden]

    def exchange(self, turn_id: str) -> list[Turn]:
        """The messages stored under a `turn_id`, or the one with that id."""
        single = self.by_id.get(turn_id)
        return self._exchanges.get(turn_id) or ([single] if isinstance(single, Turn) else [])

    def fact_worded(self, text: str) -> Fact | None:
        return self._facts_by_wording.get(plain(text))
