"""The store at a glance, and whatever in it needs attention."""

from datetime import date
from heapq import nlargest

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from memory_ledger.api.memory import Census, Listed
from memory_ledger.console.access import address, reading
from memory_ledger.console.lists import Scan, page_of, scan
from memory_ledger.console.visit import visit

pages = Blueprint("overview", __name__)

_LARGEST = 5
_NAMESPACES_A_PAGE = 10


@pages.get("/")
@reading
def home() -> str:
    memory = visit.memory
    census = memory.census()

    def troubles(user: Listed) -> dict[str, bool]:
        glance = memory.within(user.namespace).user(user.user_id).glance()
        return {"damaged": glance.is_damaged, "owing": bool(glance.owed_to_mem0)}

    checked = scan(census.users, troubles, at_once=1)  # each is read whole
    return render_template(
        "overview.html",
        census=census,
        namespaces=page_of(census.namespaces, _NAMESPACES_A_PAGE),
        largest=nlargest(_LARGEST, census.users, key=lambda user: user.bytes),
        checked=checked,
        troubled=_troubled(census, checked),
        points=_chart(census.trend),
    )


@pages.post("/label")
def label() -> Response:
    visit.memory.within(visit.namespace).set_label(request.form["value"])
    return redirect(url_for("overview.home", page=request.args.get("page")), 303)


@pages.post("/own-page")
def switch_own_page() -> Response:
    links = visit.site.links or abort(404)
    if request.form["turn"] == "on":
        links.turn_on(address())
    else:
        links.turn_off()
    return redirect(url_for("overview.home"), 303)


def _troubled(census: Census, checked: Scan[dict[str, bool]]) -> dict[Listed, set[str]]:
    """Those whom the register has flagged, and those whom the scan has found."""
    troubled: dict[Listed, set[str]] = {}
    for trouble, flagged in (("damaged", census.damaged), ("owing", census.owing_mem0)):
        for user in flagged + [user for user, has in checked.seen.items() if has[trouble]]:
            troubled.setdefault(user, set()).add(trouble)
    return troubled


def _chart(trend: dict[str, int]) -> str:
    """The points of a line in a box of 100 by 100."""
    days = {date.fromisoformat(day).toordinal(): total for day, total in sorted(trend.items())}
    if len(days) < 2:
        return ""
    first, span, top = min(days), max(days) - min(days), max(*days.values(), 1)
    return " ".join(
        f"{100 * (d - first) / span:.1f},{98 - 92 * n / top:.1f}" for d, n in days.items()
    )
