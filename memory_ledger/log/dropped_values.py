"""Finds, in a stored text, the values that the profile has since dropped.

A year leaves hundreds of them, and a turn asks about hundreds of texts. So the words alone rule out
nearly all, and only the rest are compared with what the profile holds now.
"""

from collections.abc import Iterator
from typing import NamedTuple

from memory_ledger.language.phrases import Phrase, clauses, gist, says_of_speaker
from memory_ledger.language.terms import terms
from memory_ledger.log.origins import ItemHistory, Removal
from memory_ledger.log.records import Entry
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.draft import as_fact
from memory_ledger.profile.items import is_known
from memory_ledger.profile.values import Profile, as_words, items_of, leaves, value_at

_NOT_A_CHANGE_OF_MIND = ("forget", "replace", "expire")


class _Dropped(NamedTuple):
    number: int
    phrase: Phrase
    removal: Removal


class DroppedValues:
    def __init__(self) -> None:
        self.still_giving: set[str] = set()
        """The exchanges that brought a value which the profile still has."""
        self._by_term: dict[str, list[_Dropped]] = {}  # each under its longest
        self._stated: dict[str, list[Removal]] = {}  # by entry
        self._is_back: dict[int, bool] = {}
        self._profile: Profile = {}
        self._revisions = self._removals = 0

    @property
    def weight(self) -> int:
        return 3000 * self._removals + 100 * len(self._stated)

    def catch_up(self, state: MemoryState) -> None:
        if self._revisions == len(state.revisions):
            return
        history = state.derived(ItemHistory)
        self._profile, self._stated, self._is_back = state.profile, {}, {}
        for number, removal in enumerate(history.removals[self._removals :], self._removals):
            if removal.revision.cause in _NOT_A_CHANGE_OF_MIND:
                continue
            if phrase := Phrase(as_words(removal.item)):
                held = self._by_term.setdefault(max(phrase.terms, key=len), [])
                held.append(_Dropped(number, phrase, removal))
        items = ((path, item) for path, value in leaves(self._profile) for item in items_of(value))
        self.still_giving = {history.brought_by(*each) for each in items} - {""}
        self._revisions, self._removals = len(state.revisions), len(history.removals)

    def stated_in(self, state: MemoryState, entry: Entry) -> Iterator[Removal]:
        """The latest first."""
        if not self._by_term:
            return
        known = self._stated if state.by_id.get(entry.id) is entry else {}
        if entry.id not in known:
            known[entry.id] = list(self._found_in(entry))
        told_in = {entry.id, *getattr(entry, "sources", ())}
        for removal in known[entry.id]:
            announces = any(t.id in told_in for t in state.exchange(removal.revision.exchange))
            # What was moved to a fact to make room is still true.
            is_kept = state.fact_worded(as_fact(".".join(removal.path), removal.item))
            if not is_kept and (_brought(entry, removal) or not announces):
                yield removal

    def _found_in(self, entry: Entry) -> Iterator[Removal]:
        words = set(terms(entry.text))
        near = (each for term in words & self._by_term.keys() for each in self._by_term[term])
        for number, phrase, removal in sorted(d for d in near if d.phrase.terms <= words)[::-1]:
            if entry.time > removal.revision.time:
                continue
            successors = (Phrase(as_words(item)) for item in removal.successors)
            is_news = any(new and new.terms <= words for new in successors)
            if _brought(entry, removal) or (not is_news and _only_states(entry.text, phrase)):
                if number not in self._is_back:
                    held = items_of(value_at(self._profile, removal.path))
                    self._is_back[number] = is_known(removal.item, held)
                if not self._is_back[number]:
                    yield removal


def _brought(entry: Entry, removal: Removal) -> bool:
    return bool(removal.origin) and getattr(entry, "exchange", "") == removal.origin


def _only_states(text: str, phrase: Phrase) -> bool:
    """ "I work as a plumber" does. "I hired a plumber called Gus" tells of something else."""
    beyond = (gist(clause) - phrase.terms for clause in clauses(text) if phrase.is_in(clause))
    is_bare = any(len(words) <= len(phrase.terms) for words in beyond)
    return is_bare and says_of_speaker(text, phrase)
