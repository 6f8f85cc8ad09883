"""HTTP to Mem0 within one short time budget, with errors that never hold the key."""

import hashlib
import re
import time
from collections.abc import Container
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any

import requests

from memory_ledger.base.deadlines import within
from memory_ledger.base.errors import InputError, ServiceError
from memory_ledger.base.messages import Message

BUDGET_SECONDS = 4.0
_SHORTEST_WAIT = 0.2  # after less, a request may not even have gone out
_DEFAULT_PAUSE_SECONDS = 30
_MAX_PAUSE_SECONDS = 3600
_EXPLAINED_STATUSES = (401, 403, 404, 413, 429)

_paused_until: dict[str, float] = {}


class Mem0Error(ServiceError):
    def __init__(self, problem: str, *, unanswered: bool = False) -> None:
        super().__init__(problem)
        self.unanswered = unanswered
        """The request went out and no answer came in time, so it may yet take effect."""


class Transport:
    def __init__(self, url: str, key: str, headers: dict[str, str]) -> None:
        if not re.match(r"(?i)https?://[^/:?#]", url):
            raise InputError("mem0_url", Message("mem0.not_an_address"))
        if not (key.isascii() and key.isprintable()):
            raise InputError("mem0_api_key", Message("mem0.not_a_key"))
        self._url, self._key, self._headers = url.rstrip("/"), key, headers
        self._account = hashlib.sha256(f"{url} {key}".encode()).hexdigest()
        self.seconds_left = BUDGET_SECONDS
        self.has_answered = False

    def request(
        self, method: str, path: str, *, share: float = 1, fine: Container[int] = (), **options: Any
    ) -> dict[str, Any]:
        """It may take that `share` of the time that is left. A `fine` status is an empty answer."""
        started, wait = time.monotonic(), share * self.seconds_left
        if (pause := _paused_until.get(self._account, 0) - started) > 0:
            raise Mem0Error(Message("mem0.paused", seconds=pause))
        if wait < _SHORTEST_WAIT:
            raise Mem0Error(Message("mem0.out_of_time"))
        # A redirect would take the key elsewhere.
        options |= {"headers": self._headers, "timeout": wait, "allow_redirects": False}
        send = partial(requests.request, method, self._url + path, **options)
        try:
            # requests' own timeout restarts with every byte, so a trickle would outlast it.
            response = within(wait + 0.2, send)
        except (requests.ReadTimeout, TimeoutError):
            raise Mem0Error(Message("mem0.timeout"), unanswered=True) from None
        except (requests.RequestException, ValueError) as error:  # the second for a bad host
            raise Mem0Error(Message("mem0.unreachable", cause=type(error).__name__)) from None
        finally:
            self.seconds_left -= time.monotonic() - started
        self.has_answered = True
        return {} if response.status_code in fine else self._body(response)

    def _body(self, response: requests.Response) -> dict[str, Any]:
        status = response.status_code
        if status == 429:
            pause = _pause(response.headers.get("Retry-After", ""))
            _paused_until[self._account] = time.monotonic() + pause
        if status >= 300:
            detail = response.text.replace(self._key, "***") if self._key else response.text
            key = f"mem0.http_{status}" if status in _EXPLAINED_STATUSES else "mem0.http"
            said = " ".join(detail.split())[:160]
            raise Mem0Error(Message(key, detail=said, status=status))
        try:
            body = response.json() if response.content else {}
        except ValueError:
            raise Mem0Error(Message("mem0.not_json")) from None
        return body if isinstance(body, dict) else {"results": body}


def _pause(retry_after: str) -> float:
    try:
        seconds = float(retry_after)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(retry_after).timestamp() - time.time()
        except ValueError:
            seconds = _DEFAULT_PAUSE_SECONDS
    return min(seconds, _MAX_PAUSE_SECONDS)
