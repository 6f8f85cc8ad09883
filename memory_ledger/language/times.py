"""Reads times and time zones as people and programs write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.language.pack import packs

_OFFSET = re.compile(r"(?:UTC|GMT)?\s*([+-])(\d{1,2})(?::?(\d\d))?", re.IGNORECASE)
_EPOCH = re.compile(r"(\d{9,10}|\d{13})(\.\d+)?")  # twelve digits are a date and a time
_SPREADSHEET_DAYS = re.compile(r"[3-6]\d{4}(\.\d+)?")  # a date cell that lost its format
_REWRITES = [
    (re.compile(found), instead)
    for pack in packs().values()
    for found, instead in pack.time_rewrites.items()
]
_DAY_OR_MONTH_FIRST = re.compile(r"(\d{1,2})[/.-](\d{1,2})[/.-]\d{2,4}\b")
# Only names with one meaning: CST and IST leave a time in the builder's zone.
_ZONE_HOURS = {"JST": 9, "KST": 9, "HKT": 8, "SGT": 8, "CET": 1, "CEST": 2}
_ZONE_HOURS |= {"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_WITHOUT_SUMMER_TIME = {"jst": "Asia/Tokyo", "kst": "Asia/Seoul", "hkt": "Asia/Hong_Kong"}
# A zone is kept, and a weekday or a zone's long name is not.
_IN_BRACKETS = re.compile(rf"\((?:((?:UTC|GMT)[\d:+-]*|{'|'.join(_ZONE_HOURS)})|[^)]{{1,40}})\)")
# dateutil takes GMT+9 to lie west of Greenwich, as POSIX does, and refuses "+0800 CST".
_NAMED_OFFSET = re.compile(r"(?:(?:UTC|GMT) ?|(?<= ))([+-]\d\d?(?::?\d\d)?)(?: +[A-Z]{3,4}\b)?")


def parse_zone(name: str) -> tzinfo:
    """An IANA name or an offset such as +09:00, in any case and width."""
    typed = unicodedata.normalize("NFKC", name).replace("−", "-")
    try:
        if offset := _OFFSET.fullmatch(typed):
            span = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
            return timezone(-span if offset[1] == "-" else span)
        with suppress(KeyError):
            return ZoneInfo(typed)
        return ZoneInfo(_zone_names()[typed.lower()])
    except (KeyError, ValueError, OSError):
        raise InputError("timezone", Message("language.not_a_zone", name=name)) from None


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()} | _WITHOUT_SUMMER_TIME


def parse_time(value: object, parameter: str, zone: tzinfo = UTC) -> datetime:
    """A date as people and programs write it. One without an offset is taken to be in `zone`."""
    try:
        moment = _parse(str(value))
        moment.utcoffset()  # raises for one of over a day
        if not 1900 <= moment.year <= 3000:
            raise ValueError(Message("language.year_out_of_range"))
    except (ValueError, OverflowError, OSError) as error:
        cause = [known for known in error.args if isinstance(known, Message)]
        problem = Message("language.not_a_time", written=str(value)[:80], cause=cause)
        raise InputError(parameter, problem) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


@lru_cache(maxsize=256)
def _parse(written: str) -> datetime:
    text = unicodedata.normalize("NFKC", written).strip()
    if _EPOCH.fullmatch(text):
        number = float(text)
        return datetime.fromtimestamp(number / 1000 if number > 1e11 else number, UTC)
    if _SPREADSHEET_DAYS.fullmatch(text):
        return datetime(1899, 12, 30) + timedelta(seconds=round(float(text) * 86_400))
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        pass
    text = _NAMED_OFFSET.sub(r"\1", _IN_BRACKETS.sub(r" \1 ", text)).strip()
    for found, instead in _REWRITES:
        text = found.sub(instead, text)
    if parts := _DAY_OR_MONTH_FIRST.match(text):
        first, second = int(parts[1]), int(parts[2])
        if first != second and max(first, second) <= 12:
            raise ValueError(Message("language.day_or_month"))
    # dateutil fills gaps from a default; two defaults that disagree expose any gap.
    one, other = (
        parser.parse(text, default=default, tzinfos=_offset_of)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
    )
    if one != other:
        raise ValueError(Message("language.part_of_a_date"))
    return one


def _offset_of(name: str | None, seconds: int | None) -> int | None:
    return 3600 * _ZONE_HOURS[name] if seconds is None and name in _ZONE_HOURS else seconds
