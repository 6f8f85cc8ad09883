"""What a merge is asked to do, and how its outcome is reported."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from memory_ledger.log.records import Turn
from memory_ledger.log.remember import Remembered
from memory_ledger.profile.history import describe, differences
from memory_ledger.profile.proposal import Proposal
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.situation import Outcome
from memory_ledger.profile.values import Profile


@dataclass(frozen=True)
class MergeRequest:
    proposal: Proposal
    schema: ProfileSchema
    current: Profile | None
    user_message: str
    max_chars: int
    now: datetime
    turn_id: str = ""
    chat: str = ""
    turns: Sequence[Turn] = ()
    """Stored in the same commit, unless they ask to forget."""
    grace_days: int | None = None
    """After which what is forgotten is erased; None for never."""
    for_mem0: bool = False


@dataclass
class Receipt:
    """What became of a request to forget."""

    outcome: str
    """forgot, forgot_everything, forgot_nothing or forget_failed."""
    subjects: list[str] = field(default_factory=list)
    erase_at: int = 0


@dataclass
class MergeResult:
    status: str
    profile: Profile
    changes: list[dict[str, Any]]
    reason: str
    refusals: list[str]
    version: int = 0
    stored: Remembered = field(default_factory=Remembered)
    receipt: Receipt | None = None
    hidden: list[str] = field(default_factory=list)
    history: list[dict[str, Any]] = field(default_factory=list)


def receipt_for(outcome: Outcome, subjects: list[str], was_refused: bool = False) -> Receipt | None:
    if outcome.forget.everything:
        return Receipt("forgot_everything")
    if subjects:
        return Receipt("forgot", subjects)
    if outcome.forget and not was_refused:
        return Receipt("forgot_nothing")
    return Receipt("forget_failed") if outcome.forget.asked else None


def result_of(before: Profile, after: Profile, outcome: Outcome, done: list[str]) -> MergeResult:
    changes = differences(before, after)
    done = [f"Changed {describe(changes)}." if changes else "", *done]
    usable = any(done) or outcome.facts
    status = (
        "updated" if changes else "rejected" if outcome.refusals and not usable else "unchanged"
    )
    reason = " ".join(filter(None, done + outcome.refusals)) or "Nothing new was proposed."
    return MergeResult(status, after, changes, reason, outcome.refusals)
