"""What a request to forget reaches, and hiding, which can be restored."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from memory_ledger.base.errors import InputError
from memory_ledger.language.matching import Phrase
from memory_ledger.log.ledger import Ledger, appending, state_of
from memory_ledger.log.records import (
    Delivery,
    Fact,
    Hiding,
    Record,
    Revision,
    Supersession,
    Turn,
    item_ids,
    new_id,
)
from memory_ledger.log.selection import (
    Item,
    Selection,
    hiding_records,
    item_row,
    rows_to_hide,
    select_ids,
    select_phrases,
    without_items,
)
from memory_ledger.log.selection import past_rows as past_rows
from memory_ledger.log.state import MemoryState
from memory_ledger.profile import editing
from memory_ledger.profile.history import changed_values
from memory_ledger.profile.values import items_of, joined, value_at, with_value
from memory_ledger.store.journal import Edit, Snapshot

type Rows = list[Item]


@dataclass(frozen=True)
class Target:
    """Exactly one of these is given."""

    query: str = ""
    ids: Sequence[str] = ()
    everything: bool = False
    due_by: int = 0
    """What was hidden to be erased by this time, and nothing else."""

    def __post_init__(self) -> None:
        if sum(map(bool, (self.query, self.ids, self.everything, self.due_by))) != 1:
            raise InputError("query", "give exactly one of `query`, `ids` and `everything`.")


def select(ledger: Ledger, state: MemoryState, target: Target, *, thorough: bool) -> Selection:
    if target.due_by:
        due = {each for each, time in state.erase_at.items() if time <= target.due_by}
        selection = Selection(state.profile, without_items(due))
        selection.add(entry for entry in state.entries if entry.id in due)
        return selection
    if target.query:
        return select_phrases(state, [target.query], state.profile, thorough=thorough)
    if target.everything:
        selection = Selection(state.profile, lambda _path, _item: None)
        selection.add(state.entries if thorough else state.visible())
        return selection
    selection, unknown = select_ids(state, target.ids)
    if unknown:
        ledger.warn(f"No stored item has the id {', '.join(unknown[:10])}.")
    return selection


def hide(ledger: Ledger, target: Target, now: int, *, dry_run: bool = False) -> Rows:
    def decide(snapshot: Snapshot) -> tuple[Edit | None, Rows]:
        state = state_of(snapshot)
        selection = select(ledger, state, target, thorough=False)
        records = [] if dry_run else hiding_records(state, selection, now)
        return appending(records), rows_to_hide(state, selection)

    return ledger.edit(decide)


def scrubber(
    state: MemoryState, gone: Collection[str], remainder: editing.Remainder
) -> Callable[[Record], Record | None]:
    """What is left of a record without the given entries, and with profiles cut by `remainder`."""
    versions = (editing.drop_items(r.values, remainder)[0] for r in state.revisions)
    left = (state.by_id.keys() - gone).union(*map(item_ids, versions))

    def scrubbed(record: Record) -> Record | None:
        if isinstance(record, Turn | Fact) and record.id in gone:
            return None
        if isinstance(record, Fact):
            return replace(record, sources=[s for s in record.sources if s not in gone])
        if isinstance(record, Revision):
            values = editing.drop_items(record.values, remainder)[0]
            return replace(record, values={name: values.get(name) for name in record.values})
        if isinstance(record, Hiding):
            items = {k: v for k, v in record.items.items() if remainder(tuple(v[0]), v[1]) == v[1]}
            return replace(record, ids=[i for i in record.ids if i in left], items=items)
        if isinstance(record, Supersession):
            ids, successor = [i for i in record.ids if i in left], record.successor
            kept = replace(record, ids=ids, successor=successor if successor in left else "")
            return kept if ids else None
        if isinstance(record, Delivery):
            ids = [i for i in record.ids if i not in gone]
            return replace(record, ids=ids) if ids else None
        return record

    return scrubbed


def hidden_rows(state: MemoryState) -> Rows:
    selection = Selection({}, without_items(state.hidden))
    selection.add(entry for entry in state.entries if entry.id in state.hidden)
    items = [item_row(path, item) for path, item, _ in state.hidden_items.values()]
    return list(
        {r["id"]: r for r in selection.rows() + items + past_rows(state, selection)}.values()
    )


def restore(ledger: Ledger, target: Target, now: int, *, dry_run: bool = False) -> Rows:
    phrase = Phrase(target.query, framing=False)

    def decide(state: MemoryState) -> tuple[list[Record], Rows]:
        rows = [
            row
            for row in hidden_rows(state)
            if target.everything or row["id"] in target.ids or phrase.is_in(row["text"])
        ]
        if dry_run or not rows:
            return [], rows
        ids = [row["id"] for row in rows]
        records: list[Record] = [Hiding(new_id(), now, ids, restore=True)]
        profile = state.profile
        for path, item, in_list in (state.hidden_items[i] for i in ids if i in state.hidden_items):
            held = items_of(value_at(profile, path))
            if in_list or any(path[0] in revision.accumulating for revision in state.revisions):
                items = held if item in held else [*held, item]
                profile = with_value(profile, path, joined(items, in_list))
            elif held:
                ledger.warn(f"{'.'.join(path)} has a newer value, which was kept.")
            else:
                profile = with_value(profile, path, item)
        if values := changed_values(state.profile, profile):
            records.append(Revision(new_id(), now, values, "restore"))
        return records, rows

    return ledger.add(decide)
