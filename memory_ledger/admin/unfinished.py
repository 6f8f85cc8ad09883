"""The work of an unfinished trial, kept between its steps. It quotes users, so it expires."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from memory_ledger.admin.timetable import Timetable
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit
from memory_ledger.store.journals import Journals

KEPT_HOURS = 24
_EXPIRIES = "unfinished"


@dataclass(frozen=True)
class UnfinishedWork:
    journals: Journals
    key: str

    @property
    def _name(self) -> str:
        return f"{_EXPIRIES}-{self.key}"

    def rows(self, now: int) -> list[dict[str, Any]]:
        erase_expired(self.journals, now)
        content = self.journals.read(self._name, lambda snapshot: b"".join(snapshot.chunks(LOG)))
        return list(map(json.loads, content.splitlines()))

    def add(self, rows: Sequence[dict[str, Any]], now: int) -> None:
        if lines := [json.dumps(row).encode() + b"\n" for row in rows]:
            # The expiry goes first, so that no kill can leave text that nothing will erase.
            Timetable(self.journals, _EXPIRIES).note(self.key, now + KEPT_HOURS * 3600)
            self.journals.write(self._name, lambda _: (Edit(append={LOG: lines}), None))

    def erase(self) -> None:
        self.journals.write(self._name, lambda _: (Edit(replace={LOG: []}, erasing=True), None))
        Timetable(self.journals, _EXPIRIES).note(self.key, 0)


def erase_expired(journals: Journals, now: int) -> None:
    for key in Timetable(journals, _EXPIRIES).due(now):
        UnfinishedWork(journals, key).erase()
