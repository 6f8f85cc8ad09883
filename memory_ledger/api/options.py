"""The defaults and choices of the use cases' parameters, which the tools and commands share."""

from collections.abc import Iterable

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting.places import GRACE_DAYS as GRACE_DAYS
from memory_ledger.log.teams import SHARED as SHARED
from memory_ledger.profile import draft
from memory_ledger.search.context.fact_index import LAYOUTS as LAYOUTS
from memory_ledger.search.recall import DEFAULT_MAX_CHARS as DEFAULT_MAX_CHARS
from memory_ledger.search.recall import SOURCES as SOURCES
from memory_ledger.turn.prompts import FAILED as FAILED
from memory_ledger.turn.recollection import WINDOW as WINDOW

PROFILE_CHARS = draft.DEFAULT_MAX_CHARS
FORGET_MODES = ("erase", "hide", "restore")
MOST_GRACE_DAYS = 3650


def check_limits(high: int = 10**9, /, **given: int | None) -> None:
    """Of how long, or how much, is kept. A -1 that was meant as no limit would erase everything."""
    for parameter, number in given.items():
        if number is not None and not (isinstance(number, int) and 0 <= number <= high):
            raise InputError(parameter, Message("api.not_a_limit", high=high, given=number))


def listed(texts: Iterable[str]) -> tuple[str, ...]:
    """One text is not a list of its letters."""
    return (texts,) if isinstance(texts, str) and texts else tuple(texts)
