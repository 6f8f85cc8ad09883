"""What a merge is asked to do, and how its outcome is reported."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.forgetting.places import GRACE_DAYS
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.log.admission import Admitted
from memory_ledger.log.records import Turn
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS
from memory_ledger.profile.history import describe, differences
from memory_ledger.profile.proposal import Proposal
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.situation import Outcome
from memory_ledger.profile.values import Profile
from memory_ledger.turn.exchange import Exchange
from memory_ledger.turn.forget_requests import Settlement
from memory_ledger.turn.showing import OwnPage


@dataclass(frozen=True)
class Change:
    exchange: Exchange
    proposal: Proposal
    schema: ProfileSchema
    current: Profile | None = None
    max_chars: int = DEFAULT_MAX_CHARS
    turns: Sequence[Turn] = ()
    """Stored in the same commit, unless they ask to forget."""
    grace_days: int = GRACE_DAYS
    for_mem0: bool = False
    is_whole_turn: bool = True
    """False for one of an agent's edits, which says nothing of what else the message asks."""
    own_page: OwnPage | None = None


@dataclass
class MergeResult:
    status: str
    profile: Profile
    changes: list[dict[str, Any]] = field(default_factory=list)
    reason: str = ""
    refusals: list[str] = field(default_factory=list)
    version: int = 0
    stored: Admitted = field(default_factory=Admitted)
    settlement: Settlement | None = None
    receipt: Receipt | None = None
    hidden: list[str] = field(default_factory=list)
    history: list[dict[str, Any]] = field(default_factory=list)


def result_of(before: Profile, after: Profile, outcome: Outcome, done: list[str]) -> MergeResult:
    changes = differences(before, after)
    done = [Message("turn.changed", changes=describe(changes)) if changes else "", *done]
    usable = any(done) or outcome.facts
    status = (
        "updated" if changes else "rejected" if outcome.refusals and not usable else "unchanged"
    )
    said = [*filter(None, done), *outcome.refusals]
    reason = Message("turn.reason", sentences=said) if said else Message("turn.nothing_new")
    return MergeResult(status, after, changes, reason, outcome.refusals)
