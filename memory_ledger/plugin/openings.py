"""Notes which memory Recall has opened for a caller, and how, for the turn's later nodes and agents.

A note holds no message. The user's id in it is readable only with Dify's own id for the caller,
which we do not store.
"""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from cachetools import LRUCache

from memory_ledger.api.hosting import JsonValue, KeyValue
from memory_ledger.base.errors import StorageError

LONGEST_TURN_SECONDS = 3600
_KEPT = 8  # one caller may be a server with several turns under way


@dataclass(frozen=True)
class Opening:
    namespace: str
    user_id: str
    """Blank if Recall refused the id."""
    app_id: str = ""
    chat: str = ""
    turn_id: str = ""
    digest: str = ""
    """Of the message, which links the nodes of a flow whose Recall has no turn id."""
    time: int = 0
    """0 if Remember wrote the note, for agents alone."""
    settings: dict[str, Any] = field(default_factory=dict)
    merged_for: str = ""
    """A digest of the user id that the turn's merge was given."""


# So that the later nodes pay no storage call. Callers' ids are unique across workspaces.
_known: LRUCache[str, list[Opening]] = LRUCache(4096)
_lock = threading.Lock()


class Openings:
    def __init__(self, storage: KeyValue, caller: str) -> None:
        self._caller = caller
        self._stored = JsonValue(
            storage, f"opened.{hashlib.sha256(caller.encode()).hexdigest()[:32]}"
        )

    def digest(self, text: str) -> str:
        return self._pad(text, 6).hex() if text else ""

    def held(self) -> list[Opening]:
        """As far as this process knows, the oldest first."""
        with _lock:
            return _known.get(self._caller, [])

    def find(self, choose: Callable[[list[Opening]], Opening | None]) -> Opening | None:
        """Another process may have later ones, so this one's are believed only if `choose` finds one."""
        if found := choose(self.held()):
            return found
        stored = [self._veiled(Opening(**row), back=True) for row in self._stored.read() or ()]
        return choose(self._keep(stored) if stored else [])

    def note(self, opening: Opening, instead_of: Opening | None = None) -> None:
        with _lock:
            since = opening.time - LONGEST_TURN_SECONDS
            held = [each for each in _known.get(self._caller, []) if each.time >= since]
            is_new = instead_of not in held
            kept = [opening if each == instead_of else each for each in held] + [opening] * is_new
            _known[self._caller] = kept = kept[-_KEPT:]
        # The chat goes on without it. Only a node on another process then finds no opening.
        with suppress(StorageError):
            self._stored.write([asdict(self._veiled(each)) for each in kept])

    def _keep(self, stored: list[Opening]) -> list[Opening]:
        with _lock:
            unstored = [each for each in _known.get(self._caller, []) if each not in stored]
            _known[self._caller] = kept = [*unstored, *stored][-2 * _KEPT :]
        return kept

    def _veiled(self, opening: Opening, *, back: bool = False) -> Opening:
        given = bytes.fromhex(opening.user_id) if back else opening.user_id.encode()
        pad = self._pad(f"{opening.time} {opening.turn_id} {opening.digest}", len(given))
        turned = bytes(a ^ b for a, b in zip(given, pad, strict=True))
        return replace(opening, user_id=turned.decode() if back else turned.hex())

    def _pad(self, text: str, length: int) -> bytes:
        return hashlib.shake_256(f"{self._caller} {text}".encode(errors="replace")).digest(length)
