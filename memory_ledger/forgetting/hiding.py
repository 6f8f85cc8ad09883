"""Hiding in one log, which takes things out of every prompt at once and can be undone."""

import time
from collections.abc import Callable
from dataclasses import replace

from memory_ledger.base.messages import Message
from memory_ledger.forgetting.screens import allow_again
from memory_ledger.forgetting.selection import Chooser, Item, Rows, Selection, item_row
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.origins import origins
from memory_ledger.log.records import (
    Hiding,
    Record,
    Revision,
    Turn,
    item_id,
    item_ids,
    new_id,
    seat,
)
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.history import changed_values
from memory_ledger.profile.items import refers_to
from memory_ledger.profile.values import Profile, items_of, joined, value_at, with_value

type Wanted = Callable[[Item, Hiding], bool]
"""Whether to bring back a row, given what hid it."""

_SEATS_KEPT = 200
_REVISION_CAUSES = {"replaced": "replace", "expired": "expire"}


def hiding_records(state: MemoryState, selection: Selection, terms: Hiding) -> list[Record]:
    """`terms` says when, why and until when."""
    items = {item_id(p, item): [list(p), item, in_list] for p, item, in_list in selection.items}
    ids = [row["id"] for row in selection.rows() if row["id"] not in items]
    earlier = [i for i in ids if i in state.hidden_by]
    hiding = replace(
        terms,
        id=new_id(),
        ids=[i for i in ids if i not in state.hidden_by],
        items=items,
        earlier=[i for i in earlier if 0 < terms.erase_at < state.erase_at.get(i, 2**62)],
    )
    if terms.exchange:
        said = [e for e in selection.entries.values() if isinstance(e, Turn) and e.role == "user"]
        hiding.seats = [seat(t.chat, t.place, t.text) for t in said if t.place][-_SEATS_KEPT:]
    records: list[Record] = [hiding] if hiding.ids or items or hiding.earlier else []
    if values := changed_values(selection.before, selection.profile):
        cause = _REVISION_CAUSES.get(terms.cause, "forget")
        records.append(Revision(new_id(), terms.time, values, cause, exchange=terms.exchange))
    return records


def hide(ledger: Ledger, choose: Chooser, terms: Hiding) -> Selection:
    def decide(state: MemoryState) -> tuple[list[Record], Selection]:
        selection = choose(state)
        return hiding_records(state, selection, terms), selection

    return ledger.add(decide)


def hidden_rows(state: MemoryState) -> Rows:
    items = [item_row(path, item) for path, item, _ in state.hidden_items.values()]
    return list({r["id"]: r for r in Selection.of(state, state.hidden).rows() + items}.values())


def wanted_rows(state: MemoryState, is_wanted: Wanted) -> Rows:
    """A branch that Regenerate or Edit replaced comes back whole: an answer needs its question."""
    hidden = [(row, state.hidden_by[row["id"]]) for row in hidden_rows(state)]
    branches = {by.id for row, by in hidden if by.cause == "replaced" and is_wanted(row, by)}
    return [row for row, by in hidden if by.id in branches or is_wanted(row, by)]


def unhide(ledger: Ledger, is_wanted: Wanted) -> Rows:
    def decide(state: MemoryState) -> tuple[list[Record], Rows]:
        rows, now = wanted_rows(state, is_wanted), int(time.time())
        hidings = {(h := state.hidden_by[row["id"]]).id: h for row in rows}.values()
        # What was hidden before these stays so, and is no longer due to be erased with them.
        reprieved = [i for h in hidings for i in h.earlier if state.erase_at.get(i) == h.erase_at]
        back = [row["id"] for row in rows]
        profile = _with_items(ledger, state, set(back))
        allow_again(ledger.owner, hidings)
        records: list[Record] = [Hiding(new_id(), now, back, restore=True, earlier=reprieved)]
        if values := changed_values(state.profile, profile):
            records.append(Revision(new_id(), now, values, "restore"))
        return records if rows else [], rows

    return ledger.add(decide)


def _with_items(ledger: Ledger, state: MemoryState, ids: set[str]) -> Profile:
    """The profile with these hidden items. The latest go first: a single value keeps the newer."""
    profile, before = state.profile, item_ids(state.profile)
    collecting = {name for revision in state.revisions for name in revision.accumulating}
    # Forgetting "violinist" leaves "nurse" of "nurse, violinist", and the whole takes its place again.
    remainders = {origin.id for origin in origins(state) if origin.revision.cause == "forget"}
    for path, item, in_list in reversed([v for i, v in state.hidden_items.items() if i in ids]):
        held = {item_id(path, each): each for each in items_of(value_at(profile, path))}
        held = {i: v for i, v in held.items() if not (i in remainders and refers_to(v, item))}
        if in_list or path[0] in collecting:
            items, place = list(held.values()), len(held.keys() & before)
            items[place:place] = [] if item in items else [item]
            profile = with_value(profile, path, joined(items, in_list))
            continue
        # A single value of several lines is hidden line by line.
        versions = (value_at(revision.values, path) for revision in reversed(state.revisions))
        whole = next((value for value in versions if item in items_of(value)), item)
        if any(each not in items_of(whole) for each in held.values()):
            ledger.warn(Message("forgetting.newer_value", field=".".join(path)))
            continue
        items = [each for each in items_of(whole) if each in (item, *held.values())]
        value = whole if items == items_of(whole) else joined(items, as_list=False)
        profile = with_value(profile, path, value)
    return profile
