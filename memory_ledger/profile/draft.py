"""A profile being edited. Whatever is put in it, it stays valid and within its size limit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.profile.history import Step
from memory_ledger.profile.proposal import RefusedError as RefusedError
from memory_ledger.profile.schema import INSTRUCTIONS, Field, ProfileSchema
from memory_ledger.profile.values import Profile, as_text, items_of, joined, value_at, with_value

DEFAULT_MAX_CHARS = 2000
_SIZE_RULES = {"maxLength", "maxItems"}


@dataclass
class Draft:
    _schema: ProfileSchema
    _original: Profile
    _steps: Sequence[Step]
    _max_chars: int
    _can_archive: bool

    def __post_init__(self) -> None:
        self.profile = self._original
        self.archived: list[tuple[Field, Any]] = []

    def items(self, field: Field) -> list[Any]:
        return items_of(value_at(self.profile, field.path))

    def put_items(self, field: Field, items: list[Any]) -> None:
        if not field.is_list and not all(isinstance(item, str) for item in items):
            raise RefusedError(Message("profile.takes_text"))
        self.put(field, joined(items, field.is_list))

    def put(self, field: Field, value: Any) -> None:
        profile = with_value(self.profile, field.path, value)
        # What was wrong before, under an older schema or limit, does not block other changes.
        tolerated = self._schema.violations(self.profile)
        room = max(self._max_chars, len(as_text(self.profile)))
        archived = []
        while True:
            broken = sorted(self._schema.violations(profile) - tolerated)
            if not broken and len(as_text(profile)) <= room:
                break
            only_too_long = all(rule in _SIZE_RULES for rule, _ in broken)
            givers = [field] if broken else self._schema.fields
            oldest = self._oldest(profile, givers) if only_too_long and self._can_archive else None
            if oldest is None:
                raise RefusedError(
                    Message("profile.breaks_schema", rule=broken[0][1][-200:])
                    if broken
                    else Message("profile.full", size=self._max_chars)
                )
            giver, item = oldest
            kept = [other for other in items_of(value_at(profile, giver.path)) if other != item]
            profile = with_value(profile, giver.path, joined(kept, giver.is_list))
            archived.append(oldest)
        self.profile = profile
        self.archived += archived

    def _oldest(self, profile: Profile, fields: Sequence[Field]) -> tuple[Field, Any] | None:
        """The accumulated item that has been there longest. What this merge adds is not eligible."""
        candidates = [
            (field, item)
            for field in fields
            if field.policy == "accumulate" and field.name != INSTRUCTIONS
            for item in items_of(value_at(profile, field.path))
            if item in items_of(value_at(self._original, field.path))
        ]
        firsts = list({field.name: (field, item) for field, item in reversed(candidates)}.values())
        return min(firsts, key=lambda first: self._added_at(*first), default=None)

    def _added_at(self, field: Field, item: Any) -> int:
        for number in reversed(range(len(self._steps))):
            step = self._steps[number]
            if field.path[0] in step.after and item not in items_of(
                value_at(step.before, field.path)
            ):
                return number
        return -1
