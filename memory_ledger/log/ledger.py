"""A handle on one user's memory in a store."""

import math
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from memory_ledger.base.errors import StorageError, StorageFullError
from memory_ledger.log.records import Record, encode
from memory_ledger.log.state import MemoryState
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.opening import Store
from memory_ledger.store.paging import LOG
from memory_ledger.store.register import Owner, Register

_WARN_AT = 0.8
# Dify's own check comes after the write and leaves debris, so we stop just short of it.
_REFUSE_AT = 0.98
_HEAD_BYTES = 700


def state_of(snapshot: Snapshot) -> MemoryState:
    return snapshot.view(LOG, MemoryState)


def appending(records: Sequence[Record]) -> Edit | None:
    return Edit(append={LOG: [encode(record) for record in records]}) if records else None


@dataclass(frozen=True)
class Ledger:
    store: Store
    owner: Owner
    warn: Callable[[str], None]

    @property
    def predecessor(self) -> "Ledger | None":
        """The same user's memory in the store that this one took over from."""
        former = self.store.former
        return Ledger(former, self.owner, lambda _warning: None) if former else None

    @property
    def register(self) -> Register:
        return Register(self.store.journals)

    def look[T](self, look: Callable[[Snapshot], T]) -> T:
        return self.store.journals.read(self.owner.key, look)

    def state(self) -> MemoryState:
        return self.look(state_of)

    def add[T](self, decide: Callable[[MemoryState], tuple[Sequence[Record], T]]) -> T:
        """Append the records that `decide` returns."""

        def as_edit(snapshot: Snapshot) -> tuple[Edit | None, T]:
            records, result = decide(state_of(snapshot))
            return appending(records), result

        return self.edit(as_edit)

    def edit[T](self, decide: Callable[[Snapshot], tuple[Edit | None, T]]) -> T:
        sizes: list[int] = []

        def admitted(snapshot: Snapshot) -> tuple[Edit | None, T]:
            edit, result = decide(snapshot)
            if edit and not edit.erasing and not sizes:
                self._check_quota(edit)
                if not snapshot.head.streams:
                    # Listed first, so that no crash can leave memory that nobody can find.
                    self.register.record({self.owner: _HEAD_BYTES})
            if edit:
                sizes.append(snapshot.head.size)
            return edit, result

        result, head = self.store.journals.write(self.owner.key, admitted)
        if sizes:
            self._account(sizes[-1], head.size)
        return result

    def warn_of_quota(self, total: int) -> None:
        if self.store.quota and total >= _WARN_AT * self.store.quota:
            self.warn(
                f"Memory fills {total / self.store.quota:.0%} of the storage quota "
                f"({self.store.quota // 2**20} MiB). Free space with `forget` or `sweep`, or move to "
                "PostgreSQL."
            )

    def _check_quota(self, edit: Edit) -> None:
        if self.store.quota:
            total = self.register.total()
            content = b"".join(entry for entries in edit.append.values() for entry in entries)
            room = _REFUSE_AT * self.store.quota - total
            if len(content) > room and len(zlib.compress(content)) > room:
                raise StorageFullError
            self.warn_of_quota(total)

    def _account(self, before: int, after: int) -> None:
        booked = _rounded(after)
        if not after:
            self.register.record({self.owner: None}, erasing=True)
        elif not before or (self.store.quota is not None and booked != _rounded(before)):
            with suppress(StorageError):  # the memory itself is saved; the next step books it
                self.register.record({self.owner: booked + _HEAD_BYTES}, erasing=after < before)


def _rounded(size: int) -> int:
    """Coarse steps (1 KiB, then about 3%), so that most turns leave the shared register alone."""
    step = 1 << max(10, int(math.log2(size + 1)) - 5)
    return round(size / step) * step
