"""Turns what a search found into the texts that the two models get."""

from memory_ledger.api.results import Recalled
from memory_ledger.language import cues
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import as_text
from memory_ledger.search import chats
from memory_ledger.search.listing import memory_index
from memory_ledger.search.recall import DEFAULT_MAX_CHARS, Found, Search
from memory_ledger.turn import manager_prompt as manager
from memory_ledger.turn.answer_prompt import recalled_block

_MESSAGES_OF_A_NEW_CHAT = 4  # people often say hello before they ask where they were


def briefing(
    found: Found,
    search: Search,
    schema: ProfileSchema,
    exchanges: int | None,
    index: str,
    topic: str,
) -> Recalled:
    state, chat, now = found.state, search.chat, search.now
    profile, today = schema.present(state.profile), now.strftime("%Y-%m-%d %a")
    recent = chats.recent_turns(
        state, chat, now, max(search.max_chars, DEFAULT_MAX_CHARS), exchanges
    )
    is_new = bool(chat) and len(state.chat(chat)) < _MESSAGES_OF_A_NEW_CHAT
    looks_back = (is_new and not search.matches_only) or cues.said("last_chat", search.query[:1000])
    previous = chats.last_chat(state, chat, now) if looks_back else ""
    listing = memory_index(state, index, topic, search.max_chars, search.today)
    return Recalled(
        prompt=recalled_block(today, profile, listing, found.context, previous, recent),
        context=found.context,
        results=found.results,
        core_memory=as_text(profile),
        recent=recent,
        index=listing,
        field_guide=schema.guide(),
        today=today,
        last_chat=previous,
        manager_instructions=manager.manager_instructions(schema.guide()),
        manager_input=manager.manager_input(
            state, found.ranking, as_text(state.profile), search.query, chat, now
        ),
    )
