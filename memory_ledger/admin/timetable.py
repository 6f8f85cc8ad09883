"""A small journal of what falls due when. A plugin has no timer, so later calls see to it."""

import json
from dataclasses import dataclass

from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.journals import Journals


@dataclass(frozen=True)
class Timetable:
    journals: Journals
    name: str

    def due(self, now: int) -> list[str]:
        return [key for key, time in self.journals.read(self.name, _times).items() if time <= now]

    def note(self, key: str, time: int) -> None:
        """The time 0 takes the key off."""

        def decide(snapshot: Snapshot) -> tuple[Edit | None, None]:
            before = _times(snapshot)
            after = {each: at for each, at in (before | {key: time}).items() if at}
            lines = [json.dumps(after).encode() + b"\n"] if after else []
            return Edit(replace={LOG: lines}, past_quota=True) if after != before else None, None

        self.journals.write(self.name, decide)


def _times(snapshot: Snapshot) -> dict[str, int]:
    return dict(json.loads(b"".join(snapshot.chunks(LOG)) or b"{}"))
