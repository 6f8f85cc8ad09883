"""Notes which memory Recall has opened for a caller, and how, for the turn's later nodes and agents.

A note holds no message. The user's id in it is readable only with Dify's own id for the caller,
which we do not store.
"""

import hashlib
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from cachetools import LRUCache

from memory_ledger.api.workspace import JsonValue, KeyValue, Owner
from memory_ledger.base.errors import StorageError
from memory_ledger.base.veils import veiled

LONGEST_TURN_SECONDS = 3600
_LONGEST_RUN_SECONDS = 1200  # Dify's limit, after which a turn that was stopped is surely over
_KEPT = 8  # one caller may be a server with several turns under way


@dataclass(frozen=True)
class Opening:
    namespace: str = ""
    user_id: str = ""
    """Blank if Recall refused the id."""
    app_id: str = ""
    """Blank if Remember wrote the note, for agents alone."""
    chat: str = ""
    turn_id: str = ""
    digest: str = ""
    """Of the message, which links the nodes of a flow whose Recall has no turn id."""
    time: float = field(default_factory=time.time)
    """Also tells one note from another."""
    settings: dict[str, Any] = field(default_factory=dict)
    merged_for: str = ""
    """A digest of the user id that the turn's merge was given."""
    has_ended: bool = False
    is_nested: bool = False
    """Its Recall ran in a workflow that a chat was using as a tool."""

    @property
    def owner(self) -> Owner:
        return Owner(self.namespace, self.user_id)

    @property
    def is_under_way(self) -> bool:
        return not self.has_ended and self.time > time.time() - _LONGEST_RUN_SECONDS


# So that the later nodes pay no storage call.
_known: LRUCache[str, list[Opening]] = LRUCache(4096)
_lock = threading.Lock()


class Openings:
    def __init__(self, storage: KeyValue, caller: str) -> None:
        self._caller = caller
        digest = hashlib.sha256(caller.encode()).hexdigest()[:32]
        self._stored = JsonValue(storage, f"opened.{digest}")

    def digest(self, text: str) -> str:
        return veiled(bytes(6), f"{self._caller} {text}").hex() if text else ""

    def held(self) -> list[Opening]:
        """As far as this process knows, the oldest first."""
        with _lock:
            return _known.get(self._caller, [])

    def read(self) -> list[Opening]:
        """With those of other processes."""
        rows = self._stored.read() or ()
        return self.hold(*(self._veiled(Opening(**row), back=True) for row in rows))

    def hold(self, *openings: Opening) -> list[Opening]:
        """In this process only. Of two copies of a note, the one further into its turn counts."""
        with _lock:
            copies = [*_known.get(self._caller, []), *openings]
            copies.sort(key=lambda each: (each.time, each.has_ended, each.merged_for))
            since = copies[-1].time - LONGEST_TURN_SECONDS if copies else 0
            notes = list({each.time: each for each in copies if each.time >= since}.values())
            old = [each for each in notes[:-_KEPT] if each.is_under_way]
            _known[self._caller] = kept = old[-4 * _KEPT :] + notes[-_KEPT:]
        return kept

    def note(self, *openings: Opening) -> None:
        is_new, kept = not self.held(), self.hold(*openings)
        # The chat goes on without it. Only a node on another process then finds no opening.
        with suppress(StorageError):
            if is_new or len({each.user_id for each in kept}) > 1:
                kept = self.read()  # another process may have begun someone else's turn
            rows = (vars(self._veiled(each)) for each in kept)
            self._stored.write([{k: v for k, v in row.items() if v} for row in rows])

    def _veiled(self, opening: Opening, *, back: bool = False) -> Opening:
        given = bytes.fromhex(opening.user_id) if back else opening.user_id.encode()
        turned = veiled(given, f"{self._caller} {opening.time} {opening.turn_id} {opening.digest}")
        return replace(opening, user_id=turned.decode() if back else turned.hex())
