"""A backend joined to a cache: journals by name."""

from collections.abc import Callable
from dataclasses import dataclass

from memory_ledger.store.backend import Backend
from memory_ledger.store.cache import PROCESS_CACHE, JournalCache
from memory_ledger.store.head import Head
from memory_ledger.store.journal import PATIENCE_SECONDS, Edit, Journal, Snapshot


@dataclass(frozen=True)
class Journals:
    backend: Backend
    cache: JournalCache = PROCESS_CACHE
    patience: float = PATIENCE_SECONDS
    """How many seconds to go on trying while others use the same journal."""

    def read[T](self, name: str, look: Callable[[Snapshot], T]) -> T:
        return self._use(name, lambda journal: journal.read(self.backend, look, self.patience))

    def write[T](
        self, name: str, decide: Callable[[Snapshot], tuple[Edit | None, T]]
    ) -> tuple[T, Head]:
        """Returns the result of `decide` and the head afterwards."""
        return self._use(name, lambda journal: journal.write(self.backend, decide, self.patience))

    def forget(self, name: str) -> None:
        self._use(name, Journal.forget)

    def tidy(self, name: str) -> Head:
        """Delete whatever interrupted writers have left."""

        def decide(now: Snapshot) -> tuple[Edit | None, None]:
            return Edit(erasing=True) if self.backend.has_leftovers(name, now.head) else None, None

        return self.write(name, decide)[1]

    def _use[T](self, name: str, action: Callable[[Journal], T]) -> T:
        journal = self.cache.get(self.backend.label, name)
        try:
            return action(journal)
        finally:
            self.cache.reweigh(self.backend.label, journal)
