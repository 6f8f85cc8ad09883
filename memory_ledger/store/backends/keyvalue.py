"""Atomic commits on Dify's storage, which has no lock, compare-and-set or listing.

Each version has keys of its own, which only the process that wins the version writes, once. So
neither a stalled writer nor Dify's read cache can put old content in their place.

A version is won by shutting its predecessor's door: with a claim, or by the predecessor's own
writer if nobody has made one. If the door is shut and no successor appears, a writer opens a new
term by raising a fence, which stops everyone in the terms before. docs/storage-format.md has the
steps, and why they hold.
"""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from memory_ledger.base.errors import InputError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.store.backend import Backend, Commit, SupersededError
from memory_ledger.store.backends import format_1, trash
from memory_ledger.store.backends.keys import (
    MILESTONE,
    ROOT,
    Keys,
    Root,
    claim_key,
    door_key,
    fence_key,
)
from memory_ledger.store.backends.latest_head import find_head
from memory_ledger.store.backends.retries import KeyValue as KeyValue
from memory_ledger.store.backends.retries import RetryingStorage
from memory_ledger.store.head import TERM, Head, Page

_PARALLEL_READS = 8
_MOST_VALUE_BYTES = 2**21  # it travels as hex, and the daemon kills a plugin for a line of 5 MiB


class KeyValueBackend(Backend):
    label = "dify"

    def __init__(self, storage: KeyValue) -> None:
        self.storage = RetryingStorage(storage)
        self._unconfirmed: set[str] = set()  # journals in which we may have left values

    def read_head(self, name: str, known: Head) -> Head:
        keys = Keys(self.storage, name)
        # A door has a random name, so `known` cannot be taken for another workspace's head.
        if known.version and not (known.contested or known.damaged) and keys.is_open(known):
            return known
        head = find_head(keys, is_expected=bool(known.version))
        migration = None if head.version else format_1.migration(name, self._unlimited(name), head)
        return self.commit(name, migration) if migration else head

    def read_pages(self, name: str, pages: Sequence[Page]) -> list[bytes | None]:
        keys = Keys(self.storage, name)
        if len(pages) < 3:
            return [keys.get(page.key) for page in pages]
        with ThreadPoolExecutor(_PARALLEL_READS) as pool:
            return list(pool.map(keys.get, [page.key for page in pages]))

    def commit(self, name: str, commit: Commit) -> Head:
        keys, began = Keys(self.storage, name, past_quota=commit.past_quota), time.time()
        if any(page.size > _MOST_VALUE_BYTES for page in commit.new_pages):
            raise InputError("data", Message("store.record_too_large"))
        base = commit.base
        # Later on, a rival's claim may have come and expired.
        is_ours = began - base.tidied < trash.LATEST_ARRIVAL_SECONDS
        signs = _signs_after(base)
        head = trash.with_chores(keys, commit, signs if is_ours else [*signs, commit.head.version])
        door = door_key(head.receipts[-1])
        try:
            keys.set(door)  # first, since nobody knows its name yet, and it must never reopen
            request = Root(base.version, head.version, head.receipts[-1])
            keys.set(ROOT, request.encode(), past_quota=True)
            (_win_unopposed if is_ours else _win_by_claim)(keys, base, head)
            for version in signs:
                keys.set(claim_key(version), head.receipts[-1].encode(), past_quota=True)
            for page, stored in commit.new_pages.items():
                keys.set(page.key, stored)
        except (SupersededError, StorageError):
            with suppress(StorageError):
                keys.delete(door)
            raise
        # A rival raises its fence before it looks for this head, and we look for the fence
        # after writing the head, so at least one of us sees the other.
        if (
            not keys.publish(head)
            or keys.is_fenced(head.term)
            or time.time() - began > trash.LATEST_ARRIVAL_SECONDS / 2
        ):
            self._unconfirmed.add(name)
            raise SupersededError
        try:
            trash.tidy(keys, commit, head, thoroughly=commit.erasing or name in self._unconfirmed)
        except StorageError:
            if commit.erasing:
                raise
            return head  # the commit stands, and the next one finishes the tidying
        return replace(head, tidied=began)

    def has_leftovers(self, name: str, head: Head) -> bool:
        return bool(head.overtaken) or trash.has_trash(Keys(self.storage, name), head)

    def recover(self, name: str) -> None:
        format_1.restore_root(self._unlimited(name))

    def _unlimited(self, name: str) -> Keys:
        return Keys(self.storage, name, past_quota=True)


def _signs_after(base: Head) -> list[int]:
    """Claims that a search goes by, so that they must be there before this head is deleted."""
    is_first = base.version and base.version % TERM == 0
    return [base.version + 1] if is_first or (base.version + 1) % MILESTONE == 0 else []


def _win_unopposed(keys: Keys, base: Head, head: Head) -> None:
    """A rival claims before it tries the door. So either it finds that shut, or we see its claim."""
    keys.delete(door_key(base.receipts[-1]))
    if keys.is_claimed(head.version):
        raise SupersededError


def _win_by_claim(keys: Keys, base: Head, head: Head) -> None:
    """Lamport's splitter: whatever the timing, at most one caller returns for a version.

    Nobody fetches a claim until the way is shut, and all who got through had written theirs by
    then. So Dify's read cache cannot hold one that was replaced by a rival who may win.
    """
    claim, receipt = claim_key(head.version), head.receipts[-1].encode()
    keys.set(claim, receipt, past_quota=True)
    if base.next_term:
        if keys.is_fenced(head.term - 1):
            raise SupersededError
        keys.set(fence_key(head.term), past_quota=True)
    else:
        if not keys.is_open(base):
            raise SupersededError
        keys.delete(door_key(base.receipts[-1]))
    if keys.get(claim) != receipt:
        raise SupersededError
    if base.next_term and (base.version or base.contested):
        _shut_out_earlier_terms(keys, base, head.term)


def _shut_out_earlier_terms(keys: Keys, base: Head, term: int) -> None:
    """The fence is up, so what is the latest head now stays the latest."""
    if base.version:
        keys.delete(door_key(base.receipts[-1]))
    latest = find_head(keys, is_expected=True)
    if (latest.version, latest.damaged, latest.next_term) != (base.version, base.damaged, term + 1):
        raise SupersededError
