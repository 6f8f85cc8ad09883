"""Bounds the wait for something that may never answer."""

import threading
from collections.abc import Callable

from memory_ledger.base.messages import Message


def within[T](seconds: float, work: Callable[[], T]) -> T:
    """Raises TimeoutError when time is up, and leaves `work` to end by itself."""
    results: list[T] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:  # raised again below, in the caller's thread
            errors.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(seconds)
    if not results:
        raise errors[0] if errors else TimeoutError(Message("base.timeout", seconds=seconds))
    return results[0]
