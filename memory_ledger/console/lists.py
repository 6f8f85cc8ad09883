"""Long lists: cut into pages, or looked through for as long as one request may take."""

import secrets
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import batched
from typing import Any
from urllib.parse import urlencode

from cachetools import TTLCache
from flask import request

from memory_ledger.api.workspace import Owner
from memory_ledger.console.visit import visit

_QUICK_SECONDS, _STEP_SECONDS = 0.5, 2
_AT_ONCE = 8
_scans: TTLCache[tuple[str, str], dict[Owner, Any]] = TTLCache(16, ttl=1800)
_lock = threading.Lock()


@dataclass(frozen=True)
class Page[T]:
    rows: Sequence[T]
    number: int
    last: int
    total: int


def page_of[T](rows: Sequence[T], size: int = 30, showing: int = 0) -> Page[T]:
    """The page that the address asks for, or else the one with the row at `showing`."""
    last = max(-(-len(rows) // size), 1)
    number = min(max(request.args.get("page", showing // size + 1, int), 1), last)
    return Page(rows[(number - 1) * size : number * size], number, last, len(rows))


def chat_holding[T: Any](chats: list[list[T]]) -> tuple[list[T], int]:
    """The chat with the turn that the address names, if any, and that turn's place in it."""
    wanted = request.args.get("turn")
    found = ((chat, at) for chat in chats for at, turn in enumerate(chat) if turn.id == wanted)
    return next(found, ([], 0))


@dataclass(frozen=True)
class Scan[T]:
    id: str
    seen: dict[Owner, T]
    total: int

    @property
    def is_done(self) -> bool:
        return len(self.seen) == self.total


def read_each[T](
    users: Sequence[Owner],
    read: Callable[[Owner], T],
    seconds: float = _QUICK_SECONDS,
    at_once: int = _AT_ONCE,
) -> dict[Owner, T]:
    """The first few, and more until the time is up. `read` runs outside the request's context."""
    deadline, seen = time.monotonic() + seconds, dict[Owner, T]()
    with ThreadPoolExecutor(at_once) as pool:
        for some in batched(users, at_once):
            seen |= zip(some, pool.map(read, some), strict=True)
            if time.monotonic() > deadline:
                break
    return seen


def scan[T](users: Sequence[Owner], read: Callable[[Owner], T], at_once: int = _AT_ONCE) -> Scan[T]:
    """One more step of the scan that the address names, or the short first step of a new one.

    What `read` returns stays in the process for the next step, so it must hold no one's words.
    """
    name = request.args.get("scan") or secrets.token_hex(4)
    with _lock:
        seen = _scans.setdefault((visit.csrf, this_page(scan=name, page=None)), {})
    seconds = _STEP_SECONDS if "scan" in request.args else _QUICK_SECONDS
    seen |= read_each([user for user in users if user not in seen], read, seconds, at_once)
    return Scan(name, {user: seen[user] for user in users if user in seen}, len(users))


def this_page(**changes: object) -> str:
    """Its address, with some of the query changed."""
    query = {**request.args.to_dict(), "done": None, **changes}
    return f"{request.script_root}{request.path}?{urlencode({k: v for k, v in query.items() if v})}"
