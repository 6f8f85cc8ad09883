"""The keys of one journal on Dify's storage. docs/storage-format.md says what each is for."""

import re
from collections.abc import Iterator
from itertools import count, takewhile
from typing import NamedTuple

from memory_ledger.store import codec
from memory_ledger.store.backends.retries import RetryingStorage
from memory_ledger.store.head import Head

ROOT = "root"
SPARE = "spare.head"
MILESTONE = 16
"""Each multiple of this is claimed, which shows how far the journal has come."""
_ROOT_FORM = re.compile(rb"(\d+) (\d+) (\w+)")


class Root(NamedTuple):
    """The last request to write `version` after `base`."""

    base: int = 0
    version: int = 0
    receipt: str = ""

    def encode(self) -> bytes:
        # Always of one size, so that a full quota never refuses it.
        text = f"{self.base:018} {self.version:018} {self.receipt}"
        return codec.seal(text.encode(), compressed=False)

    @classmethod
    def decode(cls, stored: bytes) -> "Root | None":
        content, is_whole = codec.readable_start(stored)
        if not (is_whole and (parts := _ROOT_FORM.fullmatch(content))):
            return None
        return cls(int(parts[1]), int(parts[2]), parts[3].decode())


def head_key(version: int) -> str:
    return f"{version}.p0"


def door_key(receipt: str) -> str:
    return f"{receipt}.door"


def claim_key(version: int) -> str:
    return f"{version}.claim"


def fence_key(term: int) -> str:
    return f"{term}.fence"


class Keys:
    def __init__(self, storage: RetryingStorage, name: str, *, past_quota: bool = False) -> None:
        self._storage, self._prefix, self._past_quota = storage, f"{name}.", past_quota

    def exist(self, key: str) -> bool:
        return self._storage.exist(self._prefix + key)

    def get(self, key: str) -> bytes | None:
        return self._storage.get(self._prefix + key)

    def set(self, key: str, value: bytes = b"1", *, past_quota: bool = False) -> None:
        self._storage.set(self._prefix + key, value, past_quota=past_quota or self._past_quota)

    def delete(self, key: str) -> None:
        self._storage.delete(self._prefix + key)

    def publish(self, head: Head) -> bool:
        key = self._prefix + head_key(head.version)
        return self._storage.set_once(key, head.encode(), is_unseen=lambda: self.is_open(head))

    def head(self, version: int) -> Head | None:
        """None unless it is there, and whole."""
        head = Head.decode(self.get(head_key(version)) or b"")
        return head if head and not head.damaged else None

    def is_open(self, head: Head) -> bool:
        """Whether nobody has begun to write its successor."""
        return self.exist(door_key(head.receipts[-1]))

    def is_claimed(self, version: int) -> bool:
        return self.exist(claim_key(version))

    def is_fenced(self, term: int) -> bool:
        """Whether someone has begun to open the term after this one."""
        return self.exist(fence_key(term + 1))

    def pages_of(self, version: int) -> Iterator[str]:
        """The keys of a version's pages, up to the first gap."""
        return takewhile(self.exist, (f"{version}.p{number}" for number in count(1)))
