"""The journals that this process keeps in memory, least recently used out first."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from memory_ledger.base.errors import StorageBusyError
from memory_ledger.store.journal import Journal

_MANIFEST_BYTES = 2**30
_BUDGET_BYTES = _MANIFEST_BYTES * 3 // 8  # the rest is for the peaks in docs/benchmarks.md


class JournalCache:
    def __init__(self, budget: int = _BUDGET_BYTES) -> None:
        # Capped, so that a journal of any size can stay, beside the small ones that its calls use.
        self._journals: LRUCache[tuple[str, str], Journal] = LRUCache(
            budget, lambda journal: min(journal.weight, budget * 3 // 4 or 1)
        )
        self._lock = threading.Lock()

    @contextmanager
    def holding(self, store: str, name: str, patience: float) -> Iterator[Journal]:
        """The process's calls take turns with a journal."""
        with self._lock:
            journal = self._journals.setdefault((store, name), Journal())
        if not journal.lock.acquire(timeout=patience):
            raise StorageBusyError
        try:
            yield journal
        finally:
            journal.lock.release()
            with self._lock:
                self._journals[store, name] = journal  # which weighs it again


PROCESS_CACHE = JournalCache()
