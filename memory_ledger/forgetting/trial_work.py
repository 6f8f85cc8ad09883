"""The work of an unfinished trial, kept between its steps. It quotes users, so it expires."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from memory_ledger.forgetting.timetable import Timetable
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import derive_id
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit
from memory_ledger.store.journals import Journals

KEPT_HOURS = 24
_EXPIRIES = "unfinished"
_QUOTED = "quoted"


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

    def add(self, rows: Sequence[dict[str, Any]], user_ids: Iterable[str], now: int) -> None:
        """`user_ids` are those whom the trial may quote."""
        if lines := [json.dumps(row).encode() + b"\n" for row in rows]:
            # The expiry goes first, so that no kill can leave text that nothing will erase.
            Timetable(self.journals, _EXPIRIES).note(self.key, now + KEPT_HOURS * 3600)
            edit = Edit(append={LOG: lines}, notes={_QUOTED: sorted(set(map(_tag, user_ids)))})
            self.journals.update(self._name, lambda _: edit)

    def quotes(self, user_id: str) -> bool:
        """Work that does not say whom it quotes may quote anyone."""
        tags = self.journals.read(self._name, lambda at: at.head.notes.get(_QUOTED))
        return tags is None or _tag(user_id) in tags

    def erase(self) -> None:
        edit = Edit(replace={LOG: []}, notes={_QUOTED: None}, erasing=True)
        self.journals.update(self._name, lambda _: edit)
        Timetable(self.journals, _EXPIRIES).note(self.key, 0)


def _tag(user_id: str) -> str:
    return derive_id("", user_id)[:8]


def erase_quoting(user: Ledger) -> None:
    for key in Timetable(user.store.journals, _EXPIRIES).due(math.inf):
        if (work := UnfinishedWork(user.store.journals, key)).quotes(user.owner.user_id):
            work.erase()


def erase_expired(journals: Journals, now: int) -> None:
    for key in Timetable(journals, _EXPIRIES).due(now):
        UnfinishedWork(journals, key).erase()
