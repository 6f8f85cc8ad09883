"""A backend joined to a cache: journals by name."""

from collections.abc import Callable
from dataclasses import dataclass

from memory_ledger.store.backend import Backend
from memory_ledger.store.cache import PROCESS_CACHE, JournalCache
from memory_ledger.store.head import Head
from memory_ledger.store.journal import Edit, Journal, Snapshot


@dataclass(frozen=True)
class Journals:
    backend: Backend
    cache: JournalCache = PROCESS_CACHE

    def read[T](self, name: str, look: Callable[[Snapshot], T]) -> T:
        return self._use(name, lambda journal: journal.read(self.backend, look))

    def write[T](
        self, name: str, decide: Callable[[Snapshot], tuple[Edit | None, T]]
    ) -> tuple[T, Head]:
        """Returns the result of `decide` and the head afterwards."""
        return self._use(name, lambda journal: (journal.write(self.backend, decide), journal.head))

    def _use[T](self, name: str, action: Callable[[Journal], T]) -> T:
        journal = self.cache.get(self.backend.label, name)
        try:
            return action(journal)
        finally:
            self.cache.reweigh(self.backend.label, journal)
