"""Finding a user, by id and by name at once."""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from memory_ledger.api.memory import Card, Listed
from memory_ledger.console.access import reading
from memory_ledger.console.lists import page_of, read_each, scan
from memory_ledger.console.names import NameQuery
from memory_ledger.console.visit import visit

pages = Blueprint("users", __name__)

_USERS_A_PAGE = 25
_SORTED_UNASKED = 1000  # sorting by last chat reads a value for each user


class _Standing(NamedTuple):
    rank: int | None
    last_time: int


@pages.get("/users")
@reading
def listing() -> str:
    memory, query = visit.memory, NameQuery(request.args.get("q", ""))
    census = memory.census()
    users = [user for user in census.users if visit.namespace in ("", user.namespace)]
    order = request.args.get("order") or ("recent" if len(users) <= _SORTED_UNASKED else "id")

    def card(user: Listed) -> Card:
        return memory.within(user.namespace).card(user.user_id)

    def standing(user: Listed, its: Card) -> _Standing:
        return _Standing(query.rank(user.user_id, its), its.last_time * (order == "recent"))

    searched = scan(
        users if query.words or order == "recent" else [], lambda user: standing(user, card(user))
    )
    # Until their card has been read, a user is known by their id alone.
    known = {user: searched.seen.get(user) or standing(user, Card()) for user in users}
    found = sorted(
        (user for user in users if known[user].rank is not None),
        key=lambda user: (
            known[user].rank,
            -known[user].last_time,
            -user.bytes * (order == "size"),
        ),
    )
    page = page_of(found, _USERS_A_PAGE)
    return render_template(
        "users.html",
        census=census,
        order=order,
        query=query,
        searched=searched,
        page=page,
        cards=read_each(page.rows, card),
    )


@pages.post("/users/relist")
def relist() -> Response:
    namespace, user_id = request.form["namespace"], request.form["user"]
    visit.memory.within(namespace).user(user_id).relist()
    return redirect(url_for("user.profile", namespace=namespace, user=user_id), 303)
