"""Chats come before trials.

Pacing is not enough. A chat's call waits for the store many times, and each time a trial would
start another search, which takes a tenth of a second on a long history.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_MOST_SECONDS = 0.5  # so that a trial gets on even if chats never pause
_calls = 0
_changed = threading.Condition()


@contextmanager
def serving_a_chat() -> Iterator[None]:
    _count(1)
    try:
        yield
    finally:
        _count(-1)


def give_way() -> bool:
    """Returns whether the way became clear."""
    with _changed:
        return _changed.wait_for(lambda: not _calls, _MOST_SECONDS)


def _count(change: int) -> None:
    global _calls
    with _changed:
        _calls += change
        _changed.notify_all()
