"""What a merge is given, and what it decides."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from memory_ledger.profile.draft import DEFAULT_MAX_CHARS
from memory_ledger.profile.facts import NewFact
from memory_ledger.profile.forgetting import Forgetting
from memory_ledger.profile.history import Step
from memory_ledger.profile.quotes import Conversation
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import Profile


@dataclass(frozen=True)
class Situation:
    schema: ProfileSchema
    stored: Profile
    shown: Profile
    """What the manager saw. Only what it changed in this counts as proposed."""
    conversation: Conversation = field(default_factory=Conversation)
    steps: Sequence[Step] = ()
    max_chars: int = DEFAULT_MAX_CHARS
    is_fact: Callable[[str], bool] | None = None
    """Whether a text is stored as a fact; None where facts cannot be stored."""
    distant_exchanges: Collection[str] = ()
    """Turns that "that was a joke" cannot mean, being too old or from another chat."""
    joke_is_outside_profile: bool = False
    """The last message changed no field, and is still what "that was a joke" would mean."""


@dataclass
class Outcome:
    profile: Profile = field(default_factory=dict)
    cause: str = "merge"
    refusals: list[str] = field(default_factory=list)
    archived: list[str] = field(default_factory=list)
    """Items that left a full profile, worded as facts."""
    facts: list[NewFact] = field(default_factory=list)
    ended: list[str] = field(default_factory=list)
    """The ids of what is no longer true."""
    undoes: bool = False
    undid_profile: bool = False
    forget: Forgetting = field(default_factory=Forgetting)
