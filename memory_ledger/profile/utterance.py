"""What a message's words give ground for. A change that quotes none of it is held to all of this.

This compares words, not meaning. It catches invention, translation and a dropped "not"; it
cannot tell whose taste a sentence describes.
"""

import re
from collections.abc import Set
from functools import cached_property
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.language import cues
from memory_ledger.language.detection import ENGLISH, language_of
from memory_ledger.language.numbers import digits_in, numbers_in, unsaid_numbers
from memory_ledger.language.periods import days_in
from memory_ledger.language.phrases import clauses, gist, is_negative, names_in, roots
from memory_ledger.language.questions import only_asks
from memory_ledger.language.scripts import HAN, HIRAGANA, KATAKANA, UNSPACED
from memory_ledger.language.spelling import fold
from memory_ledger.language.terms import terms, tokens
from memory_ledger.profile.schema import Field
from memory_ledger.profile.values import as_words

_UNSPACED = re.compile(f"[{UNSPACED}]")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_HAN = re.compile(f"[{HAN}]")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])0?(\d{1,2})/0?(\d{1,2})(?!\d)")


class Utterance:
    def __init__(self, text: str, known: str = "", *, called: str = "") -> None:
        """`known` holds words that need no support, such as the user's own name."""
        self.text, self.called = text, called or Message("profile.users_message")
        self._words = set(terms(text))
        self._roots = roots(self._words)
        self._known = set(terms(known))

    # These are slow where the text holds a long answer, and most changes need none of them.
    @cached_property
    def _gists(self) -> dict[str, frozenset[str]]:
        """By clause."""
        return {clause: gist(clause) for clause in clauses(self.text)}

    @cached_property
    def _numbers(self) -> set[str]:
        return numbers_in(self.text) | self._known

    def lacks(self, words: Set[str]) -> set[str]:
        return set(words) - self._words

    def said_of(self, text: str) -> tuple[set[str], set[str]]:
        """The words of the text that need support, and those of them that have it."""
        words = set(gist(text) - self._known)
        return words, {word for word in words if roots([word]) <= self._roots}

    def mentions(self, text: str) -> bool:
        return not self._roots.isdisjoint(roots(gist(text)))

    def affirms(self, text: str) -> bool:
        """Whether a clause that ends nothing speaks of it."""
        clauses = self._clauses_with(set(gist(text)))
        return any(not (is_negative(clause) or cues.ends_something(clause)) for clause in clauses)

    def objection(self, value: Any, field: Field | None = None) -> str:
        """Why the message does not support the value; empty if it does."""
        if field and (isinstance(value, bool) or "enum" in field.item_rules):
            return self._objection_to_choice(value, field)
        text = as_words(value)
        if cues.asks_for_information(text):
            return Message("profile.is_a_question")
        if wrong := self.wrong_figure(text):
            return wrong
        if self._is_translation(text):
            return Message("profile.translated")
        names = gist(text) if field and field.holds_a_name else names_in(text)
        if self.lacks(names) - self._known:
            return Message("profile.unsaid_name", source=self.called)
        words, found = ({w for w in each if not w.isdigit()} for each in self.said_of(text))
        quoted = fold(text) in fold(self.text) or digits_in(text) or self.mentions(text)
        if 2 * len(found) < len(words) or not (found or quoted):
            return Message("profile.unsaid", source=self.called)
        sources = self._clauses_with(found)
        if sources and all(cues.said("forget", clause) for clause in sources):
            return Message("profile.asked_to_forget")
        if (sources and all(map(cues.asks_for_information, sources))) or only_asks(self.text, text):
            return Message("profile.only_asked")
        return self.denial(text, found)

    def wrong_figure(self, text: str) -> str:
        """An objection to a number or a date in the text."""
        if digits_in(text) and (invented := sorted(unsaid_numbers(text, self._numbers))):
            return Message("profile.unsaid_number", number=invented[0], source=self.called)
        if self.swaps_a_date(text):
            return Message("profile.swapped_date", source=self.called)
        return ""

    def swaps_a_date(self, text: str) -> bool:
        written = days_in(text)
        said = days_in(self.text) if written else set()  # slow for a long message
        pairs, said_pairs = (set(_DAY_AND_MONTH.findall(fold(each))) for each in (text, self.text))
        return any(
            {pair[::-1] for pair in one} & other and not one & other
            for one, other in ((written, said), (pairs, said_pairs))
        )

    def denial(self, text: str, words: set[str]) -> str:
        """An objection if the text drops a "not" that covers those of its words in the message."""
        sources = [c for c in self._clauses_with(words) if not cues.said("emphasis", c)]
        denied = sources and all(is_negative(c) and _denies(c, words) for c in sources)
        if denied and not (is_negative(text) or cues.said("ending", text)):
            return Message("profile.denied")
        return ""

    def retracts(self, item: Any, field: Field) -> bool:
        """Whether it gives ground for removing the item: in one clause, or as "I gave it up"."""
        naming = [clause for clause in self._gists if _names(clause, item, field)]
        bare = [clause for clause in self._gists if not gist(cues.without_endings(clause))]
        return bool(naming) and any(is_negative(c) or cues.ends_something(c) for c in naming + bare)

    def announces_replacement(self) -> bool:
        says_so = cues.ends_something(self.text) or cues.said("news", self.text)
        return says_so and not cues.said("more", self.text)

    def overturns(self, old: Any, new: Any) -> bool:
        """Whether it says `new`, and both cannot hold: the opposite taste, another favourite."""
        was, now = as_words(old), as_words(new)
        is_opposite = is_negative(was) != is_negative(now) and gist(was) <= gist(now)
        is_rival = cues.said("favourite", was) and cues.said("favourite", now)
        is_rival &= bool(gist(was) & gist(now)) and not cues.said("more", self.text)
        return (is_opposite or is_rival) and not self.objection(new)

    def may_ask_to_forget(self) -> bool:
        """Few languages' cues are full enough for a miss to mean anything."""
        text, language = self.text, language_of(self.text)
        # English is also the guess of last resort, so it has to show a function word.
        is_sure = language is not ENGLISH or len(tokens(text)) > len(terms(text))
        has_cues = is_sure and language.has_full_cues
        return cues.said("forget", text) or not (has_cues or cues.asks_for_information(text))

    def means(self, phrase: str, holders: list[Field]) -> bool:
        """Named outright, through a field that holds it ("forget my job"), or as "that"."""
        through_field = any(self.retracts(phrase, field) for field in holders)
        return self.mentions(phrase) or through_field or cues.said("pointer", self.text)

    def _clauses_with(self, words: set[str]) -> list[str]:
        return [clause for clause, held in self._gists.items() if held & words]

    def _objection_to_choice(self, value: Any, field: Field) -> str:
        about = f"{as_words(value)} {field.wording}"
        # Across scripts the words cannot be compared, and the schema already limits the choice.
        comparable = bool(_UNSPACED.search(about)) == bool(_UNSPACED.search(self.text))
        if self.mentions(about) or not (comparable or cues.is_question(self.text)):
            return ""
        return Message("profile.unmentioned")

    def _is_translation(self, text: str) -> bool:
        if _UNSPACED.search(self.text) and not _UNSPACED.search(text):
            return any(word.isalpha() and word not in self._words for word in terms(text))
        if _KANA.search(text) and not _KANA.search(self.text):
            return len(_HAN.findall(self.text)) > 5 or not _HAN.search(self.text)
        if _KANA.search(self.text):  # simplified characters that Japanese does not have
            foreign = [c for c in _HAN.findall(text) if not c.encode("cp932", "ignore")]
            return any(character not in self.text for character in foreign)
        return bool(_UNSPACED.search(text)) and not _UNSPACED.search(self.text)


def _names(clause: str, item: Any, field: Field) -> bool:
    by_field_name = set(terms(clause)) & set(terms(field.path[-1])) - {"user"}
    by_words = roots(terms(clause)) & roots(gist(f"{as_words(item)} {field.wording}"))
    return bool(by_field_name or by_words) or cues.said(f"field.{field.name}", clause)


def _denies(clause: str, words: set[str]) -> bool:
    """In English a negation covers only what follows it: "I like tea with no sugar"."""
    if _UNSPACED.search(clause):
        return True
    spoken = clause.split()
    start = next((n for n, word in enumerate(spoken) if is_negative(word)), 0)
    return not gist(" ".join(spoken[:start])) & words
