"""Dify's four storage operations, with failed calls tried again."""

import random
import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from memory_ledger.base.errors import StorageFullError, StorageUnavailableError

_PAUSES = (0.005, 0.02, 0.08, 0.3)
_MOST_SECONDS = 20


class KeyValue(Protocol):
    """Each operation raises StorageError on failure; `get` and `delete` also on a missing key."""

    def get(self, key: str) -> bytes: ...
    def set(self, key: str, value: bytes) -> None: ...
    def delete(self, key: str) -> None: ...
    def exist(self, key: str) -> bool: ...


class RetryingStorage:
    def __init__(self, storage: KeyValue) -> None:
        self._storage = storage
        self.hit_quota = False
        """The server has refused a value."""

    def exist(self, key: str) -> bool:
        return _retried(partial(self._storage.exist, key))

    def get(self, key: str) -> bytes | None:
        return self._unless_missing(self._storage.get, key)

    def delete(self, key: str) -> None:
        self._unless_missing(self._storage.delete, key)

    def set(self, key: str, value: bytes, *, past_quota: bool = False) -> None:
        store = partial(self._storage.set, key, value)
        try:
            _retried(store)
        except StorageFullError:
            self.hit_quota = True
            if not past_quota:
                raise
            # Dify saves a value before it refuses it, but does not clear its read cache. The
            # same value again takes no more room, so that passes, and clears it.
            try:
                _retried(store)
            except StorageFullError:
                if not self.exist(key):
                    raise

    def set_once(self, key: str, value: bytes, *, is_unseen: Callable[[], bool]) -> bool:
        """For a value that others may delete as soon as it is there, which a repeat would undo.

        Returns False if that may have happened. It is stored even at a full quota.
        """

        def attempt() -> bool:
            try:
                self._storage.set(key, value)
            except (StorageFullError, StorageUnavailableError) as error:
                self.hit_quota |= isinstance(error, StorageFullError)
                if self.exist(key):
                    return True
                if not is_unseen():
                    return False
                raise
            return True

        return _retried(attempt)

    def _unless_missing[T](self, operation: Callable[[str], T], key: str) -> T | None:
        def attempt() -> T | None:
            try:
                return operation(key)
            except StorageUnavailableError:
                if self.exist(key):  # Dify words a missing key and an outage alike
                    raise
                return None

        return _retried(attempt)


def _retried[T](call: Callable[[], T]) -> T:
    deadline = time.monotonic() + _MOST_SECONDS
    for pause in _PAUSES:
        try:
            return call()
        except StorageUnavailableError as error:
            if error.is_final or time.monotonic() > deadline:
                raise
        time.sleep(random.uniform(0.5, 1) * pause)
    try:
        return call()
    except StorageUnavailableError as error:
        error.is_final = True  # so that the call around this one does not begin again
        raise
