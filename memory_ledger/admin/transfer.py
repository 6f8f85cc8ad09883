"""Moves whole memories: import, fork, and following a user to another store."""

import secrets
import time
from dataclasses import replace
from typing import Any

from memory_ledger.admin.exports import portable
from memory_ledger.base.errors import StorageError
from memory_ledger.base.pacing import paced
from memory_ledger.log.ledger import Ledger, appending, state_of
from memory_ledger.log.records import Delivery, Fact, Hiding, Record, Revision, Supersession, Turn
from memory_ledger.log.remember import place
from memory_ledger.log.state import MemoryState
from memory_ledger.log.vectors import stored_rows, vector_streams
from memory_ledger.profile.history import changed_values, replay
from memory_ledger.profile.values import combined
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.snapshot import LOST

type _Vectors = dict[str, list[bytes]]


def absorb(ledger: Ledger, records: list[Record], now: int) -> int:
    """Add the records that the ledger lacks, and return how many that was."""
    return ledger.edit(lambda at: _copying(at, records, {}, now))


def fork(source: Ledger, target: Ledger, now: int) -> int:
    records, vectors = source.look(lambda at: (portable(state_of(at)), _vectors(at)))
    return target.edit(lambda at: _copying(at, records, vectors, now))


def follow_predecessor(ledger: Ledger) -> None:
    """Copy in whatever the user's former store holds that this one has not seen."""
    while ledger.predecessor and not _followed(ledger, ledger.predecessor):
        pass


def _followed(ledger: Ledger, former: Ledger) -> bool:
    head = ledger.look(lambda at: at.head)

    def unseen(at: Snapshot) -> tuple[list[Record], _Vectors, dict[str, Any]] | None:
        if not at.head.streams or head.notes.get("followed") == at.head.receipts[-1]:
            return None
        records, vectors = list(state_of(at).records), _vectors(at)
        notes = {**at.head.notes, **head.notes, "followed": at.head.receipts[-1]}
        return records, vectors, notes | ({LOST: at.losses} if at.losses else {})

    try:
        found = former.look(unseen)
    except StorageError as error:
        if not head.version:
            raise
        ledger.warn(f"Dify's storage could not be checked for older memory. {error}")
        return True

    def decide(at: Snapshot) -> tuple[Edit | None, bool]:
        # An erasure reaches the former store first. So if none has come here since we looked,
        # what we read there is either clean, or will be erased here after this commit.
        if not found or at.head.epoch != head.epoch:
            return None, False
        edit = _copying(at, found[0], found[1], int(time.time()))[0] or Edit()
        return replace(edit, notes=found[2], past_quota=True), True  # no limit may strand a user

    return not found or ledger.edit(decide)


def _vectors(snapshot: Snapshot) -> _Vectors:
    return {name: stored_rows(snapshot, name) for name in vector_streams(snapshot)}


def _copying(
    snapshot: Snapshot, records: list[Record], vectors: _Vectors, now: int
) -> tuple[Edit | None, int]:
    missing = missing_records(state_of(snapshot), records, now)
    edit = appending(missing) or Edit()
    edit.append |= {
        name: rows for name, rows in vectors.items() if name not in snapshot.head.streams
    }
    return replace(edit, past_quota=False) if edit.append else None, len(missing)


def missing_records(state: MemoryState, records: list[Record], now: int) -> list[Record]:
    known = {record.id for record in state.records if not isinstance(record, Turn | Fact)}
    taken: dict[str, Turn | Fact] = {}
    renamed: dict[str, str] = {}
    missing: list[Record] = []
    for record in paced(records):
        if isinstance(record, Fact):
            record = replace(record, sources=[renamed.get(i, i) for i in record.sources])
        if isinstance(record, Turn | Fact):
            placed, is_new = place(record, taken, state.by_id)
            renamed[record.id] = placed.id
            if is_new:
                missing.append(taken.setdefault(placed.id, placed))
        elif record.id not in known:
            if isinstance(record, Hiding | Supersession | Delivery):
                record = replace(record, ids=[renamed.get(i, i) for i in record.ids])
            if isinstance(record, Supersession):
                record = replace(record, successor=renamed.get(record.successor, record.successor))
            missing.append(record)
    revisions = state.revisions + [record for record in missing if isinstance(record, Revision)]
    arrived = replay(revisions)
    collecting = {name for revision in revisions for name in revision.accumulating}
    if values := changed_values(arrived, combined(state.profile, arrived, collecting)):
        missing.append(Revision(secrets.token_hex(6), now, values, "import"))
    return missing
