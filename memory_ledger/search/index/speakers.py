"""Who speaks in a history that has names, and which of them a question names."""

import re
from collections import Counter
from difflib import get_close_matches
from typing import NamedTuple

from memory_ledger.language import pack
from memory_ledger.language.spelling import fold
from memory_ledger.language.terms import terms

_GREETED = re.compile(rf"\W*{pack.alternatives('greeting')}\W+(\w+)")
_GREETING_CHARS = 40
_GREETINGS_OF_A_NICKNAME = 2
_CAPITALISED = re.compile(r"\b[^\W\d_a-z]\w{2,}")
_CLOSE_SPELLING = 0.75
_MOST_NAMES_ASKED = 8


class Named(NamedTuple):
    numbers: list[int]
    wording: str
    """The names, as far as it is sure that they mean a speaker."""


class Speakers:
    def __init__(self) -> None:
        self._numbers = {"": 0}
        self._terms: dict[int, frozenset[str]] = {}
        self.terms: set[str] = set()
        """Of all the names."""
        self._parts: dict[str, list[int]] = {}
        self._greetings: Counter[tuple[str, int]] = Counter()

    def note(self, name: str, text: str) -> int:
        """The speaker's number; 0 for no name."""
        if name not in self._numbers:
            self._numbers[name] = number = len(self._numbers)
            self._terms[number] = frozenset(terms(name))
            self.terms |= self._terms[number]
            for part in re.findall(r"\w+", fold(name)):
                self._parts.setdefault(part, []).append(number)
        if name and (greeted := _GREETED.match(text[:_GREETING_CHARS].lower())):
            self._greetings[fold(greeted[1]), self._numbers[name]] += 1
        return self._numbers[name]

    def named_in(self, question: str) -> Named:
        """By a whole name, a part of one, a nickname, or failing those a close spelling."""
        if not self._terms:
            return Named([], "")
        asked = set(terms(question))
        sure = {n: [k] for n, k in self._numbers.items() if k and asked >= self._terms[k] > set()}
        words = [fold(w) for w in _CAPITALISED.findall(question) if w[0].isupper() and terms(w)]
        taken = {part for name in sure for part in fold(name).split()}
        for word in (word for word in words[:_MOST_NAMES_ASKED] if word not in taken):
            if numbers := self._parts.get(word) or self._nicknamed(word):
                sure[word] = numbers
        likely = list(sure.values()) or [
            self._parts[part]
            for word in words[:_MOST_NAMES_ASKED]
            for part in get_close_matches(word, self._parts, 1, _CLOSE_SPELLING)
            if part[0] == word[0]
        ]
        return Named(sorted({number for numbers in likely for number in numbers}), " ".join(sure))

    def _nicknamed(self, word: str) -> list[int]:
        """Of two speakers, the one whom only the other greets by this name."""
        if len(self._terms) != 2:
            return []
        silent = [number for number in self._terms if not self._greetings[word, number]]
        greetings = sum(self._greetings[word, number] for number in self._terms)
        return silent if greetings >= _GREETINGS_OF_A_NICKNAME else []
