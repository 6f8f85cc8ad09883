"""What each arm puts in front of the answering model."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from memory_ledger.api.profiles import as_words
from memory_ledger.api.trials import Excerpt, ScratchMemory, memory_block
from memory_ledger.base.models import LanguageModel
from memory_ledger.evaluation.results_file import LAYOUT_ARMS, MEMORY_ARMS
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.evaluation.trial.work import SearchModels

_SOURCES = {"memory": "memory", "raw": "raw", "raw2": "raw"}


@dataclass(frozen=True)
class Supply:
    prompt: str
    items: Sequence[Excerpt] = ()
    relevant: str = ""
    standing: str = ""
    """These two are for a replay, which has the chat on screen as the chatbot does."""
    index: str = ""
    profile: str = ""
    for_manager: str = ""
    seconds: float = 0


@dataclass(frozen=True)
class Arm:
    """One arm, with one user's memory, at one time."""

    name: str
    subject: Subject
    search: SearchModels
    max_chars: int
    now: datetime
    chat: str = ""

    @property
    def user(self) -> ScratchMemory:
        return self.subject.user if self.name in MEMORY_ARMS else self.subject.without_manager

    def supply(self, query: str, model: LanguageModel | None = None) -> Supply:
        """`model` words the second round, for the arm that has one."""
        today, started = f"Today is {self.now.date()}.", time.monotonic()
        if self.name == "none":
            return Supply(memory_block(today))
        if self.name == "keyword":
            context, items = self.user.by_rarest_word(query, self.max_chars)
            return Supply(memory_block(today, context), items, context)
        found, items = self.user.search(
            query,
            chat=self.chat,
            now=self.now,
            sources=_SOURCES.get(self.name, "both"),
            index=self.name.removeprefix("index_") if self.name in LAYOUT_ARMS else "none",
            max_chars=self.max_chars,
            schema=self.subject.schema.document,
            embedder=self.search.embedder and self.search,
            reranker=self.search.reranker and self.search,
            second_round=model if self.name == "raw2" else None,
        )
        return Supply(
            found.prompt,
            items,
            found.relevant,
            found.standing,
            found.index,
            as_words(self.user.profile()),
            found.manager_instructions + found.manager_input,
            round(time.monotonic() - started, 3),
        )

    def index(self, layout: str, topic: str = "") -> str:
        return self.user.index(layout, topic, self.max_chars, self.now.date())
