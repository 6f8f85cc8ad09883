"""The journals that this process keeps in memory, least recently used out first."""

import threading
from collections import OrderedDict

from memory_ledger.store.journal import Journal

_BUDGET_BYTES = 56 * 2**20


class JournalCache:
    def __init__(self, budget: int = _BUDGET_BYTES) -> None:
        self._budget = budget
        self._journals: OrderedDict[tuple[str, str], tuple[Journal, int]] = OrderedDict()
        self._weight = 0
        self._lock = threading.Lock()

    def get(self, store: str, name: str) -> Journal:
        with self._lock:
            key = (store, name)
            journal, _ = self._journals.setdefault(key, (Journal(name), 0))
            self._journals.move_to_end(key)
            return journal

    def reweigh(self, store: str, journal: Journal) -> None:
        """Note a journal's size after use. The last one used stays, however large it is."""
        with self._lock:
            _, before = self._journals.pop((store, journal.name), (journal, 0))
            self._journals[store, journal.name] = (journal, weight := journal.weight)
            self._weight += weight - before
            while self._weight > self._budget and len(self._journals) > 1:
                self._weight -= self._journals.popitem(last=False)[1][1]


PROCESS_CACHE = JournalCache()
