"""A handle on one user's memory in a store."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from memory_ledger.base.errors import StorageError
from memory_ledger.base.pacing import paced
from memory_ledger.log.records import Hiding, Record, encode
from memory_ledger.log.state import MemoryState
from memory_ledger.store.accounts import Account
from memory_ledger.store.head import LOG, Head
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.opening import Store
from memory_ledger.store.register import Owner, Register
from memory_ledger.store.snapshot import LOST

_DAMAGED = (
    "Part of this user's stored memory is damaged, so some of it may be missing here. The `repair` "
    "action of `manage_memory` keeps all that is readable and says what was lost."
)


def state_of(snapshot: Snapshot) -> MemoryState:
    return snapshot.view(LOG, MemoryState)


def appending(records: Sequence[Record]) -> Edit | None:
    if not records:
        return None
    hides = any(isinstance(record, Hiding) and not record.restore for record in records)
    return Edit(append={LOG: [encode(record) for record in paced(records)]}, past_quota=hides)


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

    @property
    def account(self) -> Account:
        return Account(self.store, self.owner, self.warn)

    def look[T](self, look: Callable[[Snapshot], T]) -> T:
        result, losses = self.store.journals.read(self.owner.key, lambda at: (look(at), at.losses))
        self._report(losses)
        return result

    def state(self) -> MemoryState:
        return self.look(state_of)

    def add[T](self, decide: Callable[[MemoryState], tuple[Sequence[Record], T]]) -> T:
        """Append the records that `decide` returns."""

        def as_edit(snapshot: Snapshot) -> tuple[Edit | None, T]:
            records, result = decide(state_of(snapshot))
            return appending(records), result

        return self.edit(as_edit)

    def edit[T](self, decide: Callable[[Snapshot], tuple[Edit | None, T]]) -> T:
        admissions: list[Mapping[str, Any]] = []

        def admitted(at: Snapshot) -> tuple[Edit | None, tuple[T, Edit | None, Head, list[str]]]:
            edit, result = decide(at)
            if edit and edit.is_limited:
                if not admissions:  # once, however often a rival makes us decide again
                    admissions.append(self.account.admit(at.head, edit))
                # After an erasure, which may yet unlist the user, the next write checks again.
                if at.head.streams or not at.head.version:
                    edit = replace(edit, notes={**edit.notes, **admissions[0]})
            return edit, (result, edit, at.head, at.losses)

        try:
            (result, edit, before, losses), after = self.store.journals.write(
                self.owner.key, admitted
            )
        finally:
            if self.store.quota:
                self.store.quota.note_refusal()
        if edit:
            self.account.settle(before, after, edit)
        self._report(after.notes.get(LOST, ()) if edit else losses)
        return result

    def _report(self, losses: Sequence[str]) -> None:
        if losses:
            self.warn(_DAMAGED)
            with suppress(StorageError):
                self.register.flag("damaged", self.owner.key, on=True)
