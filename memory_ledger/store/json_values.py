"""Small JSON values beside the journals, for what can be made again if it is lost."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from memory_ledger.base.errors import DamagedRecordError, StorageFullError
from memory_ledger.store import codec
from memory_ledger.store.backends.keyvalue import KeyValue


@dataclass(frozen=True)
class JsonValue:
    storage: KeyValue
    key: str

    def read(self) -> Any:
        """None if it is missing or damaged."""
        with suppress(DamagedRecordError):
            if self.storage.exist(self.key):
                return json.loads(codec.unseal(self.key, self.storage.get(self.key)))
        return None

    def write(self, value: Any) -> None:
        # Dify writes the value before it checks the quota, and a full store needs its console.
        with suppress(StorageFullError):
            self.storage.set(self.key, codec.seal(json.dumps(value).encode()))

    def discard(self) -> None:
        self.storage.delete(self.key)
