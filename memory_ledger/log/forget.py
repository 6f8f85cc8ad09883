"""What a request to forget reaches, and hiding, which can be restored."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from memory_ledger.base.errors import InputError
from memory_ledger.language.matching import Phrase
from memory_ledger.log.ledger import Ledger, appending, state_of
from memory_ledger.log.records import Delivery, Fact, Hiding, Record, Revision, Turn
from memory_ledger.log.selection import (
    Item,
    Selection,
    hiding_records,
    item_row,
    select_ids,
    select_phrases,
)
from memory_ledger.log.state import MemoryState
from memory_ledger.profile import editing
from memory_ledger.profile.history import changed_values
from memory_ledger.profile.values import items_of, joined, value_at, with_value
from memory_ledger.store.journal import Edit, Snapshot

type Rows = list[Item]


@dataclass(frozen=True)
class Target:
    """Exactly one of the three is given."""

    query: str = ""
    ids: Sequence[str] = ()
    everything: bool = False

    def __post_init__(self) -> None:
        if sum(map(bool, (self.query, self.ids, self.everything))) != 1:
            raise InputError("query", "give exactly one of `query`, `ids` and `everything`.")


def select(ledger: Ledger, state: MemoryState, target: Target, *, thorough: bool) -> Selection:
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
        edit = appending([] if dry_run else hiding_records(selection, state.profile, now))
        return edit and replace(edit, erasing=True), selection.rows()

    return ledger.edit(decide)


def past_rows(state: MemoryState, selection: Selection) -> Rows:
    """Selected items that only earlier versions of the profile hold."""
    versions = (editing.drop_items(r.values, selection.remainder)[1] for r in state.revisions)
    return [item_row(path, item) for dropped in versions for path, item, _ in dropped]


def scrubbed(
    state: MemoryState, gone: Collection[str], remainder: editing.Remainder
) -> list[Record]:
    """The log without the given entries, and with its profile versions cut by `remainder`."""
    kept: list[Record] = []
    for record in state.records:
        if isinstance(record, Turn | Fact) and record.id in gone:
            continue
        if isinstance(record, Fact):
            kept.append(replace(record, sources=[s for s in record.sources if s not in gone]))
        elif isinstance(record, Revision):
            values = editing.drop_items(record.values, remainder)[0]
            kept.append(replace(record, values={name: values.get(name) for name in record.values}))
        elif isinstance(record, Hiding):
            items = {k: v for k, v in record.items.items() if remainder(tuple(v[0]), v[1]) == v[1]}
            kept.append(replace(record, ids=[i for i in record.ids if i not in gone], items=items))
        elif not isinstance(record, Delivery):
            kept.append(record)
    return kept


def hidden_rows(state: MemoryState) -> Rows:
    selection = Selection({}, lambda _path, item: item)
    selection.add(entry for entry in state.entries if entry.id in state.hidden)
    return selection.rows() + [
        item_row(path, item) for path, item, _ in state.hidden_items.values()
    ]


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
        records: list[Record] = [Hiding(secrets.token_hex(6), now, ids, restore=True)]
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
            records.append(Revision(secrets.token_hex(6), now, values, "restore"))
        return records, rows

    return ledger.add(decide)
