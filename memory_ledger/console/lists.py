"""Long lists: cut into pages, or looked through for as long as one request may take."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from flask import request

from memory_ledger.console.visit import visit
from memory_ledger.operations.census import Listed
from memory_ledger.operations.dossier import Glance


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
    seen: list[tuple[Listed, Glance]]
    done: int
    total: int


def scan(users: Sequence[Listed], seconds: float, start: int = 0) -> Scan:
    """Reads users' memories from `start` on, and at least one, until the time is up."""
    deadline, seen, start = time.monotonic() + seconds, [], max(start, 0)
    for user in users[start:]:
        seen.append((user, visit.memory.within(user.namespace).user(user.user_id).glance()))
        if time.monotonic() > deadline:
            break
    return Scan(seen, min(start + len(seen), len(users)), len(users))


def this_page(**changes: object) -> str:
    """Its address, with some of the query changed."""
    query = {**request.args.to_dict(), "done": None, **changes}
    return f"{request.script_root}{request.path}?{urlencode({k: v for k, v in query.items() if v})}"
