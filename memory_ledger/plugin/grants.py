"""Notes which memory a flow opened for each caller, for the agent that runs later in the flow.

A note holds a hash of whose memory it is, and the builder's settings. It holds no user's text.
"""

import hashlib
import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from cachetools import LRUCache

from memory_ledger.base.errors import DamagedRecordError, StorageError
from memory_ledger.store import codec
from memory_ledger.store.backends.retrying import KeyValue, RetryingStorage


@dataclass(frozen=True)
class Grant:
    namespace: str
    memory: str
    """The owner's key."""
    schema: Any = None
    embedding_model: Any = None


# So that a warm recall pays no storage call. Callers' ids are unique across workspaces.
_known: LRUCache[str, Grant] = LRUCache(4096)
_lock = threading.Lock()


class Grants:
    def __init__(self, storage: KeyValue, caller: str) -> None:
        self._storage = RetryingStorage(storage)
        self._key = f"caller.{hashlib.sha256(caller.encode()).hexdigest()[:32]}"

    def give(self, grant: Grant) -> None:
        if self._cached() != grant:
            # A chat goes on without it: an agent on another process is then refused, and no more.
            with suppress(StorageError):
                self._storage.set(self._key, codec.seal(json.dumps(asdict(grant)).encode()))
                self._cache(grant)

    def latest(self, is_expected: Callable[[Grant], bool]) -> Grant | None:
        """Another process may have a later one, so the cache is believed only as expected."""
        if (grant := self._cached()) and is_expected(grant):
            return grant
        if not self._storage.exist(self._key):
            return None
        try:
            return self._cache(
                Grant(**json.loads(codec.unseal(self._key, self._storage.get(self._key) or b"")))
            )
        except DamagedRecordError:
            with _lock:
                _known.pop(self._key, None)  # so that the next recall writes it again
            return None

    def _cached(self) -> Grant | None:
        with _lock:
            return _known.get(self._key)

    def _cache(self, grant: Grant) -> Grant:
        with _lock:
            _known[self._key] = grant
        return grant
