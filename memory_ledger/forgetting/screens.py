"""Keeps an answer from storing again what memory has let go, while Dify's chat still shows it."""

import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from cachetools import TTLCache

from memory_ledger.forgetting.echoes import Echoes, Words
from memory_ledger.forgetting.selection import Target
from memory_ledger.forgetting.selector import select
from memory_ledger.language.secrets import MASK
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.inputs import storable
from memory_ledger.log.ledger import Ledger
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


def new_exchange(
    ledger: Ledger, message: str, now: datetime, chat: str, turn_id: str, place: int, is_off: bool
) -> Exchange:
    message, secrets = storable(message), ledger.secrets
    found = secrets.found_in_reply(screen_of(ledger.owner, chat).asked_for, message)
    return masking(Exchange(ledger, message, secrets, now, chat, turn_id, place, is_off), found)


def masking(exchange: Exchange, values: Iterable[str]) -> Exchange:
    """Without these secrets, which the rest of the chat is kept free of too."""
    known = screen_of(exchange.ledger.owner, exchange.chat).secrets
    known.update(values)
    secrets = exchange.secrets.knowing(known)
    return replace(exchange, message=secrets.mask(exchange.message), secrets=secrets)


def masked_in(stored: str, message: str) -> list[str]:
    """The secrets of a message, from the way in which it was stored."""
    first, *pieces = stored.split(MASK)
    pattern = "".join([re.escape(first), *(f"(?>(.+?){re.escape(p) or '$'})" for p in pieces)])
    aligned = re.fullmatch(pattern, message, re.DOTALL) if pieces else None
    return list(aligned.groups()) if aligned else []


def forgotten_in(state: MemoryState, chat: str) -> list[Hiding]:
    """The requests to forget whose subject this chat may show."""
    hidings = [h for turn in state.chat(chat) if (h := state.hidden_by.get(turn.id))]
    if asked_here := {request.exchange for request in state.requests if request.chat == chat}:
        hidings += [h for h in state.hidden_by.values() if h.exchange in asked_here]
    return list({h.id: h for h in hidings if h.exchange}.values()) if chat else []


def repeats_forgotten(state: MemoryState, exchange: Exchange, answer: str) -> bool:
    forgotten, words = screen_of(exchange.ledger.owner, exchange.chat).forgotten, Words(answer)
    for hiding in forgotten_in(state, exchange.chat):
        if hiding.exchange not in forgotten:
            ids = [each for each in (*hiding.ids, *hiding.items) if each in state.hidden_by]
            forgotten[hiding.exchange] = select(state, Target(ids=ids)).echoes
    return any(echoes.in_answer(words, exchange.message) for echoes in [*forgotten.values()])


def allow_again(owner: Owner, restored: Iterable[Hiding]) -> None:
    with _lock:
        screens = [screen for (key, _), screen in _screens.items() if key == owner.key]
    for hiding in restored:
        for screen in screens:
            screen.forgotten.pop(hiding.exchange, None)
