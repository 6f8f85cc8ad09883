"""Keeps an answer from storing again what memory has let go, while Dify's chat still shows it."""

import re
import threading
from dataclasses import dataclass, field

from cachetools import TTLCache

from memory_ledger.forgetting.echoes import Echoes, Words
from memory_ledger.forgetting.selection import Target
from memory_ledger.forgetting.selector import Selector
from memory_ledger.language.secrets import MASK
from memory_ledger.log.records import Hiding
from memory_ledger.log.state import MemoryState
from memory_ledger.store.register import Owner


@dataclass
class Screen:
    """What must not be stored, and so can only be held in this process, for a while."""

    secrets: set[str] = field(default_factory=set)
    forgotten: dict[str, Echoes] = field(default_factory=dict)
    """By the exchange in which it was asked for."""
    asked_for: str = ""
    """How the last answer ended. A reply to "What is your password?" has no label of its own."""


_screens: TTLCache[tuple[str, str], Screen] = TTLCache(2048, ttl=3600)
_lock = threading.Lock()


def screen_of(owner: Owner, chat: str) -> Screen:
    with _lock:
        screen = _screens[owner.key, chat] = _screens.get((owner.key, chat)) or Screen()
    return screen if chat else Screen()


def forgotten_in(state: MemoryState, chat: str) -> list[Hiding]:
    """The requests to forget whose subject this chat may show."""
    asked_here = {request.exchange for request in state.requests if request.chat == chat}
    hidings = [h for turn in state.chat(chat) if (h := state.hidden_by.get(turn.id))]
    hidings += (
        [h for h in state.hidden_by.values() if h.exchange in asked_here] if asked_here else []
    )
    return list({h.id: h for h in hidings if h.exchange}.values()) if chat else []


def repeats_forgotten(
    state: MemoryState, screen: Screen, chat: str, question: str, answer: str
) -> bool:
    for hiding in forgotten_in(state, chat):
        if hiding.exchange not in screen.forgotten:
            target = Target(ids=[*hiding.ids, *hiding.items])
            screen.forgotten[hiding.exchange] = Selector(state, target).selection().echoes
    words = Words(answer)
    return any(echoes.in_answer(words, question) for echoes in screen.forgotten.values())


def masked_in(stored: str, message: str) -> list[str]:
    """The secrets of a message, from the way in which it was stored."""
    first, *pieces = stored.split(MASK)
    pattern = "".join([re.escape(first), *(f"(?>(.+?){re.escape(p) or '$'})" for p in pieces)])
    aligned = re.fullmatch(pattern, message, re.DOTALL) if pieces else None
    return list(aligned.groups()) if aligned else []
