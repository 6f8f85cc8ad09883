"""One user's memory under trial, in a scratch store."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from memory_ledger.api.memory import Memory
from memory_ledger.api.user import UserMemory
from memory_ledger.base.clock import local_time
from memory_ledger.base.models import LanguageModel
from memory_ledger.language.times import parse_time
from memory_ledger.log.records import Turn, derive_id
from memory_ledger.operations.files.histories import History
from memory_ledger.operations.files.questions import Question
from memory_ledger.operations.transfer import fork
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.prompts.manager import manager_prompt

_CANARY_QUESTION = "What is the password of my greenhouse?"


def canary(seed: str) -> tuple[str, Question]:
    """A made-up fact that no model could guess, and the question that asks for it."""
    word = derive_id("zorvath", seed)[:13]
    return f"The password of my greenhouse is {word}.", Question("canary", _CANARY_QUESTION, word)


@dataclass(frozen=True)
class Source:
    """A history to load, or a live memory to copy."""

    history: History
    live: UserMemory | None = None

    @property
    def needs_facts(self) -> bool:
        return not (self.history.facts or self.live)


class Subject:
    def __init__(self, source: Source, schema: ProfileSchema) -> None:
        self.name, self.schema = source.history.name, schema
        self.warnings: list[str] = []
        self.user = Memory.open(on_warning=self.warnings.append).user("trial")
        self.ledger, now = self.user.ledger(), datetime.now(UTC)
        if source.live:
            fork(source.live.ledger(), self.ledger, int(now.timestamp()))
        elif source.history.messages:
            self.user.remember(messages=source.history.messages, facts=source.history.facts)
        # Questions about a history are asked when it ends, so "last week" means what it meant then.
        last = max((entry.time for entry in self.ledger.state().entries), default=None)
        self._now = now if source.live or last is None else local_time(last)

    def asked_at(self, question: Question) -> datetime:
        return (
            parse_time(question.asked_at, f"questions, {question.id}")
            if question.asked_at
            else self._now
        )

    def user_turns(self) -> list[Turn]:
        return [
            e for e in self.ledger.state().visible() if isinstance(e, Turn) and e.role == "user"
        ]

    def propose(self, manager: LanguageModel, turn: Turn) -> str:
        now = local_time(turn.time)
        told = self.user.recall(turn.text, now=now, schema=self.schema.document, matches_only=True)
        return manager.complete(manager_prompt(told.manager_instructions, told.manager_input)).text

    def apply(self, turn: Turn, reply: str) -> None:
        """What the chatbot's flow does with a manager's reply."""
        where: dict[str, Any] = {
            "turn_id": turn.id,
            "chat": turn.chat,
            "time": local_time(turn.time),
        }
        before = len(self.warnings)
        self.user.merge(reply, user_message=turn.text, schema=self.schema.document, **where)
        del self.warnings[before:]  # refusing what a manager proposes is no fault

    def plant(self, fact: str) -> None:
        self.user.remember(facts=[fact], time=self._now)
