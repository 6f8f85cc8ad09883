"""What the console and the user's own page share: their protection, and what templates can use."""

import base64
import hashlib
import sys
from collections.abc import Iterable
from importlib.resources import files
from io import BytesIO
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response, send_file
from jinja2 import ChoiceLoader, PackageLoader
from markupsafe import Markup

from memory_ledger.api.options import SHARED
from memory_ledger.api.profiles import as_text, items_of
from memory_ledger.base.clock import local_time
from memory_ledger.base.messages import LANGUAGES, Wording
from memory_ledger.console import lists, search
from memory_ledger.console.visit import KEY, Visit, visit


class _Request(Request):
    def _get_file_stream(self, *_: object, **__: object) -> BytesIO:
        return BytesIO()  # an upload is users' text, and must not be spooled to the disk


class Pages(Flask):
    """The style, the script and the icon travel inside each page, and the policy allows no other."""

    request_class = _Request

    def __init__(self, name: str, styles: list[str], script: str, headers: dict[str, str]) -> None:
        super().__init__(name, static_folder=None)
        style, code = Markup("".join(map(_read, styles))), Markup(_read(script))
        self._headers = {
            # Hashes rather than 'self', which on Dify's origin would also allow users' uploads.
            "Content-Security-Policy": (
                f"default-src 'none'; style-src {_hash_of(style)}; script-src {_hash_of(code)}; "
                "img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
                "frame-ancestors 'none'"
            ),
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
            "X-Robots-Tag": "noindex",
            **headers,
        }
        self.jinja_loader = ChoiceLoader([PackageLoader(name), PackageLoader(__package__)])
        templates = self.jinja_env
        templates.trim_blocks = templates.lstrip_blocks = True
        templates.tests["worded"] = lambda key: key in visit.say
        templates.filters.update(_FILTERS)
        templates.globals.update(_GLOBALS, STYLE=style, SCRIPT=code)

    def process_response(self, response: Response) -> Response:
        response.headers.update(self._headers)
        return super().process_response(response)

    def serve(
        self, whose: Visit, environ: WSGIEnvironment, start: StartResponse
    ) -> Iterable[bytes]:
        return self({"wsgi.errors": sys.stderr, **environ, KEY: whose}, start)


def download(text: str, name: str) -> Response:
    content = BytesIO(text.encode(errors="replace"))
    return send_file(content, "application/octet-stream", as_attachment=True, download_name=name)


def _read(path: str) -> str:
    return (files(__package__) / path).read_text("utf-8")


def _hash_of(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _size(count: float) -> str:
    for unit in ("B", "KiB", "MiB"):
        if count < 1024:
            return f"{count:,.1f}".removesuffix(".0") + f"\xa0{unit}"
        count /= 1024
    return f"{count:,.1f}\xa0GiB"


def _when(seconds: int, form: str = "%Y-%m-%d %H:%M") -> str:
    return local_time(seconds, visit.zone).strftime(form) if seconds else "–"


_FILTERS = {
    "as_text": as_text,
    "count": "{:,}".format,
    "excerpt": search.excerpt,
    "from_sentence_on": search.from_sentence_on,
    "items_of": items_of,
    "page": lists.page_of,
    "said": lambda message: visit.say.of(message),
    "size": _size,
    "when": _when,
}
_GLOBALS = {
    "t": lambda key, **values: visit.say(key, **values),
    "this_page": lists.this_page,
    "visit": visit,
    "ICON": f"data:image/svg+xml;base64,{base64.b64encode(_read('inline/icon.svg').encode()).decode()}",
    "LANGUAGES": {code: Wording(code, folder="console")("own_language") for code in LANGUAGES},
    "SHARED": SHARED,
}
