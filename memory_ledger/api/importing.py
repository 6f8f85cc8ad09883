"""Stores a file of past chats, in any format that `readers` reads."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

from memory_ledger.admin import exports
from memory_ledger.api.memory import Memory
from memory_ledger.base import limits
from memory_ledger.base.clock import iso
from memory_ledger.base.errors import InputError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder
from memory_ledger.language.times import parse_time
from memory_ledger.log.inputs import message_turns
from memory_ledger.readers import transcripts
from memory_ledger.readers.documents import open_files
from memory_ledger.readers.histories import read_history_file
from memory_ledger.readers.history import Counts, History, Reading

type _Items = list[dict[str, Any]]

_CALL_ITEMS, _CALL_CHARS = 1000, 1_000_000
_EXPORT = re.compile(rf'"format"\s*:\s*"{exports.FORMAT}"')


@dataclass(frozen=True)
class Imported:
    format: str
    users: list[str]
    """Whose memories it went to."""
    read: Counts
    skipped: Counts
    saved: int
    """How many turns and facts were new."""

    @property
    def summary(self) -> Message:
        users = self.users[0] if len(self.users) == 1 else Counts(users=len(self.users))
        parts = [Message("readers.read", format=self.format, counts=self.read)]
        if self.skipped != Counts():
            parts.append(Message("readers.skipped", counts=self.skipped))
        parts.append(Message("readers.saved", saved=self.saved, whom=users))
        return Message("readers.sentences", all=parts)


def is_export(data: bytes, parameter: str, limit: int) -> bool:
    """Then it is for `UserMemory.import_`."""
    file, *others = open_files(data, parameter, limit)
    return not others and bool(_EXPORT.search(file.head[:200]))


def is_plain_table(reading: Reading) -> bool:
    return reading.format == transcripts.NAME


def import_history(
    memory: Memory,
    source: Any,
    user_id: str = "",
    *,
    default_user: str = "",
    parameter: str = "file",
    now: datetime | None = None,
    embedder: Embedder | None = None,
    on_progress: Callable[[int], object] = lambda items: None,
) -> Imported:
    """Store a file's bytes, its text or a `Reading` of it. Doing so again adds nothing.

    Each user whom the file names gets their own memory, and the rest goes to `default_user`.
    `user_id` takes a file of one user, or their own part of a file of many. Times with no zone
    are in that of `now`.
    """
    reading = source if isinstance(source, Reading) else read_history_file(source, parameter)
    now = now.replace(tzinfo=now.tzinfo or UTC) if now else datetime.now(UTC)
    histories = _chosen(reading.histories, user_id.strip())
    named = [history for history in histories if history.user_id]
    if named and len(named) < len(histories) and not default_user:
        unnamed = Counts.of([history for history in histories if not history.user_id])
        memory.on_warning(Message("api.unnamed_skipped", count=unnamed.turns + unnamed.facts))
        histories = named
    owners = [user_id.strip() or history.user_id or default_user for history in histories]
    if not all(owners):
        problem = Message("readers.name_the_user", why=reading.merges_users)
        raise InputError("user_id", problem if reading.merges_users else Message("api.whose_chats"))
    for owner, history in zip(owners, histories, strict=True):  # a bad file stores nothing
        memory.user(owner)
        sum(1 for _ in _calls(history, now))
    for warning in reading.warnings:
        memory.on_warning(warning)
    read, saved, done = Counts.of(histories), 0, 0
    try:
        for owner, history in zip(owners, histories, strict=True):
            user = memory.user(owner)
            for messages, facts, time in _calls(history, now):
                stored = user.remember(messages=messages, facts=facts, time=time, embedder=embedder)
                saved += stored.saved
                done += len(messages) + len(facts)
                on_progress(len(messages) + len(facts))
    except StorageError as error:
        if done:  # the error speaks only of the last part
            counts = {"saved": saved, "done": done, "total": read.turns + read.facts}
            error.args = (Message("api.import_stopped", error=error.message, **counts),)
        raise
    skipped = reading.skipped + reading.read - read
    return Imported(reading.format, list(dict.fromkeys(owners)), read, skipped, saved)


def _chosen(histories: list[History], user_id: str) -> list[History]:
    named = list(dict.fromkeys(history.user_id for history in histories))
    if not user_id or len(named) == 1:
        return histories
    if user_id not in named:
        names = ", ".join(named)[:200]
        raise InputError("user_id", Message("api.not_in_file", count=len(named), names=names))
    return [history for history in histories if history.user_id == user_id]


def _calls(history: History, now: datetime) -> Iterator[tuple[_Items, _Items, datetime]]:
    """Messages, facts and time for each call of `remember`."""
    prefix = history.name and f"{history.name}/"  # benchmark conversations reuse each other's ids
    # Ids come from the longest runs allowed, so that repeated messages are told apart.
    for run in _batches(history.messages, "content", limits.BATCH_ITEMS, limits.BATCH_CHARS):
        messages = [
            {
                "id": prefix + turn.id,
                "role": turn.role,
                "name": turn.name,
                "content": turn.text,
                "time": iso(turn.time),
                "conversation_id": turn.chat,
            }
            for turn in message_turns(run, "", "", now)
        ]
        for batch in _batches(messages, "content", _CALL_ITEMS, _CALL_CHARS):
            yield batch, [], now
    for written, dated in groupby(history.facts, lambda fact: fact.get("time")):
        time = parse_time(written, "facts", now.tzinfo or UTC) if written else now
        facts = [f | {"source_ids": [prefix + i for i in f["source_ids"]]} for f in dated]
        for batch in _batches(facts, "text", _CALL_ITEMS, _CALL_CHARS):
            yield [], batch, time


def _batches(items: _Items, text: str, most_items: int, most_chars: int) -> Iterator[_Items]:
    batch: _Items = []
    size = 0
    for item in items:
        length = len(str(item[text]))
        if batch and (len(batch) == most_items or size + length > most_chars):
            yield batch
            batch, size = [], 0
        batch.append(item)
        size += length
    if batch:
        yield batch
