"""Finds the stretch of time that a question names: "last week", 「先月」, "in May 2023"."""

import calendar
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from dateutil.relativedelta import relativedelta

from memory_ledger.language.numbers import NUMBER_WORDS, han_number
from memory_ledger.language.terms import fold


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime
    wording: str = ""


_MONTHS = """january february march april may june july august september october november
    december""".split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.?)"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_COUNTS = NUMBER_WORDS | {"a": 1, "an": 1, "a couple of": 2, "couple of": 2, "a few": 3, "few": 3}
_COUNT_WORDS = "|".join(sorted(_COUNTS, key=len, reverse=True))
_COUNT = rf"(?P<count>\d{{1,3}}|\b(?:{_COUNT_WORDS})|[一二两三四五六七八九十]{{1,3}})"
_WITHIN = r"(?:\bpast|\bthe last|\blast(?= \S+ \w+s\b)|過去|过去|最近|この|ここ)"
_UNITS = {
    "day": "days?|日間?|天|일",
    "week": "weeks?|週間?|个?星期|周|주일?",
    "month": "months?|[ヶかカケヵ个個]月間?|개월|달",
    "year": "years?|年間?|년",
}
_UNIT = "(?:" + "|".join(f"(?P<{unit}>{words})" for unit, words in _UNITS.items()) + ")"
# Longer wordings come before those that they contain.
_NAMED = (
    ("day", 2, "day before yesterday|一昨日|おととい|前天|그저께"),
    ("day", 1, "yesterday|last night|昨日|きのう|昨夜|昨晩|昨天|昨晚|어제"),
    ("day", 0, "today|this morning|今日|今朝|今天|오늘"),
    ("weekend", 1, "(last|past) weekend|先週末|先周末|上个?周末|지난 ?주말"),
    ("week", 2, "week before last|先々週|上上个?(周|星期)"),
    ("week", 1, "last week|先周|上个?(周|週|星期)|지난 ?주"),
    ("week", 0, "this week|今周|这个?(周|星期)|本周|이번 ?주"),
    ("month", 2, "先々月|上上个?月"),
    ("month", 1, "last month|先月|上[个個]?月|지난 ?달"),
    ("month", 0, "this month|今月|这个月|本月|이번 ?달"),
    ("year", 2, "一昨年|おととし"),
    ("year", 1, "last year|去年|昨年|작년"),
    ("year", 0, "this year|今年|올해"),
)


def _span(unit: str, count: int) -> relativedelta:
    return relativedelta(**{f"{unit}s": count})  # type: ignore[arg-type]


def _calendar_unit(today: datetime, unit: str, back: int) -> Period:
    if unit == "weekend":
        monday = _calendar_unit(today, "week", 0).start
        return Period(monday - timedelta(days=2), monday)
    start = {
        "day": today,
        "week": today - timedelta(days=today.weekday()),
        "month": today.replace(day=1),
        "year": today.replace(month=1, day=1),
    }[unit] - _span(unit, back)
    return Period(start, start + _span(unit, 1))


def _amount(match: re.Match[str]) -> tuple[str, int]:
    written = match["count"] or "1"
    count = int(written) if written.isdigit() else _COUNTS.get(written) or han_number(written)
    return next(unit for unit in _UNITS if match[unit]), count


def _ago(match: re.Match[str], today: datetime) -> Period:
    unit, count = _amount(match)
    slack = timedelta(days={"day": 0, "week": 3, "month": 15, "year": 180}[unit])
    then = today - _span(unit, count)
    return Period(then - slack, then + slack + timedelta(days=1))


def _within(match: re.Match[str], today: datetime) -> Period:
    return Period(today - _span(*_amount(match)), today + timedelta(days=1))


def _weekday(match: re.Match[str], today: datetime) -> Period:
    return _calendar_unit(today, "day", (today.weekday() - _WEEKDAYS.index(match[1])) % 7 or 7)


def _date(match: re.Match[str], today: datetime) -> Period:
    parts = match.groupdict()
    written = parts.get("month") or "1"
    month = int(written) if written.isdigit() else [m[:3] for m in _MONTHS].index(written[:3]) + 1
    if parts.get("year"):
        year = int(parts["year"])
    else:  # the latest such date that has begun
        is_ahead = (month, int(parts.get("day") or 1)) > (today.month, today.day)
        year = today.year - (is_ahead or bool(parts.get("last")))
    day = min(int(parts.get("day") or 1), calendar.monthrange(year, month)[1])
    unit = "day" if parts.get("day") else "month" if parts.get("month") else "year"
    return _calendar_unit(today.replace(year=year, month=month, day=day), unit, 0)


type _Resolver = Callable[[re.Match[str], datetime], Period]
_RULES: list[tuple[str, _Resolver]] = [
    (rf"\b{_YEAR}[-/](?P<month>\d{{1,2}})(?:[-/]{_DAY})?\b", _date),
    (
        rf"(?:{_YEAR}[年년] ?|(?P<last>去年|昨年)の?)?(?<!\d)(?P<month>\d{{1,2}})[月월] ?(?:{_DAY}[日号일])?",
        _date,
    ),
    (rf"\b{_DAY} (?:of )?{_MONTH}(?:,? ?{_YEAR})?(?!\w)", _date),
    (rf"\b{_MONTH} {_DAY}\b(?:,? ?{_YEAR})?", _date),
    (rf"\b{_MONTH},? (?:of )?{_YEAR}", _date),
    (rf"\b(?:in|during|of|last|early|late|mid)[ -]{_MONTH}(?!\w)", _date),
    (rf"{_COUNT} ?{_UNIT} ?(?:ago|前|전)", _ago),
    (
        rf"{_WITHIN} ?{_COUNT}? ?{_UNIT}(?![a-z]| of)",
        _within,
    ),
    (rf"\b(?:last|on) ({'|'.join(_WEEKDAYS)})\b", _weekday),
    *(
        (words, lambda _, today, unit=unit, back=back: _calendar_unit(today, unit, back))
        for unit, back, words in _NAMED
    ),
    (rf"\b(?:in|during) {_YEAR}\b", _date),
    (rf"{_YEAR}[年년]", _date),
]
_COMPILED = [(re.compile(pattern), resolve) for pattern, resolve in _RULES]
_DATES = re.compile("|".join(re.sub(r"\?P<\w+>", "?:", rule) for rule, _ in _RULES[:4]))


def find_period(question: str, now: datetime) -> Period | None:
    """Days, weeks (from Monday) and months are those of `now`'s time zone."""
    text, today = fold(question), now.replace(hour=0, minute=0, second=0, microsecond=0)
    for pattern, resolve in _COMPILED:
        if match := pattern.search(text):
            try:
                period = resolve(match, today)
            except ValueError:  # only looked like a date
                continue
            return Period(period.start, period.end, match[0])
    return None


def days_in(text: str) -> set[tuple[int, int]]:
    """The month and day of each date in the text."""
    leap_year_end = datetime(2024, 12, 31)
    found = set()
    for match in _DATES.finditer(fold(text)):
        if period := find_period(match[0], leap_year_end):
            found.add((period.start.month, period.start.day))
    return found


def without_dates(text: str) -> str:
    return _DATES.sub(" ", fold(text))
