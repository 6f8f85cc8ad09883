"""All that a user's request to forget reaches, from the few things that a manager points at."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.language import cues
from memory_ledger.language.matching import Phrase, says_of_speaker, stated_value
from memory_ledger.language.periods import without_dates
from memory_ledger.log.citing import Citations
from memory_ledger.log.echoes import codes_in, echoes
from memory_ledger.log.records import Entry, Fact, Turn, item_id, item_ids
from memory_ledger.log.selection import Selection, select_phrases
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.facts import NewFact
from memory_ledger.profile.forgetting import Forgetting
from memory_ledger.profile.history import differences, steps_of
from memory_ledger.profile.schema import Field, ProfileSchema
from memory_ledger.profile.values import Path, Profile, wording


class Reach:
    def __init__(
        self,
        state: MemoryState,
        request: Forgetting,
        schema: ProfileSchema,
        proposed: Profile | None = None,
    ) -> None:
        """`proposed` is the profile with the same message's other changes."""
        self._newly_said = item_ids(proposed or {}) - set[str]().union(
            *(item_ids(revision.values) for revision in state.revisions)
        )
        self._state, self._request, self._schema = state, request, schema
        self._set_by_builder = {
            name for r in state.revisions if r.cause == "operator" for name in r.values
        }
        self.refusals: list[str] = []
        self._named = self._find_named()
        self._facts = [e for e in self._named.values() if isinstance(e, Fact) and not e.cue]
        self._asked_for = [Phrase(p, framing=False) for p in request.phrases]
        self._wordings = [Phrase(fact.text, framing=False) for fact in self._facts]
        # A long number is the secret itself, wherever it stands, unless another fact has it too.
        others = (fact.text for fact in state.facts() if fact.id not in self._named)
        self._codes = {code for f in self._facts for code in codes_in(without_dates(f.text))}
        self._codes -= codes_in("\n".join(others))

    def spares(self, fact: NewFact) -> bool:
        """Whether a fact in the same message may be stored: "Forget my address. It is now ..."."""
        is_apart = bool(fact.quote) and not cues.said("forget", fact.quote)
        return not (self._repeats_a_fact if is_apart else self._holds_secret)(fact.text)

    def _repeats_a_fact(self, text: str) -> bool:
        return self._has_code(text) or any(wording.is_in(text) for wording in self._wordings)

    def _holds_secret(self, text: str) -> bool:
        return self._repeats_a_fact(text) or any(p.is_in(text) for p in self._asked_for)

    def _has_code(self, text: str) -> bool:
        return bool(self._codes and self._codes & codes_in(text))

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
        items = self.current_items()
        secrets += [wording(item) for _, item in items]
        values = [stated_value(secret) for secret in secrets]
        values += [wording(item) for field, item in items if field and field.holds_a_name]
        spared = [fact.text for fact in state.facts() if fact.id not in selection.entries]
        spared += [wording(selection.profile), *(fact.text for fact in staying)]
        selection.add(echoes(state, secrets, values, "\n".join(spared)))
        texts = {entry.text for entry in selection.entries.values()}
        selection.add(entry for entry in state.visible() if _is_cue(entry) and entry.text in texts)
        return selection

    def subjects(self) -> list[str]:
        """What to tell the user was forgotten."""
        items = [wording(item) for _, item in self.current_items()]
        named = [fact.text for fact in self._facts] + items
        return named or self._request.phrases or [entry.text for entry in self._cited()]

    def current_items(self) -> list[tuple[Field | None, Any]]:
        dropped = Selection(self._state.profile, self._remainder).items
        return [(self._field_at(path), item) for path, item, _ in dropped]

    def _field_at(self, path: Path) -> Field | None:
        return next((f for f in self._schema.fields if path[: len(f.path)] == f.path), None)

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
        field = self._field_at(path)
        if field.policy == "locked" if field else path[0] in self._set_by_builder:
            return item
        if item_id(path, item) in self._newly_said and not self._repeats_a_fact(wording(item)):
            return item
        if field and field.policy == "accumulate" and item_id(path, item) in self._twins:
            return None
        left = self._request.remainder(path, item)
        return None if left is None or self._holds_secret(wording(left)) else left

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


def _is_cue(entry: Entry) -> bool:
    return isinstance(entry, Fact) and entry.cue
