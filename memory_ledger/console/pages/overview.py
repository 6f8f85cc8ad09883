"""The store at a glance, and whatever in it needs attention."""

from dataclasses import replace
from datetime import date
from heapq import nlargest

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from memory_ledger.api.workspace import Owner
from memory_ledger.console.access import address, reading
from memory_ledger.console.lists import scan
from memory_ledger.console.visit import visit

pages = Blueprint("overview", __name__)

_LARGEST = 5


@pages.get("/")
@reading
def home() -> str:
    census, quiet = visit.census, replace(visit.memory, on_warning=lambda _: None)

    def troubles(user: Owner) -> tuple[bool, bool]:
        dossier = quiet.within(user.namespace).user(user.user_id).dossier()
        return dossier.is_damaged, bool(dossier.owed_to_mem0)

    checked = scan(census.users, troubles, at_once=1)  # each is read whole
    return render_template(
        "overview.html",
        census=census,
        largest=nlargest(_LARGEST, census.users, key=census.sizes.__getitem__),
        checked=checked,
        damaged=census.flagged("damaged") + [user for user, (so, _) in checked.seen.items() if so],
        owing=census.flagged("owed_to_mem0")
        + [user for user, (_, so) in checked.seen.items() if so],
        trend=(trend := census.trend()),
        points=_chart(trend),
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


def _chart(trend: dict[str, int]) -> str:
    """The points of a line in a box of 100 by 100."""
    days = {date.fromisoformat(day).toordinal(): total for day, total in sorted(trend.items())}
    if len(days) < 2:
        return ""
    first, span, top = min(days), max(days) - min(days), max(*days.values(), 1)
    return " ".join(
        f"{100 * (d - first) / span:.1f},{98 - 92 * n / top:.1f}" for d, n in days.items()
    )
