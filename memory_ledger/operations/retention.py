"""Optional limits on the age and size of a user's turns and facts. The profile is exempt."""

from collections.abc import Collection
from dataclasses import dataclass

from memory_ledger.log.erasure import rewriting
from memory_ledger.log.forget import scrubbed
from memory_ledger.log.ledger import Ledger, state_of
from memory_ledger.store.journal import Edit, Snapshot

_DAY = 86_400
# Removing anything rewrites all, so a chat removes in batches rather than on every turn.
_TRIM_TO = 0.8
_SMALL_PAGES_WORTH_PACKING = 16


@dataclass(frozen=True)
class Retention:
    days: int = 0
    kilobytes: int = 0

    def __bool__(self) -> bool:
        return bool(self.days or self.kilobytes)

    def expired(self, snapshot: Snapshot, now: int, grace: int) -> set[str]:
        oldest_first = sorted(state_of(snapshot).entries, key=lambda entry: entry.time)
        cutoff, gone = now - self.days * _DAY, set()
        if self.days and oldest_first and oldest_first[0].time < cutoff - grace:
            gone = {entry.id for entry in oldest_first if entry.time < cutoff}
        if self.kilobytes and (size := snapshot.head.size) > self.kilobytes * 1024:
            characters = sum(len(entry.text) for entry in oldest_first)
            excess = characters * (1 - _TRIM_TO * self.kilobytes * 1024 / size)
            for entry in oldest_first[:-2]:  # never the exchange that was just stored
                if excess <= 0:
                    break
                gone.add(entry.id)
                excess -= len(entry.text)
        return gone


def apply_retention(
    ledger: Ledger, retention: Retention, now: int, *, sweeping: bool = False
) -> int:
    """Returns how many entries were removed. A sweep also packs small pages into large ones."""

    def decide(snapshot: Snapshot) -> tuple[Edit | None, set[str]]:
        gone = retention.expired(snapshot, now, 0 if sweeping else _DAY)
        small = sum(page.length < 64 * 1024 for page in snapshot.head.pages)
        packs = sweeping and small >= _SMALL_PAGES_WORTH_PACKING
        return _without(snapshot, gone) if gone or packs else None, gone

    gone = ledger.edit(decide)
    if gone and ledger.predecessor:
        ledger.predecessor.edit(
            lambda at: (_without(at, gone) if gone & state_of(at).by_id.keys() else None, None)
        )
    return len(gone)


def _without(snapshot: Snapshot, gone: Collection[str]) -> Edit:
    return rewriting(snapshot, scrubbed(state_of(snapshot), gone, lambda _path, item: item), gone)
