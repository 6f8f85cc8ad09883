"""The profile's past, derived from its revisions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from memory_ledger.profile.values import Profile, as_text, items_of, leaves, value_at


class _Revision(Protocol):
    """What the log keeps of one change."""

    values: Profile
    cause: str
    exchange: str


@dataclass(frozen=True)
class Step:
    """The changed fields of one revision, before and after; None where a field was empty."""

    before: Profile
    after: Profile
    cause: str = "merge"
    exchange: str = ""


def replay(revisions: Iterable[_Revision]) -> Profile:
    profile: Profile = {}
    for revision in revisions:
        profile |= revision.values
    return {name: value for name, value in profile.items() if value is not None}


def steps_of(revisions: Sequence[_Revision]) -> list[Step]:
    profile: Profile = {}
    steps = []
    for revision in revisions:
        before = {name: profile.get(name) for name in revision.values}
        steps.append(Step(before, revision.values, revision.cause, revision.exchange))
        profile |= revision.values
    return steps


def changed_values(before: Profile, after: Profile) -> Profile:
    # Compared as JSON, in which true is not 1.
    return {
        name: after.get(name)
        for name in before | after
        if as_text([before.get(name)]) != as_text([after.get(name)])
    }


def differences(before: Profile, after: Profile) -> list[dict[str, Any]]:
    """One row for each field that differs, with the items that came and went."""
    rows = []
    for path in dict.fromkeys(path for path, _ in leaves(before) + leaves(after)):
        old, new = value_at(before, path), value_at(after, path)
        if as_text([old]) != as_text([new]) and not isinstance(old or new, dict):
            had, has = items_of(old), items_of(new)
            rows.append(
                {
                    "field": ".".join(path),
                    "old": "" if old is None else old,
                    "new": "" if new is None else new,
                    "added": [item for item in has if item not in had],
                    "removed": [item for item in had if item not in has],
                }
            )
    return rows


def describe(rows: Sequence[dict[str, Any]]) -> str:
    """Differences in a line, such as: user_role -analyst +security lead."""
    return "; ".join(
        " ".join(
            [row["field"]]
            + [f"-{as_text(item)}" for item in row["removed"]]
            + [f"+{as_text(item)}" for item in row["added"]]
        )
        for row in rows
    )
