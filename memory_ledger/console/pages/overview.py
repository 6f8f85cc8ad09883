"""The store at a glance, and whatever in it needs attention."""

from datetime import date
from heapq import nlargest

from flask import Blueprint, render_template

from memory_ledger.console.lists import page_of, scan
from memory_ledger.console.visit import visit

pages = Blueprint("overview", __name__)

_LARGEST = 5
_NAMESPACES_A_PAGE = 10


@pages.get("/")
def home() -> str:
    census = visit.memory.census()
    return render_template(
        "overview.html",
        census=census,
        namespaces=page_of(census.namespaces, _NAMESPACES_A_PAGE),
        largest=nlargest(_LARGEST, census.users, key=lambda user: user.bytes),
        checked=scan(census.users),
        points=_chart(census.trend),
    )


def _chart(trend: dict[str, int]) -> str:
    """The points of a line in a box of 100 by 100."""
    days = {date.fromisoformat(day).toordinal(): total for day, total in sorted(trend.items())}
    if len(days) < 2:
        return ""
    first, span, top = min(days), max(days) - min(days), max(*days.values(), 1)
    return " ".join(
        f"{100 * (d - first) / span:.1f},{98 - 92 * n / top:.1f}" for d, n in days.items()
    )
