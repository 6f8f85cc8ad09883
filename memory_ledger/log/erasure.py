"""Erasing, which writes anew the pages that held the text, and deletes the old ones."""

from collections.abc import Collection, Mapping

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.log import erasure_marks
from memory_ledger.log.forget import Rows, Target, past_rows, scrubber, select
from memory_ledger.log.ledger import Ledger, state_of
from memory_ledger.log.records import Entry, Record, decode, encode, new_delivery
from memory_ledger.log.state import MemoryState
from memory_ledger.log.vectors import keeping_vectors_of
from memory_ledger.profile.editing import Remainder
from memory_ledger.store.accounts import LISTED
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.snapshot import LOST


def erase(
    ledger: Ledger, target: Target, *, dry_run: bool = False, gone_from_mem0: bool = False
) -> Rows:
    if target.everything and not dry_run:
        rows = _erase_everything(ledger, gone_from_mem0)
    else:
        rows = _erase_selection(ledger, target, dry_run)
    if not dry_run and (rows or target.everything):
        erasure_marks.mark(ledger)
    return rows


def _erase_selection(ledger: Ledger, target: Target, dry_run: bool) -> Rows:
    if ledger.predecessor and not dry_run:
        chosen = ledger.look(lambda at: select(ledger, state_of(at), target, thorough=True))
        erase_from_predecessor(ledger, chosen.entries, chosen.remainder)

    def decide(snapshot: Snapshot) -> tuple[Edit | None, Rows]:
        state = state_of(snapshot)
        selection = select(ledger, state, target, thorough=True)
        rows = _distinct(selection.rows() + past_rows(state, selection))
        if dry_run or not snapshot.head.streams:
            return None, rows
        if rows or snapshot.losses:  # what cannot be read may hold the text
            return without(snapshot, selection.entries, selection.remainder), rows
        return Edit(erasing=True), rows  # which deletes what an interrupted erasure left

    return ledger.look(decide)[1] if dry_run else ledger.edit(decide)


def erase_from_predecessor(ledger: Ledger, gone: Mapping[str, Entry], remainder: Remainder) -> None:
    """Comes before the erasure itself, or following the former store could bring the text back."""
    # An entry whose id was taken got a suffix on its way here.
    copied = {(entry_id.rpartition("~")[0], entry.text) for entry_id, entry in gone.items()}
    copied |= {(entry_id, entry.text) for entry_id, entry in gone.items()}

    def decide(snapshot: Snapshot) -> tuple[Edit | None, None]:
        ids = {entry.id for entry in state_of(snapshot).entries if (entry.id, entry.text) in copied}
        return without(snapshot, ids, remainder) if snapshot.head.streams else None, None

    if ledger.predecessor:
        ledger.predecessor.edit(decide)


def without(snapshot: Snapshot, gone: Collection[str], remainder: Remainder) -> Edit:
    """Takes out the entries, their vectors and profile items, and owes Mem0 their deletion."""
    state = state_of(snapshot)
    scrubbed = scrubber(state, gone, remainder)

    def revised(content: bytes) -> bytes:
        records = decode(content)
        kept = [left for record in records if (left := scrubbed(record))]
        return content if kept == records else b"".join(map(encode, kept))

    vectors = keeping_vectors_of(snapshot, (e for e in state.entries if e.id not in gone))
    retractions = [encode(record) for record in _retractions(state, gone)]
    return Edit({LOG: retractions}, revise={LOG: revised, **vectors}, erasing=True)


def _erase_everything(ledger: Ledger, gone_from_mem0: bool) -> Rows:
    if ledger.predecessor:
        _erase_everything(ledger.predecessor, gone_from_mem0)
    is_known = ledger.account.find()

    def decide(snapshot: Snapshot) -> tuple[Edit | None, Rows]:
        try:
            state, is_readable = state_of(snapshot), True
        except DamagedRecordError:
            state, is_readable = MemoryState(), False
        if snapshot.losses or not is_readable:
            ledger.warn("Part of this memory was damaged. All of it is erased, but not all listed.")
        selection = select(ledger, state, Target(everything=True), thorough=True)
        owed = [] if gone_from_mem0 else _retractions(state, state.deliveries)
        streams = {name: [encode(r) for r in owed if name == LOG] for name in snapshot.head.streams}
        edit = Edit(replace={LOG: (), **streams}, notes={LOST: None, LISTED: None}, erasing=True)
        rows = _distinct(selection.rows() + past_rows(state, selection))
        return edit if snapshot.head.version or is_known else None, rows

    return ledger.edit(decide)


def _retractions(state: MemoryState, gone: Collection[str]) -> list[Record]:
    groups: dict[tuple[str, int], list[str]] = {}
    for entry_id in gone:
        if delivery := state.deliveries.get(entry_id):
            time = delivery.time if delivery.event else state.records[-1].time
            groups.setdefault((delivery.event, time), []).append(entry_id)
    return [new_delivery(ids, "retract", time, event) for (event, time), ids in groups.items()]


def _distinct(rows: Rows) -> Rows:
    return list({row["id"]: row for row in rows}.values())
