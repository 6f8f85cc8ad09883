"""The short ids by which a manager points at what is stored."""

import zlib
from functools import cached_property

from numpy import base_repr

from memory_ledger.log.records import Entry
from memory_ledger.log.state import MemoryState

_LENGTH = 5


def short_id(entry: Entry) -> str:
    """From the words and their day: the same on every run, and never shifted by an erasure."""
    digest = zlib.crc32(f"{entry.time // 86_400}{entry.text}".encode(errors="replace"))
    return entry.kind[0] + base_repr(digest, 36).lower().zfill(_LENGTH)[-_LENGTH:]


class Citations:
    def __init__(self, state: MemoryState) -> None:
        self._state = state

    @cached_property
    def _by_short_id(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in self._state.entries:
            found.setdefault(short_id(entry), []).append(entry)
        return found

    def entries(self, cited: str) -> list[Entry]:
        """By a short or a full id. One that two different texts share stands for neither."""
        if entry := self._state.by_id.get(cited):
            return [entry]
        short = cited.strip("[]<> ").lower()
        entries = self._by_short_id.get(short, []) if len(short) == _LENGTH + 1 else []
        return entries if len({entry.text for entry in entries}) == 1 else []

    def text(self, cited: str) -> str:
        return next((entry.text for entry in self.entries(cited)), "")
