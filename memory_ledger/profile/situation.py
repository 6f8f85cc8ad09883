"""What a merge is given, and what it decides."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from memory_ledger.profile.draft import DEFAULT_MAX_CHARS
from memory_ledger.profile.history import Step
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import Profile


@dataclass(frozen=True)
class Situation:
    schema: ProfileSchema
    stored: Profile
    shown: Profile
    """What the manager saw. Only what it changed in this counts as proposed."""
    user_message: str = ""
    steps: Sequence[Step] = ()
    max_chars: int = DEFAULT_MAX_CHARS
    is_fact: Callable[[str], bool] | None = None
    """Whether a text is stored as a fact; None where facts cannot be stored."""
    distant_exchanges: Collection[str] = ()
    """Turns that "that was a joke" cannot mean, being too old or from another chat."""


@dataclass
class Outcome:
    profile: Profile = field(default_factory=dict)
    cause: str = "merge"
    refusals: list[str] = field(default_factory=list)
    archived: list[str] = field(default_factory=list)
    """Items that left a full profile, worded as facts."""
    extra_facts: list[str] = field(default_factory=list)
    """Supported values under fields that the model made up."""
    forget: list[str] = field(default_factory=list)
