"""Keeps count of the room that a workspace uses in Dify's storage, which tells plugins nothing.

The count is read by every write and moved by many, so it is one plain value and not a journal.
A race can lose a step of it. Sizes in it are absolute, so that user's next step makes it up.
"""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace

from memory_ledger.base.errors import DamagedRecordError, StorageError
from memory_ledger.store import codec
from memory_ledger.store.backends.retrying import RetryingStorage

_METER = "meter"
_BALLAST = "ballast"
_FIRST_STEP = 16
_WARY_SECONDS = 86_400
_MOST_BALLAST = 2**19


@dataclass
class Reading:
    generation: str
    """Of the register, when it last added up all users' sizes to `booked`."""
    booked: int
    recent: dict[str, list[int]] = field(default_factory=dict)
    """Sizes that have changed since, by the start of the owner's key, as [then, now]."""
    refused: int = 0
    """When the server refused a value, which shows that its quota is lower than we were told."""

    @property
    def was_refused_lately(self) -> bool:
        return time.time() - self.refused < _WARY_SECONDS

    @property
    def total(self) -> int:
        return self.booked + sum(now - then for then, now in self.recent.values())


@dataclass(frozen=True)
class Quota:
    storage: RetryingStorage
    limit: int

    def read(self) -> Reading | None:
        with suppress(DamagedRecordError, ValueError, TypeError):
            return Reading(**json.loads(codec.unseal(_METER, self.storage.get(_METER) or b"")))
        return None

    def write(self, reading: Reading) -> None:
        value = codec.seal(json.dumps(asdict(reading), separators=(",", ":")).encode())
        with suppress(StorageError):
            self.storage.set(_METER, value, past_quota=True)

    def discard(self) -> None:
        with suppress(StorageError):
            self.storage.delete(_METER)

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
