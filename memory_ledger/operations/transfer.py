"""Moves whole memories: export, import, fork, and following a user to another store."""

import json
import secrets
import time
from dataclasses import fields, replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from memory_ledger.base.errors import InputError, NewerFormatError, StorageError
from memory_ledger.base.pacing import paced
from memory_ledger.log.ledger import Ledger, appending, state_of
from memory_ledger.log.records import KINDS, Delivery, Fact, Hiding, Record, Revision, Turn, to_json
from memory_ledger.log.remember import place
from memory_ledger.log.state import MemoryState
from memory_ledger.log.vectors import stored_rows, vector_streams
from memory_ledger.profile.history import changed_values, replay
from memory_ledger.profile.values import (
    combined,
)
from memory_ledger.store.codec import FORMAT_VERSION
from memory_ledger.store.journal import Edit, Snapshot

_EXPORT_FORMAT = "memory-ledger"
_TIMES = range(-(2**32), 2**35)


def _portable(state: MemoryState) -> list[Record]:
    """Deliveries describe one Mem0 account's copy under one name, so they do not travel."""
    return [record for record in state.records if not isinstance(record, Delivery)]


def export(state: MemoryState) -> str:
    records = [to_json(record) for record in paced(_portable(state))]
    document = {"format": _EXPORT_FORMAT, "version": FORMAT_VERSION, "records": records}
    return json.dumps(document, ensure_ascii=False)


def read_export(document: Any) -> list[Record]:
    is_export = isinstance(document, dict) and document.get("format") == _EXPORT_FORMAT
    if not (
        is_export
        and isinstance(document.get("records"), list)
        and isinstance(document.get("version"), int)
    ):
        raise InputError(
            "data", "is not an export. Give it the `data` output of the `export` action."
        )
    if document["version"] > FORMAT_VERSION:
        raise NewerFormatError(document["version"], FORMAT_VERSION)
    adapters = {kind: TypeAdapter(cls) for kind, cls in KINDS.items() if cls is not Delivery}
    records: list[Record] = []
    for number, row in enumerate(paced(document["records"]), start=1):
        try:
            records.append(record := adapters[row["kind"]].validate_python(row))
            _check(record, row)
        except (ValidationError, KeyError, TypeError, ValueError):
            raise InputError(
                "data",
                f"has a damaged record (number {number}), so nothing was imported. Export again.",
            ) from None
    return records


def _check(record: Record, row: dict[str, Any]) -> None:
    if record.time not in _TIMES or not row.keys() <= {"kind", *(f.name for f in fields(record))}:
        raise ValueError
    if isinstance(record, Hiding):
        TypeAdapter(dict[str, tuple[list[str], Any, bool]]).validate_python(record.items)


def absorb(ledger: Ledger, records: list[Record], now: int) -> int:
    """Add the records that the ledger lacks, and return how many that was."""
    return ledger.add(lambda state: (missing := _missing(state, records, now), len(missing)))


def fork(source: Ledger, target: Ledger, now: int) -> int:
    return _copy(source, target, now, source.look(lambda at: _portable(state_of(at))), {})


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
        missing = _missing(state_of(snapshot), records, now)
        edit = appending(missing) or Edit()
        edit.append |= {
            name: rows for name, rows in vectors.items() if name not in snapshot.head.streams
        }
        edit.notes = notes
        return edit if edit.append or notes else None, len(missing)

    return target.edit(decide)


def _missing(state: MemoryState, records: list[Record], now: int) -> list[Record]:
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
