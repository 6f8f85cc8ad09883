"""Recognises stored text that is no longer true: superseded, expired, or dropped from the profile."""

from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from typing import NamedTuple

from memory_ledger.base.clock import local_time
from memory_ledger.base.fences import one_line, shortened
from memory_ledger.language.cues import is_question
from memory_ledger.language.phrases import clauses, gist, roots
from memory_ledger.language.terms import terms
from memory_ledger.log.dropped_values import DroppedValues
from memory_ledger.log.records import Entry, Fact, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.values import as_words

type _Question = Callable[[MemoryState, Entry, str], str]

_NAMED, _NAME_CHARS = 3, 80


class _Part(NamedTuple):
    """Something that an entry says, and that no longer holds."""

    wording: str
    note: str


class _Memo:
    """A turn asks about the same entries several times, and a page about all of a year's."""

    def __init__(self) -> None:
        self.notes: dict[tuple[object, str, str], str] = {}
        """By question, entry and day, for as long as nothing is written."""
        self._gists: dict[str, frozenset[str]] = {}
        self._records = 0

    @property
    def weight(self) -> int:
        return 200 * len(self.notes) + 3000 * len(self._gists)

    def catch_up(self, state: MemoryState) -> None:
        if self._records != len(state.records):
            self.notes, self._records = {}, len(state.records)

    def gist(self, text: str) -> frozenset[str]:
        """Of a superseded fact or its successor, with which every shown answer is compared."""
        return self._gists.get(text) or self._gists.setdefault(text, gist(text))


def _memoised(ask: _Question) -> _Question:
    @wraps(ask)
    def asking_once(state: MemoryState, entry: Entry, today: str) -> str:
        # A memory that was passed in may have the id of a stored one.
        known = state.derived(_Memo).notes if state.by_id.get(entry.id) is entry else {}
        if (key := (ask, entry.id, today)) not in known:
            known[key] = ask(state, entry, today)
        return known[key]

    return asking_once


@_memoised
def outdated_note(state: MemoryState, entry: Entry, today: str) -> str:
    """Why the entry as a whole no longer holds, or "" if some of it does."""
    parts = _outdated_parts(state, entry, today)
    return parts[0].note if parts and not _says_more(state, entry, parts, today) else ""


@_memoised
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
    if entry.exchange in state.derived(DroppedValues).still_giving:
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
    words, gist_of = set(terms(answer.text)) if changes else set(), state.derived(_Memo).gist
    for old_text, new_text in changes:
        was, now = gist_of(old_text) - gist_of(new_text), gist_of(new_text) - gist_of(old_text)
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
    for path, item, revision, *_ in state.derived(DroppedValues).stated_in(state, entry):
        change = "taken back" if revision.cause == "undo" else "changed"
        yield _Part(as_words(item), f"outdated: {'.'.join(path)} {change} since")
