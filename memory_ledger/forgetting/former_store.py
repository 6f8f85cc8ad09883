"""Keeps a store and the one that it took over from in step, so that neither undoes an erasure."""

from functools import partial

from memory_ledger.forgetting import marks
from memory_ledger.forgetting.remains import without
from memory_ledger.forgetting.selection import Selection
from memory_ledger.log.copies import follow_predecessor
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.origins import origins
from memory_ledger.log.records import without_items
from memory_ledger.store.journal import Edit, Snapshot

_HEEDED = "heeded"
"""In the head's notes: the latest of the former store's marks that has been carried out here."""


def up_to_date(ledger: Ledger) -> Ledger:
    """With all that was added in the former store, and without what was erased there."""
    follow_predecessor(ledger, partial(_heed_former_marks, ledger))
    return ledger


def _heed_former_marks(ledger: Ledger, former: Ledger) -> None:
    """A workspace that went back to Dify's storage for a while erased only there."""
    marked = marks.Marks.read(former.store, ledger.owner)
    wiped_at = marked.time_of(marks.of_everything(ledger.owner))

    def decide(at: Snapshot) -> Edit | None:
        state, heeded = ledger.state_at(at), at.head.notes.get(_HEEDED, 0)
        times = {entry.id: entry.time for entry in state.entries}
        times |= {origin.id: origin.revision.time for origin in origins(state)}
        erased = {each: marked.erased_at(each) for each in times}
        erased |= {i: max(erased[i], wiped_at) for i, time in times.items() if time <= wiped_at}
        if (latest := max([wiped_at, *erased.values()])) <= heeded:
            return None
        gone = {i for i, time in erased.items() if time > heeded}
        edit = without(ledger, at, gone, without_items(gone)) if gone else Edit()
        edit.notes = {_HEEDED: latest}
        return edit

    ledger.update(decide)


def erase_there_too(ledger: Ledger, selection: Selection) -> None:
    """Comes before the erasure itself, or following the former store could bring the text back."""
    if not (former := ledger.predecessor):
        return
    # An entry whose id was taken got a suffix on its way here.
    copied = {(i.rpartition("~")[0], entry.text) for i, entry in selection.entries.items()}
    copied |= {(i, entry.text) for i, entry in selection.entries.items()}

    def decide(at: Snapshot) -> Edit | None:
        ids = {e.id for e in former.state_at(at).entries if (e.id, e.text) in copied}
        ids |= selection.ids - selection.entries.keys()
        return without(former, at, ids, selection.remainder) if at.head.streams else None

    former.update(decide)
