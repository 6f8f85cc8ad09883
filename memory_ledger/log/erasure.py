"""Erasing, which rewrites the user's storage without the text."""

from collections.abc import Collection, Sequence

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.pacing import paced
from memory_ledger.log import erasure_marks
from memory_ledger.log.forget import Rows, Target, past_rows, scrubbed, select
from memory_ledger.log.ledger import Ledger, state_of
from memory_ledger.log.records import Record, encode
from memory_ledger.log.vectors import surviving_vectors
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.paging import LOG


def erase(
    ledger: Ledger, target: Target, *, dry_run: bool = False, gone_from_mem0: bool = False
) -> Rows:
    if ledger.predecessor and not dry_run:
        # The former store goes first, or following it could bring the text back.
        ids = (
            [] if target.everything else [row["id"] for row in erase(ledger, target, dry_run=True)]
        )
        if ids or target.everything:
            erase(
                ledger.predecessor,
                Target("", ids, target.everything),
                gone_from_mem0=gone_from_mem0,
            )

    def decide(snapshot: Snapshot) -> tuple[Edit | None, Rows]:
        try:
            state = state_of(snapshot)
        except DamagedRecordError:
            if dry_run or not target.everything:
                raise
            ledger.warn("Part of this memory was damaged. All of it is erased, but not listed.")
            return _emptying(snapshot), []
        selection = select(ledger, state, target, thorough=True)
        rows = list(
            {row["id"]: row for row in selection.rows() + past_rows(state, selection)}.values()
        )
        if dry_run or not snapshot.head.version:
            return None, rows
        # Even with nothing to remove, a commit deletes what an interrupted erasure left.
        if not rows and not target.everything:
            return Edit(erasing=True), rows
        if target.everything and gone_from_mem0:
            return _emptying(snapshot), rows
        kept = [] if target.everything else scrubbed(state, selection.entries, selection.remainder)
        return rewriting(snapshot, kept, selection.entries), rows

    rows = ledger.edit(decide)
    if not dry_run and (rows or target.everything):
        erasure_marks.mark(ledger)
    return rows


def _emptying(snapshot: Snapshot) -> Edit:
    return Edit(replace=dict.fromkeys(snapshot.head.streams, ()), erasing=True)


def rewriting(snapshot: Snapshot, kept: list[Record], gone: Collection[str]) -> Edit:
    """An edit that leaves only `kept` and their vectors, and owes Mem0 a deletion of `gone`."""
    deliveries = state_of(snapshot).deliveries_without(gone)
    streams: dict[str, Sequence[bytes]] = {LOG: [encode(r) for r in paced(kept + deliveries)]}
    return Edit(replace=streams | surviving_vectors(snapshot, kept), erasing=True)
