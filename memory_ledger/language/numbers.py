"""The numbers in a text, however they are spelt."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache

from memory_ledger.language.detection import ENGLISH, likely_languages
from memory_ledger.language.pack import Pack, any_of, packs
from memory_ledger.language.scripts import HAN, HANGUL, LATIN
from memory_ledger.language.spelling import fold, spaced_words

_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_CLOCK = re.compile(r"(?<![\d:])(\d\d?):(\d\d)(?![\d:])")
_HAN = re.compile(f"[{HAN}]")
_LETTER = f"[{LATIN}а-я]"


def _longest_first(words: Iterable[str]) -> str:
    return any_of(sorted(words, key=len, reverse=True))


class Numerals:
    """One language's number words."""

    def __init__(self, pack: Pack) -> None:
        self._small = {word: Decimal(n) for word, n in pack.pairs("numerals").items()}
        scales, after_digits = pack.pairs("scales"), pack.pairs("digit_scales")
        self._scales = {word: Decimal(n) for word, n in (scales | after_digits).items()}
        word, scale = _longest_first([*self._small, *scales]), _longest_first(self._scales)
        joint = f"[- ]?(?:{any_of(pack.listed('numeral_joint'))}[- ]?)?"
        digits = r"\d{1,15}(?:\.\d+)?"
        self.spelt = rf"(?<!{_LETTER}|[{HANGUL}]){word}(?:{joint}{word}){{0,15}}(?!{_LETTER})"
        """A regular expression for a whole number in words."""
        self._number = re.compile(rf"(?:{digits} ?{scale}{{1,2}}){{1,3}}(?!{_LETTER})|{self.spelt}")
        self._part = re.compile(f"{digits}|{_longest_first([*self._small, *self._scales])}")

    def value(self, written: str) -> Decimal:
        *_, whole = self._running_values(written)
        return whole

    def values_in(self, folded: str) -> Iterator[Decimal]:
        """Each word's own value too: "two three-room flats" holds no five."""
        for written in self._number.findall(folded):
            yield from self._running_values(written)
            yield from (self._small[w] for w in self._part.findall(written) if w in self._small)

    def _running_values(self, written: str) -> Iterator[Decimal]:
        addends: list[Decimal] = []
        before = ""
        for part in self._part.findall(written):
            if scale := self._scales.get(part):
                count = sum(addend for addend in addends if addend < scale) or 1
                addends = [addend for addend in addends if addend >= scale] + [count * scale]
            elif before in self._small and _HAN.match(part):  # digit by digit, as in a year
                addends[-1] = 10 * addends[-1] + self._small.get(part, 0)
            else:
                addends.append(self._small[part] if part in self._small else Decimal(part))
            before = part
            yield sum(addends, Decimal())


numerals = cache(Numerals)


def _canonical(number: Decimal | str) -> str:
    written = f"{Decimal(number):f}"
    return written.rstrip("0").rstrip(".") if "." in written else written


def digits_in(text: str) -> set[str]:
    return set(map(_canonical, _DIGITS.findall(fold(text))))


def numbers_in(text: str) -> set[str]:
    """Digits, and the values of "5k", "twenty-one", "five hundred" and 三十."""
    folded = fold(text)
    # Languages that share a script would misread each other: "once" is 11 in Spanish.
    languages = {ENGLISH, *likely_languages(spaced_words(folded))}
    languages.update(pack for pack in packs().values() if not pack.letters.startswith("a-z"))
    counting = (pack for pack in languages if "numerals" in pack.words)
    values = (value for pack in counting for value in numerals(pack).values_in(folded))
    return digits_in(text) | set(map(_canonical, values))


def unsaid_numbers(text: str, said: set[str]) -> set[str]:
    """Those of its digits that were not said. "15:30" may stand for "half past three"."""

    def unless_said(clock: re.Match[str]) -> str:
        hour, minute = int(clock[1]), int(clock[2])
        is_said = {str(hour), str(hour % 12 or 12)} & said and (
            minute % 15 == 0 or str(minute) in said
        )
        return " " if is_said else clock[0]

    return digits_in(_CLOCK.sub(unless_said, fold(text))) - said
