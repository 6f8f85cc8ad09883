"""Passes HTTP to the plugin's endpoint as Dify's daemon does, and a client that uses the pages."""

import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from html import unescape
from urllib.parse import urlencode

from werkzeug import Client, Request, Response
from werkzeug.serving import make_server

from ledger_cli.host.plugin import Caller, PluginHost

PASSWORD = "correct horse 電池"
ROOT = "/e/hook123"
_BODY_BYTES = 10 * 2**20


@dataclass
class Daemon:
    host: PluginHost
    settings: dict = field(default_factory=lambda: {"password": PASSWORD})
    largest_request: int = 0

    def __call__(self, environ, start_response):
        request = Request(environ)
        _, _, hook, path = request.full_path.split("/", 3)
        body = request.get_data()[:_BODY_BYTES]
        self.largest_request = max(self.largest_request, len(body))
        headers = {"Dify-Hook-Url": request.url, **dict(request.headers)}
        headers |= {"Dify-Hook-Id": hook, "Content-Length": len(body)}
        lines = [f"{request.method} /{path} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
        raw = "\r\n".join([*lines, "", ""]).encode() + body
        visit = {"type": "endpoint", "action": "invoke_endpoint", "raw_http_request": raw.hex()}
        parts = list(
            self.host.exchange(visit | {"settings": self.settings}, Caller(None, None, ""))
        )
        content = bytes.fromhex("".join(part.get("result", "") for part in parts))
        return Response(content, parts[0]["status"], parts[0]["headers"])(environ, start_response)

    @contextmanager
    def listening(self):
        server = make_server("127.0.0.1", 0, self, threaded=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.port}{ROOT}"
        finally:
            server.shutdown()
            server.server_close()


class Operator:
    def __init__(self, daemon: Daemon) -> None:
        self.client, self.csrf = Client(daemon), ""

    def sign_in(self, password=PASSWORD, **query):
        response = self.post("/sign-in", {"password": password}, **query)
        if response.status_code == 303:
            self.csrf = re.search(r'name="csrf" value="(\w+)"', self.get("/none").text)[1]
        return response

    def get(self, path, **query):
        return self.client.get(f"{ROOT}{path}?{urlencode(query)}")

    def post(self, path, form=(), **query):
        data = {"csrf": self.csrf, **dict(form)}
        return self.client.post(f"{ROOT}{path}?{urlencode(query, doseq=True)}", data=data)

    def scanned(self, path, **query):
        """The page once its scan has ended, as the script would have it."""
        response = self.get(path, **query)
        while step := re.search(
            r'data-scan=.*?</span>\s*<a [^>]*href="(.*?)"', response.text, re.S
        ):
            response = self.client.get(unescape(step[1]))
        return response

    def read(self, path, **query):
        response = self.get(path, **query)
        assert response.status_code == 200
        return words_of(response)


def words_of(response):
    """What a person reads on the page."""
    main = re.search(r"<main.*</main>", response.text, re.DOTALL)[0]
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", main)).split())
