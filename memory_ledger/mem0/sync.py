"""Sends Mem0 what the log owes it, and reads back. A failure is a warning, and is made up later."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import batched, groupby

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.replies import find_json
from memory_ledger.language.matching import Phrase
from memory_ledger.log.ledger import Ledger, appending, state_of
from memory_ledger.log.records import Entry, Fact, Turn, new_delivery
from memory_ledger.log.state import MemoryState
from memory_ledger.mem0.client import Item, Mem0Client
from memory_ledger.mem0.mirror import NOTE, ProfileMirror
from memory_ledger.mem0.transport import Mem0Error
from memory_ledger.search.outside import OutsideMemory, read_memories
from memory_ledger.store.journal import Edit, Snapshot

_RESULTS = 20
_TURNS_PER_REQUEST = 10
_QUERY_CHARS = 1000
_CATCHES_UP = "It will be tried again the next time this user's memory is saved with `use_mem0`."


def has_copy(ledger: Ledger) -> bool:
    """Whether anything of this user's was ever bound for Mem0."""
    try:
        return ledger.look(lambda at: NOTE in at.head.notes or bool(state_of(at).deliveries))
    except DamagedRecordError:
        return False  # it must not stand in the way of erasing a damaged memory


def _origins(item: Item) -> list[str]:
    metadata = item.get("metadata")
    ids = find_json(str(metadata.get("ledger_ids"))) if isinstance(metadata, dict) else None
    return [str(i) for i in ids] if isinstance(ids, list) else []


class Mem0Sync:
    def __init__(self, client: Mem0Client, ledger: Ledger) -> None:
        self._client, self._ledger = client, ledger
        self._user_id = f"ml_{ledger.owner.key}"
        self._mirror = ProfileMirror(client, ledger, self._user_id)
        self._now = int(time.time())
        self.status = "saved"
        """Or "queued" by Mem0, or "pending" on our side."""

    @contextmanager
    def _warning(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except Mem0Error as error:
            self.status = "pending"
            self._ledger.warn(f"Mem0: {error}. {consequence}")

    def restore_profile(self) -> None:
        with self._warning("A profile that it may hold was not restored yet."):
            self._mirror.restore(self._now)

    def search(self, query: str, own_user_id: str = "") -> list[OutsideMemory]:
        items: list[Item] = []
        with self._warning("Only local memory was searched."):
            for user_id in filter(None, (self._user_id, own_user_id)):
                items += self._client.search(user_id, query[:_QUERY_CHARS], _RESULTS)
        state = self._ledger.state()
        kept = [item for item in items if not any(_is_forgotten(state, i) for i in _origins(item))]
        rows = [{**item, "score": 0, "source_ids": _origins(item)} for item in kept]
        return [replace(memory, topic="Mem0") for memory in read_memories(rows)]

    def listing(self, own_user_id: str) -> list[Item]:
        items: list[Item] = []
        with self._warning("The list is incomplete."):
            for item in self._client.memories(own_user_id or self._user_id):
                items.append({key: item.get(key) for key in ("id", "memory", "created_at")})
            self._require_whole_listing()
        return items

    def flush(self, fresh: frozenset[str] = frozenset()) -> None:
        """`fresh` are ids that were stored just now, and so cannot be in Mem0 already."""
        with self._warning(f"The memory is saved here. {_CATCHES_UP}"):
            self._retract(None)
            self._send(fresh)
            self._mirror.update(self._now)

    def forget(self, query: str = "") -> None:
        """After a local erase or hide: delete the copies, and anything else that matches `query`."""
        with self._warning(f"Its copy was NOT deleted. Run `forget` again. {_CATCHES_UP}"):
            self._retract(Phrase(query, framing=False) if query else None)
            if NOTE in self._ledger.look(lambda at: at.head.notes):
                self._mirror.update(self._now)

    def forget_everything(self) -> bool:
        with self._warning("Its copy was NOT deleted. Run `forget` again."):
            queued = [self._client.delete_all(i) for i in (self._user_id, self._mirror.user_id)]
            if any(queued):
                self.status = "queued"
                self._ledger.warn("Mem0 has queued the deletion; it is not finished yet.")
            return True
        return False

    def _retract(self, phrase: Phrase | None) -> None:
        deliveries = self._ledger.state().deliveries
        owed = [i for i, delivery in deliveries.items() if delivery.state == "retract"]
        if not (owed or phrase):
            return
        state = self._ledger.state()
        for item in list(self._client.memories(self._user_id)):
            erased = any(i in deliveries and i not in state.by_id for i in _origins(item))
            if erased or (phrase and phrase.is_in(item["memory"])):
                self._client.delete(item)
        self._require_whole_listing()
        self._mark(owed, "retract", "retracted")

    def _require_whole_listing(self) -> None:
        if self._client.may_list_partly:
            raise Mem0Error("a self-hosted server lists only 1,000 memories of a user")

    def _send(self, fresh: frozenset[str]) -> None:
        state = self._ledger.state()
        owed = [
            i for i, d in state.deliveries.items() if d.state == "owed" and i not in state.hidden
        ]
        # An earlier attempt may have arrived after we stopped waiting.
        is_retry = not fresh.issuperset(owed)
        listed = self._client.memories(self._user_id) if is_retry else ()
        arrived = {origin for item in listed for origin in _origins(item)}
        sent = [i for i in owed if i in arrived]
        try:
            for group in _requests([state.by_id[i] for i in owed if i not in arrived]):
                ids = [entry.id for entry in group]
                try:
                    self._add(group)
                except Mem0Error as error:
                    # A server that lists but twice outlasts our wait is extracting, not down.
                    if error.unanswered and isinstance(group[0], Turn) and fresh.isdisjoint(ids):
                        sent += ids
                    raise
                sent += ids
        finally:
            self._mark(sent, "owed", "sent")

    def _add(self, group: tuple[Entry, ...]) -> None:
        messages = [
            {
                "role": "assistant" if getattr(e, "role", "") == "assistant" else "user",
                "content": e.text,
            }
            for e in group
        ]
        metadata = {"ledger_ids": json.dumps([entry.id for entry in group])}
        infer = isinstance(group[0], Turn)
        if self._client.add(self._user_id, messages, metadata, infer=infer, time=group[0].time):
            self.status = "queued"

    def _mark(self, ids: list[str], before: str, after: str) -> None:
        def decide(snapshot: Snapshot) -> tuple[Edit | None, None]:
            deliveries = state_of(snapshot).deliveries
            still = [i for i in ids if i in deliveries and deliveries[i].state == before]
            edit = appending([new_delivery(still, after, self._now)] if still else [])
            return edit and replace(edit, erasing=True), None

        if ids:
            self._ledger.edit(decide)


def _is_forgotten(state: MemoryState, entry_id: str) -> bool:
    return entry_id in state.hidden or (
        entry_id in state.deliveries and entry_id not in state.by_id
    )


def _requests(entries: list[Entry]) -> Iterator[tuple[Entry, ...]]:
    """A fact goes alone and verbatim; an exchange goes whole, for Mem0 to extract from."""
    for _, group in groupby(
        entries, lambda e: e.id if isinstance(e, Fact) else (e.chat, e.exchange)
    ):
        yield from batched(group, _TURNS_PER_REQUEST)
