"""Erases what users asked to forget once its days of grace are over, even if they never return.

A plugin has no timer. So a small journal notes whose erasure is due when, and the turns of other
users see to it.
"""

import json
import threading
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from memory_ledger.base.errors import StorageError
from memory_ledger.log.erasure import erase
from memory_ledger.log.forget import Target
from memory_ledger.log.ledger import Ledger
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.paging import LOG

_NAME = "due"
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
        _note(ledger, key, due)


def erase_for_others(ledger: Ledger, now: int) -> None:
    """Looks once an hour, and then on every turn for as long as anything is due."""
    place = (ledger.store.journals.backend.label, ledger.owner.namespace)
    with _lock:
        if _checked.get(place):
            return
        _checked[place] = True
    with suppress(StorageError):
        due = [
            key for key, time in ledger.store.journals.read(_NAME, _times).items() if time <= now
        ]
        owners = {owner.key: owner for owner in ledger.register.sizes()} if due else {}
        for key in due[:_USERS_A_TURN]:
            _note(
                ledger, key, now + 86_400 if key in owners else 0
            )  # one fault must not block the rest
            if key in owners:
                other = replace(ledger, owner=owners[key], warn=lambda _warning: None)
                erase_due(other, now)
                schedule(other)
        with _lock:
            _checked[place] = len(due) <= _USERS_A_TURN


def _times(snapshot: Snapshot) -> dict[str, int]:
    return dict(json.loads(b"".join(snapshot.chunks(LOG)) or b"{}"))


def _note(ledger: Ledger, key: str, time: int) -> None:
    def decide(snapshot: Snapshot) -> tuple[Edit | None, None]:
        before = _times(snapshot)
        after = {each: at for each, at in (before | {key: time}).items() if at}
        lines = [json.dumps(after).encode() + b"\n"] if after else []
        return Edit(replace={LOG: lines}, erasing=True) if after != before else None, None

    ledger.store.journals.write(_NAME, decide)
