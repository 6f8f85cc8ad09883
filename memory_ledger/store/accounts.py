"""A user's reads and writes, checked against the limits and entered in the register.

The register is a journal too. It is written before or after a user's write, never during it.
"""

import math
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from memory_ledger.base.errors import StorageError, StorageFullError, UserFullError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.store.head import LOG, Head
from memory_ledger.store.layout import Edit
from memory_ledger.store.quota import Quota, Reading
from memory_ledger.store.register import SHORT_KEY, Owner, Register
from memory_ledger.store.snapshot import LOST, Snapshot
from memory_ledger.store.stores import Store

LISTED = "listed"
"""In a user's notes: the generation of the register that lists them."""

_WARN_AT = 0.8
_WARN_DAYS = 30
_LARGE_STEP = 32 * 1024
_MOST_RECENT = 250


def sizes_in(store: Store) -> dict[Owner, int]:
    register, reading = Register(store.journals), store.quota.read() if store.quota else None
    sizes = register.sizes(_recent(reading))
    if store.quota and reading and reading.generation != register.notes().get("generation"):
        # The register was mended, which writers learn from the next count.
        with suppress(StorageError):
            store.quota.meter.discard()
    return sizes


def reading_of(store: Store) -> Reading:
    """From the meter, or else from the register, which sets the meter again."""
    if store.quota and (reading := store.quota.read()):
        return reading
    notes = Register(store.journals).notes()
    reading = Reading(notes.get("generation", "none"), notes.get("total", 0))
    if store.quota and notes:
        store.quota.write(reading)
    return reading


def quota_warning(quota: Quota, reading: Reading) -> str:
    days, share, mib = quota.days_left(reading), reading.total / quota.limit, quota.limit // 2**20
    if days and days <= _WARN_DAYS:
        return Message("store.quota_running_out", share=share, mib=mib, days=days)
    return Message("store.quota_nearly_full", share=share, mib=mib) if share >= _WARN_AT else ""


@dataclass(frozen=True)
class _Decision[T]:
    base: Head
    edit: Edit | None
    result: T
    losses: Sequence[str]


@dataclass
class _Admission:
    """What was found when a write passed the limits."""

    size: int
    reading: Reading | None
    notes: Mapping[str, Any] | None = None
    """To store with the edit. None while the user has yet to be listed."""
    is_to_book: bool = False


