"""Signing in and out, and the checks that every request passes first."""

import hashlib
import hmac
import re
import secrets

from flask import Blueprint, abort, make_response, redirect, render_template, request, url_for
from itsdangerous import BadData, URLSafeTimedSerializer
from werkzeug import Response

from memory_ledger.base.messages import LANGUAGES
from memory_ledger.console.gates import TooSoonError
from memory_ledger.console.visit import visit

pages = Blueprint("access", __name__)

SESSION_SECONDS = 8 * 3600
_YEAR_SECONDS = 365 * 86_400
_OPEN_TO_ALL = ("access.sign_in_page", "access.sign_in", "access.language")
_OWN_PAGE = re.compile(r"/([a-z][a-z/-]*)?(\?[!-~]*)?")


@pages.before_app_request
def admit() -> Response | None:
    site = visit.site
    if site.hosts is not None and request.headers.get("Host", "").lower() not in site.hosts:
        abort(403, "wrong_host")
    if not site.gate.asks_for:
        abort(403, "no_password")
    if site.gate.asks_for == "token" and "token" in request.args:
        return _try_secret(request.args["token"])
    if request.endpoint in _OPEN_TO_ALL:
        return None
    if not (csrf := _session()):
        if request.method == "POST":
            abort(403, "session_ended")
        return redirect(url_for("access.sign_in_page", next=here()), 303)
    visit.csrf = csrf
    if request.method == "POST":
        if (request.content_length or 0) >= site.largest_request:
            abort(413)
        if not hmac.compare_digest(request.form.get("csrf", "").encode(), csrf.encode()):
            abort(403, "stale_form")
    return None


@pages.get("/sign-in")
def sign_in_page() -> str:
    return render_template("sign_in.html")


@pages.post("/sign-in")
def sign_in() -> Response:
    return _try_secret(request.form.get("password", ""))


@pages.post("/sign-out")
def sign_out() -> Response:
    return _with_cookie(redirect(url_for("access.sign_in_page"), 303), visit.site.cookie, "", 0)


@pages.get("/language/<code>")
def language(code: str) -> Response:
    if code not in LANGUAGES:
        abort(404)
    return _with_cookie(_onward(), "memory_ledger_language", code, _YEAR_SECONDS)


def here() -> str:
    """The page to come back to."""
    if request.endpoint in _OPEN_TO_ALL:
        return request.args.get("next", "/")
    return request.full_path.rstrip("?") if request.method == "GET" else "/"


def _try_secret(guess: str) -> Response:
    try:
        is_right = visit.site.gate.admits(guess)
    except TooSoonError as refusal:
        page = render_template("sign_in.html", wait=refusal.seconds)
        return make_response(page, 429, {"Retry-After": str(refusal.seconds)})
    if not (is_right and (signer := _signer())):
        return make_response(render_template("sign_in.html", is_wrong=True), 403)
    session = signer.dumps(secrets.token_hex(16))
    return _with_cookie(_onward(), visit.site.cookie, session, SESSION_SECONDS)


def _session() -> str:
    """A session is its signed CSRF token."""
    cookie = request.cookies.get(visit.site.cookie)
    try:
        signer = _signer() if cookie else None
        return str(signer.loads(cookie, SESSION_SECONDS)) if cookie and signer else ""
    except BadData:
        return ""


def _signer() -> URLSafeTimedSerializer | None:
    if not (key := visit.site.gate.signing_key()):
        return None
    options = {"digest_method": hashlib.sha256, "key_derivation": "hmac"}
    return URLSafeTimedSerializer(key, f"session{request.script_root}", signer_kwargs=options)


def _onward() -> Response:
    page = request.args.get("next", "")
    return redirect(request.script_root + (page if _OWN_PAGE.fullmatch(page) else "/"), 303)


def _with_cookie(response: Response, name: str, value: str, seconds: int) -> Response:
    """Dify passes on only one cookie a response."""
    response.set_cookie(
        name,
        value,
        seconds,
        path=f"{request.script_root}/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response
