"""Works out what a request to forget covers."""

import secrets
from collections.abc import Container, Iterable, Sequence
from typing import Any, TypedDict

from memory_ledger.base.errors import InputError
from memory_ledger.base.pacing import paced
from memory_ledger.language.matching import Phrase, gist
from memory_ledger.log.records import Entry, Fact, Hiding, Record, Revision, Turn, derive_id
from memory_ledger.log.state import MemoryState
from memory_ledger.profile import editing
from memory_ledger.profile.history import changed_values, differences, steps_of
from memory_ledger.profile.values import Profile, as_text

# A query is too broad when it matches both more than this many entries and this share of all.
_BROAD_COUNT = 12
_BROAD_SHARE = 0.3


class Item(TypedDict):
    id: str
    kind: str
    """turn, fact or profile."""
    text: str


class Selection:
    def __init__(self, profile: Profile, remainder: editing.Remainder) -> None:
        self.remainder = remainder
        """Takes the selected items out of any version of the profile."""
        self.profile, self.items = editing.drop_items(profile, remainder)
        self.entries: dict[str, Entry] = {}

    @property
    def ids(self) -> list[str]:
        return [*self.entries, *(item_id(path, item) for path, item, _ in self.items)]

    def add(self, entries: Iterable[Entry]) -> None:
        self.entries |= {entry.id: entry for entry in entries}

    def add_exchange(self, state: MemoryState, turn_id: str) -> None:
        self.add(turn for turn in state.exchange(turn_id) if turn.id not in state.hidden)

    def rows(self) -> list[Item]:
        entries = [Item(id=e.id, kind=e.kind, text=e.text) for e in self.entries.values()]
        return entries + [item_row(path, item) for path, item, _ in self.items]


def item_id(path: Sequence[str], item: Any) -> str:
    return derive_id("p", list(path), item)


def item_row(path: Sequence[str], item: Any) -> Item:
    text = f"{'.'.join(path)}: {as_text(item)}"
    return {"id": item_id(path, item), "kind": "profile", "text": text}


def select_phrases(
    state: MemoryState, phrases: list[str], profile: Profile, *, thorough: bool
) -> Selection:
    """What holds every content word of a phrase, and what echoes or derives from it.

    `thorough` is for erasing: it includes hidden entries, and all facts drawn from a selected
    turn rather than only those on the same subject.
    """
    searches = [Phrase(phrase, framing=False) for phrase in phrases]
    if not all(searches):
        raise InputError("query", "is too vague. Name what is to be forgotten, or use `ids`.")
    pool = state.entries if thorough else list(state.visible())
    matches = [e for e in paced(pool) if any(search.is_in(e.text) for search in searches)]
    if len(matches) > max(_BROAD_COUNT, _BROAD_SHARE * len(pool)):
        raise InputError(
            "query",
            f"matches {len(matches)} of {len(pool)} items, which is too broad. Add words to it, "
            "or use `ids` or `everything`.",
        )
    selection = Selection(profile, editing.forgetting(phrases))
    selection.add(matches)
    sources = [source for fact in matches if isinstance(fact, Fact) for source in fact.sources]
    selection.add(state.by_id[source] for source in sources if source in state.by_id)
    for turn in list(selection.entries.values()):
        if isinstance(turn, Turn) and turn.role == "user":
            selection.add(state.exchange(turn.exchange))  # the answer repeats it in other words
    subject = frozenset[str]().union(*map(gist, phrases))
    selection.add(f for f in _derived(state, selection) if thorough or gist(f.text) & subject)
    if not thorough:
        selection.entries = {k: e for k, e in selection.entries.items() if k not in state.hidden}
    return selection


def select_ids(state: MemoryState, ids: Sequence[str]) -> tuple[Selection, list[str]]:
    """Entries, exchanges and profile items by id, with what derives from them; and unknown ids."""
    named = {i: [state.by_id[i]] if i in state.by_id else state.exchange(i) for i in ids}
    entries = [entry for found in named.values() for entry in found]
    exchanges = {e.exchange or e.id for e in entries if isinstance(e, Turn) and e.role == "user"}
    items = set()
    for step in steps_of(state.revisions):
        derived = step.cause == "merge" and step.exchange in exchanges
        for row in differences(step.before, step.after):
            added = {item_id(row["field"].split("."), item) for item in row["added"]}
            items |= added if derived else added & named.keys()
    selection = Selection(state.profile, without_items(items))
    selection.add(entries)
    selection.add(_derived(state, selection))
    return selection, [i for i, found in named.items() if not found and i not in items]


def without_items(ids: Container[str]) -> editing.Remainder:
    return lambda path, item: None if item_id(path, item) in ids else item


def _derived(state: MemoryState, selection: Selection) -> list[Fact]:
    chosen = selection.entries.keys()
    return [e for e in state.entries if isinstance(e, Fact) and not chosen.isdisjoint(e.sources)]


def hiding_records(
    selection: Selection, profile: Profile, now: int, turn_id: str = ""
) -> list[Record]:
    items = {
        item_id(path, item): [list(path), item, listed] for path, item, listed in selection.items
    }
    records: list[Record] = []
    if selection.entries or items:
        records.append(Hiding(secrets.token_hex(6), now, list(selection.entries), items))
    if values := changed_values(profile, selection.profile):
        records.append(Revision(secrets.token_hex(6), now, values, "forget", exchange=turn_id))
    return records
