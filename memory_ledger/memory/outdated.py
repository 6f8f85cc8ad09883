"""Recognises stored text that states a value which the profile has since dropped."""

import weakref
from typing import TYPE_CHECKING

from memory_ledger.memory.records import Entry, Revision
from memory_ledger.profile.editing import is_known
from memory_ledger.profile.history import differences, steps_of
from memory_ledger.profile.merge import as_fact
from memory_ledger.profile.values import items_of, value_at, wording
from memory_ledger.text.matching import Phrase
from memory_ledger.text.terms import terms

if TYPE_CHECKING:
    from memory_ledger.memory.state import MemoryState


class OutdatedValues:
    def __init__(self, state: "MemoryState") -> None:
        # The state holds this object, and a cycle would keep an evicted user in memory.
        self._state = weakref.proxy(state)
        self._dropped: list[tuple[Phrase, Revision, str, list[Phrase]]] = []
        profile = state.profile
        for revision, step in zip(state.revisions, steps_of(state.revisions), strict=True):
            for row in differences(step.before, step.after):
                path = row["field"].split(".")
                held = items_of(value_at(profile, path))
                successors = [Phrase(wording(item), framing=False) for item in row["added"]]
                self._dropped += [
                    (Phrase(wording(item), framing=False), revision, row["field"], successors)
                    for item in row["removed"]
                    if not is_known(item, held)
                    and not state.fact_worded(as_fact(row["field"], item))  # archived, still true
                    and revision.cause != "forget"
                ]

    def note(self, entry: Entry) -> str:
        """A warning to show beside the entry, or "" if nothing in it is known to be outdated."""
        words = set(terms(entry.text)) if self._dropped else set()
        for phrase, revision, field, successors in reversed(self._dropped):
            if not (phrase and phrase.terms <= words and entry.time <= revision.time):
                continue
            announcement = {turn.id for turn in self._state.exchange(revision.exchange)}
            announces = announcement & {entry.id, *getattr(entry, "sources", ())}
            if not announces and not any(new and new.terms <= words for new in successors):
                return f"outdated: {field} {'taken back' if revision.cause == 'undo' else 'changed'} since"
        return ""
