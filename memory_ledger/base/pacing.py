"""Lets other requests run during long work: the plugin serves them all on one thread."""

import time
from collections.abc import Iterable, Iterator

_SLICE_SECONDS = 0.01


def paced[T](items: Iterable[T]) -> Iterator[T]:
    due = time.perf_counter() + _SLICE_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > due:
            time.sleep(0.0002)  # under gevent, a sleep of zero would not poll for new requests
            due = time.perf_counter() + _SLICE_SECONDS
