"""Erasing: first a preview of all that would go, then the confirmation."""

from flask import Blueprint, abort, render_template, request

from memory_ledger.api.results import Forgotten
from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.console.visit import visit

pages = Blueprint("erasing", __name__, url_prefix="/user")


@pages.post("/erase")
def preview() -> str:
    try:
        going = _forget(dry_run=True)
    except DamagedRecordError:
        if request.args["scope"] not in ("user", "everywhere"):
            raise
        going = None  # it cannot be listed, but it can be erased
    return render_template("erase.html", going=going)


@pages.post("/erase-now")
def confirm() -> str:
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
