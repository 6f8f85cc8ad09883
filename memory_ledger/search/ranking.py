"""One ranking over raw passages, stored facts and memories passed in.

A score is a weighted sum of signals: roughly the log-odds that the item is evidence, less the log
of the room that it takes.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memory_ledger.log.records import Passage
from memory_ledger.log.state import MemoryState
from memory_ledger.search import related, signals
from memory_ledger.search.index import SearchIndex
from memory_ledger.search.keywords import WIDE, score_keywords
from memory_ledger.search.meaning import Cosines, standardised, trust
from memory_ledger.search.outside import OutsideMemories
from memory_ledger.search.postings import Floats, Mask
from memory_ledger.search.query import Query
from memory_ledger.search.reasons import Why, reasons_at
from memory_ledger.search.term_vectors import TermVectors
from memory_ledger.search.updates import changes
from memory_ledger.search.weights import WITH_WORD_VECTORS, Weights
from memory_ledger.search.word_vectors import WordVectors

_HITS_CHECKED_FOR_CHANGES = 2
# What is only related, and far behind the best, is not worth its tokens. A larger budget takes more.
_RELATED_ODDS_PER_HIT = 9


class Hit(NamedTuple):
    passage: Passage
    score: float
    matched: bool = True
    """False for what only fills the budget: it is in the context, and not among the results."""
    why: int = 0


class Ranking(NamedTuple):
    hits: list[Hit]
    trust: float
    """How much a model's opinion counts for this query, from 0 to 1."""


class _Candidates:
    """The passages, or the memories: which may be shown, which match, and which are only related."""

    def __init__(self, usable: Mask) -> None:
        self.usable = usable
        self.scores: Floats = np.zeros(len(usable), np.float32)
        self.matched, self.related = np.zeros_like(usable), np.zeros_like(usable)
        self.why: dict[Why, Mask] = {}

    def admit(self, why: Why, these: Mask, *, matched: bool = True) -> None:
        self.why[why] = self.why.get(why, these) | these
        admitted = self.matched if matched else self.related
        admitted |= these & self.usable

    def top_score(self) -> float:
        return float(self.scores.max(where=self.matched | self.related, initial=-np.inf))

    def best(self, limit: int) -> list[int]:
        found = np.flatnonzero(self.matched | self.related)
        if len(found) > limit:
            found = np.sort(found[np.argpartition(-self.scores[found], limit)[:limit]])
        return list(found[::-1].tolist())  # of equal scores, the later comes first

    def hits(self, places: list[int], passages: Sequence[Passage]) -> list[Hit]:
        scores, matched = self.scores[places].tolist(), self.matched[places].tolist()
        return list(map(Hit, passages, scores, matched, reasons_at(places, self.why)))


