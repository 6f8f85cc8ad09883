"""What a merge is given, and what it has decided so far."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.profile.facts import NewFact
from memory_ledger.profile.history import Step
from memory_ledger.profile.items import Remainder
from memory_ledger.profile.proposal import RefusedError
from memory_ledger.profile.quotes import Conversation
from memory_ledger.profile.schema import INSTRUCTIONS, Field, ProfileSchema
from memory_ledger.profile.values import Path, Profile, as_text, joined, with_value

DEFAULT_MAX_CHARS = 2000
_SIZE_RULES = {"maxLength", "maxItems"}


@dataclass(frozen=True)
class Situation:
    schema: ProfileSchema
    stored: Profile
    shown: Profile
    """What the manager saw. Only what it changed in this counts as proposed."""
    conversation: Conversation
    steps: Sequence[Step]
    max_chars: int
    is_fact: Callable[[str], bool] | None = None
    """Whether a text is stored as a fact; None where facts cannot be stored."""
    distant_exchanges: Collection[str] = ()
    """Turns that "that was a joke" cannot mean, being too old or from another chat."""
    joke_is_outside_profile: bool = False
    """The last message changed no field, and is still what "that was a joke" would mean."""


@dataclass
class ToForget:
    asked: bool = False
    """Also where all that was named has been refused."""
    phrases: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    fields: list[Path] = field(default_factory=list)
    everything: bool = False

    def __bool__(self) -> bool:
        return bool(self.phrases or self.ids or self.fields or self.everything)


@dataclass
class Draft:
    at: Situation
    profile: Profile
    """Whatever is put in it, it stays valid and within its size limit."""
    cause: str = "merge"
    refusals: list[str] = field(default_factory=list)
    archived: list[tuple[Field, Any]] = field(default_factory=list)
    """Items that left a full profile, to be kept as facts."""
    facts: list[NewFact] = field(default_factory=list)
    ended: list[str] = field(default_factory=list)
    """The ids of what is no longer true."""
    undone: list[Profile] = field(default_factory=list)
    """For each undo that was accepted, the values that it took back."""
    undid_profile: bool = False
    forget: ToForget = field(default_factory=ToForget)

    @contextmanager
    def attempt(self, subject: str) -> Iterator[None]:
        """Round one change, whose refusal leaves the rest to apply."""
        try:
            yield
        except RefusedError as refusal:
            self.refusals.append(Message("profile.refused", subject=subject, why=refusal))

    def put(self, target: Field, value: Any) -> None:
        schema, max_chars = self.at.schema, self.at.max_chars
        profile, archived = with_value(self.profile, target.path, value), []
        # What was wrong before, under an older schema or limit, does not block other changes.
        tolerated = schema.violations(self.profile)
        room = max(max_chars, len(as_text(self.profile)))
        while (broken := schema.violations(profile) - tolerated) or len(as_text(profile)) > room:
            can_archive = self.at.is_fact and all(rule in _SIZE_RULES for rule, _ in broken)
            givers = [target] if broken else schema.fields
            if not (can_archive and (oldest := self._oldest(profile, givers))):
                if broken:
                    raise RefusedError(Message("profile.breaks_schema", rule=min(broken)[1][-200:]))
                raise RefusedError(Message("profile.full", size=max_chars))
            giver, item = oldest
            kept = [other for other in giver.items_in(profile) if other != item]
            profile = with_value(profile, giver.path, joined(kept, giver.is_list))
            archived.append(oldest)
        self.profile = profile
        self.archived += archived

    def unarchive(self, remainder: Remainder) -> bool:
        """Puts back the items that are about to be forgotten, so that they go as items do."""
        going = [(f, item) for f, item in self.archived if remainder(f.path, item) != item]
        for giver, item in reversed(going):
            held = joined([item, *giver.items_in(self.profile)], giver.is_list)
            self.profile = with_value(self.profile, giver.path, held)
            self.archived.remove((giver, item))
        return bool(going)

    def _oldest(self, profile: Profile, givers: Sequence[Field]) -> tuple[Field, Any] | None:
        """The accumulated item that has been there longest. What this merge adds is not eligible."""
        firsts = []
        for giver in reversed(givers):
            if giver.policy == "accumulate" and giver.name != INSTRUCTIONS:
                stored = giver.items_in(self.at.stored)
                firsts += [(giver, item) for item in giver.items_in(profile) if item in stored][:1]
        return min(firsts, key=lambda first: self._added_at(*first), default=None)

    def _added_at(self, target: Field, item: Any) -> int:
        for number, step in reversed(list(enumerate(self.at.steps))):
            if target.path[0] in step.after and item not in target.items_in(step.before):
                return number
        return -1


def as_fact(name: str, item: Any) -> str:
    return f"{name}: {as_text(item)}"
