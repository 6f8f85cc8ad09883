"""Adds one memory's records to another: for an import, a fork, a restore or a change of store."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from memory_ledger.base.errors import StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.log.admission import place
from memory_ledger.log.ledger import CLEAN, Ledger, appending
from memory_ledger.log.masks import masked
from memory_ledger.log.records import (
    Delivery,
    Fact,
    Hiding,
    Record,
    Revision,
    Supersession,
    Turn,
    new_id,
)
from memory_ledger.log.state import MemoryState
from memory_ledger.log.vectors import stored_rows, vector_streams
from memory_ledger.profile.history import changed_values, replay
from memory_ledger.profile.values import Profile, combined
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.snapshot import LOST

type _Vectors = dict[str, list[bytes]]


def portable(state: MemoryState) -> list[Record]:
    """Deliveries describe one Mem0 account's copy under one name, so they do not travel."""
    return [record for record in state.records if not isinstance(record, Delivery)]


def absorb(ledger: Ledger, records: list[Record], now: int) -> int:
    """Add the records that the ledger lacks, and return how many that was."""
    return ledger.edit(lambda at: _copying(ledger, at, records, {}, now))


def fork(source: Ledger, target: Ledger, now: int) -> int:
    records, vectors = source.look(lambda at: (portable(source.state_at(at)), _vectors(at)))
    return target.edit(lambda at: _copying(target, at, records, vectors, now))


def follow_predecessor(ledger: Ledger, on_news: Callable[[Ledger], None]) -> None:
    """Copy in whatever the user's former store holds that this one has not seen.

    `on_news` is given the former ledger first, whenever anything has happened there.
    """
    while ledger.predecessor and not _followed(ledger, ledger.predecessor, on_news):
        pass


def _followed(ledger: Ledger, former: Ledger, on_news: Callable[[Ledger], None]) -> bool:
    head = ledger.look(lambda at: at.head)

    def unseen(at: Snapshot) -> tuple[list[Record], _Vectors, dict[str, Any]] | None:
        is_concerned = at.head.streams or (at.head.receipts and head.streams)
        if not is_concerned or head.notes.get("followed") == at.head.receipts[-1]:
            return None
        records, vectors = list(former.state_at(at).records), _vectors(at)
        notes = {**at.head.notes, **head.notes, "followed": at.head.receipts[-1], CLEAN: None}
        return records, vectors, notes | ({LOST: at.losses} if at.losses else {})

    try:
        found = former.look(unseen)
    except StorageError as error:
        if not head.version:
            raise
        ledger.warn(Message("store.former_unchecked", error=error))
        return True
    if found and head.streams:
        on_news(former)

    def decide(at: Snapshot) -> tuple[Edit | None, bool]:
        # An erasure reaches the former store first. So if none has come here since we looked,
        # what we read there is either clean, or will be erased here after this commit.
        if not found or at.head.epoch != head.epoch:
            return None, False
        edit = _copying(ledger, at, found[0], found[1], int(time.time()))[0] or Edit()
        return replace(edit, notes=found[2], past_quota=True), True  # no limit may strand a user

    return not found or ledger.edit(decide)


def _vectors(snapshot: Snapshot) -> _Vectors:
    return {name: stored_rows(snapshot, name) for name in vector_streams(snapshot)}


def _copying(
    ledger: Ledger, snapshot: Snapshot, records: list[Record], vectors: _Vectors, now: int
) -> tuple[Edit | None, int]:
    missing = missing_records(ledger.state_at(snapshot), records, now)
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
    offered = [masked(record, state.secrets) for record in paced(records)]
    for record in paced(offered):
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
    arrived = replay(state.revisions + [r for r in missing if isinstance(r, Revision)])
    if values := changed_values(arrived, _joint_profile(state, arrived, offered)):
        missing.append(Revision(new_id(), now, values, "import"))
    return missing


def _joint_profile(state: MemoryState, arrived: Profile, offered: list[Record]) -> Profile:
    own = {revision.id: revision for revision in state.revisions}
    theirs = {record.id: record for record in offered if isinstance(record, Revision)}
    revisions = (theirs | own).values()  # its own are as erasures left them
    if own.keys() <= theirs.keys():  # it has only a part of the same history
        return replay(revisions)
    return combined(state.profile, arrived, {name for r in revisions for name in r.accumulating})