@dataclass(frozen=True)
class Account:
    """Only a limit stops a write. A fault in the books never does."""

    store: Store
    owner: Owner
    warn: Callable[[str], None]

    @property
    def _register(self) -> Register:
        return Register(self.store.journals)

    def read[T](self, look: Callable[[Snapshot], T]) -> T:
        result, losses = self.store.journals.read(self.owner.key, lambda at: (look(at), at.losses))
        self._report(losses)
        return result

    def write[T](self, decide: Callable[[Snapshot], tuple[Edit | None, T]]) -> T:
        decision: _Decision[T] | None = None
        admission: _Admission | None = None

        def admitted(at: Snapshot) -> tuple[Edit | None, _Decision[T]]:
            nonlocal decision, admission
            if not decision or decision.base != at.head:
                decision = _Decision(at.head, *decide(at), at.losses)
            if (edit := decision.edit) and edit.is_limited:
                admission = admission or self._admit(at.head, edit)
                if admission.notes is None:
                    return None, decision
                # After an erasure, which may yet unlist the user, the next write checks again.
                if at.head.streams or not at.head.version:
                    edit = replace(edit, notes={**edit.notes, **admission.notes})
            return edit, decision

        try:
            made, after = self.store.journals.write(self.owner.key, admitted)
            if admission and admission.notes is None:
                # Listed before the write, so that no crash can leave memory that nobody can find.
                admission.notes = self._list(admission)
                made, after = self.store.journals.write(self.owner.key, admitted)
        finally:
            if self.store.quota:
                self.store.quota.note_refusal()
        if made.edit:
            self._settle(made.base, after, made.edit, admission)
        self._report(after.notes.get(LOST, ()) if made.edit else made.losses)
        return made.result

    def find(self) -> bool:
        """Whether the store has any trace of the user. Call it before a repair, or before erasing
        everything: it looks hard for the memory of a listed user who reads as never written."""
        if self._head().version:
            return True
        with suppress(StorageError):
            if self._register.lists(self.owner):
                self.store.journals.backend.recover(self.owner.key)
                return True
        return False

    def tidy(self) -> Head:
        """Delete what interrupted writers left, and take a user who has nothing off the list."""
        head = self.store.journals.tidy(self.owner.key)
        if head.version and not head.streams and self._register.lists(self.owner):
            self._unlist(head)
        return head

    def relist(self, head: Head) -> None:
        self._book(_booked(head, head.size), self._reading())

    def _head(self) -> Head:
        return self.store.journals.read(self.owner.key, lambda now: now.head)

    def _report(self, losses: Sequence[str]) -> None:
        if losses:
            self.warn(Message("store.damaged"))
            with suppress(StorageError):
                self._register.flag("damaged", self.owner.key, on=True)

    def _admit(self, head: Head, edit: Edit) -> _Admission:
        self._check_user_limit(head, edit)
        added, reading, quota = _stored_size(edit), self._reading(), self.store.quota
        if reading and quota:
            if added > quota.room(reading):
                raise StorageFullError
            quota.require_room(reading, added + head.tail_size + _beside_pages(head))
            if warning := quota_warning(quota, reading):
                self.warn(warning)
        size = head.size + added
        booked = _booked(head, size)
        if reading and head.streams and head.notes.get(LISTED) == reading.generation:
            return _Admission(booked, reading, {}, not self._counted(reading, head, size))
        return _Admission(booked, reading)

    def _list(self, admission: _Admission) -> Mapping[str, Any]:
        try:
            return {LISTED: self._book(admission.size, admission.reading)}
        except StorageError as error:
            self.warn(Message("store.not_listed", error=error))
            return {}

    def _settle(self, before: Head, after: Head, edit: Edit, admission: _Admission | None) -> None:
        if not after.streams:
            self._unlist(after)
            return
        with suppress(StorageError):
            if edit.rewrites or (not before.streams and (before.version or not edit.is_limited)):
                self.relist(after)
            elif admission and admission.is_to_book:
                self._book(after.size, admission.reading)

    def _unlist(self, head: Head) -> None:
        register = self._register
        if head.overtaken:
            register.flag("leaving", self.owner.key, on=True)
        register.flag("damaged", self.owner.key, on=False)
        register.flag("owed_to_mem0", self.owner.key, on=False)
        # A write after this look at the user's head books its size, which voids the ticket.
        ticket = register.begin_removal(self.owner)
        if (head := self._head()).streams:
            self.relist(head)
        else:
            reading = self._reading()
            self._fold(reading, register.remove(self.owner, ticket, _recent(reading)))

    def _check_user_limit(self, head: Head, edit: Edit) -> None:
        """The log and the vectors each have the limit, so that vectors never keep text out."""
        for stream, entries in edit.append.items() if self.store.user_limit else ():
            kin = [name for name in head.streams if (name == LOG) == (stream == LOG)]
            length = sum(head.length(name) for name in kin if name not in edit.replace)
            if length + sum(map(len, entries)) > self.store.user_limit:
                raise UserFullError(self.store.user_limit)
            if stream == LOG and length > _WARN_AT * self.store.user_limit:
                self.warn(Message("store.user_nearly_full", share=length / self.store.user_limit))

    def _reading(self) -> Reading | None:
        with suppress(StorageError):
            return reading_of(self.store)
        return None

    def _counted(self, reading: Reading, head: Head, after: int) -> bool:
        """Adds a small step to the quota's count. False for one that the register must take."""
        quota, before = self.store.quota, head.size
        if _rounded(before, finely=bool(quota)) == _rounded(after, finely=bool(quota)):
            return True
        if not quota or after - before > _LARGE_STEP or len(reading.recent) > _MOST_RECENT:
            return False
        sizes = reading.recent.setdefault(self.owner.key[:SHORT_KEY], [_booked(head, before), 0])
        sizes[1] = _booked(head, after)
        quota.write(reading)
        return True

    def _book(self, size: int, reading: Reading | None) -> str:
        """Into the register itself, along with the recent sizes. Returns its generation."""
        notes = self._register.record({self.owner: size}, _recent(reading))
        self._fold(reading, notes)
        return str(notes["generation"])

    def _fold(self, reading: Reading | None, notes: Mapping[str, Any]) -> None:
        folded = Reading(notes["generation"], notes["total"])
        if reading:
            folded.refused, folded.days = reading.refused, reading.days
        if self.store.quota and folded != reading:
            self.store.quota.write(folded)


def _recent(reading: Reading | None) -> dict[str, int]:
    return {key: now for key, (_, now) in reading.recent.items()} if reading else {}


def _stored_size(edit: Edit) -> int:
    """A little more than the appended entries will take."""
    packer = zlib.compressobj()
    entries = (entry for entries in edit.append.values() for entry in entries)
    return sum(len(packer.compress(entry)) for entry in paced(entries)) + len(packer.flush())


def _booked(head: Head, size: int) -> int:
    return _rounded(size, finely=True) + _beside_pages(head)


def _beside_pages(head: Head) -> int:
    """A user's head, root and spare, and Recall's note on them, grow over their first commits."""
    return min(700 + 80 * len(head.receipts), 1500)


def _rounded(size: int, *, finely: bool) -> int:
    """Steps of 1 KiB and then 2%, or where no quota counts on them, of 4 KiB and then 20%."""
    least, precision = (10, 5) if finely else (12, 2)
    step = 1 << max(least, int(math.log2(size + 1)) - precision)
    return round(size / step) * step
