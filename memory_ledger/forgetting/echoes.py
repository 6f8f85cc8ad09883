"""Tells a text that repeats what is being forgotten from one that only shares a word with it."""

import re
from collections.abc import Iterable, Set
from functools import cached_property
from typing import NamedTuple

from memory_ledger.language import cues
from memory_ledger.language.matching import Phrase, gist, names_in, stated_value
from memory_ledger.language.numbers import digits_in
from memory_ledger.language.periods import without_dates
from memory_ledger.language.terms import content_runs, fold, is_han, terms

_NUMBER = re.compile(r"\d+(?:[ -]\d+)*")
_HASH = re.compile(r"(?<![a-z\d])(?=[a-z\d]{7})[a-z]*\d+(?:[a-z]+\d+)+[a-z]*")  # counts whole
# Years and round sums tell nothing apart.
_CODE = re.compile(r"(?!(?:19|20)\d\d$|\d{2,4}0*00$)\d{4,}")
_ONE_OF_A_KIND = re.compile(r"\w@\w|[a-z]-?\d|\d-?[a-z]")
_ECHO_SHARE = 2 / 3
_NAME_CHARS = 3  # in a script without spaces, so many in a row are seldom chance


class Words:
    """A text's terms, worked out only if need be: a year of Japanese takes seconds."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = fold(text)

    @cached_property
    def terms(self) -> set[str]:
        return set(terms(self.text))

    @cached_property
    def codes(self) -> set[str]:
        """A number in groups counts whole, and by its last group. Its first is shared with others."""
        numbers = [re.split("[ -]", n) for n in _NUMBER.findall(_HASH.sub(" ", self.folded))]
        codes = {c for groups in numbers for c in ("".join(groups), groups[-1]) if _CODE.match(c)}
        return codes.union(_HASH.findall(self.folded))

    def include(self, wanted: Set[str]) -> bool:
        as_written = (t for t in wanted if t.isdigit() or (is_han(t[0]) and is_han(t[-1])))
        return all(term in self.folded for term in as_written) and wanted <= self.terms

    def hold(self, phrase: Phrase) -> bool:
        return self.include(phrase.terms) and phrase.is_in(self.text)

    def has_piece(self, pieces: Set[str]) -> bool:
        return any(piece in self.folded for piece in pieces)


class _Value(NamedTuple):
    """Of "Home city is Paris", Paris, and the words that say what it is."""

    phrase: Phrase
    subject: frozenset[str]
    is_telling: bool
    """A name, an address or a code, which means the same wherever it stands."""


class Echoes:
    def __init__(
        self, statements: Iterable[str] = (), names: Iterable[str] = (), staying: str = ""
    ) -> None:
        """Words that also occur in what is `staying` tell nothing."""
        statements, kept = list(statements), Words(staying)
        values = [(stated_value(text), text) for text in statements] + [(n, "") for n in names]
        self.codes = {c for text in statements for c in Words(without_dates(text)).codes}
        self.codes -= kept.codes
        self._details = {d for text in statements for d in _details(text)} - kept.terms
        self._gists = [(g, g - kept.terms) for text in statements if (g := gist(text)) - kept.terms]
        self._pieces = {p for value, _ in values for p in _pieces(value) if p not in kept.folded}
        read = (_read_value(value, text) for value, text in values)
        self._values = [value for value in read if value.phrase.terms - kept.terms]

    def has_code(self, words: Words) -> bool:
        return bool(self.codes and self.codes & words.codes)

    def is_mentioned(self, words: Words) -> bool:
        return any(words.hold(value.phrase) for value in self._values)

    def in_message(self, words: Words) -> bool:
        """The user's own words count only if they say it again, or say little else."""
        for value in (value for value in self._values if words.hold(value.phrase)):
            rest = gist(words.text) - value.phrase.terms
            if (
                value.is_telling
                or len(rest) <= 1
                or 2 * len(rest & value.subject) >= len(value.subject) > 0
            ):
                return True
        return self.has_code(words)

    def in_answer(self, words: Words, question: str = "") -> bool:
        """What its own question brought up, an answer did not get from memory."""
        held = [{detail} for detail in self._details if words.include({detail})]
        held += [set(v.phrase.terms) for v in self._values if words.hold(v.phrase)]
        held += [
            set(telling)
            for whole, telling in self._gists
            if words.include(telling) and len(whole & words.terms) >= _ECHO_SHARE * len(whole)
        ]
        asked = Words(question)
        pieces = {piece for piece in self._pieces if piece not in asked.folded}
        is_unasked = any(not asked.include(each) for each in held) or words.has_piece(pieces)
        return is_unasked or self.has_code(words)


def _read_value(value: str, statement: str) -> _Value:
    subject = statement.removesuffix(value)
    is_name = not statement or cues.said("names_something", subject)
    is_telling = is_name or bool(_ONE_OF_A_KIND.search(fold(value)))
    return _Value(Phrase(value, framing=False), gist(subject), is_telling)


def _details(text: str) -> set[str]:
    numbers = {number for number in digits_in(without_dates(text)) if len(number) >= 3}
    return numbers | names_in(text)


def _pieces(value: str) -> set[str]:
    runs = [run for run in content_runs(value) if is_han(run)]
    return {run[at : at + _NAME_CHARS] for run in runs for at in range(len(run) - _NAME_CHARS + 1)}
