"""Finding a user, by id and by name at once."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from memory_ledger.api.memory import Card
from memory_ledger.api.workspace import Owner
from memory_ledger.console.access import reading
from memory_ledger.console.lists import page_of, read_each, scan
from memory_ledger.console.names import NameQuery
from memory_ledger.console.visit import visit

pages = Blueprint("users", __name__)

_USERS_A_PAGE = 25
_SORTED_UNASKED = 1000  # sorting by last chat reads a value for each user


@pages.get("/users")
@reading
def listing() -> str:
    census, query = visit.census, NameQuery(request.args.get("q", ""))
    users = [user for user in census.users if visit.namespace in ("", user.namespace)]
    order = request.args.get("order") or ("recent" if len(users) <= _SORTED_UNASKED else "id")

    def place(user: Owner, card: Card) -> tuple[int, int] | None:
        """None for a user who does not match."""
        rank = query.rank(user.user_id, card)
        size_or_time = {"recent": card.last_time, "size": census.sizes[user]}.get(order, 0)
        return None if rank is None else (rank, -size_or_time)

    to_read = users if query.words or order == "recent" else []
    searched = scan(to_read, lambda user: place(user, census.card(user)))
    # Until their card has been read, a user is known by their id alone.
    places = {user: searched.seen.get(user) or place(user, Card()) for user in users}
    found = {user: at for user, at in places.items() if at}
    page = page_of(sorted(found, key=found.__getitem__), _USERS_A_PAGE)
    cards = read_each(page.rows, census.card)
    return render_template(
        "users.html", order=order, query=query, searched=searched, page=page, cards=cards
    )


@pages.post("/users/relist")
def relist() -> Response:
    namespace, user_id = request.form["namespace"], request.form["user"]
    visit.memory.within(namespace).user(user_id).relist()
    return redirect(url_for("user.profile", namespace=namespace, user=user_id), 303)
