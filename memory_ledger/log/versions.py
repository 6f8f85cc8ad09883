"""Lists the profile's versions, and makes the new ones that a builder asks for."""

from datetime import tzinfo
from typing import Any, TypedDict

from memory_ledger.base.clock import iso
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Record, Revision, new_id, without_items
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.history import (
    Step,
    changed_values,
    describe,
    differences,
    replay,
    steps_of,
)
from memory_ledger.profile.items import drop_items
from memory_ledger.profile.values import Profile, items_of, joined, value_at, with_value

_WHY = {
    "merge": "proposed by the model and accepted",
    "undo": "the user took something back",
    "forget": "forgetting was requested",
    "replace": "its message was edited, or its answer regenerated",
    "expire": "older than the days for which memory is kept",
    "restore": "hidden items were restored",
    "rollback": "rolled back",
    "import": "combined with an imported profile",
    "operator": "set by the builder or an operator",
    "user": "corrected by the user on their own page",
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
        changes = differences(unhidden(state, step.before), unhidden(state, step.after))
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


def unhidden(state: MemoryState, profile: Profile) -> Profile:
    for hidden in (state.hidden_items, state.hidden):
        profile = drop_items(profile, without_items(hidden))[0]
    return profile


def reverted(state: MemoryState, profile: Profile, step: Step) -> tuple[Profile, list[str]]:
    """The profile without what one step changed, and the fields that have moved on since."""
    collecting = {name for revision in state.revisions for name in revision.accumulating}
    moved_on = []
    for change in differences(unhidden(state, step.before), unhidden(state, step.after)):
        path = tuple(change["field"].split("."))
        held = value_at(profile, path)
        is_list = any(isinstance(each, list) for each in (held, change["old"]))
        if ("" if held is None else held) in (change["new"], change["old"]):
            profile = with_value(profile, path, change["old"])
        elif is_list or path[0] in collecting:
            kept = [item for item in items_of(held) if item not in change["added"]]
            back = [item for item in change["removed"] if item not in kept]
            profile = with_value(profile, path, joined(kept + back, is_list))
        else:
            moved_on.append(change["field"])
    return profile, moved_on


def roll_back(ledger: Ledger, version: int, now: int) -> None:
    """Make the profile what it was at `version`, as a new version. 0 is the empty profile."""

    def decide(state: MemoryState) -> list[Record]:
        if not 0 <= version <= len(state.revisions):
            raise InputError("version", Message("log.no_such_version", last=len(state.revisions)))
        values = changed_values(state.profile, unhidden(state, replay(state.revisions[:version])))
        revision = Revision(new_id(), now, values, "rollback", f"to version {version}")
        return [revision] if values else []

    ledger.append(decide)
