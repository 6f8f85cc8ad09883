"""Pieces a journal together when its head is lost."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace

from memory_ledger.store import codec
from memory_ledger.store.head import LOG, Head, Page

_LOST_EPOCHS = 1000  # more than can have passed since the spare


def pieced_together(
    version: int, remains: bytes, spare: Head | None, later: Callable[[], Mapping[str, bytes]]
) -> Head:
    """From what `remains` of the head, or else from the spare and the `later` pages, by key."""
    if head := Head.decode(remains):
        return replace(head, version=version, damaged=True)
    spare, stored = spare or Head(), later()
    log, trash = list(spare.streams.get(LOG, ())), []
    for key, value in stored.items():
        content, is_whole = codec.readable_start(value)
        written_by, _, number = key.partition(".p")
        if is_whole and _is_log(content):
            log.append(Page(int(written_by), int(number), len(content), len(value)))
        else:
            trash.append(key)  # vectors do not say whose they are, and can be made again
    return replace(
        spare,
        version=version,
        streams={**spare.streams, LOG: tuple(log)},
        epoch=spare.epoch + _LOST_EPOCHS,
        receipts=(f"lost-{version}",),
        trash=tuple(trash),
        damaged=True,
    )


def _is_log(content: bytes) -> bool:
    try:
        json.loads(content.partition(b"\n")[0].decode())
    except ValueError:
        return False
    return content.endswith(b"\n")
