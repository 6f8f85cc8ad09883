"""Migrates a journal that release 0.1.0 left on Dify's storage. Nothing else knows its keys.

To the rest of the store such a journal has no term yet, and so no head. The migration is its
first commit: a head that keeps the old pages, and lists the other old keys as trash. So it is
as safe against rivals and kills as any commit. Old heads and records need no conversion.
"""

import re
import secrets
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, takewhile

from memory_ledger.store import codec
from memory_ledger.store.backend import Commit, SupersededError
from memory_ledger.store.backends.keys import ROOT, Keys
from memory_ledger.store.backends.latest_head import find_head
from memory_ledger.store.head import TERM, Head
from memory_ledger.store.salvage import pieced_together
from memory_ledger.store.snapshot import LOST

_OLD_ROOT = "old.root"
"""Keeps the old version for the next attempt, since a commit begins by overwriting the root."""

_NAMES = re.compile("[0-9a-f]{32}|register")
_MOST_LAG = 500
_MOST_WITHOUT_ROOT = 5000


def migration(name: str, keys: Keys, empty: Head) -> Commit | None:
    """The commit to make before a journal that reads as `empty` is used, if it is an old one."""
    if not (_NAMES.fullmatch(name) and (empty.contested or keys.exist("1.door"))):
        return None
    if not (old := _last_head(keys)):
        if find_head(keys, is_expected=False) != empty:
            raise SupersededError  # a rival has migrated it meanwhile
        return None
    # That release refuses a root in a newer format, and reads the root when the next door shuts.
    for key in (_OLD_ROOT, ROOT):
        keys.set(key, codec.seal(b"%d" % old.version))
    keys.set(f"{old.version + 1}.door")
    if keys.exist(f"{old.version + 1}.head") and _head(keys, old.version + 1):
        raise SupersededError
    head = Head(
        empty.next_version,
        old.streams,
        epoch=old.epoch,
        receipts=(secrets.token_hex(5),),
        notes={**old.notes, LOST: [f"{old.version}.head"]} if old.damaged else old.notes,
        trash=(*old.trash, *_leftovers(keys, old), _OLD_ROOT),
    )
    return Commit(replace(empty, contested=True), head, {}, erasing=False, past_quota=True)


def restore_root(keys: Keys) -> None:
    """That release kept no spare, so a journal that has lost its root reads as empty."""
    doors = (v for v in range(1, _MOST_WITHOUT_ROOT) if keys.exist(f"{v}.door"))
    if not keys.exist(ROOT) and (version := next(doors, 0)):
        keys.set(ROOT, codec.seal(b"%d" % version))


def _last_head(keys: Keys) -> Head | None:
    root = keys.get(ROOT)  # first, since the old one is set aside before this is overwritten
    hints = [hint for hint in map(_version_in, (root, keys.get(_OLD_ROOT))) if hint is not None]
    recent = max(hints, default=0)
    if recent >= TERM:
        raise SupersededError  # it has gained a head meanwhile
    reach = _MOST_LAG if recent else 0 if hints or root is None else _MOST_WITHOUT_ROOT
    taken = list(_taken(keys, root, max(recent, 1), reach))
    if not (taken or recent):
        return None
    written = [version for version in taken if keys.exist(f"{version}.head")]
    if head := next(filter(None, (_head(keys, version) for version in reversed(written))), None):
        return head
    if not (written or recent):
        return Head()  # its first writer died
    version = max(written, default=recent)
    pages = (key for each in range(1, version + 1) for key in _pages_of(keys, each))
    remains = keys.get(f"{version}.head") or b""
    return pieced_together(version, remains, None, lambda: {k: keys.get(k) or b"" for k in pages})


def _version_in(root: bytes | None) -> int | None:
    content, is_whole = codec.readable_start(root or b"")
    return int(digits[0]) if is_whole and (digits := re.match(rb"\d+", content)) else None


def _taken(keys: Keys, root: bytes | None, start: int, reach: int) -> Iterator[int]:
    """Versions with a door or a head. Only one that has both is sure to be near the last."""
    end = start + reach
    for version in count(start):
        parts = [keys.exist(f"{version}.{part}") for part in ("door", "head")]
        if any(parts):
            yield version
            end = version + 1 if all(parts) else end
        elif version >= end:
            return
        elif version % 8 == 0 and keys.get(ROOT) != root:
            raise SupersededError


def _head(keys: Keys, version: int) -> Head | None:
    head = Head.decode(keys.get(f"{version}.head") or b"")
    return replace(head, version=version) if head and not head.damaged else None


def _pages_of(keys: Keys, version: int) -> Iterator[str]:
    return takewhile(keys.exist, (f"{version}.p{number}" for number in count()))


def _leftovers(keys: Keys, last: Head) -> Iterator[str]:
    oldest = max(last.version, 1)
    while oldest > 1 and keys.exist(f"{oldest - 1}.door"):
        oldest -= 1
    live = {page.key for page in last.pages}
    for version in count(oldest):
        taken = [key for key in (f"{version}.claim", f"{version}.door") if keys.exist(key)]
        if version > last.version and not taken:
            return
        if version != last.version:
            older = _head(keys, version)
            pages = {page.key for page in older.pages} if older else set(_pages_of(keys, version))
            yield from sorted(pages - live)
        yield from (f"{version}.head", *taken)
