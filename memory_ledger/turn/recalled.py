"""Turns what a search found into the texts that the two models get."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC
from functools import cached_property

from memory_ledger.base.fences import one_line, tagged
from memory_ledger.forgetting.on_screen import forgotten_in
from memory_ledger.language import cues
from memory_ledger.log.origins import origins
from memory_ledger.log.records import Turn, item_ids, without_items
from memory_ledger.profile.items import drop_items
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import Profile, as_text
from memory_ledger.search import chats, standing
from memory_ledger.search.context import heading, repeated_by
from memory_ledger.search.listing import memory_index
from memory_ledger.search.recall import DEFAULT_MAX_CHARS, Found, Search
from memory_ledger.turn import answer_prompt as blocks
from memory_ledger.turn import manager_prompt
from memory_ledger.turn.answer_prompt import titled
from memory_ledger.turn.exchange import Exchange
from memory_ledger.turn.results import Recalled as Recalled

WINDOW = 10
"""The Window Size of the shipped flows' Memory."""
_MATTERS_SHARE = 0.2
_EXCHANGES_OF_A_NEW_CHAT = 2  # people often say hello before they ask where they were


@dataclass
class Recollection:
    found: Found
    search: Search
    exchange: Exchange
    schema: ProfileSchema
    window: int | None = None
    index: str = "none"
    topic: str = ""

    def recalled(self) -> Recalled:
        state, search, exchange = self.found.state, self.search, self.exchange
        now, manager = (
            f"{search.now:%Y-%m-%d %a %H:%M}",
            manager_prompt.texts(self.found, exchange, self.schema),
        )
        if exchange.is_off or state.is_off_in(search.chat):
            off = Recalled.unavailable(why=blocks.OFF)
            relevant = blocks.relevant_block(now, {})
            return replace(
                off, relevant=relevant, manager_instructions=manager[0], manager_input=manager[1]
            )
        profile = self.schema.present(state.profile)
        listing = memory_index(state, self.index, self.topic, search.max_chars, search.today)
        shown = self._exchanges[::-1][: self.window][::-1]
        recent, uncut = chats.recent_turns(
            state, shown, search.now, max(search.max_chars, DEFAULT_MAX_CHARS)
        )
        is_new = (
            search.chat
            and len(self._exchanges) < _EXCHANGES_OF_A_NEW_CHAT
            and not search.matches_only
        )
        looks_back = cues.said("last_chat", search.query[:1000])
        last_chat = chats.last_chat(state, search.chat, search.now, exchange.app)
        previous = last_chat if is_new or looks_back else ""
        past = [
            listing,
            self._open_matters(),
            titled("From earlier", self._context_without(uncut)),
            titled("The previous chat", previous),
        ]
        before, news = self._profile_before_and_since(profile)
        lasting = titled("The previous chat", "" if search.matches_only else last_chat)
        asked_for = titled("The previous chat", previous if search.matches_only else "")
        locked = blocks.locked_note(self.schema, state.profile)
        caution = blocks.FORGOTTEN_HERE if forgotten_in(state, search.chat) else ""
        return Recalled(
            standing=blocks.standing_block(
                before,
                locked,
                self._standing_facts[0],
                self._open_matters(self._sent_by_dify),
                lasting,
            ),
            relevant=blocks.relevant_block(now, news, caution, listing, asked_for, self._needed()),
            prompt=blocks.recalled_block(
                now, profile, locked, *past, titled("This chat so far", recent)
            ),
            context=self.found.context,
            results=self.found.results,
            core_memory=as_text(profile),
            recent=recent,
            index=listing,
            field_guide=self.schema.guide(),
            today=f"{search.now:%Y-%m-%d %a}",
            last_chat=previous,
            manager_instructions=manager[0],
            manager_input=manager[1],
        )

    @cached_property
    def _exchanges(self) -> list[chats.Exchange]:
        return chats.on_screen(self.found.state, self.search.chat, self.exchange.id)

    @cached_property
    def _sent_by_dify(self) -> list[Turn]:
        """Its window counts the new message, those that Regenerate or Edit replaced, and ones
        that we did not store."""
        exchange, room = self.exchange, (WINDOW if self.window is None else self.window) - 1
        if room < 1:
            return []
        said = [t for t in self.found.state.chat(self.search.chat) if t.role == "user"]
        last = [turn for turn in said if not exchange.id or turn.exchange != exchange.id][-room:]
        ids = {turn.id for turn in last if not turn.place or turn.place >= exchange.place - room}
        return [turn for each in self._exchanges if each[0].id in ids for turn in each]

    @cached_property
    def _asks_the_time(self) -> bool:
        """The chat on screen has no times."""
        return cues.said("asks_time", self.search.query[:1000])

    def _open_matters(self, on_screen: Sequence[Turn] = ()) -> str:
        """They are there unasked, since "Any news?" shares no word with a ticket."""
        state, search, seen = self.found.state, self.search, {turn.id for turn in on_screen}
        if search.matches_only or search.sources == "raw":
            return ""
        matters = (m for m in state.open_matters() if not seen.issuperset(m.sources))
        matters = (m for m in matters if not state.is_from_another_app(m, self.exchange.app))
        shown = standing.within(matters, _MATTERS_SHARE * search.max_chars)[0]
        zone = search.now.tzinfo or UTC
        lines = (f"{heading(each.time, zone, '')} {one_line(each.text)}" for each in shown[::-1])
        return (
            titled("Open matters, as you noted them", tagged("open", "\n".join(lines)))
            if shown
            else ""
        )

    def _context_without(self, shown: set[str]) -> str:
        found = self.found
        if self._asks_the_time or not any(hit.passage.entry.id in shown for hit in found.chosen):
            return found.context
        return replace(found.writer, omitted=shown).write(found.ranking, self.search.query)[0]

    def _profile_before_and_since(self, profile: Profile) -> tuple[Profile, Profile]:
        """What still holds of the profile that this chat began with, and what the chat has added."""
        state = self.found.state
        here = {turn.exchange for turn in state.chat(self.search.chat) if self.search.chat} - {""}
        latest = {origin.id: origin.revision.exchange for origin in origins(state)} if here else {}
        added = {item for item, exchange in latest.items() if exchange in here}
        before = drop_items(state.profile, without_items(added))[0]
        since = drop_items(state.profile, without_items(item_ids(profile) - added))[0]
        return self.schema.present(before), since

    @cached_property
    def _standing_facts(self) -> tuple[str, set[str]]:
        """The text of the facts from before this chat that every prompt gets, and their ids."""
        state, search = self.found.state, self.search
        if search.matches_only or search.sources == "raw":
            return "", set()
        here = {
            fact.id for fact in state.facts_from(state.chat(search.chat) if search.chat else ())
        }
        older = (fact for fact in standing.by_priority(state, search.today) if fact.id not in here)
        facts = standing.within(older, standing.RESERVED_SHARE * search.max_chars)[0]
        # With no times of day, which would change at midnight.
        writer = replace(self.found.writer, first=facts, filling=(), last=tuple, today="")
        text, chosen = writer.write([], "")
        shown = [hit.passage.entry for hit in chosen]
        ids = {each for fact in shown for each in (fact.id, *repeated_by(state, fact))}
        return text if chosen else "", ids

    def _needed(self) -> str:
        """What this message needs that neither `standing` nor the chat on screen holds."""
        found, search, state = self.found, self.search, self.found.state
        turns = [] if self._asks_the_time else self._sent_by_dify
        on_screen = {turn.id for turn in turns if turn.role != "attachment"}
        drawn = {fact.id for fact in state.facts_from(turns) if on_screen.issuperset(fact.sources)}
        facts, standing_ids = self._standing_facts
        omitted = (
            on_screen
            | drawn
            | standing_ids
            | {turn.id for turn in state.exchange(self.exchange.id)}
        )
        room = search.max_chars - len(facts)
        writer = replace(found.writer, max_chars=room, filling=(), omitted=omitted)
        text, chosen = writer.write(found.ranking, search.query)
        return text if chosen else ""
