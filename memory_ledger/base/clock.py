"""Stored times are whole seconds since the epoch."""

from datetime import UTC, datetime, timedelta, tzinfo


def local_time(seconds: int, zone: tzinfo = UTC) -> datetime:
    return (datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)).astimezone(zone)


def iso(seconds: int, zone: tzinfo = UTC) -> str:
    return local_time(seconds, zone).isoformat()
