"""One user's memory under trial, in a scratch store."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from memory_ledger.api.files import Question
from memory_ledger.api.profiles import ProfileSchema
from memory_ledger.api.trials import ScratchMemory, Turn, derive_id
from memory_ledger.base.clock import local_time
from memory_ledger.base.models import Embedder, LanguageModel
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.language.times import parse_time

_CANARY_QUESTION = "What is the name of my greenhouse?"


def canary(seed: str) -> tuple[str, Question]:
    """A made-up fact that no model could guess, and the question that asks for it."""
    word = derive_id("zorvath", seed)[:13]
    return f"The name of my greenhouse is {word}.", Question("canary", _CANARY_QUESTION, word)


class Exchange(NamedTuple):
    """A user's message, if there is one, and what the assistant said after it."""

    message: Turn | None
    replies: list[Turn]


def exchanges(turns: Sequence[Turn]) -> Iterator[Exchange]:
    current = None
    for turn in turns:
        if current and turn.role != "user" and turn.chat == (current.message or turn).chat:
            current.replies.append(turn)
            continue
        if current:
            yield current
        current = Exchange(turn, []) if turn.role == "user" else Exchange(None, [turn])
    if current:
        yield current


class Subject:
    def __init__(self, source: Source, schema: ProfileSchema, *, managed: bool = False) -> None:
        """A `managed` subject starts empty, and is written one exchange at a time."""
        self.schema, now = schema, datetime.now(UTC)
        self._turns = source.turns
        self.user, self._bare = (ScratchMemory.empty(source.secrets) for _ in range(2))
        self.unwritten = list(exchanges(source.turns))[::-1] if managed else []
        # Questions about a history are asked when it ends, so "last week" means what it meant then.
        last = max((turn.time for turn in source.turns), default=0)
        self._now = now if source.live or not last else local_time(last)
        history = source.history
        if source.live:
            self.user.copy(source.live)
        elif not managed and (history.messages or history.facts):
            self.user.remember(messages=history.messages, facts=history.facts, time=self._now)

    @property
    def has_facts(self) -> bool:
        return bool(self.user.fact_texts() or self.user.profile_texts())

    def asked_at(self, question: Question) -> datetime:
        return (
            parse_time(question.asked_at, f"questions, {question.id}")
            if question.asked_at
            else self._now
        )

    def write_next(self, manager: LanguageModel) -> None:
        """One exchange, through the chatbot's own manager and write path."""
        message, replies = self.unwritten.pop()
        turns = [message, *replies] if message else replies
        time = local_time(turns[0].time) if turns[0].time else self._now
        messages = [{"id": t.id, "role": t.role, "name": t.name, "content": t.text} for t in turns]
        self.user.remember(
            messages=messages,
            chat=turns[0].chat,
            time=time,
            manager=manager,
            schema=self.schema.document,
        )

    def plant(self, fact: str) -> None:
        self.user.remember(facts=[fact], time=self._now)

    def prepare(self, *, with_bare: bool, embedder: Embedder | None) -> None:
        """Once the memory is written, and before it is asked."""
        if with_bare and self.has_facts and not self._bare.dossier().turns():
            now = int(self._now.timestamp())
            turns = [Turn(t.id, t.time or now, t.role, t.text, t.name, t.chat) for t in self._turns]
            self._bare.add_turns(turns)
        if embedder:
            self.user.embed_all(embedder)
            self._bare.embed_all(embedder)

    @property
    def without_manager(self) -> ScratchMemory:
        """The turns alone. A manager also marks and hides turns, which a raw arm must not enjoy."""
        return self._bare if self.has_facts else self.user
