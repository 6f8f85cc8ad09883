"""Who may come in: whoever has the endpoint's password, or the token that the command printed."""

import hashlib
import hmac
import json
import math
import secrets
import threading
import time
from typing import Protocol

from memory_ledger.api.hosting import JsonValue, KeyValue

_FREE_GUESSES = 5
_LONGEST_WAIT_SECONDS = 60
_guessing = threading.Lock()


class TooSoonError(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


class Gate(Protocol):
    @property
    def asks_for(self) -> str:
        """password or token; nothing if nobody can come in."""

    def admits(self, guess: str) -> bool:
        """Raises TooSoonError, without looking at the guess, after too many wrong ones."""

    def signing_key(self) -> str | None:
        """For sessions. None if there can be none."""


class PasswordGate:
    def __init__(self, password: str, storage: KeyValue) -> None:
        self._password = password.strip()
        self.asks_for = "password" if self._password else ""
        # In storage, as many processes may serve. Dify hides the address that a guess comes from.
        self._guesses = JsonValue(storage, "console.guesses")
        self._secret = JsonValue(storage, "console.secret")

    def admits(self, guess: str) -> bool:
        with _guessing:
            wrong, last = self._guesses.read() or (0, 0)
            if wrong >= _FREE_GUESSES:
                pause = min(2 ** (wrong - _FREE_GUESSES + 1), _LONGEST_WAIT_SECONDS)
                if (wait := last + pause - time.time()) > 0:
                    raise TooSoonError(math.ceil(wait))
            self._guesses.write((wrong + 1, time.time()))  # first, so that none goes uncounted
            if not (self._password and _same(guess, self._password)):
                return False
            self._guesses.discard()
            if not self._secret.read():
                self._secret.write(secrets.token_hex(32))
            return True

    def signing_key(self) -> str | None:
        # With the password alone as the key, cookies would be a way to guess it unhindered.
        secret = self._password and self._secret.read()
        return json.dumps([secret, self._password]) if secret else None


class TokenGate:
    asks_for = "token"

    def __init__(self) -> None:
        self.token = secrets.token_urlsafe(24)

    def admits(self, guess: str) -> bool:
        return _same(guess, self.token)

    def signing_key(self) -> str:
        return self.token


def _same(guess: str, secret: str) -> bool:
    """Digests are compared, so that not even the length shows in the time taken."""
    one, other = (
        hashlib.sha256(t.strip().encode(errors="replace")).digest() for t in (guess, secret)
    )
    return hmac.compare_digest(one, other)
