"""Finds the stretch of time that a question names: "last week", 「先月」, "since March"."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from memory_ledger.language.calendars import DAY, WHEN, Calendar, Mention, Span, calendars_for
from memory_ledger.language.spelling import fold

_EARLIEST = date(1971, 1, 1)
_END_OF_A_LEAP_YEAR = date(2024, 12, 31)
_MOST_MENTIONS = 20


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime
    wording: str = ""
    coming: Span | None = None
    """The next "Friday" or "May", which a question about plans means by the same words."""

    def holds_event(self, day_or_month: str) -> bool:
        """Whether an event dated 2026-03-14, or 2026-03, may be the one asked about."""
        spans = [Span(self.start.date(), self.end.date()), *filter(None, [self.coming])]
        size = len(day_or_month)
        return size > 0 and any(
            str(span.first)[:size] <= day_or_month <= str(span.after - DAY)[:size] for span in spans
        )


def find_period(question: str, now: datetime) -> Period | None:
    """Days, weeks (from Monday) and months are those of `now`'s time zone."""
    text, today = fold(question).replace(WHEN, " "), now.date()
    found = [each for c in calendars_for(text) for each in _readings(c, text, today)]
    if not found:
        return None
    best = max(found, key=lambda mention: mention.end - mention.start)
    start, end = (
        datetime.combine(day, time(), now.tzinfo) for day in (best.span.first, best.span.after)
    )
    coming = best.coming or (best.span.shifted(1) if best.span.cycle else None)
    return Period(start, end, text[best.start : best.end], coming)


def _readings(calendar: Calendar, text: str, today: date) -> Iterator[Mention]:
    mentions = _apart(list(calendar.mentions(text, today)))[:_MOST_MENTIONS]
    yield from (mention for mention in mentions if not mention.is_bare)
    # Each mention becomes one sign, so that a template need not repeat the forms of a date.
    signs, places = text, list(range(len(text) + 1))
    for mention in reversed(mentions):
        signs = signs[: mention.start] + WHEN + signs[mention.end :]
        del places[mention.start + 1 : mention.end]
    for rule in ("between", "just_before", "since", "after", "before", "until", "during"):
        for match in calendar.matches(rule, signs) if mentions else ():
            start, end = places[match.start()], places[match.end()]
            spans = [mention.span for mention in mentions if start <= mention.start < end]
            with suppress(ValueError, OverflowError):  # "the five thousand years before March"
                span = _combined(rule, spans[0], spans[-1], calendar.length(match), today)
                is_deadline = rule in ("before", "until") and spans[0].cycle
                coming = Span(today, spans[0].shifted(1).after) if is_deadline else None
                yield Mention(start, end, span, False, coming)


def _combined(rule: str, one: Span, last: Span, length: relativedelta, today: date) -> Span:
    match rule:
        case "between":
            return _between(one, last)
        case "just_before":
            return Span(last.first - length, last.first + DAY)
        case "since":
            return Span(one.first, max(today + DAY, one.after))
        case "after":
            return Span(one.after, max(today, one.after) + DAY)
        case "before" | "until":
            return Span(_EARLIEST, one.first if rule == "before" else one.after)
    return one


def _between(one: Span, other: Span) -> Span:
    """An end that leaves its year or week open takes it from the other end."""
    if other.cycle and (not one.cycle or _days(other) < _days(one)):
        other = _latest_by(other, one.first - DAY).shifted(1)
    elif one.cycle:
        one = _latest_by(one, other.first)
    return Span(min(one.first, other.first), max(one.after, other.after))


def _days(recurring: Span) -> int:
    """Roughly, in its cycle."""
    return (recurring.shifted(1).first - recurring.first) // timedelta(20)


def _latest_by(span: Span, day: date) -> Span:
    cycle = span.shifted(1).first - span.first
    span = span.shifted((day - span.first) // cycle)  # most of the way
    while span.first <= day:
        span = span.shifted(1)
    while span.first > day:
        span = span.shifted(-1)
    return span


def _apart(mentions: list[Mention]) -> list[Mention]:
    """In order, and of those that overlap only the longest."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda each: (each.start - each.end, each.is_bare))[:200]:
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    return sorted(kept, key=lambda each: each.start)


def _dates(folded: str) -> list[Mention]:
    found = (
        m for c in calendars_for(folded) for m in c.mentions(folded, _END_OF_A_LEAP_YEAR, "date")
    )
    return _apart([mention for mention in found if mention.span.after == mention.span.first + DAY])


def days_in(text: str) -> set[tuple[int, int]]:
    """The month and day of each date in the text."""
    return {(each.span.first.month, each.span.first.day) for each in _dates(fold(text))}


def without_dates(text: str) -> str:
    folded = fold(text)
    for mention in reversed(_dates(folded)):
        folded = f"{folded[: mention.start]} {folded[mention.end :]}"
    return folded
