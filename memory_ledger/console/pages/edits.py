"""The operator's changes to one user. Ids travel in the address, where no browser rewrites them."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from memory_ledger.api.profiles import items_of
from memory_ledger.api.results import Forgotten
from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.literals import parse_literal
from memory_ledger.console.pages.user import nobody
from memory_ledger.console.visit import visit

pages = Blueprint("edits", __name__, url_prefix="/user")

# For a value that is not text, when the bot's own schema is not known: it declares no real field.
_ANY_PROFILE = {"type": "object", "properties": {"-": {}}}


def _typed() -> str:
    return request.form.get("value", "").replace("\r\n", "\n").strip()


@pages.post("/field")
def set_field() -> Response | str:
    if not (visit.dossier.is_stored or "confirmed" in request.form):
        return nobody()
    name = request.args.get("field") or request.form["field"].strip()
    value = _like(visit.dossier.fields().get(name), _typed())
    schema = visit.schema or (None if isinstance(value, str) else _ANY_PROFILE)
    visit.user.set_field(name, value, schema=schema)
    visit.dismiss("admin.no_memory")
    return visit.done("saved", "user.profile")


def _like(held: Any, text: str) -> Any:
    """A list stays a list, with a line for each item, and a number stays a number."""
    if isinstance(held, list):
        return [
            _like(next(iter(held), ""), line.strip()) for line in text.splitlines() if line.strip()
        ]
    if items_of(held) and not isinstance(held, str):
        with suppress(ValueError):
            return parse_literal(text)
    return text


@pages.post("/undo")
def undo() -> Response | str:
    visit.user.undo(request.args.get("version", 0, int))
    return visit.done("undone", "user.profile")


@pages.post("/fact")
def state_fact() -> Response | str:
    if fact_id := request.args.get("id"):
        visit.user.correct_fact(fact_id, _typed())
    else:
        visit.user.add_fact(_typed())
    return visit.done("saved", "user.facts")


@pages.post("/remove-fact")
def remove_fact() -> Response | str:
    visit.user.remove_fact(request.args["id"])
    return visit.done("removed", "user.facts")


@pages.post("/unhide")
def unhide() -> Response | str:
    if not visit.user.forget(ids=[request.args["id"]], mode="restore").forgotten:
        abort(409, "not_hidden")
    return visit.done("unhidden", "user.hidden")


@pages.post("/repair")
def repair() -> str:
    return render_template("repaired.html", repaired=visit.user.repair())


@pages.post("/sync")
def sync_mem0() -> Response | str:
    visit.user.sync_mem0()
    return visit.done("synced", "user.profile")


@pages.post("/erase")
def preview_erasure() -> str:
    """All that would go, before the confirmation."""
    try:
        going = _forget(dry_run=True)
    except DamagedRecordError:
        if request.args["scope"] not in ("user", "everywhere"):
            raise
        going = None  # it cannot be listed, but it can be erased
    return render_template("erase.html", going=going)


@pages.post("/erase-now")
def erase() -> str:
    if not request.form.get("confirmed"):
        abort(400, "unconfirmed")
    return render_template("erased.html", gone=_forget(dry_run=False))


def _forget(*, dry_run: bool) -> dict[str, Forgotten]:
    """By namespace."""
    match request.args["scope"]:
        case "item":
            result = visit.user.forget(ids=request.args.getlist("id"), dry_run=dry_run)
        case "chat":
            result = visit.user.forget(chat=request.args["id"], dry_run=dry_run)
        case "phrase":
            result = visit.user.forget(request.form["phrase"], dry_run=dry_run)
        case "user":
            result = visit.user.forget(everything=True, dry_run=dry_run)
        case "everywhere":
            memory = visit.memory.within(visit.namespace)
            return memory.forget_everywhere(visit.user_id, dry_run=dry_run)
        case _:
            abort(400)
    return {visit.namespace: result}
