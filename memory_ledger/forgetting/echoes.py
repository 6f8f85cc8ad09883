"""Tells a text that repeats what is being forgotten from one that only shares a word with it."""

import re
from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import NamedTuple

from memory_ledger.language import cues
from memory_ledger.language.numbers import digits_in
from memory_ledger.language.passages import sentences
from memory_ledger.language.periods import without_dates
from memory_ledger.language.phrases import Phrase, gist, names_in, roots, stated_value
from memory_ledger.language.spelling import fold
from memory_ledger.language.terms import content_runs, is_han, terms

_NUMBER = re.compile(r"\d+(?:[ -]\d+)*")
_HASH = re.compile(r"(?<![a-z\d])(?=[a-z\d]{7})[a-z]*\d+(?:[a-z]+\d+)+[a-z]*")  # counts whole
# Years and round sums tell nothing apart.
_CODE = re.compile(r"(?!(?:19|20)\d\d$|\d{2,4}0*00$)\d{4,}")
_ONE_OF_A_KIND = re.compile(r"\w@\w|[a-z]-?\d|\d-?[a-z]")
_ECHO_SHARE = 2 / 3
_LONG_ANSWER_CHARS = 400
_NAME_CHARS = 3  # in a script without spaces, so many in a row are seldom chance


class Words:
    """A text's terms, worked out only if need be: a year of Japanese takes seconds."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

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
        self._parts: list[Phrase] = []
        self.codes = {c for text in statements for c in Words(without_dates(text)).codes}
        self.codes -= kept.codes
        self._details = {d for text in statements for d in _details(text)} - kept.terms
        gists = [(Phrase(text, with_framing=True), _gist(text)) for text in statements]
        self._gists = [(said, g, g - kept.terms) for said, g in gists if g - kept.terms]
        read = [_read_value(value, text) for value, text in values]
        self._values = [value for value in read if value.phrase.terms - kept.terms]
        pieces = {piece: False for value, _ in values for piece in _pieces(value, _NAME_CHARS)}
        # A statement with no "is" ends in what it tells, as 患有抑郁症 does.
        ends = (_pieces(text, _NAME_CHARS)[-1:] for value, text in values if not value)
        pieces |= {piece: False for end in ends for piece in end}
        for name in (value for value, text in values if _is_name(value, text)):
            # A bot says "Noor" to Noor Haddad, and 佐藤さん to 佐藤健太.
            pieces |= dict.fromkeys(_pieces(name, _NAME_CHARS - 1), True)
            parts = (Phrase(part) for part in re.split(r"[\s・]+", name))
            self._parts += [p for p in parts if p.terms - kept.terms]
        self._pieces = {piece: sure for piece, sure in pieces.items() if piece not in kept.folded}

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
        """What the user brought up in `question`, an answer did not get from memory."""
        if self.has_code(words):
            return True
        asked, is_long = Words(question), len(words.text) > _LONG_ANSWER_CHARS
        for sentence in map(Words, sentences(words.text) if any(self._held_in(words)) else ()):
            # A long answer names cities and brands in passing.
            is_personal = not is_long or cues.said("addressing", sentence.text)
            if any(
                (is_sure or is_personal) and not asked.include(held)
                for held, is_sure in self._held_in(sentence)
            ):
                return True
        return False

    def _held_in(self, sentence: Words) -> Iterator[tuple[Set[str], bool]]:
        """The terms that it repeats, and whether they tell wherever they stand."""
        yield from (({d}, d.isdigit()) for d in self._details if sentence.include({d}))
        for piece, is_name in self._pieces.items():
            if piece in sentence.folded:
                yield set(terms(piece)), is_name
        yield from ((part.terms, True) for part in self._parts if sentence.hold(part))
        for value in (value for value in self._values if sentence.hold(value.phrase)):
            yield value.phrase.terms, value.is_telling or bool(value.subject & sentence.terms)
        for said, whole, telling in self._gists:
            least = _ECHO_SHARE * len(whole)
            if sentence.include(telling) and len(whole & sentence.terms) >= least:
                yield telling, sentence.hold(said)
            elif not is_han(max(whole)):  # "your peanut allergy", of "Is allergic to peanuts"
                shared = {root for root in roots(telling) if root in sentence.folded}
                if len(shared) >= max(least, 2) and shared <= roots(sentence.terms):
                    yield {term for term in sentence.terms if roots([term]) <= shared}, False


def _gist(statement: str) -> frozenset[str]:
    """So few Han characters meet by chance, unless they stand in their order."""
    words = gist(statement)
    is_short = len(words) <= _NAME_CHARS and any(map(is_han, words))
    return Phrase(statement).terms if is_short else words


def _read_value(value: str, statement: str) -> _Value:
    is_telling = _is_name(value, statement) or bool(_ONE_OF_A_KIND.search(fold(value)))
    return _Value(Phrase(value), gist(statement.removesuffix(value)), is_telling)


def _is_name(value: str, statement: str) -> bool:
    return not statement or cues.said("names_something", statement.removesuffix(value))


def _details(text: str) -> set[str]:
    numbers = {number for number in digits_in(without_dates(text)) if len(number) >= 3}
    return numbers | names_in(text)


def _pieces(text: str, size: int) -> list[str]:
    runs = [run for run in content_runs(text) if is_han(run)]
    return [run[at : at + size] for run in runs for at in range(len(run) - size + 1)]
