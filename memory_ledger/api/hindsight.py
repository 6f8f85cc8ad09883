"""Recall as it was at the moment of a stored answer, to learn why the bot gave it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile
from typing import Any

from memory_ledger.api.results import Explained
from memory_ledger.api.user import UserMemory
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.forgetting.remains import scrubbed
from memory_ledger.log.records import (
    Fact,
    Record,
    Revision,
    Supersession,
    Turn,
    encode,
    without_items,
)
from memory_ledger.log.state import MemoryState
from memory_ledger.log.vectors import stored_rows, vector_streams
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.stores import scratch_store


@dataclass(frozen=True)
class Hindsight:
    question: Turn
    answer: Turn
    explained: Explained


def explain_answer(user: UserMemory, answer_id: str, now: datetime, **options: Any) -> Hindsight:
    """As `explain`, on a copy of the memory from before the question, less what is now forgotten.

    `now` gives only the time zone. Mem0 is left out, since it cannot say what it held then.
    """
    ledger = user.unexpired()

    def look(at: Snapshot) -> tuple[Turn, Turn, Edit]:
        question, answer = _exchange(state := ledger.state_at(at), answer_id)
        vectors = {
            name: stored_rows(at, name) for name in vector_streams(at) if options.get("embedder")
        }
        lines = list(map(encode, log_before(state, question)))
        return question, answer, Edit(append={LOG: lines, **vectors})

    question, answer, copy = ledger.look(look)
    past = replace(ledger, store=scratch_store(), app=question.app)
    past.store.journals.write(past.owner.key, lambda _: (copy, None))
    options |= {
        "now": datetime.fromtimestamp(question.time, now.tzinfo),
        "chat": question.chat,
        "dialogue_count": question.place,
        "use_mem0": False,
    }
    return Hindsight(question, answer, UserMemory(past).explain(question.text, **options))


def _exchange(state: MemoryState, answer_id: str) -> tuple[Turn, Turn]:
    if isinstance(answer := state.by_id.get(answer_id), Turn):
        turns = state.exchange(answer.exchange) if answer.exchange else state.chat(answer.chat)
        asked = [t for t in takewhile(lambda turn: turn is not answer, turns) if t.role == "user"]
        if asked and state.hidden.isdisjoint((asked[-1].id, answer.id)):
            return asked[-1], answer
    raise InputError("turn_id", Message("admin.no_question"))


def log_before(state: MemoryState, question: Turn) -> Iterator[Record]:
    """By place, as an import adds old chats late; and by time, as a restore may reorder a log."""
    gone = state.hidden_by.keys()
    for record in paced(takewhile(lambda record: record.id != question.id, state.records)):
        if record.time <= question.time and not _is_drawn_from(question, record):
            yield from filter(None, [scrubbed(record, gone, without_items(gone), state.secrets)])


def _is_drawn_from(question: Turn, record: Record) -> bool:
    """What the manager made of a question may have been stored ahead of it."""
    if isinstance(record, Revision | Supersession):
        return bool(record.exchange) and record.exchange == question.exchange
    return isinstance(record, Fact) and question.id in record.sources
