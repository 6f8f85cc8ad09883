"""A journal: named byte streams that grow, kept as compressed pages and cached in the process."""

import random
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack

from memory_ledger.base.errors import StorageBusyError
from memory_ledger.store.backend import Backend, Commit, SupersededError
from memory_ledger.store.head import Head
from memory_ledger.store.layout import Edit as Edit
from memory_ledger.store.layout import Layout
from memory_ledger.store.snapshot import LOST, Loaded
from memory_ledger.store.snapshot import Snapshot as Snapshot

PATIENCE_SECONDS = 90
_RECEIPTS_KEPT = 48
_WAITS_FOR_A_RIVAL = 2


class Journal:
    """What the process knows of one journal. Backends come per call, as Dify's sessions do."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.head = Head()
        self._lock = threading.RLock()
        self._loaded = Loaded()

    @property
    def weight(self) -> int:
        pages = sum(map(len, self.head.streams.values()))
        return 8192 + len(self.head.tail) + 200 * pages + self._loaded.weight

    def forget(self) -> None:
        """Drop all that is cached, so that the next use checks every stored value."""
        with self._lock:
            self._move_to(Head())

    def read[T](self, backend: Backend, look: Callable[[Snapshot], T], patience: float) -> T:
        """Run `look` on the current state. It runs again if a writer deletes a page meanwhile."""
        return self._retry(backend, look, patience)

    def write[T](
        self, backend: Backend, decide: Callable[[Snapshot], tuple[Edit | None, T]], patience: float
    ) -> tuple[T, Head]:
        """Commit what `decide` asks for, atomically. It decides again if a rival commits first."""
        tried: dict[str, T] = {}  # by receipt
        awaited: list[tuple[int, int]] = []

        def attempt(snapshot: Snapshot) -> tuple[T, Head]:
            base = snapshot.head
            awaited.append((base.version, base.next_version))
            if base.contested and awaited.count(awaited[-1]) <= _WAITS_FOR_A_RIVAL:
                raise SupersededError
            adopted = [receipt for receipt in base.receipts if receipt in tried]
            edit, result = (None, tried[adopted[0]]) if adopted else decide(snapshot)
            # A contested head may yet be discarded, and our own unconfirmed commit has left
            # values behind. An erasing commit settles both.
            if edit or base.contested or tried:
                edit = edit or Edit(erasing=True)
                tried[receipt := secrets.token_hex(5)] = result
                self._commit(snapshot, edit, receipt)
            return result, self.head

        return self._retry(backend, attempt, patience)

    def _retry[T](self, backend: Backend, attempt: Callable[[Snapshot], T], patience: float) -> T:
        deadline, rounds = time.monotonic() + patience, 0
        if not self._lock.acquire(timeout=patience):
            raise StorageBusyError
        try:
            while not rounds or time.monotonic() < deadline:
                started = time.monotonic()
                try:
                    head = backend.read_head(self.name, self.head)
                    # A value that is being written can read as a torn one.
                    if rounds or self.head.damaged or not head.damaged:
                        self._move_to(head)
                        with ExitStack() as held:
                            return attempt(Snapshot(self.name, head, backend, self._loaded, held))
                except SupersededError:
                    pass
                rounds += 1
                took = max(time.monotonic() - started, 0.005)
                time.sleep(random.uniform(0.5, 1) * min(took * 1.6**rounds, 2))
            raise StorageBusyError
        finally:
            self._lock.release()

    def _move_to(self, head: Head) -> None:
        if not head.extends(self.head):
            self._loaded = Loaded()
        self._loaded.keep_open({pages[-1] for pages in head.streams.values() if pages})
        self.head = head

    def _commit(self, snapshot: Snapshot, edit: Edit, receipt: str) -> None:
        base = snapshot.head
        layout = Layout(base, edit, snapshot.contents)
        # Damage that this commit writes over stays on record until someone has been told.
        notes = {**base.notes, LOST: snapshot.losses or None, **edit.notes}
        head = Head(
            version=base.next_version,
            streams=layout.streams,
            tail=layout.tail,
            tail_size=layout.tail_size,
            epoch=base.epoch + edit.rewrites,
            receipts=(*base.receipts, receipt)[-_RECEIPTS_KEPT:],
            notes={name: note for name, note in notes.items() if note is not None},
        )
        commit = Commit(base, head, layout.stored, edit.erasing, past_quota=not edit.is_limited)
        self._move_to(snapshot.backend.commit(self.name, commit))
        self._loaded.open_pages |= layout.open_pages
        for stream, entries in edit.append.items():
            self._loaded.feed(stream, base.length(stream), entries)
