"""How much time and memory an upload may take. One `limit`, on its unpacked bytes, sets the rest."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.readers.rows import Row

ON_COMMAND_LINE = 2**31
"""The `limit` where no manifest bounds the process."""

_OVERHEAD = 400  # of a small dict and its labels, in bytes
_BYTES_EACH = {
    "bytes": 1,
    "characters": 2,  # in a line or a JSON value, which is held whole at several times its size
    "cells": 10,
    "parts": 20,
    "lines": 20,
    "elements": 20,
    "rows": 100,
}
"""A file may have one of these for so many bytes of its `limit`. Real files have fewer."""


@dataclass
class Allowance:
    """All of an upload's files and sheets count together."""

    parameter: str
    """What errors call the file."""
    limit: int
    _totals: Counter[str] = field(default_factory=Counter)
    _furthest: Counter[tuple[str, object]] = field(default_factory=Counter)

    def most(self, unit: str) -> int:
        return self.limit // _BYTES_EACH[unit]

    def check(self, unit: str, count: int, most: int = 0) -> None:
        if count > (most := most or self.most(unit)):
            what = Message(f"readers.most.{unit}", most=most)
            raise InputError(self.parameter, Message("readers.too_many", what=what))

    def reach(self, unit: str, place: object, count: int) -> None:
        """Reading a place again adds nothing."""
        if (more := count - self._furthest[unit, place]) > 0:
            self.check(unit, self._totals[unit] + more)
            self._totals[unit] += more
            self._furthest[unit, place] = count

    def counting[T](self, unit: str, place: object, items: Iterable[T]) -> Iterator[T]:
        for count, item in enumerate(paced(items), start=1):
            self.reach(unit, place, count)
            yield item

    def keep(self, text: str, *, count: int = 1, weight: int = 1) -> None:
        """What a reader only passes over takes no memory."""
        self._totals["kept_bytes"] += sys.getsizeof(text) + weight * _OVERHEAD
        if self._totals["kept_bytes"] > self.limit:
            problem = Message("readers.too_large", count=self._totals["kept"])
            raise InputError(self.parameter, problem)
        self._totals["kept"] += count

    def rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            self.keep("".join(map(str, row.cells.values())), weight=1 + len(row.cells) // 6)
            yield row
