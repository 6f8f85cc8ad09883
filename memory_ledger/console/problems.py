"""The page for whatever goes wrong."""

from flask import Blueprint, render_template
from werkzeug.exceptions import HTTPException

from memory_ledger.base import errors
from memory_ledger.console.visit import visit

pages = Blueprint("problems", __name__)

_KINDS: list[tuple[type[errors.LedgerError], str, int]] = [
    (errors.InputError, "input", 400),
    (errors.DamagedRecordError, "damaged", 409),
    (errors.StorageFullError, "full", 507),
    (errors.UserFullError, "user_full", 507),
    (errors.StorageError, "storage", 503),
    (errors.ServiceError, "unauthorized", 503),  # of models and Mem0, the API only warns
    (errors.LedgerError, "500", 500),
]


@pages.app_errorhandler(errors.LedgerError)
def refused(error: errors.LedgerError) -> tuple[str, int]:
    key, status = next((key, status) for kind, key, status in _KINDS if isinstance(error, kind))
    if isinstance(error, errors.InputError):
        key = _first_worded(f"input.{error.parameter}", key)
    return render_template("problem.html", key=key, cause=error.message), status


@pages.app_errorhandler(HTTPException)
def failed(error: HTTPException) -> tuple[str, int]:
    key = _first_worded(str(error.description), str(error.code), "input")
    return render_template("problem.html", key=key), error.code or 500


def _first_worded(*keys: str) -> str:
    return next(key for key in keys if f"problem.{key}" in visit.say)
