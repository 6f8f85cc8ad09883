"""One user's memory under trial, in a scratch store."""

from dataclasses import dataclass
from datetime import UTC, datetime

from memory_ledger.base.clock import local_time
from memory_ledger.base.models import LanguageModel
from memory_ledger.language.times import parse_time
from memory_ledger.log.incoming import NewFact, NewFacts, message_turns, read_facts
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Turn, derive_id
from memory_ledger.log.remember import Batch, remember
from memory_ledger.log.revise import MergeRequest, merge_stored
from memory_ledger.operations.files.histories import History
from memory_ledger.operations.files.questions import Question
from memory_ledger.operations.transfer import fork
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS
from memory_ledger.profile.proposal import read_proposal
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import as_text
from memory_ledger.prompts.manager import manager_prompt
from memory_ledger.store.cache import JournalCache
from memory_ledger.store.journals import Journals
from memory_ledger.store.register import Owner
from memory_ledger.store.scratch import ScratchBackend

_CANARY_QUESTION = "What is the password of my greenhouse?"


def canary(seed: str) -> tuple[str, Question]:
    """A made-up fact that no model could guess, and the question that asks for it."""
    word = derive_id("zorvath", seed)[:13]
    return f"The password of my greenhouse is {word}.", Question("canary", _CANARY_QUESTION, word)


@dataclass(frozen=True)
class Source:
    """A history to load, or a live memory to copy."""

    history: History
    live: Ledger | None = None

    @property
    def needs_facts(self) -> bool:
        return not (self.history.facts or self.live)


class Subject:
    def __init__(self, source: Source, schema: ProfileSchema) -> None:
        self.name, self.schema = source.history.name, schema
        self.ledger = Ledger(Journals(ScratchBackend(), JournalCache()), Owner("trial", "trial"))
        now = datetime.now(UTC)
        if source.live:
            fork(source.live, self.ledger, int(now.timestamp()))
        else:
            turns = message_turns(source.history.messages, "", "", now)
            facts = read_facts(source.history.facts)
            remember(self.ledger, Batch(turns, facts, int(now.timestamp())))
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
        profile = as_text(self.schema.present(self.ledger.state().profile))
        return manager.complete(manager_prompt(self.schema.guide(), profile, turn.text)).text

    def apply(self, turn: Turn, reply: str) -> None:
        """What the chatbot's flow does with a manager's reply."""
        proposal = read_proposal(reply, self.schema.top_names)
        request = MergeRequest(
            proposal, self.schema, None, turn.text, DEFAULT_MAX_CHARS, turn.time, turn.id, turn.chat
        )
        merge_stored(self.ledger, request)
        facts = read_facts(reply or None)
        facts.from_manager = True
        remember(self.ledger, Batch([], facts, turn.time, turn.id))

    def plant(self, fact: str) -> None:
        remember(self.ledger, Batch([], NewFacts([NewFact(fact)]), int(self._now.timestamp())))
