"""Signing in and out, and the checks that every request passes first."""

import hmac
import re
from collections.abc import Callable

from flask import (
    Blueprint,
    abort,
    current_app,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from werkzeug import Response

from memory_ledger.base.messages import LANGUAGES
from memory_ledger.console.visit import visit

pages = Blueprint("access", __name__)

_YEAR_SECONDS = 365 * 86_400
_OPEN_TO_ALL = ("access.sign_in_page", "access.sign_in", "access.language")
_OWN_PAGE = re.compile(r"/([a-z][a-z/-]*)?(\?[!-~]*)?")
_reading: set[object] = set()


def reading[V: Callable[..., object]](view: V) -> V:
    """Opens a page to the read-only password. All that is not marked so is closed to it."""
    _reading.add(view)
    return view


@pages.app_template_global()
def may_open(page: str) -> bool:
    return not visit.only_reads or current_app.view_functions[page] in _reading


@pages.before_app_request
def admit() -> Response | None:
    site = visit.site
    if site.hosts is not None and request.headers.get("Host", "").lower() not in site.hosts:
        abort(403, "wrong_host")
    if fault := site.gate.fault():
        abort(403, fault)
    if site.gate.asks_for == "token" and "token" in request.args:
        return _try_secret(request.args["token"])
    if request.endpoint in _OPEN_TO_ALL:
        return None
    if not (session := site.gate.session(request.cookies.get(site.cookie, ""))):
        if request.method == "POST":
            abort(403, "session_ended")
        return redirect(url_for("access.sign_in_page", next=here()), 303)
    visit.csrf, visit.only_reads = session
    if request.endpoint and not may_open(request.endpoint):
        abort(403, "read_only")
    if request.method == "POST":
        if (request.content_length or 0) >= site.largest_request:
            abort(413)
        if not hmac.compare_digest(request.form.get("csrf", "").encode(), visit.csrf.encode()):
            abort(403, "stale_form")
    return None


@pages.get("/sign-in")
def sign_in_page() -> str:
    return render_template("sign_in.html")


@pages.post("/sign-in")
def sign_in() -> Response:
    return _try_secret(request.form.get("password", ""))


@pages.post("/sign-out")
@reading
def sign_out() -> Response:
    visit.site.gate.sign_out(request.cookies[visit.site.cookie])
    return redirect(url_for("access.sign_in_page"), 303)


@pages.get("/language/<code>")
def language(code: str) -> Response:
    if code not in LANGUAGES:
        abort(404)
    return _with_cookie(_onward(), "memory_ledger_language", code)


@pages.app_template_global()
def here() -> str:
    """The page to come back to."""
    if request.endpoint in _OPEN_TO_ALL:
        return request.args.get("next", "/")
    return request.full_path.rstrip("?") if request.method == "GET" else "/"


def address() -> str:
    """The console's own. A posted form's origin has the port and scheme, which Dify's proxy drops."""
    return (request.origin or request.host_url.rstrip("/")) + request.script_root


def _try_secret(guess: str) -> Response:
    if not (cookie := visit.site.gate.sign_in(guess, request.cookies.get(visit.site.cookie, ""))):
        return make_response(render_template("sign_in.html", is_wrong=True), 403)
    if visit.site.links and cookie.startswith("full."):
        visit.site.links.learn(address())
    return _with_cookie(_onward(), visit.site.cookie, cookie)


def _onward() -> Response:
    page = request.args.get("next", "")
    return redirect(request.script_root + (page if _OWN_PAGE.fullmatch(page) else "/"), 303)


def _with_cookie(response: Response, name: str, value: str) -> Response:
    """Dify passes on only one a response. A session's outlasts it, to show a known browser."""
    response.set_cookie(
        name,
        value,
        _YEAR_SECONDS,
        path=f"{request.script_root}/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response
