"""Dates whose order and calendar follow the device that wrote them, judged from a whole file."""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, time
from functools import lru_cache
from itertools import pairwise

from memory_ledger.language.times import parse_time
from memory_ledger.readers import phones

_ERAS = {name: int(start) for start, names in phones.WORDS["eras"].items() for name in names}
_ERA = phones.literally(list(_ERAS))
_IN_WORDS = r"\d\d? [A-Z][a-z]{2,8},? \d{4}|[A-Z][a-z]{2,8} \d\d?, \d{4}"
DATE = (
    rf"(?:(?:\b{_ERA} ?)?\d{{1,4}}[./-] ?\d\d?[./-] ?{_ERA}?\d{{1,4}}\.?(?:\s?{_ERA}(?!\w))?"
    rf"|{_IN_WORDS})"
)
CLOCK = r"\d\d?(?:[:.]|\sh\s)\d\d(?:(?:[:.]|\smin\s)\d\d)?"

_YEAR_LAST = re.compile(rf"\s*(\d\d?)([./-]) ?(\d\d?)\2 ?{_ERA}?(\d{{1,4}})\b")
_KOREAN = re.compile(r"\d\d\. \d\d?\. \d\d?\.")  # its year comes first, even in two digits
_BUDDHIST_ERA = 543


@lru_cache(maxsize=4096)
def _period(clock: str) -> str:
    """The words around a `CLOCK` that say something."""
    words = re.sub(CLOCK, " ", clock)
    found = re.findall(r"[^\s\d,،:]+", re.sub(r"\.(\s(?=m\b))?", "", words.casefold()))
    return "".join(word for word in found if word not in phones.WORDS["fillers"])


_CENTRES = {_period(w): float(at) for at, each in phones.WORDS["day_periods"].items() for w in each}


def proves_day_first(dates: Iterable[str]) -> bool | None:
    """None if no date shows the order, or if some show each."""
    shown = set()
    for parts in filter(None, map(_YEAR_LAST.match, dates)):
        if int(parts[3]) > 12:
            shown.add(False)
        elif int(parts[1]) > 12 or parts[2] == ".":  # no locale writes month.day.year
            shown.add(True)
    return shown.pop() if len(shown) == 1 else None


def _is_ambiguous(written: str) -> bool:
    parts = _YEAR_LAST.match(written)
    return bool(parts and int(parts[3]) != int(parts[1]) <= 12 >= int(parts[3]))


def year_first(written: str, day_first: bool | None) -> str:
    """A time whose date could be read either way round, rewritten so that it cannot."""
    if day_first is None or not (_is_ambiguous(written) and (parts := _YEAR_LAST.match(written))):
        return written
    day, month = (parts[1], parts[3]) if day_first else (parts[3], parts[1])
    year = parts[4] if parts[4][2:] else datetime.strptime(parts[4].zfill(2), "%y").year
    return f"{year}-{month:0>2}-{day:0>2}{written[parts.end() :]}"


def chat_days(written: Iterable[str], warn: Callable[..., None]) -> dict[str, date]:
    """A messenger's export cannot be corrected at its source, so a doubt is a warning."""
    dates = list(dict.fromkeys(written))

    def oddness(day_first: bool) -> tuple[int, int, bool]:
        """A chat's days run forward and lie close together, and Americans write 3/4/26."""
        steps = [(b - a).days for a, b in pairwise(_day(each, day_first) for each in dates)]
        is_padded = all(re.match(r"\d\d\D+\d\d", each) for each in dates)
        return sum(step < 0 for step in steps), sum(map(abs, steps)), day_first != is_padded

    if _are_year_first(dates):
        warn("date_order", written=dates[0], day=_day(f"20{dates[0]}", False))
        return {each: _day(f"20{each}", False) for each in dates}
    if (day_first := proves_day_first(dates)) is None:
        day_first = min((True, False), key=oddness)
        if unclear := next(filter(_is_ambiguous, dates), ""):
            warn("date_order", written=unclear, day=_day(unclear, day_first))
    return {each: _day(each, day_first) for each in dates}


def _are_year_first(dates: list[str]) -> bool:
    """Such as 26-03-16 and 26-03-17, which would otherwise lie a year apart, as would all others."""
    is_short = all(re.fullmatch(r"[12]\d([/-])\d\d\1\d\d", each) for each in dates)
    return is_short and 2 * len({d[:5] for d in dates}) <= len(dates)


def _day(written: str, day_first: bool) -> date:
    if re.fullmatch(_IN_WORDS, written):
        return parse_time(written, "file").date()
    year, month, day = first, second, third = tuple(map(int, re.findall(r"\d+", written)))
    if first <= 31 and written[0].isdigit() and not _KOREAN.fullmatch(written):
        year, (day, month) = third, (first, second) if day_first else (second, first)
    # No messenger is older than 2009, so each calendar has a range of years to itself.
    if start := _ERAS[era[0]] if (era := re.search(_ERA, written)) else 0:
        year += start
    elif year < 200:
        year += 2000 if year < 52 else 2500 if year < 100 else _ERAS["Minguo"]
    if 1387 < year < 1430:
        from persiantools.jdatetime import JalaliDate  # rarely needed

        return date(*JalaliDate(year, month, day).to_gregorian().timetuple()[:3])  # type: ignore[no-untyped-call]
    if 1430 <= year < 1500:
        from hijridate import Hijri

        return date(*Hijri(year, month, day, validate=False).to_gregorian().datetuple())
    if not 2009 <= (year := year - _BUDDHIST_ERA if year > 2500 else year) < 2100:
        raise ValueError(written)
    return date(year, month, day)


def is_clock(words: str) -> bool:
    """Whether all the words around a `CLOCK` are known."""
    return not (period := _period(words)) or period in _CENTRES


def moment(day: date, clock: str) -> str:
    """`clock` is a `CLOCK` with the words around it. Some phones start the day at 24:00."""
    hour, minute, second, *_ = [*map(int, re.findall(r"\d+", clock)), 0]
    if hour <= 12 and (period := _period(clock)):
        centre = _CENTRES[period]
        hour = min(hour % 12, hour % 12 + 12, key=lambda h: abs((h - centre + 12) % 24 - 12))
    return datetime.combine(day, time(0 if hour == 24 else hour, minute, second)).isoformat()
