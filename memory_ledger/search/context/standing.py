"""The user's current facts, which a prompt gets whether or not the message speaks of them."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import chain, islice

from memory_ledger.language import cues
from memory_ledger.language.phrases import speaks_of_self
from memory_ledger.log.outdated_text import current_facts, outdated_note
from memory_ledger.log.records import Fact, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.index.search_index import SearchIndex

# Matches can fill any budget once a user has chatted for a while, so facts need room of their own.
RESERVED_SHARE = 0.35
OVERVIEW_SHARE = 0.8
_COMING_SHARE, _DAYS_AHEAD = 0.15, 7
_LINE_OVERHEAD = 24  # a label, and often a date
_MOST_LOOKED_AT = 2000
_ENTRIES_LOOKED_AT, _OPENING_CHARS = 400, 300


def by_priority(state: MemoryState, today: str) -> Iterator[Fact]:
    """The important, then the lasting, then the dated; the newest of each first."""
    newest = state.stated_facts[: -_MOST_LOOKED_AT - 1 : -1]
    important = (fact for fact in reversed(state.stated_facts) if fact.important)
    lasting = (fact for fact in newest if not (fact.important or fact.on or fact.until))
    dated = (fact for fact in newest if not fact.important and (fact.on or fact.until))
    return current_facts(state, today, chain(important, lasting, dated))


def within(facts: Iterator[Fact], room: float) -> tuple[list[Fact], bool]:
    """The first that fit, and whether that is all of them."""
    kept, are_all = [], True
    for fact in islice(facts, int(room) // _LINE_OVERHEAD + 1):
        if (cost := len(fact.text) + _LINE_OVERHEAD) <= room:
            kept.append(fact)
            room -= cost
        else:
            are_all = False
    return kept, are_all


def unasked(
    state: MemoryState, today: str, max_chars: int, *, overview: bool
) -> tuple[list[Fact], list[Fact]]:
    """The facts that go before any match, and those that get what room the matches leave.

    All go first if they fit their share. A part of many would only crowd out the matches.
    """
    share = OVERVIEW_SHARE if overview else RESERVED_SHARE
    facts, are_all = within(by_priority(state, today), share * max_chars)
    first = facts if are_all or overview else [fact for fact in facts if fact.important]
    return [*first, *within(_coming(state, today), _COMING_SHARE * max_chars)[0]], facts


def _coming(state: MemoryState, today: str) -> Iterator[Fact]:
    """The events of yesterday, today and the week ahead, the soonest first."""
    index, day = state.derived(SearchIndex), date.fromisoformat(today)
    days = (str(day + timedelta(ahead)) for ahead in (*range(_DAYS_AHEAD + 1), -1))
    events = (fact for each in days for fact in index.events_on(each) if not fact.about)
    return current_facts(state, today, events)


def told(state: MemoryState, today: str) -> Iterator[Turn]:
    """For an overview of a user who has no facts: their statements, those in the first person
    before the others, and the newest of each first."""
    latest = state.timeline[: -_ENTRIES_LOOKED_AT - 1 : -1]
    turns = [each for each in latest if isinstance(each, Turn) and each.role == "user"]
    stated = [turn for turn in turns if not turn.text.rstrip().endswith(("?", "？"))]
    for turn in sorted(stated, key=lambda t: not speaks_of_self(t.text[:_OPENING_CHARS])):
        if turn.id not in state.hidden and not outdated_note(state, turn, today):
            yield turn


def advice(state: MemoryState, today: str) -> Iterator[Turn]:
    """For a question on what the assistant said, which no fact holds: the exchanges in which it
    recommended something, or which told of the user. Those that do both come first."""
    revised, ranked = {revision.exchange for revision in state.revisions}, []
    for answer in state.timeline[: -_ENTRIES_LOOKED_AT - 1 : -1]:
        if isinstance(answer, Turn) and answer.role == "assistant":
            turns = list(state.exchange(answer.exchange)) or [answer]
            is_personal = answer.exchange in revised or bool(state.facts_from(turns))
            recommends = any(cues.said("recommends", t.text[:_OPENING_CHARS]) for t in turns)
            ranked += [(is_personal + recommends, turns)] if is_personal or recommends else []
    for _, turns in sorted(ranked, key=lambda each: -each[0]):
        if not any(t.id in state.hidden or outdated_note(state, t, today) for t in turns):
            yield from turns
