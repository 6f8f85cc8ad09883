"""Recognises stored text that is no longer true: superseded, expired, or dropped from the profile."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from memory_ledger.base.clock import local_time
from memory_ledger.base.fences import one_line, shortened
from memory_ledger.language.cues import is_question
from memory_ledger.language.matching import Phrase, clauses, gist, roots, says_of_speaker
from memory_ledger.language.terms import terms
from memory_ledger.log.records import Entry, Fact, Revision, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.draft import as_fact
from memory_ledger.profile.history import differences, steps_of
from memory_ledger.profile.items import is_known
from memory_ledger.profile.values import items_of, leaves, value_at, wording

_NAMED, _NAME_CHARS = 3, 80


class _Part(NamedTuple):
    """Something that an entry says, and that no longer holds."""

    wording: str
    note: str


class _Dropped(NamedTuple):
    wording: str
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
        self.still_giving: set[str] = set()
        """The exchanges that brought a value which the profile still has."""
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
                        wording(item),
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
        now = [
            (".".join(path), wording(i)) for path, value in leaves(profile) for i in items_of(value)
        ]
        self.still_giving = {origins.get(each, "") for each in now} - {""}
        self.latest_first, self._revisions = dropped[::-1], len(state.revisions)


def outdated_note(state: MemoryState, entry: Entry, today: str = "") -> str:
    """Why the entry as a whole no longer holds, or "" if some of it does."""
    parts = _outdated_parts(state, entry, today)
    return parts[0].note if parts and not _says_more(state, entry, parts, today) else ""


def warning_for(state: MemoryState, entry: Entry, today: str) -> str:
    """To show beside the entry. It names what has changed, where the rest still holds."""
    parts = _outdated_parts(state, entry, today)
    if isinstance(entry, Turn) and entry.role == "assistant" and not parts:
        parts = list(_repeated_in_answer(state, entry))
    elif parts and not _says_more(state, entry, parts, today):
        return parts[0].note
    named = dict.fromkeys(
        f"“{shortened(one_line(p.wording), _NAME_CHARS)}”" for p in parts if p.wording
    )
    if named:
        return f"only this is outdated: {' '.join(list(named)[:_NAMED])}"
    return f"partly {parts[0].note}" if parts else ""


def _outdated_parts(state: MemoryState, entry: Entry, today: str) -> list[_Part]:
    own = [("", entry), *((fact.text, fact) for fact in state.facts_from([entry]))]
    parts = [_Part(text, note) for text, each in own if (note := _own_note(state, each, today))]
    return parts + list(_dropped_from_profile(state, entry))


def _says_more(state: MemoryState, entry: Entry, parts: list[_Part], today: str) -> bool:
    """Whether a message also tells of something that has not changed."""
    if not isinstance(entry, Turn):
        return False
    if entry.exchange in state.derived(_DroppedValues).still_giving:
        return True
    if any(not _outdated_parts(state, fact, today) for fact in state.facts_from([entry])):
        return True
    changed = roots(gist(" ".join(part.wording for part in parts)))
    told = (gist(clause) for clause in clauses(entry.text) if not is_question(clause))
    return bool(changed) and any(
        len(words) > 1 and changed.isdisjoint(roots(words)) for words in told
    )


def _repeated_in_answer(state: MemoryState, answer: Turn) -> Iterator[_Part]:
    """The bot said it while it still held, and would take its own later word over the correction."""
    changes = [
        (old.text, new.text if (new := state.successor(old.id)) else "")
        for old_id, ended in state.superseded.items()
        if isinstance(old := state.by_id.get(old_id), Fact)
        and old.time <= answer.time <= ended.time
        and not (old.about or old.id in state.hidden)
    ]
    words = set(terms(answer.text)) if changes else set()
    for old_text, new_text in changes:
        was, now = gist(old_text) - gist(new_text), gist(new_text) - gist(old_text)
        if was and was <= words and not (now and now <= words):
            yield _Part(old_text, "")


def current_facts(state: MemoryState, today: str, facts: Iterable[Fact]) -> Iterator[Fact]:
    return (f for f in facts if f.id not in state.hidden and not outdated_note(state, f, today))


def _own_note(state: MemoryState, entry: Entry, today: str) -> str:
    if supersession := state.superseded.get(entry.id):
        word = "settled or changed" if isinstance(entry, Fact) and entry.about else "outdated"
        return f"{word} since {local_time(supersession.time).date()}"
    until = entry.until if isinstance(entry, Fact) else ""
    return f"outdated: ended {until}" if until and today[: len(until)] > until else ""


def _dropped_from_profile(state: MemoryState, entry: Entry) -> Iterator[_Part]:
    dropped = state.derived(_DroppedValues).latest_first
    words = set(terms(entry.text)) if dropped else set()
    for value, phrase, revision, field, successors, origin in dropped:
        if not (phrase and phrase.terms <= words and entry.time <= revision.time):
            continue
        announcement = {turn.id for turn in state.exchange(revision.exchange)}
        announces = announcement & {entry.id, *getattr(entry, "sources", ())}
        is_origin = bool(origin) and getattr(entry, "exchange", "") == origin
        is_news = announces or any(new and new.terms <= words for new in successors)
        if is_origin or (not is_news and _only_states(entry.text, phrase)):
            change = "taken back" if revision.cause == "undo" else "changed"
            yield _Part(value, f"outdated: {field} {change} since")


def _only_states(text: str, phrase: Phrase) -> bool:
    """ "I work as a plumber" does. "I hired a plumber called Gus" tells of something else."""
    beyond = (gist(clause) - phrase.terms for clause in clauses(text) if phrase.is_in(clause))
    return any(len(words) <= len(phrase.terms) for words in beyond) and says_of_speaker(
        text, phrase
    )
