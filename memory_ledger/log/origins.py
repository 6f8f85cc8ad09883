"""Where each item of the profile came from, and when it left."""

from typing import Any, NamedTuple

from memory_ledger.log.records import Revision, item_id
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.history import differences
from memory_ledger.profile.values import Path, Profile, as_words


class Origin(NamedTuple):
    id: str
    path: Path
    item: Any
    revision: Revision


class Removal(NamedTuple):
    path: Path
    item: Any
    revision: Revision
    successors: list[Any]
    origin: str
    """The exchange that had brought the item."""


class ItemHistory:
    """Each time that an item was added or removed, in any version, the oldest first."""

    def __init__(self) -> None:
        self.origins: list[Origin] = []
        self.removals: list[Removal] = []
        self._exchanges: dict[tuple[Path, str], str] = {}
        self._profile: Profile = {}
        self._seen = 0

    @property
    def weight(self) -> int:
        return 400 * (len(self.origins) + len(self.removals))

    def brought_by(self, path: Path, item: Any) -> str:
        """The exchange that last added it."""
        return self._exchanges.get((path, as_words(item)), "")

    def catch_up(self, state: MemoryState) -> None:
        for revision in state.revisions[self._seen :]:
            before = {name: self._profile.get(name) for name in revision.values}
            for row in differences(before, revision.values):
                path = tuple(row["field"].split("."))
                for item in row["removed"]:
                    origin = self.brought_by(path, item)
                    self.removals.append(Removal(path, item, revision, row["added"], origin))
                for item in row["added"]:
                    self.origins.append(Origin(item_id(path, item), path, item, revision))
                    self._exchanges[path, as_words(item)] = revision.exchange
            self._profile |= revision.values
            self._seen += 1


def origins(state: MemoryState) -> list[Origin]:
    return state.derived(ItemHistory).origins
