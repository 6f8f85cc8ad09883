"""Finds all that holds a thing, from the little that a user, a manager or an operator names.

When in doubt it takes less: a user can ask again, and cannot get back what was erased.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.forgetting.echoes import Echoes, Words
from memory_ledger.forgetting.selection import Selection, Target
from memory_ledger.language import cues
from memory_ledger.language.periods import without_dates
from memory_ledger.language.phrases import Phrase, clauses, plain, says_of_speaker, stated_value
from memory_ledger.log.citations import Citations
from memory_ledger.log.origins import Origin, origins
from memory_ledger.log.records import Entry, Fact, Turn, item_id, item_ids
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.facts import NewFact
from memory_ledger.profile.items import drop_items, without_phrases
from memory_ledger.profile.values import Path, Profile, as_words

# A phrase is too broad when it matches both more than this many entries and this share of all.
_BROAD_COUNT = 12
_BROAD_SHARE = 0.3


def select(state: MemoryState, target: Target, author: str = "") -> Selection:
    """In a team's memory, only of what `author` wrote."""
    return Selector(state, target, author=author).selection()


class Selector:
    def __init__(
        self, state: MemoryState, target: Target, proposed: Profile | None = None, author: str = ""
    ) -> None:
        """`proposed` is the profile with the same message's other changes."""
        self._state, self._target, self._origins = state, target, origins(state)
        self._profile = state.profile if proposed is None else proposed
        self._newly_said = item_ids(self._profile) - {origin.id for origin in self._origins}
        firsts = {origin.id: origin for origin in reversed(self._origins)}
        self._told = [  # an undo brings back older items, and may have a new one beside it
            o
            for o in self._origins
            if o.revision.cause == "merge" or (o.revision.cause == "undo" and firsts[o.id] is o)
        ]
        self._pool = [e for e in state.entries if not author or e.author == author]
        self._own = {entry.id for entry in self._pool}
        self._set_by_builder = {o.path[0] for o in self._origins if o.revision.cause == "operator"}
        self._phrases = [Phrase(phrase) for phrase in target.phrases]
        if not all(self._phrases):
            raise InputError("query", Message("forgetting.too_vague"))
        self._items = set(target.ids)
        self._wordings: list[Phrase] = []
        self._codes: set[str] = set()
        self._left: dict[str, Any] = {}  # by item, as a year's versions hold the same few
        self._cited = self._find_cited()
        self._named = {entry.id: entry for entry in (*self._cited, *self._find_matches(author))}
        self._name_what_was_drawn()
        self._facts = _facts_among(self._named.values())
        self._name_twins()
        self._wordings = [Phrase(fact.text) for fact in self._facts]
        # A long number is the secret itself, wherever it stands, unless another fact has it too.
        others = "\n".join(fact.text for fact in state.facts() if fact.id not in self._named)
        self._codes = {code for f in self._facts for code in Words(without_dates(f.text)).codes}
        self._codes -= Words(others).codes if self._codes else set()
        self._left.clear()  # it was worked out without these wordings and codes

    def spares(self, fact: NewFact) -> bool:
        """Whether a fact in the same message may be stored: "Forget my address. It is now ..."."""
        is_apart = bool(fact.quote) and not cues.said("forget", fact.quote)
        repeats = not is_apart and any(phrase.is_in(fact.text) for phrase in self._phrases)
        return not (repeats or self._repeats_a_fact(fact.text))

    def selection(self, staying: Iterable[NewFact] = ()) -> Selection:
        going = [origin for origin in self._origins if self._goes(origin)]
        if self._target.everything:
            selection = Selection(self._state, self._target, self._remainder, self._profile)
            selection.add(self._pool)
            selection.echoes = self._echoes(self._state.stated_facts, going, "")
            return selection
        found = [*self._named.values(), *self._statements_of(going)]
        # In a team's memory, two people's notes may share an exchange id.
        behind = [*found, *self._exchanges_behind(found)]
        behind += self._earlier_drafts(behind)
        selection = Selection(self._state, self._target, self._remainder, self._profile)
        selection.add(entry for entry in behind if entry.id in self._own)
        self._add_what_derives(selection)
        spared = [fact.text for fact in self._state.facts() if fact.id not in selection.entries]
        spared += [as_words(selection.profile), *(fact.text for fact in staying)]
        asked = [e for e in self._named.values() if isinstance(e, Turn) and e.role == "user"]
        stated = self._facts or ([] if going or self._target.chat else asked)
        selection.echoes = self._echoes(stated, going, "\n".join(spared))
        self._add_echoes(selection)
        self._add_what_derives(selection)
        # The same message may have given the field a new value already.
        shown = drop_items(self._state.profile, self._remainder)[1]
        held = [as_words(item) for _, item, _ in shown]
        facts, cited = [f.text for f in _facts_among(found)], [e.text for e in self._cited]
        selection.subjects = facts + held or [*self._target.phrases] or cited
        return selection

    def _find_cited(self) -> list[Entry]:
        state, citations = self._state, Citations(self._state)
        cited = [e for i in self._target.ids for e in citations.entries(i) or state.exchange(i)]
        cited += state.chat(self._target.chat) if self._target.chat else []
        return [entry for entry in cited if entry.id in self._own]

    def _find_matches(self, author: str) -> list[Entry]:
        if not self._phrases:
            return []
        as_values = [phrase for phrase in self._phrases if self._is_only_a_value(phrase)]
        matches = []
        for entry in paced(self._pool):
            words = Words(self._searched_text(entry))
            phrases = (p for p in self._phrases if isinstance(entry, Fact) or p not in as_values)
            matches += [entry] if any(map(words.hold, phrases)) else []
        if len(matches) > max(_BROAD_COUNT, _BROAD_SHARE * len(self._pool)) and not author:
            problem = Message("forgetting.too_broad", matches=len(matches), total=len(self._pool))
            raise InputError("query", problem)
        return matches

    def _searched_text(self, entry: Entry) -> str:
        labels = [entry.name] if isinstance(entry, Turn) else [entry.topic, *entry.questions]
        return "\n".join([self._state.unmasked.get(entry.id, entry.text), *labels])

    def _is_only_a_value(self, phrase: Phrase) -> bool:
        """The user said "my home city", and the manager wrote "Paris": not every Paris is meant."""
        if not self._target.message or phrase.is_in(self._target.message):
            return False
        noted = [fact.text for fact in self._state.stated_facts]
        return any(map(phrase.is_in, noted + [as_words(origin.item) for origin in self._origins]))

    def _name_what_was_drawn(self) -> None:
        state, cited = self._state, {entry.id for entry in self._cited}
        for turn in [entry for entry in self._named.values() if isinstance(entry, Turn)]:
            facts = state.facts_from([turn], hidden_too=True)
            items = self._items_from(turn) if turn.role == "user" else []
            # Whoever picks among what a message gave means to keep the rest.
            picked = any(fact.id in self._named for fact in facts) or any(map(self._goes, items))
            if picked and not self._target.chat:
                continue
            apart = [] if turn.id in cited else self._other_clauses(turn)
            self._named |= {f.id: f for f in facts if not _is_stated_in(f.text, apart)}
            self._items |= {o.id for o in items if not _is_stated_in(as_words(o.item), apart)}
        if chat := self._target.chat:  # a request may give a new value, and is not stored as a turn
            asked_in = {request.exchange for request in state.requests if request.chat == chat}
            self._items |= {o.id for o in self._told if o.revision.exchange in asked_in - {""}}
            return
        for entry_id, ended in reversed(state.superseded.items()):
            # The old address goes with the new one.
            if ended.successor in self._named and entry_id in state.by_id:
                self._named[entry_id] = state.by_id[entry_id]

    def _other_clauses(self, turn: Turn) -> list[str]:
        parts = clauses(turn.text)
        others = [c for c in parts if not any(phrase.is_in(c) for phrase in self._phrases)]
        return others if others != parts else []

    def _items_from(self, turn: Turn) -> list[Origin]:
        return [o for o in self._told if o.revision.exchange == (turn.exchange or turn.id)]

    def _name_twins(self) -> None:
        """Profile items that came from the same words as a fact that goes, and say no more."""
        for fact in self._facts:
            for turn in filter(None, map(self._state.by_id.get, fact.sources)):
                for origin in self._items_from(turn) if isinstance(turn, Turn) else ():
                    said = as_words(origin.item)
                    collects = origin.path[0] in origin.revision.accumulating
                    if plain(said) == plain(stated_value(fact.text)) or (
                        collects and Phrase(said).is_in(fact.text)
                    ):
                        self._items.add(origin.id)

    def _goes(self, origin: Origin) -> bool:
        return bool(self._remainder(origin.path, origin.item) != origin.item)

    def _remainder(self, path: Path, item: Any) -> Any:
        target, own_id = self._target, item_id(path, item)
        if target.schema:
            field = target.schema.field_at(path)
            if field.policy == "locked" if field else path[0] in self._set_by_builder:
                return item
        if own_id in self._newly_said and not self._repeats_a_fact(as_words(item)):
            return item
        if target.everything or own_id in self._items:
            return None
        if any(path[: len(field)] == field for field in target.fields):
            return None
        if (key := repr(item)) not in self._left:
            left = without_phrases(item, target.phrases)
            self._left[key] = None if left is None or self._repeats_a_fact(as_words(left)) else left
        return self._left[key]

    def _repeats_a_fact(self, text: str) -> bool:
        has_code = bool(self._codes and self._codes & Words(text).codes)
        return has_code or any(phrase.is_in(text) for phrase in self._wordings)

    def _statements_of(self, going: list[Origin]) -> Iterator[Entry]:
        """Where the user said the profile items that go, in this version or an earlier one."""
        for origin in going:
            if origin in self._told:
                yield from self._state.exchange(origin.revision.exchange)
            if self._target.chat or self._remainder(origin.path, origin.item) is not None:
                continue
            phrase, is_name = Phrase(as_words(origin.item)), _is_name(origin)
            for fact in self._state.stated_facts:
                if phrase.is_in(fact.text) if is_name else says_of_speaker(fact.text, phrase):
                    yield fact

    def _exchanges_behind(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """The turns behind the entries, with their answers, which repeat them in other words."""
        state = self._state
        for entry in (entry for entry in entries if not _only_points(entry)):
            ids = entry.sources if isinstance(entry, Fact) else [entry.id]
            for source in filter(None, map(state.by_id.get, ids)):
                yield source
                if isinstance(source, Turn) and source.role == "user":
                    yield from state.exchange(source.exchange)

    def _earlier_drafts(self, entries: list[Entry]) -> list[Entry]:
        """What Edit or Regenerate replaced with these messages, and all that was drawn from it."""
        state = self._state
        seats = {(e.chat, e.place) for e in entries if isinstance(e, Turn) and e.role == "user"}
        drafts = [
            turn
            for chat in {chat for chat, place in seats if place}
            for turn in state.chat(chat)
            if (chat, turn.place) in seats and state.is_replaced(turn.exchange)
        ]
        items = {origin.id for turn in drafts for origin in self._items_from(turn)}
        self._items |= items - item_ids(self._profile)
        facts = state.facts_from(drafts, hidden_too=True)
        return [*drafts, *(fact for fact in facts if fact.id in state.hidden)]

    def _add_what_derives(self, selection: Selection) -> None:
        """Cues, notes and chats' lines; and for an operator's phrase all facts from its turns."""
        selection.add(self._state.notes_from(list(selection.entries.values())))
        chosen, texts = set(selection.entries), {e.text for e in selection.entries.values()}
        is_thorough = bool(self._phrases) and not self._target.schema
        for fact in (entry for entry in self._pool if isinstance(entry, Fact)):
            is_drawn = not chosen.isdisjoint(fact.sources)
            if (is_drawn or fact.text in texts) if fact.cue else (is_drawn and is_thorough):
                selection.add([fact])

    def _echoes(self, stated: Iterable[Entry], going: list[Origin], staying: str) -> Echoes:
        whole = [o for o in going if self._remainder(o.path, o.item) is None]
        statements = [entry.text for entry in stated] + [as_words(o.item) for o in whole]
        return Echoes(statements, [as_words(o.item) for o in whole if _is_name(o)], staying)

    def _add_echoes(self, selection: Selection) -> None:
        echoes, question = selection.echoes, dict[str, str]()  # by chat, the last one that stays
        notes = (entry for entry in self._pool if isinstance(entry, Fact) and entry.about)
        selection.add(note for note in paced(notes) if echoes.in_answer(Words(note.text)))
        told = (e.time for e in selection.entries.values() if isinstance(e, Turn))
        first_told, own = min(told, default=0), self._own
        for turn in paced(e for e in self._state.timeline if isinstance(e, Turn) and e.id in own):
            words = Words(turn.text)
            if turn.role != "user":
                is_later = turn.time >= first_told and turn.id not in selection.entries
                if echoes.has_code(words) or (
                    is_later and echoes.in_answer(words, question.get(turn.chat, ""))
                ):
                    selection.add([turn])
                elif is_later and turn.id not in self._state.hidden:
                    selection.kept_mentions += echoes.is_mentioned(words)
            elif turn.id in selection.entries:
                question[turn.chat] = ""
            elif not self._target.chat and echoes.in_message(words):
                selection.add([turn, *self._state.exchange(turn.exchange)])
                question[turn.chat] = ""
            else:
                question[turn.chat] = turn.text
                is_shown = turn.id not in self._state.hidden
                selection.kept_mentions += is_shown and echoes.is_mentioned(words)


def _is_stated_in(text: str, clauses: list[str]) -> bool:
    said = " ".join(clauses)
    return bool(clauses) and Phrase(stated_value(text) or text).is_in(said)


def _is_name(origin: Origin) -> bool:
    return cues.said("name_field", origin.path[-1])


def _facts_among(entries: Iterable[Entry]) -> list[Fact]:
    return [entry for entry in entries if isinstance(entry, Fact) and not _only_points(entry)]


def _only_points(entry: Entry) -> bool:
    """A cue, or a chat's line: the turns that it leads to need not speak of what it names."""
    return isinstance(entry, Fact) and (entry.cue or entry.about == "chat")