class Ranker:
    """Ranks for one query. `weights` take the place of the shipped ones of those names."""

    def __init__(
        self,
        state: MemoryState,
        query: Query,
        outside: OutsideMemories,
        sources: str = "both",
        table: WordVectors | None = None,
        weights: Mapping[str, float] | None = None,
    ) -> None:
        self._state, self._query, self._outside, self._sources = state, query, outside, sources
        self._index = index = state.derived(SearchIndex)
        self._vectors = index.term_vectors(table) if table and query.words else None
        self._weights = replace(WITH_WORD_VECTORS if self._vectors else Weights(), **weights or {})
        usable, self._usable_facts = self._usable()
        shown = self._usable_facts & ~np.array(index.is_cue, bool)
        self._passages, self._memories = _Candidates(usable), _Candidates(self._padded(shown, True))
        self.signals = signals.of_form(index.columns)
        """Of the passages, in the order of the index's columns."""

    def rank(self, cosines: Cosines | None, limit: int, *, matches_only: bool = False) -> Ranking:
        index, passages, memories = self._index, self._passages, self._memories
        trusted = self._weigh_words()
        if cosines:
            self._weigh_meaning(cosines, trusted)
        passages.admit(Why.NEARBY, self._around(passages.matched))
        self._weigh_speaker_and_period()
        if self._vectors:
            self._weigh_related_words(self._vectors)
        passages.admit(
            Why.NEARBY, self._around(passages.related & ~passages.matched), matched=False
        )
        passages.scores = signals.weighted(self.signals, self._weights)
        if self._vectors:
            best = passages.best(related.EXAMPLES)
            likeness = related.like_the_best(index.columns, self._vectors, passages.scores, best)
            self.signals["like_the_best"] = likeness
            passages.scores += self._weights.like_the_best * likeness
        top = max(each.top_score() for each in (passages, memories))
        least = top - math.log(_RELATED_ODDS_PER_HIT * limit)
        for each in (passages, memories):
            each.related &= not matches_only and each.scores >= least
        places, numbers = passages.best(limit), memories.best(limit)
        hits = passages.hits(
            places, [index.passages[n] for n in index.columns.order[places].tolist()]
        )
        hits += memories.hits(numbers, list(map(self._memory, numbers)))
        return Ranking(self._with_changes(sorted(hits, key=lambda hit: -hit.score)), trusted)

    def _usable(self) -> tuple[Mask, Mask]:
        index = self._index
        passages = np.full(len(index.passages), self._sources != "memory")
        facts = np.full(len(index.facts), self._sources != "raw")
        for entry_id in self._state.hidden & index.numbers.keys():
            numbers = index.numbers[entry_id]
            is_fact = self._state.by_id[entry_id].kind == "fact"
            (facts if is_fact else passages)[numbers.start : numbers.stop] = False
        return passages[index.columns.order], facts

    def _weigh_words(self) -> float:
        passages, memories, weights = self._passages, self._memories, self._weights
        words = score_keywords(
            self._index, self._query, self._outside.terms, passages.usable, self._usable_facts
        )
        self.signals |= signals.of_words(self._index.columns, self._query, words)
        passages.admit(Why.WORDS, words.matched)
        passages.admit(Why.WORDS, words.borrowed, matched=False)
        memories.admit(Why.WORDS, words.memories_matched)
        memories.admit(Why.WORDS, words.memories_borrowed, matched=False)
        stored = len(self._index.facts)
        retrieved = np.concatenate([np.zeros(stored), self._outside.priors], dtype=np.float32)
        memories.admit(Why.RETRIEVED, retrieved > 0)
        # A memory has no neighbours, so its own words stand in for theirs. One that was passed in
        # has no word vectors, so they stand in for those as well.
        found = np.maximum(words.memories, retrieved)
        memories.scores += weights.of_words * found + weights.memory
        memories.scores[stored:] += weights.of_related_words * found[stored:]
        return trust(words.best)

    def _weigh_meaning(self, cosines: Cosines, trusted: float) -> None:
        columns, passages, memories = self._index.columns, self._passages, self._memories
        closeness, close = standardised(cosines.passages.take(columns.order, 0), passages.usable)
        fact_closeness, close_facts = standardised(cosines.facts, self._usable_facts)
        for name, signal in signals.of_meaning(columns, closeness, fact_closeness).items():
            self.signals[name] = trusted * signal
        memories.scores += trusted * self._weights.own_fact_meaning * self._padded(fact_closeness)
        close[columns.sources_of(np.flatnonzero(close_facts))] = True
        passages.admit(Why.MEANING, close)
        memories.admit(Why.MEANING, self._padded(close_facts))

    def _weigh_speaker_and_period(self) -> None:
        index, query, memories = self._index, self._query, self._memories
        columns = index.columns
        if query.speakers:
            self.signals["named_speaker"] = spoke = np.isin(columns.speaker, query.speakers)
            self._passages.why[Why.SPEAKER] = spoke
            drawn = columns.link_facts[spoke[columns.link_places]]
            memories.scores[drawn] += self._weights.named_speaker
        if query.period:
            events = index.events_in(query.period)
            events = events[self._usable_facts[events]]
            told = np.append(columns.sources_of(events), index.holding_all(query.date))
            of_period = signals.of_period(columns, query.period, told)
            self.signals |= of_period
            self._passages.admit(Why.PERIOD, of_period["in_period"])
            times = np.concatenate([index.fact_times, self._outside.times])
            dated = signals.said_in(query.period, times)
            dated[events] = True
            memories.scores += self._weights.in_period * dated
            memories.admit(Why.PERIOD, dated)

    def _weigh_related_words(self, vectors: TermVectors) -> None:
        passages, memories = self._passages, self._memories
        scores = related.score_related(
            self._index, vectors, self._query, passages.usable, self._usable_facts
        )
        self.signals |= {"related_words": scores.own, "related_words_near": scores.near}
        memories.scores += self._weights.of_related_words * self._padded(scores.facts)
        # With no match at all, the question is more likely about something new.
        least = related.LOOSE if passages.matched.any() or memories.matched.any() else related.CLOSE
        for each, nearest in (
            (passages, scores.nearest),
            (memories, self._padded(scores.nearest_in_facts)),
        ):
            each.admit(Why.MEANING, (nearest >= least) & ~each.why[Why.WORDS], matched=False)

    def _around(self, these: Mask) -> Mask:
        """The talk around some passages. A chatbot's next exchange is usually a new subject."""
        columns = self._index.columns
        around = signals.from_previous(columns, these & columns.asks).astype(bool)
        around[columns.around(np.flatnonzero(these), WIDE, same_exchange=True)] = True
        return np.asarray(around & ~these)

    def _with_changes(self, hits: list[Hit]) -> list[Hit]:
        """What changed one of the best hits goes just before it, so that the old never comes alone."""
        state, ranked = self._state, hits[_HITS_CHECKED_FOR_CHANGES:]
        for hit in reversed(hits[:_HITS_CHECKED_FOR_CHANGES]):
            ranked.insert(0, hit)
            if state.by_id.get(hit.passage.entry.id) is hit.passage.entry:
                for new in changes(state, self._index, self._query, hit.passage, self._sources):
                    ranked.insert(0, hit._replace(passage=new, why=Why.SUCCESSOR))
        return ranked

    def _padded[T: np.generic](self, of_facts: NDArray[T], filler: bool = False) -> NDArray[T]:
        """From a value for each stored fact to one for each memory."""
        return np.append(of_facts, np.full(len(self._outside.passages), filler, of_facts.dtype))

    def _memory(self, number: int) -> Passage:
        stored, passed_in = self._index.facts, self._outside.passages
        return stored[number] if number < len(stored) else passed_in[number - len(stored)]
