"""Grounds a change in the words that it quotes. Any language works."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.language import cues, phrases
from memory_ledger.language.phrases import gist, names_in, roots
from memory_ledger.language.questions import only_asks
from memory_ledger.language.terms import terms
from memory_ledger.profile.proposal import RefusedError
from memory_ledger.profile.schema import Field
from memory_ledger.profile.utterance import Utterance
from memory_ledger.profile.values import as_words

_ELLIPSIS = re.compile(r"\.{3}|…")
_LEAST_SHARE_SAID = 0.25  # leaves room to reword, and none to copy an example from the prompt

type Grounds = Quote | Utterance | None
"""What a change is checked against, if there is a message."""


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
    today: str = ""

    @cached_property
    def whole_message(self) -> Utterance | None:
        return Utterance(self.message, self.own_name) if self.message.strip() else None

    def grounds(self, quote: str, claim: str = "", replaced: str = "") -> Grounds:
        """Refuses a quote that was not said. `replaced` may lend its names and numbers."""
        if not quote:
            return self.whole_message
        if not is_quoted(quote, self.message):
            raise RefusedError(Message("profile.not_quoted", quote=quote[:80]))
        if self._only_asks(quote, claim):
            raise RefusedError(Message("profile.only_a_question"))
        return Quote(self, Utterance(f"{self.earlier}\n{self.message}\n{replaced}", self.own_name))

    def unquoted(self, quote: str) -> Utterance | None:
        """The message, for a change that quotes none of it. A quote's meaning is left to the model."""
        return None if quote else self.whole_message

    def mentions(self, text: str) -> bool:
        return bool(self.whole_message and self.whole_message.mentions(text))

    def _only_asks(self, quote: str, claim: str) -> bool:
        if cues.said("forget", quote):
            return False
        is_open = cues.asks_for_information(quote) and cues.said(
            "asking", phrases.clauses(quote)[0]
        )
        if is_open and not phrases.speaks_of_self(quote):
            return True
        # A quote of the whole question does not show which part of it is meant, and the claim does.
        is_whole = cues.is_question(quote) or _compact(quote) == _compact(self.message)
        is_pointed = is_whole and roots(gist(claim)) & roots(gist(quote))
        return only_asks(self.message, claim if is_pointed else quote)


def is_quoted(quote: str, message: str) -> bool:
    said, pieces = _compact(message), [_compact(piece) for piece in _ELLIPSIS.split(quote)]
    return any(pieces) and all(piece in said for piece in pieces)


def _compact(text: str) -> str:
    return phrases.plain(text).replace(" ", "")


@dataclass(frozen=True)
class Quote:
    """A change's quote was found, so its wording may draw on all that was said round it."""

    conversation: Conversation
    context: Utterance

    def swaps_a_date(self, text: str) -> bool:
        return self.context.swaps_a_date(text)

    def objection(self, value: Any, field: Field | None = None) -> str:
        if field and (isinstance(value, bool) or "enum" in field.item_rules):
            return ""
        text = as_words(value)
        if wrong := self.context.wrong_figure(text):
            return wrong
        is_name = bool(field and field.holds_a_name)
        unsaid = self.context.lacks(gist(text) if is_name else names_in(text, in_any_script=True))
        if unsaid and (is_name or unsaid - set(terms(self.conversation.known()))):
            return Message("profile.unsaid_name", source=self.context.called)
        words, found = self.context.said_of(text)
        if len(found) < _LEAST_SHARE_SAID * len(words):
            return Message("profile.unsaid", source=self.context.called)
        message = self.conversation.whole_message
        return message.denial(text, found) if message and phrases.is_liking(text) else ""
