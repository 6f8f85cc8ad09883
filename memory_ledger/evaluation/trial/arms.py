"""What each arm puts in front of the answering model."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace
from datetime import UTC

from memory_ledger.evaluation.trial.grading import holds_evidence
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.language.terms import content_terms
from memory_ledger.log.ledger import state_of
from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.operations.files.questions import Question
from memory_ledger.profile.values import as_text, wording
from memory_ledger.search.context import ContextWriter
from memory_ledger.search.index import SearchIndex
from memory_ledger.search.listing import memory_index
from memory_ledger.search.ranking import Hit
from memory_ledger.search.recall import Search, recall

DEFAULT_ARMS = ("raw", "both")
LAYOUT_ARMS = ("index_none", "index_thin", "index_split")
ARMS = ("none", "keyword", "raw", "raw2", "memory", "both", *LAYOUT_ARMS)
MEMORY_ARMS = ("memory", "both", *LAYOUT_ARMS)
_DEEP_CHARS = 70_000  # makes recall rank about 2,000 candidates


@dataclass
class Supply:
    context: str = ""
    index: str = ""
    profile: str = ""
    turns: str = ""
    memories: list[str] = field(default_factory=list)

    @property
    def prompt_text(self) -> str:
        return "\n".join(filter(None, (self.profile, self.index, self.context)))

    def holds(self, question: Question) -> bool:
        return holds_evidence(question, self.turns, [*self.memories, self.index])


def _sources(arm: str) -> str:
    return "memory" if arm == "memory" else "both" if arm in MEMORY_ARMS else "raw"


def supply(subject: Subject, arm: str, search: Search) -> Supply:
    if arm == "none":
        return Supply()
    if arm == "keyword":
        context, hits = _rarest_keyword(subject, search)
        return Supply(context, turns="\n".join(hit.passage.text for hit in hits))
    found = recall(subject.ledger, replace(search, sources=_sources(arm)))
    # The context joins a long turn's passages, which a quote may span; its dates are not evidence.
    turns = "\n".join(line for line in found.context.splitlines() if not line.startswith("[20"))
    given = Supply(found.context, turns="" if arm == "memory" else turns)
    if arm in MEMORY_ARMS:
        profile = found.state.profile
        given.profile = f"Profile: {as_text(profile)}" if profile else ""
        given.memories = [r["text"] for r in found.results if r["kind"] != "turn"] + [
            wording(profile)
        ]
    if arm in LAYOUT_ARMS:
        given.index = memory_index(found.state, arm.removeprefix("index_"), "", search.max_chars)
    return given


def _rarest_keyword(subject: Subject, search: Search) -> tuple[str, list[Hit]]:
    """Every turn that has the question's rarest word. If this does well, the questions are easy."""

    def look(state: MemoryState) -> tuple[str, list[Hit]]:
        index = state.derived(SearchIndex)
        holders = index.passage_terms.occurrences(sorted(content_terms(search.query)))
        rarest: list[int] = min(
            (found.tolist() for found in holders if len(found)), key=len, default=[]
        )
        passages = [index.passages[number] for number in sorted(set(rarest), reverse=True)]
        hits = [Hit(passage, 0) for passage in passages if passage.entry.id not in state.hidden]
        return ContextWriter(state, UTC, search.max_chars).write(hits, search.query)

    return subject.ledger.look(lambda snapshot: look(state_of(snapshot)))


def diagnose(subject: Subject, arm: str, search: Search, question: Question) -> tuple[str, int]:
    """Why the evidence was not delivered, and how deep in the ranking it is complete (0: nowhere)."""
    state = subject.ledger.state()
    raw = (
        "" if arm == "memory" else "\n".join(e.text for e in state.visible() if isinstance(e, Turn))
    )
    memories = [fact.text for fact in state.facts()] if arm in MEMORY_ARMS else []
    if arm == "none" or not holds_evidence(question, raw, memories):
        return "not_stored", 0
    deep = replace(search, sources=_sources(arm), max_chars=_DEEP_CHARS, judge=None)
    ranking = [hit.passage for hit in recall(subject.ledger, deep).ranking]

    def is_complete(depth: int) -> bool:
        top = ranking[:depth]
        turns = "\n".join(p.text for p in top if isinstance(p.entry, Turn))
        return holds_evidence(
            question, turns, [p.text for p in top if not isinstance(p.entry, Turn)]
        )

    depth = bisect_left(range(len(ranking) + 1), True, key=is_complete)
    return "not_found", depth if depth <= len(ranking) and arm != "keyword" else 0
