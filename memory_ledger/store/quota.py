"""Keeps count of the room that a workspace uses in Dify's storage, which tells plugins nothing.

The count is read by every write and moved by many, so it is one plain value and not a journal.
A race can lose a step of it. Sizes in it are absolute, so that user's next step makes it up.
"""

import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from math import ceil
from statistics import fmean

from memory_ledger.base.errors import StorageError
from memory_ledger.store.backends.retries import RetryingStorage
from memory_ledger.store.json_values import JsonValue

_BALLAST = "ballast"
_FIRST_STEP = 16
_WARY_SECONDS = 86_400
_MOST_BALLAST = 2**19
_DAYS_OF_RATE = 14
_REFUSE_AT = 0.98  # Dify's own check comes after the write, so we stop just short of it


@dataclass
class Reading:
    generation: str
    """Of the register, when it last added up all users' sizes to `booked`."""
    booked: int
    recent: dict[str, list[int]] = field(default_factory=dict)
    """Sizes that have changed since, by the start of the owner's key, as [then, now]."""
    refused: int = 0
    """When the server refused a value, which shows that its quota is lower than we were told."""
    days: list[list[int]] = field(default_factory=list)
    """The last total of each recent day on which it changed, as [days since 1970, total]."""

    @property
    def was_refused_lately(self) -> bool:
        return time.time() - self.refused < _WARY_SECONDS

    @property
    def total(self) -> int:
        return self.booked + sum(now - then for then, now in self.recent.values())

    @property
    def daily_growth(self) -> float:
        """Over recent whole days but the best and the worst: an import or a sweep is no trend."""
        growth = {day: after - before for (_, before), (day, after) in pairwise(self.days)}
        first = max(self.days[0][0] + 1, _today() - _DAYS_OF_RATE) if self.days else _today()
        usual = sorted(growth.get(day, 0) for day in range(first, _today()))[1:-1]
        return fmean(usual or [0])


def _today() -> int:
    return int(time.time() // 86_400)


@dataclass(frozen=True)
class Quota:
    storage: RetryingStorage
    meter: JsonValue
    limit: int

    def room(self, reading: Reading) -> float:
        return _REFUSE_AT * self.limit - reading.total

    def days_left(self, reading: Reading) -> int | None:
        """None unless it is seen to grow."""
        growth = reading.daily_growth
        return max(ceil(self.room(reading) / growth), 0) if growth > 0 else None

    def read(self) -> Reading | None:
        with suppress(ValueError, TypeError):
            return Reading(**self.meter.read())
        return None

    def write(self, reading: Reading) -> None:
        earlier = [each for each in reading.days if each[0] < _today()][-_DAYS_OF_RATE - 1 :]
        with suppress(StorageError):
            self.meter.write(asdict(reading) | {"days": [*earlier, [_today(), reading.total]]})

    def note_refusal(self) -> None:
        if self.storage.hit_quota:
            with suppress(StorageError):
                if (reading := self.read()) and not reading.was_refused_lately:
                    self.write(replace(reading, refused=int(time.time())))
            self.storage.hit_quota = False

    def require_room(self, reading: Reading, needed: int) -> None:
        """After a refusal, ask the server for the room first, by growing one value.

        Dify keeps a value that it refuses, and refunds it on deletion though it never charged
        it. So trying the write itself would leave debris, or else creep past the quota.
        """
        if not reading.was_refused_lately:
            return
        size = len(self.storage.get(_BALLAST) or b"") % _MOST_BALLAST
        wanted = size + min(needed, _MOST_BALLAST)
        # While it is still there, the store is probably still full, and a small step shows it.
        step = _FIRST_STEP if size else wanted
        while size < wanted:
            size, step = min(size + step, wanted), 4 * step
            self.storage.set(_BALLAST, bytes(size))
        self.storage.delete(_BALLAST)
