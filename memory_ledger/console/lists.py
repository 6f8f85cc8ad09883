"""Long lists: cut into pages, or looked through for as long as one request may take."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from flask import request

from memory_ledger.api.results import Glance, Listed
from memory_ledger.console.visit import visit

_QUICK_SECONDS, _STEP_SECONDS = 0.5, 5
_ALWAYS_READ, _FIRST_STEP = 3, 100


@dataclass(frozen=True)
class Page[T]:
    rows: Sequence[T]
    number: int
    last: int
    total: int


def page_of[T](rows: Sequence[T], size: int, showing: int = 0) -> Page[T]:
    """The page that the address asks for, or else the one with the row at `showing`."""
    last = max(-(-len(rows) // size), 1)
    number = min(max(request.args.get("page", showing // size + 1, int), 1), last)
    return Page(rows[(number - 1) * size : number * size], number, last, len(rows))


@dataclass(frozen=True)
class Scan:
    seen: dict[Listed, Glance]
    done: int
    total: int


def glances(users: Sequence[Listed], seconds: float = _QUICK_SECONDS) -> dict[Listed, Glance]:
    """Reads the first few users' memories, and more until the time is up."""
    deadline, seen = time.monotonic() + seconds, {}
    for user in users:
        seen[user] = visit.memory.within(user.namespace).user(user.user_id).glance()
        if len(seen) >= _ALWAYS_READ and time.monotonic() > deadline:
            break
    return seen


def scan(users: Sequence[Listed]) -> Scan:
    """The step that the address asks for. The first is short, since a person is waiting for it."""
    start = min(max(request.args.get("start", 0, int), 0), len(users))
    seen = glances(users[start:], _STEP_SECONDS) if start else glances(users[:_FIRST_STEP])
    return Scan(seen, start + len(seen), len(users))


def this_page(**changes: object) -> str:
    """Its address, with some of the query changed."""
    query = {**request.args.to_dict(), "done": None, **changes}
    return f"{request.script_root}{request.path}?{urlencode({k: v for k, v in query.items() if v})}"
