"""A handle on one user's memory in a store."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from memory_ledger.base.pacing import paced
from memory_ledger.log.records import Hiding, Record, encode
from memory_ledger.log.state import MemoryState
from memory_ledger.store.accounts import Account
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.register import Owner, Register
from memory_ledger.store.stores import Store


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
        return self.account.read(look)

    def state(self) -> MemoryState:
        return self.look(state_of)

    def add[T](self, decide: Callable[[MemoryState], tuple[Sequence[Record], T]]) -> T:
        """Append the records that `decide` returns."""

        def as_edit(snapshot: Snapshot) -> tuple[Edit | None, T]:
            records, result = decide(state_of(snapshot))
            return appending(records), result

        return self.edit(as_edit)

    def edit[T](self, decide: Callable[[Snapshot], tuple[Edit | None, T]]) -> T:
        return self.account.write(decide)
