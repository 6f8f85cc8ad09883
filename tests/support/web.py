"""A JSON server on loopback, and an OpenAI-compatible endpoint built on it."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.models import vector_of


@dataclass
class Request:
    method: str
    path: str
    query: dict
    body: object
    headers: object


@contextmanager
def serving(respond):
    """`respond` takes a Request and returns (status, JSON value or text[, headers])."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            url, data = (
                urlsplit(self.path),
                self.rfile.read(int(self.headers.get("Content-Length", 0))),
            )
            request = Request(
                self.command,
                url.path,
                dict(parse_qsl(url.query)),
                json.loads(data or "null"),
                self.headers,
            )
            status, body, *headers = respond(request)
            is_text = isinstance(body, str)
            with suppress(OSError):  # the client may have given up
                self.send_response(status)
                self.send_header(
                    "Content-Type", "text/event-stream" if is_text else "application/json"
                )
                for name, value in dict(*headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write((body if is_text else json.dumps(body)).encode())

        do_GET = do_POST = do_DELETE = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def event_stream(*events):
    return "".join(f"data: {json.dumps(event, ensure_ascii=False)}\n\n" for event in events)


def openai_endpoint(reply):
    """`reply` takes the request's body and returns the model's text."""

    def respond(request):
        body = request.body
        if request.path.endswith("/embeddings"):
            rows = [
                {"index": n, "embedding": vector_of(text)} for n, text in enumerate(body["input"])
            ]
            return 200, {"data": rows}
        message = {"role": "assistant", "content": reply(body)}
        usage = {"prompt_tokens": 50, "completion_tokens": 5}
        if not body.get("stream"):
            return 200, {"choices": [{"message": message}], "usage": usage}
        events = event_stream({"choices": [{"delta": message}]}, {"choices": [], "usage": usage})
        return 200, events + "data: [DONE]\n\n"

    return serving(respond)
