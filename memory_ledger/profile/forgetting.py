"""Checks what a manager proposes to forget."""

from dataclasses import dataclass, field
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.language import cues
from memory_ledger.language.matching import Phrase
from memory_ledger.profile import items as editing
from memory_ledger.profile.draft import RefusedError
from memory_ledger.profile.proposal import Op
from memory_ledger.profile.quotes import Conversation
from memory_ledger.profile.schema import Field, ProfileSchema
from memory_ledger.profile.values import Path, Profile, value_at


@dataclass
class Forgetting:
    """What the user asked to have forgotten."""

    asked: bool = False
    """Also where the request was refused."""
    phrases: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    everything: bool = False

    def __bool__(self) -> bool:
        return bool(self.phrases or self.ids or self.fields or self.everything)

    def remainder(self, path: Path, item: Any) -> Any:
        if self.everything or any(path[: len(f.path)] == f.path for f in self.fields):
            return None
        return editing.forgetting(self.phrases)(path, item)

    def add(
        self, op: Op, conversation: Conversation, schema: ProfileSchema, stored: Profile
    ) -> None:
        named = str(op.value)
        self.asked |= bool(op.quote) or cues.said("forget", conversation.message)
        conversation.grounds(op.quote)
        intent = conversation.intent(op.quote)
        if intent and not intent.may_ask_to_forget():
            raise RefusedError(Message("profile.no_request"))
        if op.quote and named.lower() == "everything":
            self.everything = True
        elif target := _field_named(op, conversation.message, schema):
            if target.policy == "locked":
                raise RefusedError(Message("profile.locked"))
            self.fields.append(target)
        elif op.quote and conversation.cited(named):
            self.ids.append(named)
        elif not Phrase(named, framing=False):
            raise RefusedError(Message("profile.too_vague"))
        else:
            holders = [
                f for f in schema.fields if editing.refers_to(named, value_at(stored, f.path))
            ]
            if intent and not intent.means(named, holders):
                raise RefusedError(Message("profile.other_request"))
            self.phrases.append(named)


def _field_named(op: Op, message: str, schema: ProfileSchema) -> Field | None:
    if op.quote and (found := schema.field(str(op.value))):
        return found
    names = (each for each in schema.fields if each.holds_a_name)
    return next(names, None) if cues.is_own_name(str(op.value), message) else None
