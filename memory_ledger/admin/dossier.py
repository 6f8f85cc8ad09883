"""All that is held about one user, arranged for a person to read."""

from dataclasses import dataclass, field
from datetime import UTC
from typing import Any

from memory_ledger.base.clock import local_time
from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.pacing import paced
from memory_ledger.forgetting.erasing import up_to_date
from memory_ledger.forgetting.hiding import hidden_rows
from memory_ledger.log import versions
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.outdated import outdated_note
from memory_ledger.log.records import Entry, Fact, Supersession, Turn, item_id
from memory_ledger.log.sharing import shared_ledger
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.values import items_of, leaves, wording


@dataclass(frozen=True)
class Glance:
    """A user, in a line of a list."""

    profile: dict[str, Any] = field(default_factory=dict)
    last_time: int = 0
    turns: int = 0
    facts: int = 0
    hidden: int = 0
    owed_to_mem0: int = 0
    """Items that Mem0 has yet to be sent, or to delete."""
    is_stored: bool = True
    is_damaged: bool = False
    is_paused: bool = False

    @property
    def name(self) -> str:
        return wording(self.profile.get("user_name"))


@dataclass(frozen=True)
class Change:
    version: int
    time: int
    cause: str
    fields: list[dict[str, Any]]
    """Each with `field`, `added` and `removed`."""
    said: list[Turn]


@dataclass(frozen=True)
class KnownFact:
    fact: Fact
    sources: list[Entry]
    is_outdated: bool
    ended: Supersession | None
    successor: Entry | None


@dataclass(frozen=True)
class HiddenItem:
    id: str
    kind: str
    text: str
    time: int
    erase_at: int
    """0 for never."""
    by_operator: bool


@dataclass(frozen=True)
class Dossier:
    """Each list has the latest first."""

    _ledger: Ledger
    _state: MemoryState
    _now: int

    def fields(self) -> dict[str, Any]:
        return {".".join(path): value for path, value in leaves(self._state.profile)}

    def item_ids(self, name: str) -> list[str]:
        """By which `forget` knows what the field holds."""
        return [item_id(name.split("."), item) for item in items_of(self.fields().get(name))]

    def changes(self) -> list[Change]:
        state = self._state
        return [
            Change(
                row["version"],
                revision.time,
                row["cause"],
                row["changes"],
                [
                    t
                    for t in state.exchange(revision.exchange)
                    if t.role == "user" and self._shows(t)
                ],
            )
            for row, revision in zip(versions.history(state, UTC), state.revisions, strict=False)
        ][::-1]

    def facts(self) -> list[KnownFact]:
        state, today = self._state, local_time(self._now).date().isoformat()
        return [
            KnownFact(
                fact,
                [s for s in map(state.by_id.get, fact.sources) if s and self._shows(s)],
                bool(outdated_note(state, fact, today)),
                state.superseded.get(fact.id),
                state.successor(fact.id),
            )
            for fact in paced(state.facts()[::-1])
        ]

    def notes(self) -> list[Fact]:
        """Of the bot's own words, and the chats' lines."""
        return self._state.current_notes()[::-1]

    def turns(self) -> list[Turn]:
        """These alone have the oldest first."""
        return [entry for entry in self._state.visible() if isinstance(entry, Turn)]

    def chats(self) -> list[list[Turn]]:
        chats: dict[str, list[Turn]] = {}
        for turn in self.turns():
            chats.setdefault(turn.chat, []).append(turn)
        return sorted(chats.values(), key=lambda turns: turns[-1].time)[::-1]

    def hidden(self) -> list[HiddenItem]:
        state, latest = self._state, self._state.hidden_by
        items = [
            HiddenItem(
                **row,
                time=latest[row["id"]].time,
                erase_at=state.erase_at.get(row["id"], 0),
                by_operator=latest[row["id"]].by_operator,
            )
            for row in hidden_rows(state)
        ]
        return sorted(items, key=lambda item: -item.time)

    def contributions(self) -> dict[str, list[Entry]]:
        """What the user wrote to shared memories, by their names."""
        found = {}
        for name in sorted(self._state.shared_memories):
            entries = up_to_date(shared_ledger(self._ledger, name)).state().entries[::-1]
            found[name] = [entry for entry in entries if entry.author == self._ledger.owner.user_id]
        return found

    def _shows(self, entry: Entry) -> bool:
        return entry.id not in self._state.hidden


def glance_at(ledger: Ledger) -> Glance:
    ledger = ledger.quiet()  # the glance itself tells of damage
    try:
        up_to_date(ledger)
        state, losses = ledger.look(lambda at: (ledger.state_at(at), at.losses))
    except DamagedRecordError:
        return Glance(is_damaged=True)
    times = [entry.time for entry in state.visible() if isinstance(entry, Turn)]
    owed = [i for i, d in state.deliveries.items() if d.state == "owed" and i not in state.hidden]
    return Glance(
        state.profile,
        max(times, default=0),
        len(times),
        len(state.facts()),
        len(hidden_rows(state)) if state.hidden or state.hidden_items else 0,
        len(owed) + sum(delivery.state == "retract" for delivery in state.deliveries.values()),
        is_stored=bool(state.records or losses),
        is_damaged=bool(losses),
        is_paused=state.is_paused,
    )
