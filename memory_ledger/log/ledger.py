"""A handle on one user's memory in a store."""

import math
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from memory_ledger.base.errors import StorageError, StorageFullError
from memory_ledger.log.records import Record, encode
from memory_ledger.log.state import MemoryState
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.journals import Journals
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


@dataclass
class Ledger:
    journals: Journals
    owner: Owner
    quota: int | None = None
    """Bytes that all users share, where the store has such a limit."""
    predecessor: "Ledger | None" = None
    """The same user's memory in the store that this one took over from."""
    warnings: list[str] = field(default_factory=list)

    @property
    def register(self) -> Register:
        return Register(self.journals)

    def look[T](self, look: Callable[[Snapshot], T]) -> T:
        return self.journals.read(self.owner.key, look)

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

        result, head = self.journals.write(self.owner.key, admitted)
        if sizes:
            self._account(sizes[-1], head.size)
        return result

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def warn_of_quota(self, total: int) -> None:
        if self.quota and total >= _WARN_AT * self.quota:
            self.warn(
                f"Memory fills {total / self.quota:.0%} of the storage quota "
                f"({self.quota // 2**20} MiB). Free space with `forget` or `sweep`, or move to "
                "PostgreSQL."
            )

    def _check_quota(self, edit: Edit) -> None:
        if self.quota:
            total = self.register.total()
            content = b"".join(entry for entries in edit.append.values() for entry in entries)
            room = _REFUSE_AT * self.quota - total
            if len(content) > room and len(zlib.compress(content)) > room:
                raise StorageFullError
            self.warn_of_quota(total)

    def _account(self, before: int, after: int) -> None:
        booked = _rounded(after)
        if not after:
            self.register.record({self.owner: None}, erasing=True)
        elif not before or (self.quota is not None and booked != _rounded(before)):
            with suppress(StorageError):  # the memory itself is saved; the next step books it
                self.register.record({self.owner: booked + _HEAD_BYTES}, erasing=after < before)


def _rounded(size: int) -> int:
    """Coarse steps (1 KiB, then about 3%), so that most turns leave the shared register alone."""
    step = 1 << max(10, int(math.log2(size + 1)) - 5)
    return round(size / step) * step
