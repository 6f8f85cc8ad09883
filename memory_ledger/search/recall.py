"""`recall`: rank, optionally rerank and search again, then fill the budget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import TypedDict

import numpy as np

from memory_ledger.base.clock import iso
from memory_ledger.base.errors import DamagedRecordError, ServiceError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.language import cues
from memory_ledger.language.phrases import plain
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.outdated_text import outdated_note, warning_for
from memory_ledger.log.records import Fact, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search import embedding
from memory_ledger.search.context import standing
from memory_ledger.search.context.writer import ContextWriter, label
from memory_ledger.search.index.postings import Floats
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.index.vectors import table_of
from memory_ledger.search.index.word_vectors import WordVectors, shipped
from memory_ledger.search.outside_memories import OutsideMemories, OutsideMemory
from memory_ledger.search.query import Query, read_query
from memory_ledger.search.ranking.ranker import Hit, Ranker, Ranking
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.search.second_round import further_queries
from memory_ledger.store.journal import Snapshot

SOURCES = ("both", "raw", "memory")
DEFAULT_MAX_CHARS = 4000
_QUERY_CHARS_FOR_MODELS = 1000
_KINDS = {"note": "memory", "shared": "shared"}
_RERANKED = 40
_SHARED_HITS = 30
_MESSAGES_OF_A_FOLLOW_UP = 4
_RERANK_BONUS = 3.0
_REWRITE_PENALTY = 1.5  # the user's own words outrank a model's version of them


@dataclass(frozen=True)
class Search:
    query: str
    now: datetime
    sources: str = "both"
    max_chars: int = DEFAULT_MAX_CHARS
    memories: Sequence[OutsideMemory] = ()
    embedder: Embedder | None = None
    reranker: Reranker | None = None
    judge: LanguageModel | None = None
    catch_up: bool = True
    """Whether to embed, and store, some of what has no vector yet."""
    word_vectors: WordVectors | None = field(default_factory=shipped)
    weights: Mapping[str, float] | None = None
    """In place of the ranking's own, to measure what they are worth."""
    matches_only: bool = False
    chat: str = ""
    """Its last messages help with a follow-up."""
    turn_id: str = ""
    """The question's own exchange, which is no answer to it."""

    @property
    def today(self) -> str:
        return self.now.date().isoformat()


class Match(TypedDict):
    id: str
    kind: str
    """turn, fact, memory or shared."""
    text: str
    time: str
    score: float
    source_ids: list[str]
    role: str
    outdated: bool


@dataclass
class Found:
    context: str
    results: list[Match]
    ranking: list[Hit]
    state: MemoryState
    chosen: list[Hit]
    """All that is in the context."""
    writer: ContextWriter


def recall(ledger: Ledger, search: Search) -> Found:
    if search.query.strip():
        state, ranking = _rank(ledger, search, search.query, may_catch_up=search.catch_up)
    else:  # as when the user sent only a file
        state, ranking = ledger.state(), Ranking([], 0)
    hits, writer = ranking.hits, _writer(state, search)
    writer = replace(writer, query=ranking.query, app=ledger.app, matches_only=search.matches_only)
    if search.reranker and len(hits) > 1:
        hits = _reranked(ledger, search.reranker, search.query, ranking)
    context, chosen = writer.write(hits, search.query)
    if search.judge and state.entries and search.query.strip():
        try:
            queries = further_queries(search.judge, search.query[:_QUERY_CHARS_FOR_MODELS], context)
        except ServiceError as error:
            ledger.warn(Message("search.no_second_round", error=error))
        else:
            hits = _pooled(hits, [_rank(ledger, search, query)[1].hits for query in queries])
            context, chosen = writer.write(hits, search.query)
    results = [_result(state, hit, search) for hit in chosen if hit.matched]
    return Found(context, results, hits, state, chosen, writer)


def _writer(state: MemoryState, search: Search) -> ContextWriter:
    writer = ContextWriter(
        state, search.now.tzinfo or UTC, search.max_chars, search.sources == "both", search.today
    )
    if search.matches_only:
        return writer
    asked = search.query[:_QUERY_CHARS_FOR_MODELS]
    overview = cues.said("about_user", asked)
    if search.sources != "raw":
        writer.first, writer.filling = standing.unasked(
            state, search.today, search.max_chars, overview=overview
        )
    if search.sources == "memory":
        return writer
    if overview and not state.facts():
        writer.last = lambda: standing.told(state, search.today)
    elif cues.said("about_assistant", asked):
        writer.last = lambda: standing.advice(state, search.today)
    return writer


def shared_memories(ledger: Ledger, search: Search) -> list[OutsideMemory]:
    """The best of a shared memory, labelled, to be ranked with the user's own."""
    state, ranking = _rank(ledger, replace(search, sources="both", chat=""), search.query)
    memories = []
    for hit in [hit for hit in ranking.hits if hit.matched][:_SHARED_HITS]:
        entry = hit.passage.entry
        # The author's id is never shown: in a web app it is all that identifies them.
        writer = (
            label(entry)
            if isinstance(entry, Turn) and entry.role != "user"
            else getattr(entry, "name", "")
        )
        about = [
            ledger.owner.user_id,
            writer and f"by {writer}",
            warning_for(state, entry, search.today),
        ]
        memory = OutsideMemory(entry.id, entry.time, hit.passage.text, author=entry.author)
        memory.topic, memory.origin, memory.retrieved = (
            ", ".join(filter(None, about)),
            "shared",
            True,
        )
        memories.append(memory)
    return memories


