"""A user's card: what a list of users shows, and what finds them by name.

A long log keeps its card in its head, so that a list reads one value for each user and not a year
of pages. The card is only ever added to. Whatever takes something away drops it, and the next write
makes it anew, so it never outlasts the words that it came from.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import chain

from memory_ledger.base.pacing import paced
from memory_ledger.language import cues, pack
from memory_ledger.log.records import Fact, Hiding, Record, Request, Revision, Turn, item_id
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.values import as_words, items_of, leaves
from memory_ledger.store.head import CARD, LOG
from memory_ledger.store.journal import Edit, Snapshot

type _StateAt = Callable[[Snapshot], MemoryState]

_LONG_LOG_BYTES = 2**16
_NAMES = 16
_FIELDS = 12
_CHARS = 80
_INTRODUCTION_CHARS = 300


@dataclass
class Card:
    names: list[str] = field(default_factory=list)
    """All that they have been called, the earliest first."""
    fields: dict[str, str] = field(default_factory=dict)
    """The start of each field of the profile."""
    since: int = 0
    """The time of the oldest thing that a retention limit could end."""
    last_time: int = 0
    turns: int = 0
    facts: int = 0
    is_paused: bool = False
    is_damaged: bool = False

    @property
    def name(self) -> str:
        return self.fields.get("user_name", "")

    @classmethod
    def of(cls, state: MemoryState) -> "Card":
        card = cls(is_paused=state.is_paused)
        card.add(chain(state.entries, state.revisions), state.hidden_by)
        return card

    def add(self, records: Iterable[Record], hidden: Container[str]) -> None:
        names, fields = list(self.names), {"user_name": "", **self.fields}  # it always has a place
        for record in paced(each for each in records if each.id not in hidden):
            if _can_expire(record):
                self.since = min(self.since or record.time, record.time)
            if isinstance(record, Turn):
                self.turns, self.last_time = self.turns + 1, max(self.last_time, record.time)
                names += _names_in(record) if record.role == "user" else ()
            elif isinstance(record, Fact) and not (record.about or record.cue):
                self.facts += 1
                names += [record.text] if cues.said("names_something", record.text) else []
            elif isinstance(record, Revision):
                fields |= {key: as_words(new)[:_CHARS] for key, new in record.values.items()}
                names += [
                    as_words(item)
                    for path, value in leaves(record.values)
                    for item in items_of(value)
                    if cues.said("name_field", path[-1]) and item_id(path, item) not in hidden
                ]
        self.fields = dict([each for each in fields.items() if each[1]][:_FIELDS])
        self.names = list(dict.fromkeys(name[:_CHARS] for name in names if name))
        del self.names[_NAMES // 2 : -_NAMES // 2]  # of too many, the first and the latest stay


def _can_expire(record: Record) -> bool:
    if isinstance(record, Revision):  # an operator's values stay as long as the rest
        return record.cause != "operator" and any(record.values.values())
    return isinstance(record, Turn | Fact)


def _names_in(turn: Turn) -> list[str]:
    found = pack.pattern("written_introduction").finditer(turn.text[:_INTRODUCTION_CHARS])
    return [turn.name, *(match[match.lastindex or 0] for match in found)]


def _held(at: Snapshot) -> Card | None:
    """One with other fields is another release's, and counts as none."""
    held = at.head.notes.get(CARD, {})
    return Card(**held) if held.keys() == vars(Card()).keys() and not at.losses else None


def card_at(at: Snapshot, state_at: _StateAt) -> Card:
    return replace(_held(at) or Card.of(state_at(at)), is_damaged=bool(at.losses))


def lacks_card(at: Snapshot) -> bool:
    return at.head.length(LOG) > _LONG_LOG_BYTES and not (_held(at) or at.losses)


def with_card(edit: Edit, records: Sequence[Record], at: Snapshot, state_at: _StateAt) -> Edit:
    """The edit, which now also keeps the card true. `records` are what it is known to append."""
    lines, card = edit.append.get(LOG, ()), None
    is_long = at.head.length(LOG) + sum(map(len, lines)) > _LONG_LOG_BYTES
    only_adds = (
        len(records) == len(lines)
        and LOG not in (*edit.revise, *edit.replace)
        and not any(isinstance(record, Hiding | Request) for record in records)
    )
    if is_long and only_adds and not at.losses:
        card = card_at(at, state_at)
        card.add(records, state_at(at).hidden_by if records else ())
    return replace(edit, notes={**edit.notes, CARD: card and asdict(card)})
