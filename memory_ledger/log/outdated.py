"""Recognises stored text that is no longer true: superseded, expired, or dropped from the profile."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from memory_ledger.base.clock import local_time
from memory_ledger.language.matching import Phrase, clauses, gist, says_of_speaker
from memory_ledger.language.terms import terms
from memory_ledger.log.records import Entry, Fact, Revision
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.editing import is_known
from memory_ledger.profile.history import differences, steps_of
from memory_ledger.profile.merge import as_fact
from memory_ledger.profile.values import items_of, value_at, wording


class _Dropped(NamedTuple):
    phrase: Phrase
    revision: Revision
    field: str
    successors: list[Phrase]
    origin: str
    """The exchange that brought the value."""


class _DroppedValues:
    weight = 0

    def __init__(self) -> None:
        self.latest_first: list[_Dropped] = []
        self.revised: set[str] = set()
        self._revisions = 0

    def catch_up(self, state: MemoryState) -> None:
        if self._revisions == len(state.revisions):
            return
        profile, dropped = state.profile, []
        origins: dict[tuple[str, str], str] = {}
        for revision, step in zip(state.revisions, steps_of(state.revisions), strict=True):
            for row in differences(step.before, step.after):
                held = items_of(value_at(profile, row["field"].split(".")))
                successors = [Phrase(wording(item), framing=False) for item in row["added"]]
                dropped += [
                    _Dropped(
                        Phrase(wording(item), framing=False),
                        revision,
                        row["field"],
                        successors,
                        origins.get((row["field"], wording(item)), ""),
                    )
                    for item in row["removed"]
                    if not is_known(item, held)
                    and not state.fact_worded(as_fact(row["field"], item))  # archived, still true
                    and revision.cause not in ("forget", "replace", "expire")
                ]
                origins |= {(row["field"], wording(i)): revision.exchange for i in row["added"]}
        self.revised = {revision.exchange for revision in state.revisions} - {""}
        self.latest_first, self._revisions = dropped[::-1], len(state.revisions)


def outdated_note(state: MemoryState, entry: Entry, today: str = "") -> str:
    """A warning to show beside the entry, or "" if nothing in it is known to be outdated."""
    if note := _own_note(state, entry, today):
        return note
    drawn = state.facts_from([entry])
    if notes := [note for fact in drawn if (note := _own_note(state, fact, today))]:
        set_a_field = getattr(entry, "exchange", "") in state.derived(_DroppedValues).revised
        is_whole = len(notes) == len(drawn) and (not set_a_field or _profile_note(state, entry))
        return notes[0] if is_whole else f"partly {notes[0]}"
    return _profile_note(state, entry)


def current_facts(state: MemoryState, today: str, facts: Iterable[Fact]) -> Iterator[Fact]:
    return (f for f in facts if f.id not in state.hidden and not outdated_note(state, f, today))


def _own_note(state: MemoryState, entry: Entry, today: str) -> str:
    if supersession := state.superseded.get(entry.id):
        return f"outdated since {local_time(supersession.time).date()}"
    until = entry.until if isinstance(entry, Fact) else ""
    return f"outdated: ended {until}" if until and today[: len(until)] > until else ""


def _profile_note(state: MemoryState, entry: Entry) -> str:
    dropped = state.derived(_DroppedValues).latest_first
    words = set(terms(entry.text)) if dropped else set()
    for phrase, revision, field, successors, origin in dropped:
        if not (phrase and phrase.terms <= words and entry.time <= revision.time):
            continue
        announcement = {turn.id for turn in state.exchange(revision.exchange)}
        announces = announcement & {entry.id, *getattr(entry, "sources", ())}
        is_origin = bool(origin) and getattr(entry, "exchange", "") == origin
        is_news = announces or any(new and new.terms <= words for new in successors)
        if is_origin or (not is_news and _only_states(entry.text, phrase)):
            change = "taken back" if revision.cause == "undo" else "changed"
            return f"outdated: {field} {change} since"
    return ""


def _only_states(text: str, phrase: Phrase) -> bool:
    """ "I work as a plumber" does. "I hired a plumber called Gus" tells of something else."""
    beyond = (gist(clause) - phrase.terms for clause in clauses(text) if phrase.is_in(clause))
    return any(len(words) <= len(phrase.terms) for words in beyond) and says_of_speaker(
        text, phrase
    )
