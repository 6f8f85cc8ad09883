"""How much of a file may be in memory at once. One `limit`, on its unpacked bytes, sets the rest."""

import sys
from dataclasses import dataclass

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message

ON_COMMAND_LINE = 2**31
"""The `limit` where no manifest bounds the process."""

_OVERHEAD = 400  # of a small dict and its labels, in bytes


def longest_piece(limit: int) -> int:
    """In characters, a line or a JSON value: each is held whole, at several times its size."""
    return limit // 2


@dataclass
class Allowance:
    """Counts what a reader keeps. What it only passes over is free."""

    parameter: str
    limit: int
    items: int = 0
    _bytes: int = 0

    def keep(self, text: str, *, count: int = 1, weight: int = 1) -> None:
        self._bytes += sys.getsizeof(text) + weight * _OVERHEAD
        if self._bytes > self.limit:
            raise InputError(self.parameter, Message("readers.too_large", count=self.items))
        self.items += count
