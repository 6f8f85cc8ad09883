"""Small things that are stored whole, as JSON."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.store import codec
from memory_ledger.store.backends.retries import KeyValue, RetryingStorage
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.journals import Journals


@dataclass(frozen=True)
class JsonValue:
    """A plain value beside the journals, for what can be made again if it is lost."""

    storage: KeyValue
    key: str

    def read(self) -> Any:
        """None if it is missing or damaged."""
        with suppress(DamagedRecordError):
            return json.loads(
                codec.unseal(self.key, RetryingStorage(self.storage).get(self.key) or b"")
            )
        return None

    def write(self, value: Any) -> None:
        """Even at a full quota, since a full store needs its console."""
        stored = codec.seal(json.dumps(value, separators=(",", ":")).encode())
        RetryingStorage(self.storage).set(self.key, stored, past_quota=True)

    def discard(self) -> None:
        RetryingStorage(self.storage).delete(self.key)


@dataclass(frozen=True)
class JsonJournal:
    """A journal that holds one object, so that no change to it is lost in a race."""

    journals: Journals
    name: str

    def read(self) -> dict[str, Any]:
        return self.journals.read(self.name, _object_at)

    def revise(self, change: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
        def decide(at: Snapshot) -> Edit | None:
            after = change(before := _object_at(at))
            lines = [json.dumps(after).encode() + b"\n"] if after else []
            return Edit(replace={LOG: lines}) if after != before else None

        self.journals.update(self.name, decide)


def _object_at(at: Snapshot) -> dict[str, Any]:
    return dict(json.loads(b"".join(at.chunks(LOG)) or b"{}"))
