"""Works out what a request to forget covers."""

from collections.abc import Container, Iterable, Sequence
from typing import Any, TypedDict

from memory_ledger.base.errors import InputError
from memory_ledger.base.pacing import paced
from memory_ledger.language.matching import Phrase, gist
from memory_ledger.log.records import (
    Entry,
    Fact,
    Hiding,
    Record,
    Revision,
    Turn,
    item_id,
    new_id,
)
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
        self.before = profile
        self.profile, self.items = editing.drop_items(profile, remainder)
        self.entries: dict[str, Entry] = {}

    def add(self, entries: Iterable[Entry]) -> None:
        self.entries |= {entry.id: entry for entry in entries}

    def add_origins(self, state: MemoryState, entries: Iterable[Entry]) -> None:
        """Add the turns behind the entries, with their answers, which repeat them in other words."""
        for entry in entries:
            ids = entry.sources if isinstance(entry, Fact) else [entry.id]
            for source in (state.by_id[i] for i in ids if i in state.by_id):
                self.add([source])
                if isinstance(source, Turn) and source.role == "user":
                    self.add(state.exchange(source.exchange))

    def rows(self) -> list[Item]:
        entries = [Item(id=e.id, kind=e.kind, text=e.text) for e in self.entries.values()]
        return entries + [item_row(path, item) for path, item, _ in self.items]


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
    matches = [e for e in paced(pool) if any(search.is_in(_shown_words(e)) for search in searches)]
    if len(matches) > max(_BROAD_COUNT, _BROAD_SHARE * len(pool)):
        raise InputError(
            "query",
            f"matches {len(matches)} of {len(pool)} items, which is too broad. Add words to it, "
            "or use `ids` or `everything`.",
        )
    selection = Selection(profile, editing.forgetting(phrases))
    selection.add(matches)
    # A cue's sources only answered a question on the subject; they need not speak of it.
    selection.add_origins(state, [e for e in matches if not (isinstance(e, Fact) and e.cue)])
    subject, found = frozenset[str]().union(*map(gist, phrases)), set(selection.entries)
    for fact in _derived(state, selection):
        siblings = state.facts_from(state.by_id[i] for i in fact.sources if i in state.by_id)
        # Where the subject has a fact of its own, the turn's other facts are about other things.
        if thorough or (gist(fact.text) & subject and found.isdisjoint(f.id for f in siblings)):
            selection.add([fact])
    return selection


def _shown_words(entry: Entry) -> str:
    labels = [entry.name] if isinstance(entry, Turn) else [entry.topic, *entry.questions]
    return "\n".join([entry.text, *labels])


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
    """Facts drawn from what is selected, and cues that are a copy of it."""
    chosen, texts = selection.entries.keys(), {entry.text for entry in selection.entries.values()}
    facts = (entry for entry in state.entries if isinstance(entry, Fact))
    return [f for f in facts if not chosen.isdisjoint(f.sources) or (f.cue and f.text in texts)]


def past_rows(state: MemoryState, selection: Selection) -> list[Item]:
    """The selected items in every version of the profile."""
    versions = (editing.drop_items(r.values, selection.remainder)[1] for r in state.revisions)
    return [item_row(path, item) for dropped in versions for path, item, _ in dropped]


def rows_to_hide(state: MemoryState, selection: Selection) -> list[Item]:
    rows = {row["id"]: row for row in selection.rows() + past_rows(state, selection)}
    return [row for i, row in rows.items() if i not in state.hidden and i not in state.hidden_items]


def hiding_records(
    state: MemoryState, selection: Selection, now: int, turn_id: str = "", erase_at: int = 0
) -> list[Record]:
    items = {
        item_id(path, item): [list(path), item, listed] for path, item, listed in selection.items
    }
    ids = [row["id"] for row in rows_to_hide(state, selection) if row["id"] not in items]
    records: list[Record] = []
    if ids or items or (turn_id and turn_id not in state.withheld):
        records.append(Hiding(new_id(), now, ids, items, erase_at=erase_at, exchange=turn_id))
    if values := changed_values(selection.before, selection.profile):
        records.append(Revision(new_id(), now, values, "forget", exchange=turn_id))
    return records
