"""The short ids by which a manager points at what is stored."""

import zlib

from numpy import base_repr

from memory_ledger.log.records import Entry
from memory_ledger.log.state import MemoryState

_LENGTH = 5


def short_id(entry: Entry) -> str:
    """From the words and their day: the same on every run, and never shifted by an erasure."""
    digest = zlib.crc32(f"{entry.time // 86_400}{entry.text}".encode(errors="replace"))
    return entry.kind[0] + base_repr(digest, 36).lower().zfill(_LENGTH)[-_LENGTH:]


class _ShortIds:
    def __init__(self) -> None:
        self.entries: dict[str, list[Entry]] = {}
        self._seen = 0

    @property
    def weight(self) -> int:
        return 200 * self._seen

    def catch_up(self, state: MemoryState) -> None:
        for entry in state.entries[self._seen :]:
            self.entries.setdefault(short_id(entry), []).append(entry)
            self._seen += 1


class Citations:
    def __init__(self, state: MemoryState) -> None:
        self._state = state

    def entries(self, cited: str) -> list[Entry]:
        """By a short or a full id. One that two different texts share stands for neither."""
        if entry := self._state.by_id.get(cited):
            return [entry]
        short = cited.strip("[]<> ").lower()
        is_short = len(short) == _LENGTH + 1
        entries = self._state.derived(_ShortIds).entries.get(short, []) if is_short else []
        return [*entries] if len({entry.text for entry in entries}) == 1 else []

    def text(self, cited: str) -> str:
        return next((entry.text for entry in self.entries(cited)), "")
