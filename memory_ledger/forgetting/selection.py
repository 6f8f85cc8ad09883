"""What is asked to be forgotten, and what that comes to in one log."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypedDict

from memory_ledger.forgetting.echoes import Echoes
from memory_ledger.log.records import Entry, Hiding, item_id, without_items
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.items import Remainder, drop_items
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import Path, Profile, as_text


@dataclass(frozen=True)
class Target:
    phrases: Sequence[str] = ()
    ids: Sequence[str] = ()
    """Of entries, exchanges or profile items, or as a manager cites them."""
    fields: Sequence[Path] = ()
    chat: str = ""
    everything: bool = False
    message: str = ""
    """The user's own request, if it is one."""
    schema: ProfileSchema | None = None
    """Given when the user asks: what it locks is the builder's, and stays."""


class Item(TypedDict):
    id: str
    kind: str
    """turn, fact or profile."""
    text: str


type Rows = list[Item]


def item_row(path: Sequence[str], item: Any) -> Item:
    text = f"{'.'.join(path)}: {as_text(item)}"
    return {"id": item_id(path, item), "kind": "profile", "text": text}


class Selection:
    def __init__(
        self, state: MemoryState, target: Target, remainder: Remainder, profile: Profile
    ) -> None:
        self._state, self._records, self.target = state, len(state.records), target
        self.remainder = remainder
        """Takes the selected items out of any version of the profile."""
        self.before = profile
        self.profile, self.items = drop_items(profile, remainder)
        self.entries: dict[str, Entry] = {}
        self.subjects: list[str] = []
        """What to call it in a receipt."""
        self.kept_mentions = 0
        """Messages about other things that hold the same word."""
        self.echoes = Echoes()
        dropped = (drop_items(revision.values, remainder)[1] for revision in state.revisions)
        items = [*self.items, *(each for version in dropped for each in version)]
        self._item_rows = {item_id(path, item): item_row(path, item) for path, item, _ in items}

    @classmethod
    def of(cls, state: MemoryState, ids: Collection[str]) -> Self:
        """Exactly these entries and items."""
        selection = cls(state, Target(), without_items(ids), state.profile)
        selection.add(entry for entry in state.entries if entry.id in ids)
        return selection

    def is_of(self, state: MemoryState) -> bool:
        """Whether nothing has been written since it was made."""
        return state is self._state and len(state.records) == self._records

    def hidden_as(self, cause: str) -> dict[str, Hiding]:
        hidings = {each: self._state.hidden_by.get(each) for each in self.ids}
        return {each: h for each, h in hidings.items() if h and h.cause == cause}

    def add(self, entries: Iterable[Entry]) -> None:
        self.entries |= {entry.id: entry for entry in entries}

    @property
    def ids(self) -> set[str]:
        return {*self.entries, *self._item_rows}

    def rows(self) -> Rows:
        """With the items that only earlier versions of the profile hold."""
        entries = [Item(id=e.id, kind=e.kind, text=e.text) for e in self.entries.values()]
        return [*entries, *self._item_rows.values()]


type Chooser = Callable[[MemoryState], Selection]
"""Asked again at each attempt to write, since the log may have grown."""
