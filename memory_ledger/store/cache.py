"""The journals that this process keeps in memory, least recently used out first."""

import threading

from cachetools import LRUCache

from memory_ledger.store.journal import Journal

_BUDGET_BYTES = 56 * 2**20


class JournalCache:
    def __init__(self, budget: int = _BUDGET_BYTES) -> None:
        # Capped, so that a journal of any size can stay, beside the small ones that its calls use.
        self._journals: LRUCache[tuple[str, str], Journal] = LRUCache(
            budget, lambda journal: min(journal.weight, budget * 3 // 4 or 1)
        )
        self._lock = threading.Lock()

    def get(self, store: str, name: str) -> Journal:
        with self._lock:
            return self._journals.setdefault((store, name), Journal(name))

    def reweigh(self, store: str, journal: Journal) -> None:
        """Note a journal's size after use."""
        with self._lock:
            self._journals[store, journal.name] = journal


PROCESS_CACHE = JournalCache()
