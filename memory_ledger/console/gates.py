"""Who may come in, and who is in now.

Dify hides where a guess comes from, so a limit that refused would let a stranger lock the operators
out. Instead, guesses wait in line, and a browser that has signed in before has another line.
"""

import hashlib
import hmac
import json
import secrets
import threading
import time
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from cachetools import TTLCache
from werkzeug.exceptions import TooManyRequests

from memory_ledger.api.workspace import JsonValue, KeyValue, SqliteStorage
from memory_ledger.base.errors import StorageError

_SESSION_SECONDS = 8 * 3600
_KNOWN_SECONDS = 90 * 86_400
_FREE_GUESSES, _LONGEST_WAIT = 5, 20  # then one a second, and so that many waiting
_LEAST_GUESSES = 10**11  # too many even for the many processes of a serverless install
_JUDGED_CHARS = 72  # the most that zxcvbn takes
_OBVIOUS_WORDS = ("memory", "ledger", "console", "dify", "readonly")

_busy_until: TTLCache[str, float] = TTLCache(4096, ttl=60)
_lock = threading.Lock()


class Session(NamedTuple):
    csrf: str
    only_reads: bool


class PasswordGate:
    asks_for = "password"

    def __init__(
        self, password: str, storage: KeyValue, read_only_password: str = "", door: str = ""
    ) -> None:
        """A session holds only at its own `door`, since a workspace may have several endpoints."""
        given = {"full": password.strip(), "read": read_only_password.strip()}
        self._passwords = {role: each for role, each in given.items() if each}
        self._storage, self._door = storage, door

    def fault(self) -> str:
        """Why nobody can come in, as the key of a problem's text."""
        if "full" not in self._passwords:
            return "no_password"
        if self._passwords["full"] == self._passwords.get("read"):
            return "same_password"
        weak = (f"weak_password.{role}" for role, each in self._passwords.items() if _is_weak(each))
        return next(weak, "")

    def sign_in(self, guess: str, earlier: str = "") -> str | None:
        """The cookie of a new session, if the guess is right. `earlier` is the browser's last."""
        is_known = earlier and self._record(earlier).read()
        line = _digest(self._door, *self._passwords.values(), _role(earlier) if is_known else "")
        time.sleep(_take_turn(line))  # right or wrong, or not waiting would tell which
        for role, password in self._passwords.items():
            if hmac.compare_digest(_digest(guess.strip()), _digest(password)):
                with _lock:
                    _busy_until[line] = _busy_until.get(line, 0) - 1
                cookie, now = f"{role}.{secrets.token_hex(16)}", time.time()
                self._record(cookie).write([now + _SESSION_SECONDS, secrets.token_hex(16)])
                with suppress(StorageError):
                    self._clear_old({self._record(earlier).key: 0, self._record(cookie).key: now})
                return cookie
        return None

    def session(self, cookie: str) -> Session | None:
        until, csrf = (cookie and self._record(cookie).read()) or (0, "")
        return Session(csrf, _role(cookie) != "full") if time.time() < until else None

    def sign_out(self, cookie: str) -> None:
        self._record(cookie).write([0, ""])

    def _record(self, cookie: str) -> JsonValue:
        """A browser is known while this value lasts. A new password changes its key."""
        password = self._passwords.get(_role(cookie), "")
        return JsonValue(self._storage, f"console.session.{_digest(cookie, password, self._door)}")

    def _clear_old(self, began: dict[str, float]) -> None:
        """From a list of our own, since Dify's storage cannot list its keys."""
        listed, oldest = JsonValue(self._storage, "console.sessions"), time.time() - _KNOWN_SECONDS
        sessions = (listed.read() or {}) | began
        for key in (key for key, at in sessions.items() if at < oldest):
            JsonValue(self._storage, key).discard()
        listed.write({key: at for key, at in sessions.items() if at >= oldest})


class TokenGate(PasswordGate):
    """For the command line, which prints the token. Its sessions end with the process."""

    asks_for = "token"

    def __init__(self) -> None:
        self.token = secrets.token_urlsafe(24)
        super().__init__(self.token, SqliteStorage())


def _take_turn(line: str) -> float:
    """Each guess keeps its line busy for a second. Returns how long this one must wait."""
    with _lock:
        now = time.monotonic()
        until = max(_busy_until.get(line, now), now) + 1
        if (wait := until - now - _FREE_GUESSES) > _LONGEST_WAIT:
            raise TooManyRequests
        _busy_until[line] = until
    return max(wait, 0)


def _role(cookie: str) -> str:
    return cookie.partition(".")[0]


@cache
def _is_weak(password: str) -> bool:
    from zxcvbn import zxcvbn  # a chat never needs its word lists

    return bool(zxcvbn(password[:_JUDGED_CHARS], _OBVIOUS_WORDS)["guesses"] < _LEAST_GUESSES)


def _digest(*texts: str) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:32]
