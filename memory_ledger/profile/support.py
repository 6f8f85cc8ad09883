"""Whether the user's message gives ground for what a model proposes.

This compares words, not meaning. It catches invention, translation and a dropped "not"; it
cannot tell whose taste a sentence describes.
"""

import re
from typing import Any

from memory_ledger.language import cues, pack
from memory_ledger.language.matching import gist, is_negative
from memory_ledger.language.numbers import digits_in, numbers_in
from memory_ledger.language.passages import sentences
from memory_ledger.language.terms import HAN, HIRAGANA, KATAKANA, UNSPACED, fold, terms
from memory_ledger.profile.schema import Field
from memory_ledger.profile.values import wording

_CLAUSE_BREAK = re.compile(rf",(?!\d)|[;，、；]|{pack.alternatives('clause_break')}", re.I)
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][a-z]+")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_HAN = re.compile(f"[{HAN}]")
_SHARED_PREFIX = 5  # relates what the stemmer leaves apart, as in allergy and allergic


class Message:
    def __init__(self, text: str, known: str = "") -> None:
        """`known` holds words that need no support, such as the user's own name."""
        self.text = text
        self._clauses = [c for s in sentences(text) for c in _CLAUSE_BREAK.split(s) if c.strip()]
        self._gists = [gist(clause) for clause in self._clauses]
        self._words = set(terms(text))
        self._prefixes = {word[:_SHARED_PREFIX] for word in self._words}
        self._known = set(terms(known))
        self._numbers = numbers_in(text)

    def _has(self, word: str) -> bool:
        return word in self._words or word[:_SHARED_PREFIX] in self._prefixes

    def mentions(self, text: str) -> bool:
        return any(map(self._has, gist(text)))

    def objection(self, value: Any, field: Field | None = None) -> str:
        """Why the message does not support the value; empty if it does."""
        if field and (isinstance(value, bool) or "enum" in field.item_rules):
            return self._objection_to_choice(value, field)
        text = wording(value)
        if cues.asks_for_information(text):
            return "it is a question"
        if invented := sorted(digits_in(text) - self._numbers - self._known):
            return f"the number {invented[0]} is not in the user's message"
        if self._is_translation(text):
            return "it is not in the language of the user's message"
        is_name = bool(field and cues.said("name_field", field.path[-1]))
        names = gist(text if is_name else " ".join(_CAPITALISED.findall(text)))
        if names - self._words - self._known:
            return "it has a name that is not in the user's message"
        words = {word for word in gist(text) - self._known if not word.isdigit()}
        found = set(filter(self._has, words))
        quoted = fold(text) in fold(self.text) or digits_in(text) or self.mentions(text)
        if 2 * len(found) < len(words) or not (found or quoted):
            return "the user's message does not say it"
        return self._objection_in_context(text, found)

    def _objection_in_context(self, text: str, found: set[str]) -> str:
        sources = [c for c, words in zip(self._clauses, self._gists, strict=True) if words & found]
        if sources and all(cues.said("forget", clause) for clause in sources):
            return "the user asked to forget it; use `forget`"
        if sources and all(map(cues.asks_for_information, sources)):
            return "the user only asked about it"
        if sources and all(map(is_negative, sources)) and not is_negative(text):
            denial = all(_denies(clause, found) for clause in sources)
            if denial and not cues.said("ending", text):
                return "the user's message denies it"
        return ""

    def _objection_to_choice(self, value: Any, field: Field) -> str:
        about = f"{wording(value)} {field.wording}"
        # Across scripts the words cannot be compared, and the schema already limits the choice.
        comparable = bool(_UNSPACED.search(about)) == bool(_UNSPACED.search(self.text))
        is_question = self.text.rstrip().endswith(("?", "？"))
        if self.mentions(about) or not (comparable or is_question):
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
