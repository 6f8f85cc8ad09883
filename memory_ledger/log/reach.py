"""All that a user's request to forget reaches, from the few things that a manager points at."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.language.matching import Phrase, gist, names_in, says_of_speaker
from memory_ledger.language.numbers import digits_in
from memory_ledger.language.periods import without_dates
from memory_ledger.language.terms import fold, terms
from memory_ledger.log.citing import Citations
from memory_ledger.log.records import Entry, Fact, Turn, item_id
from memory_ledger.log.selection import Selection, select_phrases
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.facts import NewFact
from memory_ledger.profile.forgetting import Forgetting
from memory_ledger.profile.history import differences, steps_of
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import Path, Profile, wording

_NUMBER = re.compile(r"\d+(?:[ -]\d+)*")
_CODE = re.compile(
    r"(?!(?:19|20)\d\d$|\d{2,4}0*00$)\d{4,}"
)  # years and round sums tell nothing apart
_ECHO_SHARE = 2 / 3


class Reach:
    def __init__(self, state: MemoryState, request: Forgetting, schema: ProfileSchema) -> None:
        self._state, self._request, self._schema = state, request, schema
        self._set_by_builder = {
            name for r in state.revisions if r.cause == "operator" for name in r.values
        }
        self.refusals: list[str] = []
        self._named = self._find_named()
        self._facts = [e for e in self._named.values() if isinstance(e, Fact) and not e.cue]
        self._phrases = [Phrase(p, framing=False) for p in request.phrases]
        self._phrases += [Phrase(fact.text, framing=False) for fact in self._facts]
        # A long number is the secret itself, wherever else it stands.
        self._codes = {code for f in self._facts for code in _codes_in(without_dates(f.text))}

    def holds_secret(self, text: str) -> bool:
        return self._has_code(text) or any(p.is_in(text) for p in self._phrases)

    def _has_code(self, text: str) -> bool:
        return bool(self._codes and self._codes & _codes_in(fold(text)))

    def selection(self, profile: Profile, staying: Iterable[NewFact]) -> Selection:
        state, selection = self._state, Selection(profile, self._remainder)
        if self._request.everything:
            selection.add(state.visible())
            return selection
        found = [*self._named.values(), *self._statements_of_items()]
        found += [entry for entry in state.visible() if self._has_code(entry.text)]
        selection.add(found)
        selection.add_origins(state, [entry for entry in found if not _is_cue(entry)])
        asked = [e for e in self._named.values() if isinstance(e, Turn) and e.role == "user"]
        secrets = [entry.text for entry in self._facts or asked]
        secrets += [wording(item) for _, item, _ in selection.items]
        spared = [fact.text for fact in state.facts() if fact.id not in selection.entries]
        spared += [wording(selection.profile), *(fact.text for fact in staying)]
        selection.add(self._echoes(secrets, set(terms("\n".join(spared)))))
        texts = {entry.text for entry in selection.entries.values()}
        selection.add(entry for entry in state.visible() if _is_cue(entry) and entry.text in texts)
        return selection

    def subjects(self, selection: Selection) -> list[str]:
        """What to tell the user was forgotten."""
        items = [wording(item) for _, item, _ in selection.items]
        named = [fact.text for fact in self._facts] + items
        return named or self._request.phrases or [entry.text for entry in self._cited()]

    def _cited(self) -> list[Entry]:
        citations = Citations(self._state)
        return [entry for cited in self._request.ids for entry in citations.entries(cited)]

    def _find_named(self) -> dict[str, Entry]:
        state, named = self._state, {entry.id: entry for entry in self._cited()}
        for turn in list(named.values()):
            drawn = state.facts_from([turn])
            # A manager that picks among a turn's facts means to keep the others.
            if named.keys().isdisjoint(fact.id for fact in drawn):
                named |= {fact.id: fact for fact in drawn}
        for phrase in self._request.phrases:
            try:
                named |= select_phrases(state, [phrase], {}, thorough=False).entries
            except InputError as error:
                self.refusals.append(f"forget: {error.problem}")
        for entry_id, supersession in reversed(state.superseded.items()):
            # The old address goes with the new one.
            if supersession.successor in named and entry_id in state.by_id:
                named[entry_id] = state.by_id[entry_id]
        return named

    @cached_property
    def _twins(self) -> set[str]:
        """Profile items that came from the same words as a fact that goes, and say no more."""
        return {
            item_id(row["field"].split("."), item)
            for step in steps_of(self._state.revisions)
            for fact in self._facts
            if any(turn.id in fact.sources for turn in self._state.exchange(step.exchange))
            for row in differences(step.before, step.after)
            for item in row["added"]
            if Phrase(wording(item), framing=False).is_in(fact.text)
        }

    def _remainder(self, path: Path, item: Any) -> Any:
        field = next((f for f in self._schema.fields if path[: len(f.path)] == f.path), None)
        if field.policy == "locked" if field else path[0] in self._set_by_builder:
            return item
        if field and field.policy == "accumulate" and item_id(path, item) in self._twins:
            return None
        left = self._request.remainder(path, item)
        return None if left is None or self.holds_secret(wording(left)) else left

    def _statements_of_items(self) -> Iterable[Entry]:
        """Where the user said the profile items that go, in this version or an earlier one."""
        state = self._state
        for step in steps_of(state.revisions):
            for row in differences(step.before, step.after):
                path = tuple(row["field"].split("."))
                for item in (i for i in row["added"] if self._remainder(path, i) is None):
                    if step.cause == "merge":
                        yield from state.exchange(step.exchange)
                    phrase = Phrase(wording(item), framing=False)
                    yield from (f for f in state.facts() if says_of_speaker(f.text, phrase))

    def _echoes(self, secrets: list[str], spared: set[str]) -> Iterable[Entry]:
        """The assistant's later words that repeat a name or number, or most of what was said."""
        details = {d for text in secrets for d in names_in(text) | _long_numbers(text)} - spared
        gists = [words for text in secrets if (words := gist(text)) - spared]
        for turn in self._state.visible():
            if isinstance(turn, Turn) and turn.role != "user":
                said = set(terms(turn.text))
                repeats = (
                    len(g & said) >= _ECHO_SHARE * len(g) and g - spared <= said for g in gists
                )
                if details & said or any(repeats):
                    yield turn


def _codes_in(folded: str) -> set[str]:
    """A number in groups counts whole, and by its last group. Its first is shared with others."""
    numbers = [re.split("[ -]", written) for written in _NUMBER.findall(folded)]
    return {c for groups in numbers for c in ("".join(groups), groups[-1]) if _CODE.match(c)}


def _long_numbers(text: str) -> set[str]:
    return {number for number in digits_in(without_dates(text)) if len(number) >= 3}


def _is_cue(entry: Entry) -> bool:
    return isinstance(entry, Fact) and entry.cue