def _rank(
    ledger: Ledger, search: Search, text: str, may_catch_up: bool = False
) -> tuple[MemoryState, Ranking]:
    vector = _query_vector(ledger, search.embedder, text)

    def look(snapshot: Snapshot) -> tuple[MemoryState, Ranking | None]:
        state = ledger.state_at(snapshot)
        cosines = None
        if search.embedder and vector is not None:
            cosines = _cosines(ledger, snapshot, search.embedder.name, vector)
            missing = 0 if cosines is None else int(np.isnan(cosines[:, 0]).sum())
            if may_catch_up and missing:
                return state, None
            if missing > embedding.BATCH and not search.catch_up:
                ledger.warn(Message("search.vectors_missing", count=missing))
        outside = OutsideMemories(
            _unseen(state, search.memories) if search.sources != "raw" else ()
        )
        query = query_of(state, search, text)
        ranker = Ranker(state, query, outside, search.sources, search.word_vectors, search.weights)
        limit = max(120, search.max_chars // 35)
        return state, ranker.rank(cosines, limit, matches_only=search.matches_only)

    state, ranking = ledger.look(look)
    if ranking is None and search.embedder and vector is not None:
        embedding.catch_up(ledger, search.embedder, embedding.CATCH_UP_STEP, len(vector))
        may_catch_up = False
        state, ranking = ledger.look(look)
    return state, ranking or Ranking([], 0)


def query_of(state: MemoryState, search: Search, text: str) -> Query:
    own = frozenset(turn.id for turn in state.exchange(search.turn_id) if turn.early)
    turns = [t for t in state.chat(search.chat) if t.id not in own] if search.chat else []
    earlier = [turn for turn in turns[-_MESSAGES_OF_A_FOLLOW_UP:] if turn.id not in state.hidden]
    return replace(
        read_query(text, search.now, state.derived(SearchIndex).speakers, earlier), own=own
    )


def _query_vector(ledger: Ledger, embedder: Embedder | None, text: str) -> Floats | None:
    try:
        return embedding.embed(embedder, [text[:_QUERY_CHARS_FOR_MODELS]])[0] if embedder else None
    except ServiceError as error:
        ledger.warn(Message("search.query_not_embedded", error=error))
        return None


def _cosines(ledger: Ledger, snapshot: Snapshot, model: str, vector: Floats) -> Floats | None:
    index = ledger.state_at(snapshot).derived(SearchIndex)
    try:
        table = table_of(snapshot, model, len(vector))
    except DamagedRecordError as error:
        ledger.warn(Message("search.vectors_unreadable", error=error))
        return None
    return table.cosines(vector).take(table.rows_for(index.passages, index.facts), 0)


def _unseen(state: MemoryState, memories: Sequence[OutsideMemory]) -> list[OutsideMemory]:
    distinct = {plain(memory.text): memory for memory in reversed(memories)}
    return [memory for memory in reversed(distinct.values()) if not state.fact_worded(memory.text)]


def _reranked(ledger: Ledger, reranker: Reranker, query: str, ranking: Ranking) -> list[Hit]:
    """The reranker's order adds to the score: it sees no neighbours or dates, so it cannot replace it."""
    hits, trust, _ = ranking
    top = hits[:_RERANKED]
    texts = [f"{label(hit.passage.entry)}: {hit.passage.text}" for hit in top]
    try:
        scores = reranker.score(query[:_QUERY_CHARS_FOR_MODELS], texts)
    except ServiceError as error:
        ledger.warn(Message("search.not_reranked", error=error))
        return hits
    order = sorted(range(len(top)), key=lambda at: -scores[at])
    raised = [
        top[at]._replace(
            score=top[at].score + trust * _RERANK_BONUS / (1 + rank / 4),
            why=top[at].why | Why.RERANKED * (rank < at),
        )
        for rank, at in enumerate(order)
    ]
    return sorted(raised, key=lambda hit: -hit.score) + hits[_RERANKED:]


def _pooled(first: list[Hit], further: list[list[Hit]]) -> list[Hit]:
    best = {(hit.passage.entry.id, hit.passage.start): hit for hit in first}
    for hits in filter(None, further):
        shift = (first[0].score - hits[0].score if first else 0) - _REWRITE_PENALTY
        for hit in hits:
            key = (hit.passage.entry.id, hit.passage.start)
            if key not in best or best[key].score < hit.score + shift:
                best[key] = hit._replace(score=hit.score + shift, why=hit.why | Why.SECOND_ROUND)
    return sorted(best.values(), key=lambda hit: -hit.score)


def _result(state: MemoryState, hit: Hit, search: Search) -> Match:
    entry = hit.passage.entry
    return {
        "id": entry.id,
        "kind": _KINDS[entry.origin] if isinstance(entry, OutsideMemory) else entry.kind,
        "text": hit.passage.text,
        "time": iso(entry.time, search.now.tzinfo or UTC) if entry.time else "",
        "score": round(hit.score, 3),
        "source_ids": entry.sources if isinstance(entry, Fact) else [],
        "role": getattr(entry, "role", ""),
        "outdated": bool(outdated_note(state, entry, search.today)),
    }
