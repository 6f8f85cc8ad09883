"""Moves whole memories: import, fork, and following a user to another store."""

import secrets
import time
from dataclasses import replace
from typing import Any

from memory_ledger.base.errors import StorageError
from memory_ledger.base.pacing import paced
from memory_ledger.log.ledger import Ledger, appending, state_of
from memory_ledger.log.records import Fact, Hiding, Record, Revision, Turn
from memory_ledger.log.remember import place
from memory_ledger.log.state import MemoryState
from memory_ledger.log.vectors import stored_rows, vector_streams
from memory_ledger.operations.exports import portable
from memory_ledger.profile.history import changed_values, replay
from memory_ledger.profile.values import (
    combined,
)
from memory_ledger.store.journal import Edit, Snapshot


def absorb(ledger: Ledger, records: list[Record], now: int) -> int:
    """Add the records that the ledger lacks, and return how many that was."""
    return ledger.add(lambda state: (missing := missing_records(state, records, now), len(missing)))


def fork(source: Ledger, target: Ledger, now: int) -> int:
    return _copy(source, target, now, source.look(lambda at: portable(state_of(at))), {})


def follow_predecessor(ledger: Ledger) -> None:
    """Copy in whatever the user's former store holds that this one has not seen."""
    if not (former := ledger.predecessor):
        return
    head = ledger.look(lambda at: at.head)
    try:
        former_head = former.look(lambda at: at.head)
        if not former_head.streams or head.notes.get("followed") == former_head.receipts[-1]:
            return
        records = list(former.state().records)
    except StorageError as error:
        if not head.version:
            raise
        ledger.warn(f"Dify's storage could not be checked for older memory. {error}")
        return
    notes = {**former_head.notes, **head.notes, "followed": former_head.receipts[-1]}
    _copy(former, ledger, int(time.time()), records, notes)


def _copy(
    source: Ledger, target: Ledger, now: int, records: list[Record], notes: dict[str, Any]
) -> int:
    vectors = source.look(lambda at: {name: stored_rows(at, name) for name in vector_streams(at)})

    def decide(snapshot: Snapshot) -> tuple[Edit | None, int]:
        missing = missing_records(state_of(snapshot), records, now)
        edit = appending(missing) or Edit()
        edit.append |= {
            name: rows for name, rows in vectors.items() if name not in snapshot.head.streams
        }
        edit.notes = notes
        return edit if edit.append or notes else None, len(missing)

    return target.edit(decide)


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
            if isinstance(record, Hiding):
                record = replace(record, ids=[renamed.get(i, i) for i in record.ids])
            missing.append(record)
    revisions = state.revisions + [record for record in missing if isinstance(record, Revision)]
    arrived = replay(revisions)
    collecting = {name for revision in revisions for name in revision.accumulating}
    if values := changed_values(arrived, combined(state.profile, arrived, collecting)):
        missing.append(Revision(secrets.token_hex(6), now, values, "import"))
    return missing
