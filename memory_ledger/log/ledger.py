"""A handle on one user's memory in a store."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from memory_ledger.base.pacing import paced
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.cards import with_card
from memory_ledger.log.masks import masked
from memory_ledger.log.records import Hiding, Record, Request, encode
from memory_ledger.log.state import MemoryState
from memory_ledger.store.accounts import Account
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.register import Owner, Register
from memory_ledger.store.stores import Store

CLEAN = "clean"
"""In the head's notes: which rules, in which epoch, found no secret in how many records.
A load takes its word, since masking a year of text again would cost more than reading it."""


@dataclass
class Appending(Edit):
    records: Sequence[Record] = ()
    """What it appends to the log, for the card."""


def appending(records: Sequence[Record]) -> Edit | None:
    if not records:
        return None
    # A full store must not keep a user from forgetting, or from saying no.
    says_no = any(isinstance(r, Hiding) and not r.restore for r in records) or all(
        isinstance(record, Request) for record in records
    )
    lines = [encode(record) for record in paced(records)]
    return Appending(append={LOG: lines}, past_quota=says_no, records=records)


@dataclass(frozen=True)
class Ledger:
    store: Store
    owner: Owner
    warn: Callable[[str], None] = lambda _warning: None
    secrets: Secrets = field(default_factory=Secrets)
    app: str = ""
    """Through which the user is chatting, as turns record it."""

    def quiet(self) -> "Ledger":
        return replace(self, warn=lambda _warning: None)

    @property
    def predecessor(self) -> "Ledger | None":
        """The same user's memory in the store that this one took over from."""
        former = self.store.former
        return replace(self.quiet(), store=former) if former else None

    @property
    def register(self) -> Register:
        return Register(self.store.journals)

    @property
    def account(self) -> Account:
        return Account(self.store, self.owner, self.warn)

    def look[T](self, look: Callable[[Snapshot], T]) -> T:
        return self.account.read(look)

    def state(self) -> MemoryState:
        return self.look(self.state_at)

    def state_at(self, snapshot: Snapshot) -> MemoryState:
        *checked, clean = snapshot.head.notes.get(CLEAN, [0])
        holds = checked == [self.secrets.fingerprint, snapshot.head.epoch]
        state = snapshot.view(LOG, lambda: MemoryState(self.secrets, clean if holds else 0))
        state.mask_with(self.secrets)
        return state

    def add[T](self, decide: Callable[[MemoryState], tuple[Sequence[Record], T]]) -> T:
        """Append the records that `decide` returns, without their secrets."""

        def as_edit(snapshot: Snapshot) -> tuple[Edit | None, T]:
            records, result = decide(state := self.state_at(snapshot))
            if edit := appending([masked(record, self.secrets) for record in paced(records)]):
                held = len(state.records)
                clean = state.clean if state.clean < held else held + len(records)
                edit.notes = {CLEAN: [self.secrets.fingerprint, snapshot.head.epoch, clean]}
            return edit, result

        return self.edit(as_edit)

    def append(self, records: Callable[[MemoryState], Sequence[Record]]) -> None:
        """As `add`, with no result."""
        self.add(lambda state: (records(state), None))

    def update(self, edit: Callable[[Snapshot], Edit | None]) -> None:
        """As `edit`, with no result."""
        self.edit(lambda at: (edit(at), None))

    def edit[T](self, decide: Callable[[Snapshot], tuple[Edit | None, T]]) -> T:
        def carded(snapshot: Snapshot) -> tuple[Edit | None, T]:
            edit, result = decide(snapshot)
            records = edit.records if isinstance(edit, Appending) else ()
            return edit and with_card(edit, records, snapshot, self.state_at), result

        return self.account.write(carded)
