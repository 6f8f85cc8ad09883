"""Reads one language's names for stretches of time, from the templates in its pack."""

import re
from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache, cached_property
from itertools import count

from dateutil.relativedelta import relativedelta

from memory_ledger.language.numbers import numerals
from memory_ledger.language.pack import Pack, any_of, in_common_letters, packs

WHEN = "\0"  # stands for a mention, in the templates that combine mentions
DAY, WEEK = relativedelta(days=1), relativedelta(weeks=1)
MONTH, YEAR = relativedelta(months=1), relativedelta(years=1)
_UNITS = (DAY, WEEK, MONTH, YEAR)
_SLACK_DAYS = (0, 3, 15, 180)  # "two weeks ago" is seldom exact
_RULE = re.compile(r"(date|weekday|weekend|day|week|month|year|ago|within|bare)([+-]\d)?")
_YEAR = r"(?<!\d)(?P<year>(?:19|20)\d\d)(?!\d)"


@dataclass(frozen=True)
class Span:
    first: date
    after: date
    """The day after the last."""
    cycle: relativedelta | None = None
    """How it recurs, if the words leave that open: "Friday", "in May"."""

    def __post_init__(self) -> None:
        if self.first.year < 1900:
            raise ValueError("history, and no time in anyone's life")

    def shifted(self, cycles: int) -> "Span":
        step = (self.cycle or relativedelta()) * cycles
        return replace(self, first=self.first + step, after=self.after + step)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    span: Span
    is_bare: bool
    """A word such as "May", which names a time only after "since" and the like."""
    coming: Span | None = None
    """What the words mean in a question about plans: "before Friday"."""


class Calendar:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._templates = {
            name: [in_common_letters(each) for each in listed]
            for name, listed in pack.calendar.items()
        }
        self._vague = pack.pairs("vague_counts")
        signs = [
            template
            for name, listed in self._templates.items()
            for template in listed
            if name in ("months", "weekdays", "units", "signs")
            or (_RULE.fullmatch(name) and "{" not in template)
        ]
        self.signs = re.compile(any_of([*signs, _YEAR]))
        """Every mention holds one of these."""

    @cached_property
    def _slots(self) -> dict[str, str]:
        spelt = any_of(
            [r"\d{1,3}", *(rf"(?<![a-z]){w}" for w in sorted(self._vague, key=len)[::-1])]
        )
        spelt += f"|{numerals(self._pack).spelt}"
        figure = rf"(?<!\d)\d\d?(?!\d)|{any_of(self._templates.get('figure', []))}"
        return {
            "year": _YEAR,
            "month": f"(?P<month>{any_of(self._templates.get('months', []))})",
            "month_number": f"(?P<month_number>{figure})",
            "day": f"(?P<day>{figure})",
            "last_day": f"(?P<last_day>{figure})",
            "weekday": f"(?P<weekday>{any_of(self._templates['weekdays'])})",
            "unit": f"(?P<unit>{any_of(self._templates['units'])})",
            "count": rf"(?<!\d)(?P<count>{spelt})",
            "when": WHEN,
        }

    @cached_property
    def _compiled(self) -> dict[str, list[re.Pattern[str]]]:
        def filled(template: str) -> re.Pattern[str]:
            return re.compile(re.sub(r"\{([a-z_]+)\}", lambda m: self._slots[m[1]], template))

        return {name: list(map(filled, listed)) for name, listed in self._templates.items()}

    def matches(self, name: str, text: str) -> Iterator[re.Match[str]]:
        for pattern in self._compiled.get(name, ()):
            yield from pattern.finditer(text)

    def mentions(self, folded: str, today: date, only: str = "") -> Iterator[Mention]:
        for rule in filter(None, map(_RULE.fullmatch, [only] if only else self._templates)):
            offset = int(rule[2]) if rule[2] else None
            for match in self.matches(rule[0], folded):
                with suppress(ValueError, OverflowError):  # only looked like a date
                    span = self._span(rule[1], offset, match, today)
                    yield Mention(match.start(), match.end(), span, rule[1] == "bare")

    def length(self, match: re.Match[str]) -> relativedelta:
        """Of "three days"; a week where no unit is named."""
        parts = match.groupdict()
        unit = _UNITS[self._place("units", parts["unit"])] if parts.get("unit") else WEEK
        return unit * self._number(parts.get("count") or "1")

    def _span(self, rule: str, offset: int | None, match: re.Match[str], today: date) -> Span:
        parts, monday = match.groupdict(), today - timedelta(today.weekday())
        if parts.get("weekday"):
            weekday = self._place("weekdays", parts["weekday"])
            if offset is None:
                day = today - timedelta((today.weekday() - weekday) % 7 or 7)
                return Span(day, day + DAY, WEEK)
            day = monday + timedelta(7 * offset + weekday)
            return Span(day, day + DAY)
        if rule in ("date", "bare"):
            return self._date(parts, offset, today)
        if rule == "within":
            return Span(today - self.length(match), today + DAY)
        if rule == "ago":
            slack = timedelta(_SLACK_DAYS[self._place("units", parts["unit"])])
            then = today - self.length(match)
            return Span(then - slack, then + slack + DAY)
        start, step, length = {
            "day": (today, DAY, DAY),
            "week": (monday, WEEK, WEEK),
            "weekend": (monday + DAY * 5, WEEK, DAY * 2),
            "month": (today.replace(day=1), MONTH, MONTH),
            "year": (today.replace(month=1, day=1), YEAR, YEAR),
        }[rule]
        start += step * (offset or 0)
        return Span(start, start + length)

    def _date(self, parts: dict[str, str], years: int | None, today: date) -> Span:
        numbers = {
            name: self._place("months", written) + 1 if name == "month" else self._number(written)
            for name, written in parts.items()
            if written
        }
        month, day = numbers.get("month") or numbers.get("month_number"), numbers.get("day")
        year, cycle = numbers.get("year", today.year + (years or 0)), None
        if month is None and day is None:
            return Span(date(year, 1, 1), date(year + 1, 1, 1))
        if month is None:  # the latest such day
            earlier = (today + relativedelta(day=1, months=-back) for back in count())
            fitting = (m.replace(day=day or 0) for m in earlier if _has_day(m, day or 0))
            first = next(each for each in fitting if each <= today)
            return Span(first, first + DAY, MONTH)
        if "year" not in numbers and years is None:  # the latest such date that has begun
            year, cycle = year - ((month, day or 1) > (today.month, today.day)), YEAR
            year -= year % 4 if (month, day) == (2, 29) else 0
        first = date(year, month, 1 if day is None else day)
        last = first.replace(day=max(numbers.get("last_day", 0), first.day))
        return Span(first, last + DAY if day else first + MONTH, cycle)

    def _place(self, name: str, written: str) -> int:
        listed = enumerate(self._compiled[name])
        return next(place for place, pattern in listed if pattern.fullmatch(written))

    def _number(self, written: str) -> int:
        if written.isdigit() or written in self._vague:
            return int(self._vague.get(written, written))
        return int(numerals(self._pack).value(written))


def _has_day(month: date, day: int) -> bool:
    return min(day, 31) <= monthrange(month.year, month.month)[1]


@cache
def _calendars() -> list[Calendar]:
    return [Calendar(pack) for pack in packs().values() if pack.calendar]


def calendars_for(folded: str) -> list[Calendar]:
    """Those that may find something in it. Most messages name no time, and cost only this."""
    return [calendar for calendar in _calendars() if calendar.signs.search(folded)]
