"""What each arm puts in front of the answering model."""

import re
import threading
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC
from typing import Any

from memory_ledger.api.results import Recalled
from memory_ledger.api.user import UserMemory
from memory_ledger.base.models import LanguageModel
from memory_ledger.evaluation.results_file import Row
from memory_ledger.evaluation.trial.grading import holds_evidence
from memory_ledger.evaluation.trial.models import SearchModels
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.language.terms import content_terms
from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.values import wording
from memory_ledger.readers.questions import Question
from memory_ledger.search.context import ContextWriter
from memory_ledger.search.index import SearchIndex
from memory_ledger.search.listing import memory_index
from memory_ledger.search.ranking import Hit
from memory_ledger.turn.answer_prompt import memory_block

DEFAULT_ARMS = ("raw", "both")
LAYOUT_ARMS = ("index_none", "index_thin", "index_split")
RAW_ARMS = ("keyword", "raw", "raw2")
MEMORY_ARMS = ("memory", "both", *LAYOUT_ARMS)
ARMS = ("none", *RAW_ARMS, *MEMORY_ARMS)
_READING_A_HISTORY = threading.Lock()  # one at a time: its words take many times its size
_DEEP_CHARS = 70_000  # makes recall rank about 2,000 candidates
_LARGER_BUDGETS = (2, 4)
_ENTRY = re.compile(r'^(.+?)(?: \([^\n)]*\))?: (?:("{3,})\n((?s:.*?))\n\2|(.*))$', re.MULTILINE)


@dataclass
class Supply:
    prompt: str
    index: str = ""
    turns: list[str] = field(default_factory=list)
    memories: list[str] = field(default_factory=list)

    def take(self, context: str) -> "Supply":
        """Only stored words are evidence: recall's own labels, dates and notices are not."""
        for label, _, several_lines, one_line in _ENTRY.findall(context):
            (self.memories if label.split(" (")[0] == "fact" else self.turns).append(
                several_lines or one_line
            )
        return self

    def holds(self, question: Question) -> bool:
        memories = [*self.memories, *_facts_listed(self.index)]
        return holds_evidence(question, "\n".join(self.turns), memories)


def _facts_listed(index: str) -> Iterator[str]:
    lines = (line[2:] for line in index.splitlines() if line.startswith("- "))
    return (line for line in lines if not re.search(r" \(\d+\)$", line))  # those are topics


@dataclass(frozen=True)
class Arm:
    """One arm, for one question to one user."""

    name: str
    subject: Subject
    question: Question
    max_chars: int
    search: SearchModels

    @property
    def _user(self) -> UserMemory:
        return self.subject.user if self.name in MEMORY_ARMS else self.subject.without_manager

    def _recall(self, max_chars: int, **options: Any) -> Recalled:
        return self._user.recall(
            self.question.text,
            now=self.subject.asked_at(self.question),
            sources={"memory": "memory", "raw": "raw", "raw2": "raw"}.get(self.name, "both"),
            max_chars=max_chars,
            schema=self.subject.schema.document,
            catch_up=False,
            **self.search.options(),
            **options,
        )

    def supply(self, second_round: LanguageModel | None = None, times: int = 1) -> Supply:
        """With `times` the usual budget."""
        today = f"Today is {self.subject.asked_at(self.question).date()}."
        if self.name == "none":
            return Supply(memory_block(today))
        if self.name == "keyword":
            context = (ledger := self._user.ledger()).look(
                lambda at: self._rarest_keyword(ledger.state_at(at))
            )
            return Supply(memory_block(today, context)).take(context)
        layout = self.name.removeprefix("index_") if self.name in LAYOUT_ARMS else "none"
        found = self._recall(self.max_chars * times, index=layout, second_round=second_round)
        profile = [wording(self._user.profile())]
        return Supply(found.prompt, found.index, memories=profile).take(found.context)

    def _rarest_keyword(self, state: MemoryState) -> str:
        """Every turn that has the question's rarest word. If this does well, the questions are easy."""
        index, query = state.derived(SearchIndex), self.question.text
        holders = index.passage_terms.occurrences(sorted(content_terms(query)))
        rarest: list[int] = min(
            (found.tolist() for found in holders if len(found)), key=len, default=[]
        )
        passages = [index.passages[number] for number in sorted(set(rarest), reverse=True)]
        hits = [Hit(passage, 0) for passage in passages if passage.entry.id not in state.hidden]
        return ContextWriter(state, UTC, self.max_chars).write(hits, query)[0]

    def index(self, layout: str, topic: str = "") -> str:
        today = self.subject.asked_at(self.question).date().isoformat()
        return memory_index(self.subject.ledger.state(), layout, topic, self.max_chars, today)

    def is_listed(self) -> bool:
        return holds_evidence(self.question, "", _facts_listed(self.index("thin")))

    def _is_stored(self) -> bool:
        state = self._user.ledger().state()
        turns = [] if self.name == "memory" else [e for e in state.visible() if isinstance(e, Turn)]
        with _READING_A_HISTORY:
            said = "\n".join(turn.text for turn in turns)
            return holds_evidence(self.question, said, [fact.text for fact in state.facts()])

    def diagnose(self) -> Row:
        """Why the evidence was not delivered; its rank, and a budget that delivers it (0: none)."""
        if self.name == "none" or not self._is_stored():
            return {"diagnosis": "not_stored", "depth": 0}
        if self.name == "keyword":
            return {"diagnosis": "not_found", "depth": 0}
        ranking = self._recall(_DEEP_CHARS).results

        def is_complete(depth: int) -> bool:
            top = ranking[:depth]
            said = "\n".join(match["text"] for match in top if match["kind"] == "turn")
            facts = (match["text"] for match in top if match["kind"] != "turn")
            return holds_evidence(self.question, said, facts)

        depth = bisect_left(range(len(ranking) + 1), True, key=is_complete)
        enough = (n for n in _LARGER_BUDGETS if self.supply(times=n).holds(self.question))
        return {
            "diagnosis": "not_found",
            "depth": depth if depth <= len(ranking) else 0,
            "fits_at": self.max_chars * next(enough, 0),
        }
