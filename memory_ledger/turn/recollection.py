"""Turns what a search found into the answering model's prompt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC

from memory_ledger.base.fences import one_line, tagged
from memory_ledger.forgetting.screens import forgotten_in
from memory_ledger.language import cues
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.origins import origins
from memory_ledger.log.records import Turn, item_ids, without_items
from memory_ledger.profile.items import drop_items
from memory_ledger.profile.schema import INSTRUCTIONS, ProfileSchema
from memory_ledger.profile.values import Profile, as_text, as_words, filled, items_of
from memory_ledger.search.context import chats, standing
from memory_ledger.search.context.fact_index import memory_index
from memory_ledger.search.context.writer import heading, repeated_by
from memory_ledger.search.recall import DEFAULT_MAX_CHARS, Found, Search
from memory_ledger.turn.manager_input import manager_texts
from memory_ledger.turn.prompts import TEXTS, memory_block, paragraphs
from memory_ledger.turn.results import Recalled

WINDOW = 10
"""The Window Size of the shipped flows' Memory."""
_MATTERS_SHARE = 0.2
_EXCHANGES_OF_A_NEW_CHAT = 2  # people often say hello before they ask where they were
_LAST_CHAT = "The previous chat"


@dataclass
class Recollection:
    found: Found
    search: Search
    exchange: Exchange
    schema: ProfileSchema
    window: int | None

    def __post_init__(self) -> None:
        self.state, search = self.found.state, self.search
        self._chat = self.state.chat(search.chat) if search.chat else []
        self._exchanges = chats.on_screen(self.state, search.chat, self.exchange.id)
        self._asks_the_time = cues.said("asks_time", search.query[:1000])  # the screen shows none
        self._gives_unasked = not search.matches_only and search.sources != "raw"

    def recalled(self, index: str, topic: str) -> Recalled:
        state, search, schema = self.state, self.search, self.schema
        now = f"{search.now:%Y-%m-%d %a %H:%M}"
        instructions, turn_input = manager_texts(self.found, self.exchange, schema)
        if self.exchange.is_off or state.is_off_in(search.chat):
            off = Recalled.unavailable(why=TEXTS["is_off"])
            off = replace(off, manager_instructions=instructions, manager_input=turn_input)
            return replace(off, relevant=_relevant(now, {}))

        profile, locked = schema.present(state.profile), self._locked_note()
        listing = memory_index(state, index, topic, search.max_chars, search.today)
        shown = self._exchanges[::-1][: self.window][::-1]
        room = max(search.max_chars, DEFAULT_MAX_CHARS)
        recent, uncut = chats.recent_turns(state, shown, search.now, room)
        last_chat = chats.last_chat(state, search.chat, search.now, self.exchange.ledger.app)
        previous = last_chat if self._looks_back() else ""
        whole = memory_block(
            f"Today is {now}.",
            _fields("Profile", profile),
            locked,
            listing,
            self._open_matters(),
            _titled("From earlier", self._context_without(uncut)),
            _titled(_LAST_CHAT, previous),
            _titled("This chat so far", recent),
        )

        before, news = self._profile_before_and_since()
        on_screen, (facts, fact_ids) = self._sent_by_dify(), self._standing_facts()
        lasting = paragraphs(
            _wishes(before),
            f"{TEXTS['memory_is_data']}\n{TEXTS['more_follows']}",
            _fields("Profile", before),
            locked,
            facts,
            self._open_matters(on_screen),
            "" if search.matches_only else _titled(_LAST_CHAT, last_chat),
        )
        relevant = _relevant(
            now,
            news,
            TEXTS["forgotten_here"] if forgotten_in(state, search.chat) else "",
            listing,
            _titled(_LAST_CHAT, previous) if search.matches_only else "",
            self._needed(on_screen, fact_ids, search.max_chars - len(facts)),
        )
        return Recalled(
            standing=lasting,
            relevant=relevant,
            prompt=paragraphs(_wishes(profile), whole),
            context=self.found.context,
            results=self.found.results,
            core_memory=as_text(profile),
            recent=recent,
            index=listing,
            field_guide=schema.guide(),
            today=f"{search.now:%Y-%m-%d %a}",
            last_chat=previous,
            manager_instructions=instructions,
            manager_input=turn_input,
        )

    def _looks_back(self) -> bool:
        search = self.search
        is_new = bool(search.chat) and len(self._exchanges) < _EXCHANGES_OF_A_NEW_CHAT
        return (is_new and not search.matches_only) or cues.said("last_chat", search.query[:1000])

    def _locked_note(self) -> str:
        """A claim can still come in as a message, or as a fact through a bot with another schema."""
        locked = (each for each in self.schema.fields if each.policy == "locked")
        names = ", ".join(f.name for f in locked if f.value_in(self.state.profile) is not None)
        return names and TEXTS["locked"].format(names=names)

    def _sent_by_dify(self) -> list[Turn]:
        """Its window counts the new message, those that Regenerate or Edit replaced, and ones
        that we did not store."""
        exchange, room = self.exchange, (WINDOW if self.window is None else self.window) - 1
        if room < 1:
            return []
        said = [turn for turn in self.state.chat(exchange.chat) if turn.role == "user"]
        last = [turn for turn in said if not exchange.id or turn.exchange != exchange.id][-room:]
        ids = {turn.id for turn in last if not turn.place or turn.place >= exchange.place - room}
        return [turn for each in self._exchanges if each[0].id in ids for turn in each]

    def _open_matters(self, on_screen: Sequence[Turn] = ()) -> str:
        """They are there unasked, since "Any news?" shares no word with a ticket."""
        state, search, seen = self.state, self.search, {turn.id for turn in on_screen}
        if not self._gives_unasked:
            return ""
        matters = (m for m in state.open_matters() if not seen.issuperset(m.sources))
        matters = (m for m in matters if not state.is_from_another_app(m, self.exchange.ledger.app))
        shown = standing.within(matters, _MATTERS_SHARE * search.max_chars)[0]
        zone = search.now.tzinfo or UTC
        lines = "\n".join(f"{heading(m.time, zone, '')} {one_line(m.text)}" for m in shown[::-1])
        return _titled("Open matters, as you noted them", lines and tagged("open", lines))

    def _context_without(self, shown: set[str]) -> str:
        found = self.found
        if self._asks_the_time or not any(hit.passage.entry.id in shown for hit in found.chosen):
            return found.context
        return replace(found.writer, omitted=shown).write(found.ranking, self.search.query)[0]

    def _profile_before_and_since(self) -> tuple[Profile, Profile]:
        """What still holds of the profile that this chat began with, and what the chat has added."""
        profile, here = self.state.profile, {turn.exchange for turn in self._chat} - {""}
        latest = {o.id: o.revision.exchange for o in origins(self.state)} if here else {}
        added = {item for item, exchange in latest.items() if exchange in here}
        before = drop_items(profile, without_items(added))[0]
        since = drop_items(profile, without_items(item_ids(profile) - added))[0]
        return self.schema.present(before), since

    def _standing_facts(self) -> tuple[str, set[str]]:
        """The text of the facts from before this chat that every prompt gets, and their ids."""
        state, search = self.state, self.search
        if not self._gives_unasked:
            return "", set()
        here = {fact.id for fact in state.facts_from(self._chat)}
        older = (fact for fact in standing.by_priority(state, search.today) if fact.id not in here)
        facts = standing.within(older, standing.RESERVED_SHARE * search.max_chars)[0]
        # With no times of day, which would change at midnight.
        writer = replace(self.found.writer, first=facts, filling=(), last=tuple, today="")
        text, chosen = writer.write([], "")
        shown = [hit.passage.entry for hit in chosen]
        ids = {each for fact in shown for each in (fact.id, *repeated_by(state, fact))}
        return text if chosen else "", ids

    def _needed(self, on_screen: list[Turn], standing_ids: set[str], room: int) -> str:
        """What this message needs that neither `standing` nor the chat on screen holds."""
        turns = [] if self._asks_the_time else on_screen
        seen = {turn.id for turn in turns if turn.role != "attachment"}
        drawn = {fact.id for fact in self.state.facts_from(turns) if seen.issuperset(fact.sources)}
        own = {turn.id for turn in self.state.exchange(self.exchange.id)}
        omitted = seen | drawn | standing_ids | own
        writer = replace(self.found.writer, max_chars=room, filling=(), omitted=omitted)
        text, chosen = writer.write(self.found.ranking, self.search.query)
        return text if chosen else ""


def _relevant(now: str, news: Profile, *parts: str) -> str:
    """`news` is what this chat has added to the profile."""
    body = [f"It is now {now}.", _wishes(news), _fields("New in the profile", news), *parts]
    return tagged("recalled", "\n".join(filter(None, body)))


def _titled(title: str, text: str) -> str:
    return text and f"{title}:\n{text}"


def _fields(title: str, profile: Profile) -> str:
    fields = {name: value for name, value in profile.items() if name != INSTRUCTIONS}
    return f"{title}: {as_text(fields)}" if filled(fields) else ""


def _wishes(profile: Profile) -> str:
    lines = "\n".join(
        f"- {one_line(as_words(each))}" for each in items_of(profile.get(INSTRUCTIONS))
    )
    return lines and f"{TEXTS['wishes']}\n{tagged('wishes', lines)}"
