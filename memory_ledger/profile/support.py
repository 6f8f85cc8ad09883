"""Whether the user's message gives ground for a proposal that quotes none of it.

This compares words, not meaning. It catches invention, translation and a dropped "not"; it
cannot tell whose taste a sentence describes.
"""

import re
from typing import Any

from memory_ledger.language import cues
from memory_ledger.language.detection import ENGLISH, language_of
from memory_ledger.language.matching import clauses, gist, is_negative, names_in
from memory_ledger.language.numbers import digits_in, numbers_in, unsaid_numbers
from memory_ledger.language.periods import days_in
from memory_ledger.language.terms import HAN, HIRAGANA, KATAKANA, UNSPACED, fold, terms, tokens
from memory_ledger.profile.schema import Field
from memory_ledger.profile.values import wording

_UNSPACED = re.compile(f"[{UNSPACED}]")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_HAN = re.compile(f"[{HAN}]")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])0?(\d{1,2})/0?(\d{1,2})(?!\d)")
_SHARED_PREFIX = 5  # relates what the stemmer leaves apart, as in allergy and allergic


class Message:
    def __init__(self, text: str, known: str = "") -> None:
        """`known` holds words that need no support, such as the user's own name."""
        self.text = text
        self._clauses = clauses(text)
        self._gists = [gist(clause) for clause in self._clauses]
        self._words = set(terms(text))
        self._prefixes = {word[:_SHARED_PREFIX] for word in self._words}
        self._known = set(terms(known))
        self._numbers = numbers_in(text)

    def _has(self, word: str) -> bool:
        return word in self._words or word[:_SHARED_PREFIX] in self._prefixes

    def mentions(self, text: str) -> bool:
        return any(map(self._has, gist(text)))

    def affirms(self, text: str) -> bool:
        """Whether a clause that ends nothing speaks of it."""
        clauses = self._clauses_with(set(gist(text)))
        return any(not (is_negative(clause) or _ends_something(clause)) for clause in clauses)

    def objection(self, value: Any, field: Field | None = None) -> str:
        """Why the message does not support the value; empty if it does."""
        if field and (isinstance(value, bool) or "enum" in field.item_rules):
            return self._objection_to_choice(value, field)
        text = wording(value)
        if cues.asks_for_information(text):
            return "it is a question"
        if invented := sorted(unsaid_numbers(text, self._numbers | self._known)):
            return f"the number {invented[0]} is not in the user's message"
        if self.swaps_a_date(text):
            return "its day and month are the other way round in the user's message"
        if self._is_translation(text):
            return "it is not in the language of the user's message"
        names = gist(text) if field and field.holds_a_name else names_in(text)
        if names - self._words - self._known:
            return "it has a name that is not in the user's message"
        words = {word for word in gist(text) - self._known if not word.isdigit()}
        found = set(filter(self._has, words))
        quoted = fold(text) in fold(self.text) or digits_in(text) or self.mentions(text)
        if 2 * len(found) < len(words) or not (found or quoted):
            return "the user's message does not say it"
        return self._objection_in_context(text, found)

    def swaps_a_date(self, text: str) -> bool:
        written = days_in(text)
        said = days_in(self.text) if written else set()  # slow for a long message
        pairs, said_pairs = (set(_DAY_AND_MONTH.findall(fold(each))) for each in (text, self.text))
        return any(
            {pair[::-1] for pair in one} & other and not one & other
            for one, other in ((written, said), (pairs, said_pairs))
        )

    def _objection_in_context(self, text: str, found: set[str]) -> str:
        sources = self._clauses_with(found)
        if sources and all(cues.said("forget", clause) for clause in sources):
            return "the user asked to forget it; use `forget`"
        if sources and all(map(cues.asks_for_information, sources)):
            return "the user only asked about it"
        return self.denial(text, found)

    def denial(self, text: str, words: set[str]) -> str:
        """An objection if the text drops a "not" that covers those of its words in the message."""
        sources = [c for c in self._clauses_with(words) if not cues.said("emphasis", c)]
        denied = sources and all(is_negative(c) and _denies(c, words) for c in sources)
        if denied and not (is_negative(text) or cues.said("ending", text)):
            return "the user's message denies it"
        return ""

    def _clauses_with(self, words: set[str]) -> list[str]:
        return [c for c, held in zip(self._clauses, self._gists, strict=True) if held & words]

    def _objection_to_choice(self, value: Any, field: Field) -> str:
        about = f"{wording(value)} {field.wording}"
        # Across scripts the words cannot be compared, and the schema already limits the choice.
        comparable = bool(_UNSPACED.search(about)) == bool(_UNSPACED.search(self.text))
        if self.mentions(about) or not (comparable or cues.is_question(self.text)):
            return ""
        return "the user's message does not speak of it"

    def _is_translation(self, text: str) -> bool:
        if _UNSPACED.search(self.text) and not _UNSPACED.search(text):
            return any(word.isalpha() and word not in self._words for word in terms(text))
        if _KANA.search(text) and not _KANA.search(self.text):
            return len(_HAN.findall(self.text)) > 5 or not _HAN.search(self.text)
        if _KANA.search(self.text):  # simplified characters that Japanese does not have
            foreign = [c for c in _HAN.findall(text) if not c.encode("cp932", "ignore")]
            return any(character not in self.text for character in foreign)
        return bool(_UNSPACED.search(text)) and not _UNSPACED.search(self.text)

    def retracts(self, item: Any, field: Field) -> bool:
        """Whether it gives ground for removing the item: in one clause, or as "I gave it up"."""
        naming = [clause for clause in self._clauses if _names(clause, item, field)]
        bare = [clause for clause in self._clauses if not gist(cues.without_endings(clause))]
        return bool(naming) and any(is_negative(c) or _ends_something(c) for c in naming + bare)

    def announces_replacement(self) -> bool:
        says_so = _ends_something(self.text) or cues.said("news", self.text)
        return says_so and not cues.said("more", self.text)

    def overturns(self, old: Any, new: Any) -> bool:
        """Whether it says `new`, and both cannot hold: the opposite taste, another favourite."""
        was, now = wording(old), wording(new)
        is_opposite = is_negative(was) != is_negative(now) and gist(was) <= gist(now)
        is_rival = cues.said("favourite", was) and cues.said("favourite", now)
        is_rival &= bool(gist(was) & gist(now)) and not cues.said("more", self.text)
        return (is_opposite or is_rival) and not self.objection(new)

    def takes_back(self) -> bool:
        return cues.said("undo", self.text)

    def asks_to_forget(self) -> bool:
        return cues.said("forget", self.text)

    def may_ask_to_forget(self) -> bool:
        """Few languages' cues are full enough for a miss to mean anything."""
        language = language_of(self.text)
        # English is also the guess of last resort, so it has to show a function word.
        is_sure = language is not ENGLISH or len(tokens(self.text)) > len(terms(self.text))
        has_cues = is_sure and language.has_full_cues
        return self.asks_to_forget() or not (has_cues or cues.asks_for_information(self.text))

    def means(self, phrase: str, holders: list[Field]) -> bool:
        """Named outright, through a field that holds it ("forget my job"), or as "that"."""
        through_field = any(self.retracts(phrase, field) for field in holders)
        return self.mentions(phrase) or through_field or cues.said("pointer", self.text)


def _ends_something(text: str) -> bool:
    return cues.said("forget", text) or cues.said("ending", text) or cues.said("undo", text)


def _names(clause: str, item: Any, field: Field) -> bool:
    by_field_name = set(terms(clause)) & set(terms(field.path[-1])) - {"user"}
    about = f"{wording(item)} {field.wording}"
    return (
        bool(by_field_name)
        or Message(clause).mentions(about)
        or cues.said(f"field.{field.name}", clause)
    )


def _denies(clause: str, words: set[str]) -> bool:
    """In English a negation covers only what follows it: "I like tea with no sugar"."""
    if _UNSPACED.search(clause):
        return True
    spoken = clause.split()
    start = next((n for n, word in enumerate(spoken) if is_negative(word)), 0)
    return not gist(" ".join(spoken[:start])) & words
