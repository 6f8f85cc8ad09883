"""Dates whose order follows the device that wrote them, and so is judged from a whole file."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import date, datetime
from itertools import pairwise

from memory_ledger.base.messages import Message
from memory_ledger.language import pack

DATE = r"\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?"
_MORNING, _LATER = pack.alternatives("before_noon"), pack.alternatives("after_noon")
_HALF = rf"(?i:{_MORNING}|{_LATER})"
CLOCK = rf"(?:{_HALF}\s?)?\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?(?:\s?{_HALF})?"

_YEAR_LAST = re.compile(r"\s*(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)\b")
_BUDDHIST_ERA = 543  # Thai phones count years from it


def proves_day_first(dates: Iterable[str]) -> bool | None:
    """None if no date shows the order, or if some show each."""
    shown = set()
    for written in dates:
        if parts := _YEAR_LAST.match(written):
            if int(parts[3]) > 12:
                shown.add(False)
            elif int(parts[1]) > 12 or parts[2] == ".":  # no locale writes month.day.year
                shown.add(True)
    return shown.pop() if len(shown) == 1 else None


def _likely_day_first(dates: list[str]) -> bool:
    """For a chat's dates: the order in which they run forward, and then lie closest together."""

    def oddness(day_first: bool) -> tuple[int, int]:
        days = [_day(written, day_first).toordinal() for written in dates]
        steps = [later - earlier for earlier, later in pairwise(days)]
        return sum(step < 0 for step in steps), sum(map(abs, steps))

    if oddness(True) != oddness(False):
        return oddness(True) < oddness(False)
    return all(re.match(r"\d\d\D+\d\d", written) for written in dates)  # Americans write 3/4/26


def _is_ambiguous(written: str) -> bool:
    parts = _YEAR_LAST.match(written)
    return bool(
        parts and int(parts[1]) != int(parts[3]) and max(int(parts[1]), int(parts[3])) <= 12
    )


def year_first(written: str, day_first: bool | None) -> str:
    """A time whose date could be read either way round, rewritten so that it cannot."""
    if day_first is None or not (_is_ambiguous(written) and (parts := _YEAR_LAST.match(written))):
        return written
    try:
        return f"{_day(parts[0], day_first)}{written[parts.end() :]}"
    except ValueError:
        return written


def moment(day: str, clock: str, day_first: bool) -> str:
    """From a match of `DATE` and one of `CLOCK`."""
    hour, minute, second, *_ = [*map(int, re.findall(r"\d+", clock)), 0]
    if half := re.search(_HALF, unicodedata.normalize("NFKC", clock)):
        is_later = re.fullmatch(_LATER, half[0], re.IGNORECASE)
        hour = hour % 12 + (12 if is_later else 0)
    on = _day(day, day_first)
    return datetime(on.year, on.month, on.day, hour, minute, second).isoformat()


def _day(written: str, day_first: bool) -> date:
    first, second, third = map(int, re.findall(r"\d+", written))
    if first > 31:
        year, month, day = first, second, third
    else:
        year, (day, month) = third, (first, second) if day_first else (second, first)
    return date(
        year + 2000 if year < 100 else year - _BUDDHIST_ERA if year > 2400 else year, month, day
    )


def chat_day_first(dates: list[str], warn: Callable[[str], None]) -> bool:
    """A messenger's export cannot be corrected at its source, so a doubt is a warning."""
    if (proven := proves_day_first(dates)) is not None:
        return proven
    day_first = _likely_day_first(dates)
    if unclear := next(filter(_is_ambiguous, dates), ""):
        warn(Message("readers.date_order", written=unclear, day=_day(unclear, day_first)))
    return day_first
