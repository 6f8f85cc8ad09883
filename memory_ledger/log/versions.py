"""Lists the profile's versions, and returns to one."""

import secrets
from datetime import tzinfo
from typing import Any, TypedDict

from memory_ledger.base.clock import iso
from memory_ledger.base.errors import InputError
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Record, Revision
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.history import changed_values, describe, differences, replay, steps_of

_WHY = {
    "merge": "proposed by the model and accepted",
    "undo": "the user took something back",
    "forget": "forgetting was requested",
    "restore": "hidden items were restored",
    "rollback": "rolled back",
    "import": "combined with an imported profile",
}
_QUOTED_CHARS = 200


class Version(TypedDict):
    version: int
    time: str
    cause: str
    why: str
    turn_id: str
    user_message: str
    changes: list[dict[str, Any]]
    diff: str


def history(state: MemoryState, zone: tzinfo) -> list[Version]:
    rows: list[Version] = []
    for version, (revision, step) in enumerate(
        zip(state.revisions, steps_of(state.revisions), strict=True), 1
    ):
        changes = differences(step.before, step.after)
        # Looked up rather than stored, so that forgetting a turn removes it from here too.
        said = [
            t.text
            for t in state.exchange(revision.exchange)
            if t.role == "user" and t.id not in state.hidden
        ]
        rows.append(
            {
                "version": version,
                "time": iso(revision.time, zone),
                "cause": revision.cause,
                "why": f"{_WHY.get(revision.cause, revision.cause)} {revision.note}".strip(),
                "turn_id": revision.exchange,
                "user_message": " ".join(said)[:_QUOTED_CHARS],
                "changes": changes,
                "diff": describe(changes) or "(erased)",
            }
        )
    return rows


def roll_back(ledger: Ledger, version: int, now: int) -> None:
    """Make the profile what it was at `version`, as a new version. 0 is the empty profile."""

    def decide(state: MemoryState) -> tuple[list[Record], None]:
        if not 0 <= version <= len(state.revisions):
            raise InputError(
                "version",
                f"must be from 0 to {len(state.revisions)}. The `history` action lists them.",
            )
        values = changed_values(state.profile, replay(state.revisions[:version]))
        revision = Revision(secrets.token_hex(6), now, values, "rollback", f"to version {version}")
        return [revision] if values else [], None

    ledger.add(decide)
