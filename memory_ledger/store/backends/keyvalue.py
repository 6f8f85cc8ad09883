"""Atomic commits on Dify's storage, which has no lock, compare-and-set or listing.

Each version of a journal has keys of its own, and only the process that wins the version writes
its pages and head. Those are never overwritten, so Dify's read cache cannot make them stale.

    <name>.<version>.claim   token of the last process to ask for the version
    <name>.<version>.door    exists once the version is closed to newcomers
    <name>.<version>.p<n>    pages
    <name>.<version>.head    written last; this makes the version visible
    <name>.root              a recent version, where a cold reader starts looking

Old versions are deleted in ascending order, door last. The reasoning below leans on that.
"""

import secrets
from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from memory_ledger.base.errors import DamagedRecordError, StorageError, StorageFullError
from memory_ledger.store import codec
from memory_ledger.store.backend import Commit, SupersededError
from memory_ledger.store.head import Head, Page

_PARALLEL_READS = 8
_MAX_ROOT_LAG = 500


class KeyValue(Protocol):
    """Dify's four operations. Each raises StorageError on failure, `get` also on a missing key."""

    def get(self, key: str) -> bytes: ...
    def set(self, key: str, value: bytes) -> None: ...
    def delete(self, key: str) -> None: ...
    def exist(self, key: str) -> bool: ...


class KeyValueBackend:
    label = "dify"

    def __init__(self, storage: KeyValue) -> None:
        self._storage = storage
        self._lost: dict[str, list[int]] = {}  # versions we lost; the retry deletes our traces

    def read_head(self, name: str, known: Head) -> Head:
        keys = _Keys(self._storage, name)
        # `known` may come from another workspace, so the head is fetched even if nothing moved.
        if known.version and not keys.closed(known.version + 1) and keys.closed(known.version):
            with suppress(SupersededError):
                return keys.head(known.version)
        return keys.find_head()

    def read_pages(self, name: str, pages: Sequence[Page]) -> list[bytes]:
        keys = _Keys(self._storage, name)
        if len(pages) < 3:
            return [keys.get(page.key) for page in pages]
        with ThreadPoolExecutor(_PARALLEL_READS) as pool:
            # The newest page first: it is the one that the next commit replaces.
            return list(pool.map(keys.get, [page.key for page in reversed(pages)]))[::-1]

    def commit(self, name: str, commit: Commit) -> None:
        keys = _Keys(self._storage, name, past_quota=commit.erasing)
        version = commit.head.version
        try:
            keys.publish(commit)
        except SupersededError:
            self._lost.setdefault(name, []).append(version)
            raise
        try:
            keys.set("root", codec.seal(b"%d" % version))
            keys.retire_before(commit, self._lost.pop(name, []))
        except StorageError:
            # The commit stands, and the next one finishes the tidying.
            if commit.erasing:
                raise


class _Keys:
    """The keys of one journal."""

    def __init__(self, storage: KeyValue, name: str, past_quota: bool = False) -> None:
        self._storage = storage
        self._name = name
        self._past_quota = past_quota

    def exist(self, key: str) -> bool:
        return self._storage.exist(f"{self._name}.{key}")

    def get(self, key: str) -> bytes:
        try:
            return self._storage.get(f"{self._name}.{key}")
        except StorageError:
            # Dify words a missing key and an outage alike.
            if self.exist(key):
                raise
            raise SupersededError from None

    def set(self, key: str, value: bytes) -> None:
        try:
            self._storage.set(f"{self._name}.{key}", value)
        except StorageFullError:
            # Dify writes the value before it checks the quota, which lets an erasure through.
            if not (self._past_quota and self.exist(key)):
                raise

    def delete(self, key: str) -> None:
        try:
            self._storage.delete(f"{self._name}.{key}")
        except StorageError:
            if self.exist(key):
                raise

    def closed(self, version: int) -> bool:
        return self.exist(f"{version}.door")

    def written(self, version: int) -> bool:
        return self.exist(f"{version}.head")

    def head(self, version: int) -> Head:
        key = f"{version}.head"
        return Head.decode(f"{self._name}.{key}", version, self.get(key))

    def door_stands(self, version: int) -> bool:
        """Whether nothing from `version` on has been deleted. The root precedes any deletion."""
        return self.closed(version) if version else not self.exist("root")

    def publish(self, commit: Commit) -> None:
        base, version = commit.base, commit.head.version
        if not (self._claim(version) and self._is_latest(base)):
            raise SupersededError
        for page, stored in commit.new_pages.items():
            self.set(page.key, stored)
        self.set(f"{version}.head", commit.head.encode())
        # A rival closes the next door before it looks for this head, and we look at that door
        # after writing the head, so at least one of us sees the other.
        if self.closed(version + 1) or not self.door_stands(base.version):
            raise SupersededError

    def _claim(self, version: int) -> bool:
        """Lamport's splitter: whatever the timing, at most one caller gets True."""
        token = secrets.token_bytes(8)
        self.set(f"{version}.claim", token)
        if self.closed(version):
            return False
        self.set(f"{version}.door", b"1")
        return self.get(f"{version}.claim") == token

    def _is_latest(self, base: Head) -> bool:
        if any(map(self.written, range(base.version + 1, base.next_version))):
            return False
        # A stalled writer can put a deleted door back for a moment, so ask for the head too.
        return self.door_stands(base.version) and (not base.version or self.written(base.version))

    def find_head(self) -> Head:
        first = self._first_standing() if self.exist("root") else 0
        top = first
        while self.closed(top + 1):
            top += 1
        version = next((v for v in range(top, first, -1) if self.written(v)), first)
        if not self.door_stands(version):
            raise SupersededError
        return replace(self.head(version) if version else Head(), abandoned=top - version)

    def _first_standing(self) -> int:
        key = f"{self._name}.root"
        root = codec.unseal(key, self.get("root"))
        if not root.isdigit():
            raise DamagedRecordError(key, "it holds no version number")
        # A stale or overwritten root points at a deleted version; a live one is further on.
        # Dify's cache can keep a deleted head alive, but not a door, which is never fetched.
        for version in range(int(root), int(root) + _MAX_ROOT_LAG):
            if self.closed(version) and self.written(version):
                return version
            if version % 8 == 0 and codec.unseal(key, self.get("root")) != root:
                raise SupersededError  # writers are outrunning this search
        raise DamagedRecordError(key, "the version it points to is missing")

    def retire_before(self, commit: Commit, lost: Sequence[int]) -> None:
        """Delete every earlier version, with what killed or overtaken writers left behind."""
        base = commit.base
        oldest = max(base.version, 1)
        while oldest > 1 and self.closed(oldest - 1):
            oldest -= 1
        live = {page.key for page in commit.head.pages}
        for version in sorted({*lost, *range(oldest, commit.head.version)}):
            pages = base.pages if version == base.version else self._left_by(version)
            # Highest first, so that an interrupted run leaves pages that `_left_by` finds again.
            for page in sorted(pages, reverse=True):
                if page.key not in live:
                    self.delete(page.key)
            for part in ("head", "claim", "door"):
                self.delete(f"{version}.{part}")

    def _left_by(self, version: int) -> AbstractSet[Page]:
        with suppress(SupersededError, DamagedRecordError):
            return self.head(version).pages
        count = 0
        while self.exist(Page(version, count, 0, 0).key):
            count += 1
        return {Page(version, number, 0, 0) for number in range(count)}
