"""Erases what users asked to forget once its days of grace are over, even if they never return.

A plugin has no timer. So a small journal notes whose erasure is due when, and the turns of other
users see to it.
"""

import threading
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from memory_ledger.admin import unfinished
from memory_ledger.admin.timetable import Timetable
from memory_ledger.base.errors import StorageError
from memory_ledger.log.erasure import erase
from memory_ledger.log.forget import Target
from memory_ledger.log.ledger import Ledger

_USERS_A_TURN = 3
_checked: TTLCache[tuple[str, str], bool] = TTLCache(4096, ttl=3600)
_lock = threading.Lock()


def erase_due(ledger: Ledger, now: int) -> int:
    """Returns how many items went."""
    is_due = ledger.state().has_due_erasure(now)
    return len(erase(ledger, Target(due_by=now))) if is_due else 0


def schedule(ledger: Ledger) -> None:
    """Note this user's next erasure, or that there is none."""
    key, due = ledger.owner.key, min(ledger.state().erase_at.values(), default=0)
    with suppress(StorageError):  # their own next turn, or a sweep, still erases it
        _timetable(ledger).note(key, due)


def erase_for_others(ledger: Ledger, now: int) -> None:
    """Looks once an hour, and then on every turn for as long as anything is due."""
    place = (ledger.store.journals.backend.label, ledger.owner.namespace)
    with _lock:
        if _checked.get(place):
            return
        _checked[place] = True
    with suppress(StorageError):
        unfinished.erase_expired(ledger.store.journals, now)
        due = _timetable(ledger).due(now)
        owners = {owner.key: owner for owner in ledger.register.sizes()} if due else {}
        for key in due[:_USERS_A_TURN]:
            # One fault must not block the rest.
            _timetable(ledger).note(key, now + 86_400 if key in owners else 0)
            if key in owners:
                other = replace(ledger, owner=owners[key], warn=lambda _warning: None)
                erase_due(other, now)
                schedule(other)
        with _lock:
            _checked[place] = len(due) <= _USERS_A_TURN


def _timetable(ledger: Ledger) -> Timetable:
    return Timetable(ledger.store.journals, "due")
