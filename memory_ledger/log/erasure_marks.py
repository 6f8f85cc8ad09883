"""When something of each user's was last erased, so that an older backup cannot bring it back.

A mark is the owner's hashed key and a time. It holds no name and no text.
"""

import json
import time
from collections.abc import Mapping

from memory_ledger.base.errors import StorageError
from memory_ledger.log.ledger import Ledger
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.stores import Store

_NAME = "erasures"


class _Marks:
    def __init__(self) -> None:
        self.times: dict[str, float] = {}

    @property
    def weight(self) -> int:
        return 200 * len(self.times)

    def feed(self, content: bytes) -> None:
        self.times.update(map(json.loads, content.splitlines()))


def marks_in(store: Store) -> dict[str, float]:
    own = store.journals.read(_NAME, lambda at: dict(at.view(LOG, _Marks).times))
    for key, at in marks_in(store.former).items() if store.former else ():
        own[key] = max(at, own.get(key, 0))
    return own


def are_damaged(store: Store) -> bool:
    def has_losses(snapshot: Snapshot) -> bool:
        snapshot.view(LOG, _Marks)
        return bool(snapshot.losses)

    return store.journals.read(_NAME, has_losses) or bool(
        store.former and are_damaged(store.former)
    )


def adopt(store: Store, marks: Mapping[str, float]) -> None:
    def decide(snapshot: Snapshot) -> tuple[Edit | None, None]:
        known = snapshot.view(LOG, _Marks).times
        later = [mark for mark in marks.items() if mark[1] > known.get(mark[0], 0)]
        lines = [json.dumps(mark).encode() + b"\n" for mark in later]
        return Edit(append={LOG: lines}, past_quota=True) if lines else None, None

    store.journals.write(_NAME, decide)


def mark(ledger: Ledger) -> None:
    """Call it after the erasure: whatever a backup read before the mark may still hold the text."""
    try:
        adopt(ledger.store, {ledger.owner.key: time.time()})
    except StorageError as error:
        ledger.warn(f"It is erased, but restoring an older backup could bring it back. {error}")
