"""The console as a WSGI application, with the page for whatever goes wrong."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import render_template
from werkzeug.exceptions import HTTPException

from memory_ledger.base import errors
from memory_ledger.console import access
from memory_ledger.console.pages import backups, edits, importing, overview, user, users, wiring
from memory_ledger.console.site import Site
from memory_ledger.console.visit import Visit, visit
from memory_ledger.console.web import Pages

_PROBLEMS: list[tuple[type[errors.LedgerError], str, int]] = [
    (errors.InputError, "input", 400),
    (errors.DamagedRecordError, "damaged", 409),
    (errors.StorageFullError, "full", 507),
    (errors.UserFullError, "user_full", 507),
    (errors.StorageError, "storage", 503),
    (errors.ServiceError, "unauthorized", 503),  # of models and Mem0, the API only warns
    (errors.LedgerError, "500", 500),
]

_app = Pages(
    __name__, ["inline/console.css"], "inline/console.js", {"Referrer-Policy": "same-origin"}
)
for _module in (access, overview, users, user, edits, backups, importing, wiring):
    _app.register_blueprint(_module.pages)


def serve(site: Site, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    return _app.serve(Visit(site), environ, start_response)


@_app.errorhandler(errors.LedgerError)
def _refused(error: errors.LedgerError) -> tuple[str, int]:
    key, status = next((key, status) for kind, key, status in _PROBLEMS if isinstance(error, kind))
    if isinstance(error, errors.InputError):
        key = _first_worded(f"input.{error.parameter}", key)
    return render_template("problem.html", key=key, cause=error.message), status


@_app.errorhandler(HTTPException)
def _failed(error: HTTPException) -> tuple[str, int]:
    key = _first_worded(str(error.description), str(error.code), "input")
    return render_template("problem.html", key=key), error.code or 500


def _first_worded(*keys: str) -> str:
    return next(key for key in keys if f"problem.{key}" in visit.say)
