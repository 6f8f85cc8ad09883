"""Admits a user's write against the limits, and keeps the register and the quota's count."""

import math
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from memory_ledger.base.errors import StorageError, StorageFullError, UserFullError
from memory_ledger.base.pacing import paced
from memory_ledger.store.head import LOG, Head
from memory_ledger.store.opening import Store
from memory_ledger.store.paging import Edit
from memory_ledger.store.quota import Reading
from memory_ledger.store.register import SHORT_KEY, Owner, Register

LISTED = "listed"
"""In a user's notes: the generation of the register that lists them."""

_WARN_AT = 0.8
_REFUSE_AT = 0.98  # Dify's own check comes after the write, so we stop just short of it
_BYTES_BESIDE_PAGES = 700
_LARGE_STEP = 32 * 1024
_MOST_RECENT = 250


def sizes_in(store: Store) -> dict[Owner, int]:
    register, reading = Register(store.journals), store.quota.read() if store.quota else None
    sizes = register.sizes(_recent(reading))
    if store.quota and reading and reading.generation != register.notes().get("generation"):
        store.quota.discard()  # the register was mended, which writers learn from the next count
    return sizes


def total_in(store: Store) -> int:
    reading = store.quota.read() if store.quota else None
    return reading.total if reading else int(Register(store.journals).notes().get("total", 0))


def quota_warning(store: Store, total: int) -> str:
    if not store.quota or total < _WARN_AT * store.quota.limit:
        return ""
    return (
        f"Memory fills {total / store.quota.limit:.0%} of the storage quota "
        f"({store.quota.limit // 2**20} MiB). Free space with `forget` or `sweep`, or move to "
        "PostgreSQL."
    )


@dataclass(frozen=True)
class Account:
    """Only a limit stops a write. A fault in the books never does."""

    store: Store
    owner: Owner
    warn: Callable[[str], None]

    @property
    def _register(self) -> Register:
        return Register(self.store.journals)

    def admit(self, head: Head, edit: Edit) -> Mapping[str, Any]:
        """Returns notes to store with the edit."""
        self._check_user_limit(head, edit)
        added = _stored_size(edit)
        reading = self._reading()
        if reading and self.store.quota:
            if reading.total + added > _REFUSE_AT * self.store.quota.limit:
                raise StorageFullError
            self.store.quota.require_room(reading, added + head.tail_size + _BYTES_BESIDE_PAGES)
            if warning := quota_warning(self.store, reading.total):
                self.warn(warning)
        if reading and head.streams and head.notes.get(LISTED) == reading.generation:
            self._step(reading, head.size, head.size + added)
            return {}
        # Listed before the write, so that no crash can leave memory that nobody can find.
        try:
            generation = self._book(head.size + added, reading, surely=bool(head.version))
        except StorageError as error:
            self.warn(f"The list of users could not be updated, and will be next time. {error}")
            return {}
        return {LISTED: generation}

    def settle(self, before: Head, after: Head, edit: Edit) -> None:
        if not after.streams:
            self.unlist(after)
        elif edit.rewrites or (not before.streams and (before.version or not edit.is_limited)):
            with suppress(StorageError):
                self._book(after.size, self._reading(), surely=not before.streams)

    def search_if_listed(self) -> bool:
        """Whether the user is listed, yet seemed never to have been written. If so it looks
        hard, since a format 1 memory that has lost its root reads that way."""
        journals, key = self.store.journals, self.owner.key
        with suppress(StorageError):
            if not journals.read(key, lambda now: now.head.version) and self._register.lists(
                self.owner
            ):
                journals.backend.recover(key)
                return True
        return False

    def relist(self, head: Head) -> None:
        self._book(head.size, self._reading())

    def unlist(self, head: Head) -> None:
        if head.overtaken:
            self._register.flag("leaving", self.owner.key, on=True)
        self._register.flag("damaged", self.owner.key, on=False)
        self._register.flag("owed_to_mem0", self.owner.key, on=False)
        reading = self._reading()
        self._fold(reading, self._register.remove(self.owner, _recent(reading)))

    def _check_user_limit(self, head: Head, edit: Edit) -> None:
        """The log and the vectors each have the limit, so that vectors never keep text out."""
        for stream, entries in edit.append.items() if self.store.user_limit else ():
            kin = [name for name in head.streams if (name == LOG) == (stream == LOG)]
            length = sum(head.length(name) for name in kin if name not in edit.replace)
            if length + sum(map(len, entries)) > self.store.user_limit:
                raise UserFullError(self.store.user_limit)
            if stream == LOG and length > _WARN_AT * self.store.user_limit:
                self.warn(
                    f"This user's memory is at {length / self.store.user_limit:.0%} of the limit "
                    "for one user. Set `retention_days` or `retention_kb`, or raise `user_limit_mb`."
                )

    def _reading(self) -> Reading | None:
        with suppress(StorageError):
            if self.store.quota and (reading := self.store.quota.read()):
                return reading
            notes = self._register.notes()
            reading = Reading(notes.get("generation", "none"), notes.get("total", 0))
            if self.store.quota and notes:
                self.store.quota.write(reading)
            return reading
        return None

    def _step(self, reading: Reading, before: int, after: int) -> None:
        quota = self.store.quota
        if _rounded(before, finely=bool(quota)) == _rounded(after, finely=bool(quota)):
            return
        if not quota or after - before > _LARGE_STEP or len(reading.recent) > _MOST_RECENT:
            with suppress(StorageError):
                self._book(after, reading)
        else:
            sizes = reading.recent.setdefault(self.owner.key[:SHORT_KEY], [_booked(before), 0])
            sizes[1] = _booked(after)
            quota.write(reading)

    def _book(self, size: int, reading: Reading | None, *, surely: bool = False) -> str:
        """Into the register itself, along with the recent sizes. Returns its generation."""
        notes = self._register.record({self.owner: _booked(size)}, _recent(reading), surely=surely)
        self._fold(reading, notes)
        return str(notes["generation"])

    def _fold(self, reading: Reading | None, notes: Mapping[str, Any]) -> None:
        folded = Reading(notes["generation"], notes["total"])
        folded.refused = reading.refused if reading else 0
        if self.store.quota and folded != reading:
            self.store.quota.write(folded)


def _recent(reading: Reading | None) -> dict[str, int]:
    return {key: now for key, (_, now) in reading.recent.items()} if reading else {}


def _stored_size(edit: Edit) -> int:
    """A little more than the appended entries will take."""
    packer = zlib.compressobj()
    entries = (entry for entries in edit.append.values() for entry in entries)
    return sum(len(packer.compress(entry)) for entry in paced(entries)) + len(packer.flush())


def _booked(size: int) -> int:
    return _rounded(size, finely=True) + _BYTES_BESIDE_PAGES


def _rounded(size: int, *, finely: bool) -> int:
    """Steps of 1 KiB and then 2%, or where no quota counts on them, of 4 KiB and then 20%."""
    least, precision = (10, 5) if finely else (12, 2)
    step = 1 << max(least, int(math.log2(size + 1)) - precision)
    return round(size / step) * step
