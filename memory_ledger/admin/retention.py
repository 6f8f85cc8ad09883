"""Optional limits on the age and size of a user's turns and facts. The profile is exempt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from memory_ledger.base.errors import StorageFullError, UserFullError
from memory_ledger.log.erasure import erase_from_predecessor, without
from memory_ledger.log.ledger import Ledger, state_of
from memory_ledger.log.records import Entry
from memory_ledger.profile.values import Path
from memory_ledger.store.journal import Edit, Snapshot

_DAY = 86_400
# Removing anything reads all, so a chat removes in batches rather than on every turn.
_TRIM_TO = 0.8


@dataclass(frozen=True)
class Retention:
    days: int = 0
    kilobytes: int = 0

    def __bool__(self) -> bool:
        return bool(self.days or self.kilobytes)

    def expired(self, snapshot: Snapshot, now: int, grace: int) -> dict[str, Entry]:
        oldest_first = sorted(state_of(snapshot).entries, key=lambda entry: entry.time)
        cutoff, gone = now - self.days * _DAY, {}
        if self.days and oldest_first and oldest_first[0].time < cutoff - grace:
            gone = {entry.id: entry for entry in oldest_first if entry.time < cutoff}
        if self.kilobytes and (size := snapshot.head.size) > self.kilobytes * 1024:
            characters = sum(len(entry.text) for entry in oldest_first)
            excess = characters * (1 - _TRIM_TO * self.kilobytes * 1024 / size)
            for entry in oldest_first[:-2]:  # never the exchange that was just stored
                if excess <= 0:
                    break
                gone[entry.id] = entry
                excess -= len(entry.text)
        return gone


def apply_retention(
    ledger: Ledger, retention: Retention, now: int, *, strictly: bool = False
) -> int:
    """Returns how many entries were removed. Unless `strictly`, they may stay a day longer."""
    if not retention:
        return 0
    gone = ledger.look(lambda at: retention.expired(at, now, 0 if strictly else _DAY))

    def decide(snapshot: Snapshot) -> tuple[Edit | None, int]:
        ids = gone.keys() & state_of(snapshot).by_id.keys()
        return without(snapshot, ids, _whole) if ids else None, len(ids)

    if not gone:
        return 0
    erase_from_predecessor(ledger, gone, _whole)
    return ledger.edit(decide)


def making_room[T](ledger: Ledger, retention: Retention, now: int, write: Callable[[], T]) -> T:
    """If there is no room for the write, remove what has expired and try it again."""
    try:
        return write()
    except (StorageFullError, UserFullError):
        if not apply_retention(ledger, retention, now, strictly=True):
            raise
    return write()


def _whole(_path: Path, item: Any) -> Any:
    return item
