"""Small journals of what falls due when. A plugin has no timer, so later calls see to it."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from cachetools import TTLCache

from memory_ledger.base.errors import StorageError
from memory_ledger.forgetting.erasing import is_spent
from memory_ledger.log.ledger import Ledger
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.journals import Journals

HOUR = 3600
ERASURES = "due"
nothing_due: TTLCache[tuple[str, str], bool] = TTLCache(4096, ttl=HOUR)
"""The stores and namespaces in which this process has looked lately."""
lock = threading.Lock()


@dataclass(frozen=True)
class Timetable:
    journals: Journals
    name: str

    def due(self, now: float) -> list[str]:
        return [key for key, at in self.journals.read(self.name, _times).items() if at <= now]

    def note(self, key: str, due: int) -> None:
        """The time 0 takes the key off."""

        def decide(snapshot: Snapshot) -> tuple[Edit | None, None]:
            before = _times(snapshot)
            after = {each: at for each, at in (before | {key: due}).items() if at}
            lines = [json.dumps(after).encode() + b"\n"] if after else []
            return Edit(replace={LOG: lines}) if after != before else None, None

        self.journals.write(self.name, decide)


def schedule(ledger: Ledger, *, with_mem0: bool = False) -> None:
    """Notes when this user next needs a visit, or that they need none."""
    state, soon = ledger.state(), int(time.time()) + HOUR
    is_unfinished = is_spent(state) or (with_mem0 and state.owes_mem0_a_deletion)
    due = min([*state.erase_at.values(), *[soon] * is_unfinished], default=0)
    with suppress(StorageError):  # their own next turn, or a sweep, still erases it
        Timetable(ledger.store.journals, ERASURES).note(ledger.owner.key, due)
    if 0 < due < soon:
        look_again()


def look_again() -> None:
    with lock:
        nothing_due.clear()


def _times(snapshot: Snapshot) -> dict[str, int]:
    return dict(json.loads(b"".join(snapshot.chunks(LOG)) or b"{}"))
