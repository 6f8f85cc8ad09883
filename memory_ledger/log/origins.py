"""Where each item of the profile came from."""

from typing import Any, NamedTuple

from memory_ledger.log.records import Revision, item_id
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.history import differences
from memory_ledger.profile.values import Path, Profile


class Origin(NamedTuple):
    id: str
    path: Path
    item: Any
    revision: Revision


class _Origins:
    def __init__(self) -> None:
        self.found: list[Origin] = []
        self._profile: Profile = {}
        self._seen = 0

    @property
    def weight(self) -> int:
        return 300 * len(self.found)

    def catch_up(self, state: MemoryState) -> None:
        for revision in state.revisions[self._seen :]:
            before = {name: self._profile.get(name) for name in revision.values}
            for row in differences(before, revision.values):
                path = tuple(row["field"].split("."))
                self.found += [Origin(item_id(path, i), path, i, revision) for i in row["added"]]
            self._profile |= revision.values
            self._seen += 1


def origins(state: MemoryState) -> list[Origin]:
    """Each time that an item was added, in any version, the oldest first."""
    return state.derived(_Origins).found
