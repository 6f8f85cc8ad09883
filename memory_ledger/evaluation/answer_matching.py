"""Whether a text states an answer: its words in their order, and its dates however written."""

import re
from typing import NamedTuple

from dateutil.parser import parserinfo

from memory_ledger.api.files import comparable
from memory_ledger.base.pacing import paced
from memory_ledger.language import pack
from memory_ledger.language.terms import UNSPACED, content_runs, fold, terms

_BREAK = "|"
_PIECE = re.compile(
    rf"(?P<iso>\d{{4}}-\d\d-\d\d)|(?P<number>\d+(?:[.:]\d+)*)|(?P<run>[{UNSPACED}]+)"
    rf"|(?P<stop>[,;.!?、。\n])|[^\s\d,;.!?、。{UNSPACED}]+"
)
_LIST_JOINT = re.compile(rf"[,;、](?! ?\d{{4}}\b)|{pack.alternatives('conjunction')}")
_ENDINGS = pack.words("ordinal_endings")
_MONTHS = parserinfo()


class _Date(NamedTuple):
    month: int
    day: int
    year: int = 0

    def fits(self, other: "_Date") -> bool:
        return self[:2] == other[:2] and len({self.year, other.year} - {0}) < 2


def states(answer: str, text: str) -> bool:
    """The items of a list may come in any order; the words of each item may not."""
    if holds_literally(answer, text):
        return True
    answer, text = fold(answer), fold(text)
    if denies(answer) and not denies(text):
        return False
    words, dates = _read(text)
    items = [item for item in map(_read, _LIST_JOINT.split(answer)) if any(item)]
    line, dates = f" {' '.join(words)} ", dates + _dates_in_digits(text)
    return bool(items) and all(
        re.search(_in_order(wanted), line) and all(any(map(day.fits, dates)) for day in days)
        for wanted, days in items
    )


def holds_literally(phrase: str, text: str) -> bool:
    """ "14" is not in "2014" or "14.5", nor "cat" in "educate"; a plural or an ordinal counts."""
    wanted = re.escape(fold(comparable(phrase)))
    alone = rf"(?<![a-z0-9])(?<!\d[.:](?=\d)){wanted}(?:e?s|{'|'.join(_ENDINGS)})?(?![a-z0-9]|(?<=\d)[.:]\d)"
    return bool(wanted and re.search(alone, fold(comparable(text))))


def denies(text: str) -> bool:
    return bool(pack.pattern("negation").search(fold(text)))


def _in_order(words: list[str]) -> str:
    """One more word may stand between two words, but none between a number and what it counts."""
    words, pattern = [word for word in words if word != _BREAK], " "
    for before, word in zip(["0", *words], words, strict=False):
        is_loose = not (before[0].isdigit() or word[0].isdigit())
        pattern += r"(?:[^\W\d]+ )?" * is_loose + re.escape(word) + " "
    return pattern


def _read(text: str) -> tuple[list[str], list[_Date]]:
    """The content words, with a break for each stop and each date; and the dates."""
    words: list[str] = []
    dates: list[_Date] = []
    months: dict[int, int] = {}
    for piece in paced(_PIECE.finditer(text)):
        if piece["iso"]:
            year, month, day = map(int, piece[0].split("-"))
            dates.append(_Date(month, day, year))
        if piece["iso"] or piece["stop"]:
            words.append(_BREAK)
        elif piece["number"]:
            words.append(re.sub(r"^0+(?=\d)", "", piece[0]))
        elif piece["run"]:
            words += map(" ".join, content_runs(piece[0]))
        elif piece[0] not in _ENDINGS:
            if named := _MONTHS.month(piece[0].strip("()\"'*")):
                months[len(words)] = named
            words += terms(piece[0])
    padded = [*words, "", "", "", ""]
    for at, month in months.items():
        if (near := next((n for n in (at - 1, at + 1) if _is_day(padded[n])), None)) is not None:
            end = max(at, near) + 1
            years = [n for n in (end, end + (padded[end] == _BREAK)) if _is_year(padded[n])][:1]
            dates.append(_Date(month, int(padded[near]), *(int(padded[n]) for n in years)))
            for used in (at, near, *years):
                padded[used] = _BREAK
    return padded[: len(words)], dates


def _is_day(word: str) -> bool:
    return word.isdecimal() and len(word) <= 2


def _is_year(word: str) -> bool:
    return word.isdecimal() and len(word) == 4


def _dates_in_digits(text: str) -> list[_Date]:
    """Those such as 4月2日, where the month is a number and comes before the day."""
    spans = (re.findall(r"\d+", match[0]) for match in pack.pattern("written_date").finditer(text))
    return [
        _Date(*map(int, (*numbers[-2:], *numbers[:-2])))
        for numbers in spans
        if len(numbers) in (2, 3) and _is_day(numbers[-2])
    ]
