"""Small journals of what falls due when. A plugin has no timer, so later calls see to it."""

import threading
import time
from contextlib import suppress

from cachetools import TTLCache

from memory_ledger.base.errors import StorageError
from memory_ledger.forgetting.erasure import is_spent
from memory_ledger.log.ledger import Ledger
from memory_ledger.store.json_values import JsonJournal

HOUR = 3600
ERASURES = "due"
nothing_due: TTLCache[tuple[str, str], bool] = TTLCache(4096, ttl=HOUR)
"""The stores and namespaces in which this process has looked lately."""
lock = threading.Lock()


class Timetable(JsonJournal):
    def due(self, now: float) -> list[str]:
        return [key for key, at in self.read().items() if at <= now]

    def note(self, key: str, due: int) -> None:
        """The time 0 takes the key off."""
        self.revise(lambda times: {each: at for each, at in (times | {key: due}).items() if at})


def schedule(ledger: Ledger, *, with_mem0: bool = False) -> None:
    """Notes when this user next needs a visit, or that they need none."""
    state, soon = ledger.state(), int(time.time()) + HOUR
    is_unfinished = is_spent(state) or (with_mem0 and state.owes_mem0_a_deletion)
    due = min([*state.erase_at.values(), *([soon] if is_unfinished else ())], default=0)
    with suppress(StorageError):  # their own next turn, or a sweep, still erases it
        Timetable(ledger.store.journals, ERASURES).note(ledger.owner.key, due)
    if 0 < due < soon:
        look_again()


def look_again() -> None:
    with lock:
        nothing_due.clear()
