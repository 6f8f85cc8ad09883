"""Small JSON values beside the journals, for what can be made again if it is lost."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.store import codec
from memory_ledger.store.backends.retrying import KeyValue, RetryingStorage


@dataclass(frozen=True)
class JsonValue:
    storage: KeyValue
    key: str

    def read(self) -> Any:
        """None if it is missing or damaged."""
        storage = RetryingStorage(self.storage)
        with suppress(DamagedRecordError):
            if storage.exist(self.key):
                return json.loads(codec.unseal(self.key, storage.get(self.key) or b""))
        return None

    def write(self, value: Any) -> None:
        """Even at a full quota, since a full store needs its console."""
        stored = codec.seal(json.dumps(value).encode())
        RetryingStorage(self.storage).set(self.key, stored, past_quota=True)

    def discard(self) -> None:
        RetryingStorage(self.storage).delete(self.key)
