"""The page as a WSGI application. A deed is posted to the view that is to be shown after it.

A GET gives an empty frame. Its script posts the link's key with each request, so there is no cookie
for another page on Dify's origin to ride on, and an operator's cookie opens nothing here.
"""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Response, abort, g, render_template, request
from werkzeug.exceptions import HTTPException

from memory_ledger.api.links import PATH
from memory_ledger.base.errors import DamagedRecordError, InputError, LedgerError
from memory_ledger.console import web
from memory_ledger.console.lists import chat_holding
from memory_ledger.console.own.guest import Guest, guest
from memory_ledger.console.search import matching
from memory_ledger.console.site import Site

_app = web.Pages(
    __name__,
    ["inline/console.css", "own/inline/own.css"],
    "own/inline/own.js",
    {"Referrer-Policy": "no-referrer", "Cross-Origin-Opener-Policy": "same-origin"},
)


def serve(site: Site, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    return _app.serve(Guest(site), environ, start_response)


@_app.before_request
def _admit() -> str | None:
    if request.method != "POST":
        return render_template("own/frame.html")
    if guest.shown.store != guest.own.store:
        abort(421)
    if guest.has_ended():
        abort(403)
    return _do(request.form["do"]) if request.endpoint and "do" in request.form else None


def _do(deed: str) -> str | None:
    """Returns the last page, if the deed ends the link."""
    form, own = request.form, guest.own
    match deed:
        case "correct":
            own.correct(form["id"], form["value"].replace("\r\n", "\n"))
        case "forget":
            g.gone, g.terms = own.forget(form["scope"], form["id"], at_once="at_once" in form)
            is_erased = g.terms.erase_at == g.terms.time and not g.gone.unreached
            deed = "nothing" if not g.gone.rows else "erase" if is_erased else deed
            if guest.has_ended():
                return render_template("own/ended.html", deed="erase_everything")
        case "bring_back":
            deed = deed if own.bring_back(form["id"]).rows else "nothing"
        case "pause":
            guest.user.pause()
        case "resume":
            guest.user.resume()
        case "revoke":
            guest.links.revoke(own.owner)
            return render_template("own/ended.html", deed=deed)
        case _:
            abort(400)
    g.deed = deed
    return None


def _view(template: str, **values: object) -> str:
    return render_template(f"own/{template}.html", dossier=guest.dossier, **values)


@_app.post(f"{PATH}/")
def home() -> str:
    return _view("home", sections=guest.dossier.sections())


@_app.post(f"{PATH}/all/<name>")
def section(name: str) -> str:
    sections = guest.dossier.sections()
    return _view("section", name=name, rows=sections[name]) if name in sections else abort(404)


@_app.post(f"{PATH}/search")
def search() -> str:
    sections = {name: matching(rows) for name, rows in guest.dossier.sections().items()}
    return _view("search", sections=sections, turns=matching(guest.dossier.turns())[::-1])


@_app.post(f"{PATH}/chats")
def chats() -> str:
    chat, at = chat_holding(listed := guest.dossier.chats())
    return _view("chat", chat=chat, at=at) if chat else _view("chats", chats=listed)


@_app.post(f"{PATH}/forget")
def confirm() -> str:
    return _view("confirm", going=guest.own.preview(request.form["scope"], request.form["id"]).rows)


@_app.post(f"{PATH}/forgotten")
def forgotten() -> str:
    return _view("forgotten", requests=guest.own.undoable(guest.dossier))


@_app.post(f"{PATH}/settings")
def settings() -> str:
    return _view("settings")


@_app.post(f"{PATH}/download")
def download() -> Response:
    if request.form.get("form") == "json":
        return web.download(guest.user.export(), "your-data.json")
    document = guest.user.readable_export(guest.language, guest.zone, schema=guest.schema)
    return web.download(document, "your-data.html")


@_app.errorhandler(HTTPException)
@_app.errorhandler(LedgerError)
def _refused(error: Exception) -> tuple[str, int]:
    """In plain words: an error's own are for the builder."""
    match error:
        case HTTPException(code=int(status)):
            pass
        case InputError():
            status = 400 if error.parameter == "value" else 409
        case _:
            status = 422 if isinstance(error, DamagedRecordError) else 503
    return render_template("own/problem.html", status=status), status
