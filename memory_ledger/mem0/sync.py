"""Sends Mem0 what the log owes it, and reads back. A failure is a warning, and is made up later."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import batched, groupby

from memory_ledger.base.errors import DamagedRecordError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.replies import find_json
from memory_ledger.language.phrases import Phrase
from memory_ledger.log.ledger import Ledger, appending
from memory_ledger.log.records import Delivery, Entry, Fact, Turn, new_delivery
from memory_ledger.log.state import MemoryState
from memory_ledger.mem0.client import UNFINISHED, UNKNOWN_EVENT, Item, Mem0Client
from memory_ledger.mem0.mirror import NOTE, ProfileMirror
from memory_ledger.mem0.transport import Mem0Error
from memory_ledger.search.outside_memories import OutsideMemory, read_memories
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot

_RESULTS = 20
_TURNS_PER_REQUEST = 10
_QUERY_CHARS = 1000
_LONGEST_WORK_SECONDS = 300


def has_copy(ledger: Ledger, *, if_damaged: bool) -> bool:
    """Whether anything of this user's was ever bound for Mem0."""

    def look(at: Snapshot) -> bool:
        is_noted = bool(ledger.state_at(at).deliveries) or NOTE in at.head.notes
        return is_noted or (if_damaged and bool(at.losses))

    try:
        return ledger.look(look)
    except DamagedRecordError:
        return if_damaged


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
            self._ledger.warn(Message("mem0.failure", cause=error, consequence=consequence))

    def restore_profile(self) -> None:
        with self._warning(Message("mem0.profile_not_restored")):
            self._mirror.restore(self._now)

    def search(self, query: str, own_user_id: str = "") -> list[OutsideMemory]:
        items: list[Item] = []
        with self._warning(Message("mem0.not_searched")):
            for user_id in filter(None, (self._user_id, own_user_id)):
                items += self._client.search(user_id, query[:_QUERY_CHARS], _RESULTS)
        state = self._ledger.state()
        rows = [
            {**item, "score": 0, "source_ids": _origins(item)}
            for item in items
            if not any(i in state.hidden or _is_erased(state, i) for i in _origins(item))
        ]
        mask = self._ledger.secrets.mask
        return [replace(m, text=mask(m.text), topic="Mem0") for m in read_memories(rows)]

    def listing(self, own_user_id: str) -> list[Item]:
        items: list[Item] = []
        with self._warning(Message("mem0.partial_list")):
            for item in self._client.memories(own_user_id or self._user_id):
                items.append({key: item.get(key) for key in ("id", "memory", "created_at")})
            self._require_whole_listing()
        return items

    def flush(self, fresh: frozenset[str] = frozenset()) -> None:
        """`fresh` are ids that were stored just now, and so cannot be in Mem0 already."""
        with self._accounting(fresh), self._warning(Message("mem0.not_sent")):
            self._follow_up()
            self._retract(None)
            self._send(fresh)
            self._mirror.update(self._now)

    def forget(self, query: str = "") -> None:
        """After a local erase or hide: delete the copies, and anything else that matches `query`."""
        with self._accounting(), self._warning(Message("mem0.not_deleted_yet")):
            self._follow_up()
            self._retract(Phrase(query) if query else None)
            if self._mirror.has_begun():
                self._mirror.update(self._now)

    def forget_everything(self) -> bool:
        """Returns whether nothing more will be owed to Mem0."""
        with self._warning(Message("mem0.not_deleted")):
            is_at_work = False
            with suppress(DamagedRecordError):
                self._follow_up()
                is_at_work = any(d.event for d in self._ledger.state().deliveries.values())
            queued = [self._client.delete_all(i) for i in (self._user_id, self._mirror.user_id)]
            if any(queued):
                self.status = "queued"
                self._ledger.warn(Message("mem0.deletion_queued"))
            self._warn_of_remains(is_at_work, has_deleted=True)
            if not is_at_work:
                return True
        self._flag(on=True)
        return False

    @contextmanager
    def _accounting(self, fresh: frozenset[str] = frozenset()) -> Iterator[None]:
        """Keeps the register's note of who has work waiting for Mem0."""
        before = _waiting(self._ledger.state()) - fresh
        yield
        if (after := _waiting(self._ledger.state())) or before:
            self._flag(on=bool(after))

    def _flag(self, *, on: bool) -> None:
        with suppress(StorageError):
            self._ledger.register.flag("owed_to_mem0", self._ledger.owner.key, on=on)

    def _follow_up(self) -> None:
        """Ask what became of the requests that Mem0 had not finished."""
        open_ones: dict[tuple[str, str, int], list[str]] = {}
        for entry_id, d in self._ledger.state().deliveries.items():
            if d.event:
                open_ones.setdefault((d.event, d.state, d.time), []).append(entry_id)
        for (event, state, since), ids in open_ones.items():
            if event == UNKNOWN_EVENT:
                progress = "RUNNING" if self._now - since < _LONGEST_WORK_SECONDS else "SUCCEEDED"
            else:
                progress = self._client.progress(event)
            if progress == "FAILED" and state == "sent":
                self._ledger.warn(Message("mem0.resending"))
                self._mark(ids, state, "owed")
            elif progress not in UNFINISHED:
                self._mark(ids, state, state)

    def _retract(self, phrase: Phrase | None) -> None:
        state = self._ledger.state()
        owed = {i: d for i, d in state.deliveries.items() if d.state == "retract"}
        if not (owed or phrase):
            return
        has_deleted = False
        for item in list(self._client.memories(self._user_id)):
            erased = any(_is_erased(state, i) for i in _origins(item))
            if erased or (phrase and phrase.is_in(item["memory"])):
                self._client.delete(item)
                has_deleted = True
        self._require_whole_listing()
        # What Mem0 was still at work on before that listing may appear after it.
        done = [i for i, delivery in owed.items() if not delivery.event]
        self._mark(done, "retract", "retracted")
        self._warn_of_remains(len(done) < len(owed), has_deleted=has_deleted or bool(done))

    def _warn_of_remains(self, is_at_work: bool, *, has_deleted: bool) -> None:
        if is_at_work:
            self._ledger.warn(Message("mem0.still_extracting"))
        if has_deleted and self._client.keeps_after_deletion:
            self._ledger.warn(self._client.keeps_after_deletion)

    def _require_whole_listing(self) -> None:
        if self._client.may_list_partly:
            raise Mem0Error(Message("mem0.capped_list"))

    def _send(self, fresh: frozenset[str]) -> None:
        state = self._ledger.state()
        owed = [i for i in state.deliveries if _is_to_send(state, i)]
        # An earlier attempt may have arrived after we stopped waiting.
        is_retry = not fresh.issuperset(owed)
        listed = self._client.memories(self._user_id) if is_retry else ()
        arrived = {origin for item in listed for origin in _origins(item)}
        sent = {"": [i for i in owed if i in arrived]}  # by event
        groups = _requests([state.by_id[i] for i in owed if i not in arrived])
        try:
            # The fresh first, so that a slow server never falls behind. Then facts, which are quick.
            for group in sorted(groups, key=lambda g: (g[-1].id not in fresh, g[0].kind == "turn")):
                ids = [entry.id for entry in group]
                try:
                    sent.setdefault(self._add(group), []).extend(ids)
                except Mem0Error as error:
                    if error.unanswered:
                        self._mark(ids, "owed", "owed", UNKNOWN_EVENT)
                    raise
        finally:
            for event, ids in sent.items():
                self._mark(ids, "owed", "sent", event)

    def _add(self, group: tuple[Entry, ...]) -> str:
        roles = ["assistant" if getattr(e, "role", "") == "assistant" else "user" for e in group]
        messages = [{"role": role, "content": e.text} for role, e in zip(roles, group, strict=True)]
        metadata = {"ledger_ids": json.dumps([entry.id for entry in group])}
        infer = isinstance(group[0], Turn)
        event = self._client.add(self._user_id, messages, metadata, infer=infer, time=group[0].time)
        if event:
            self.status = "queued"
        return event

    def _mark(self, ids: list[str], before: str, after: str, event: str = "") -> None:
        def decide(snapshot: Snapshot) -> Edit | None:
            state = self._ledger.state_at(snapshot)
            known = state.deliveries
            still = [i for i in ids if i in known and known[i].state == before]
            records = [new_delivery(still, after, self._now, event)] if still else []
            # Erased while we were sending them, and perhaps retracted before they arrived.
            overtaken = [i for i in ids if before == "owed" and i not in state.by_id]
            records += [new_delivery(overtaken, "retract", self._now, event)] if overtaken else []
            is_last_trace = after == "retracted" and _waiting(state) <= set(still)
            if is_last_trace and all(isinstance(record, Delivery) for record in state.records):
                return Edit(replace={LOG: ()}, erasing=True)
            edit = appending(records)
            return edit and replace(edit, past_quota=True)

        if ids:
            self._ledger.update(decide)


def _is_to_send(state: MemoryState, entry_id: str) -> bool:
    is_visible = entry_id in state.by_id and entry_id not in state.hidden
    return is_visible and state.deliveries[entry_id].state == "owed"


def _waiting(state: MemoryState) -> set[str]:
    return {i for i, d in state.deliveries.items() if d.state == "retract" or _is_to_send(state, i)}


def _is_erased(state: MemoryState, entry_id: str) -> bool:
    return entry_id in state.deliveries and entry_id not in state.by_id


def _requests(entries: list[Entry]) -> Iterator[tuple[Entry, ...]]:
    """A fact goes alone and verbatim; an exchange goes whole, for Mem0 to extract from."""
    for _, group in groupby(
        entries, lambda e: e.id if isinstance(e, Fact) else (e.chat, e.exchange)
    ):
        yield from batched(group, _TURNS_PER_REQUEST)
