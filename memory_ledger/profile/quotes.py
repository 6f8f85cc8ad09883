"""Grounds a change in the words that it quotes. This needs no cue words, so any language works."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from memory_ledger.language import cues
from memory_ledger.language.matching import gist, is_liking, names_in, plain
from memory_ledger.language.numbers import unsaid_numbers
from memory_ledger.language.terms import terms
from memory_ledger.profile.draft import RefusedError
from memory_ledger.profile.schema import Field
from memory_ledger.profile.support import Message
from memory_ledger.profile.values import wording

_ELLIPSIS = re.compile(r"\.{3}|…")
_LEAST_SHARE_SAID = 0.25  # leaves room to reword, and none to copy an example from the prompt


@dataclass(frozen=True)
class Conversation:
    """All that can vouch for a change."""

    message: str = ""
    earlier: str = ""
    """The exchange before the message, which it may answer or correct."""
    own_name: str = ""
    known: Callable[[], str] = str
    """The profile and the facts: a name in them was said before."""
    cited: Callable[[str], str] = lambda _id: ""
    """The stored text that an id stands for."""

    @cached_property
    def whole_message(self) -> Message | None:
        return Message(self.message, self.own_name) if self.message.strip() else None

    def grounds(self, quote: str, replaced: str = "") -> Message | None:
        """None if there is nothing to check against. `replaced` may lend its names and numbers."""
        if not quote:
            return self.whole_message
        said, pieces = _compact(self.message), [_compact(p) for p in _ELLIPSIS.split(quote)]
        if not (any(pieces) and all(piece in said for piece in pieces)):
            raise RefusedError(f"the quote {quote[:80]!r} is not in the user's message")
        if cues.asks_for_information(quote) and not cues.said("forget", quote):
            raise RefusedError("the user only asked a question")
        return Quote(self, replaced)


def _compact(text: str) -> str:
    return plain(text).replace(" ", "")


class Quote(Message):
    """A message in which a change's quote was found. What it means is left to the model."""

    def __init__(self, conversation: Conversation, replaced: str) -> None:
        said = f"{conversation.earlier}\n{conversation.message}\n{replaced}"
        super().__init__(said, conversation.own_name)
        self._conversation = conversation

    def objection(self, value: Any, field: Field | None = None) -> str:
        if field and (isinstance(value, bool) or "enum" in field.item_rules):
            return ""
        text = wording(value)
        if invented := sorted(unsaid_numbers(text, self._numbers)):
            return f"the number {invented[0]} is not in the user's message"
        if self.swaps_a_date(text):
            return "its day and month are the other way round in the user's message"
        is_name = bool(field and field.holds_a_name)
        unsaid = (gist(text) if is_name else names_in(text, in_any_script=True)) - self._words
        if unsaid and (is_name or unsaid - set(terms(self._conversation.known()))):
            return "it has a name that is not in the user's message"
        words = gist(text) - self._known
        found = set(filter(self._has, words))
        if len(found) < _LEAST_SHARE_SAID * len(words):
            return "the user's message does not say it"
        message = self._conversation.whole_message
        return message.denial(text, found) if message and is_liking(text) else ""

    def mentions(self, text: str) -> bool:
        return bool((message := self._conversation.whole_message) and message.mentions(text))

    def retracts(self, item: Any, field: Field) -> bool:
        return True

    def takes_back(self) -> bool:
        return True

    def asks_to_forget(self) -> bool:
        return False  # a change that forgets says so itself

    def may_ask_to_forget(self) -> bool:
        return True

    def means(self, phrase: str, holders: list[Field]) -> bool:
        return True
