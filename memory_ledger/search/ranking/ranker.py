"""One ranking over raw passages, stored facts and memories passed in.

A score is a weighted sum of signals: roughly the log-odds that the item is evidence, less the log
of the room that it takes.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from memory_ledger.language.periods import Period
from memory_ledger.log.records import Passage
from memory_ledger.log.state import MemoryState
from memory_ledger.search.index.columns import Columns
from memory_ledger.search.index.postings import Floats, Mask
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.index.word_vectors import WordVectors
from memory_ledger.search.outside_memories import OutsideMemories
from memory_ledger.search.query import Query
from memory_ledger.search.ranking import circumstances, related_words
from memory_ledger.search.ranking.keywords import WIDE, weigh_words
from memory_ledger.search.ranking.meaning import trust, weigh_meaning
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.search.ranking.second_hop import weigh_second_hop
from memory_ledger.search.ranking.signals import Candidates, Tally, weighted
from memory_ledger.search.ranking.updates import changes
from memory_ledger.search.ranking.weights import WITH_WORD_VECTORS, Weights

_HITS_CHECKED_FOR_CHANGES = 2
# What is only related, and far behind the best, is not worth its tokens. A larger budget takes more.
_RELATED_ODDS_PER_HIT = 9


class Hit(NamedTuple):
    passage: Passage
    score: float
    matched: bool = True
    """False for what only fills the budget: it is in the context, and not among the results."""
    why: int = 0
    times: int = 1
    """How often these words were said, if it stands for all of those."""


class Ranking(NamedTuple):
    hits: list[Hit]
    trust: float
    """How much a model's opinion counts for this query, from 0 to 1."""
    query: Query | None = None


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
        self._state, self._query, self._sources = state, query, sources
        self._index = index = state.derived(SearchIndex)
        self._vectors = index.term_vectors(table) if table and query.words else None
        chosen = replace(WITH_WORD_VECTORS if self._vectors else Weights(), **weights or {})
        usable = self._usable()
        self._times = _count_routines_once(index.columns, query.period, usable[0])
        self._tally = Tally(index, query, outside, chosen, usable)
        self.signals = self._tally.signals

    def rank(self, cosines: Floats | None, limit: int, *, matches_only: bool = False) -> Ranking:
        index, query, tally = self._index, self._query, self._tally
        passages, memories = tally.passages, tally.memories
        circumstances.weigh_form(tally)
        trusted = trust(weigh_words(tally))
        if cosines is not None:
            weigh_meaning(tally, cosines, trusted)
        passages.admit(Why.NEARBY, self._around(passages.matched))
        if query.speakers:
            circumstances.weigh_speakers(tally, query.speakers)
        if query.period:
            circumstances.weigh_period(tally, query.period)
        if self._vectors:
            related_words.weigh_related_words(tally, self._vectors)
        only_related = passages.related & ~passages.matched
        passages.admit(Why.NEARBY, self._around(only_related), matched=False)
        passages.scores = weighted(tally.signals, tally.weights)
        if self._vectors:
            related_words.weigh_likeness(tally, self._vectors)
        elif query.is_unspaced:
            weigh_second_hop(tally)
        top = max(each.top_score() for each in (passages, memories))
        least = top - math.log(_RELATED_ODDS_PER_HIT * limit)
        passages.related &= not matches_only and passages.scores >= least
        rest = tally.padded(tally.usable_facts) & ~(memories.matched | memories.related)
        memories.admit(Why.FILLING, rest, matched=False)
        memories.related &= not matches_only
        hits = _hits(passages, limit, index.passage_at, self._times)
        hits += _hits(memories, limit, (index.facts + tally.outside.passages).__getitem__, {})
        return Ranking(self._with_changes(sorted(hits, key=lambda hit: -hit.score)), trusted, query)

    def _usable(self) -> tuple[Mask, Mask]:
        index = self._index
        passages = np.full(len(index.passages), self._sources != "memory")
        facts = np.full(len(index.facts), self._sources != "raw")
        for entry_id in (
            self._state.hidden | self._state.older_lines | self._query.own
        ) & index.numbers.keys():
            numbers = index.numbers[entry_id]
            is_fact = self._state.by_id[entry_id].kind == "fact"
            (facts if is_fact else passages)[numbers.start : numbers.stop] = False
        return passages[index.columns.order], facts

    def _around(self, these: Mask) -> Mask:
        """The talk around some passages. A chatbot's next exchange is usually a new subject."""
        columns = self._index.columns
        around = columns.of_questions(these).astype(bool)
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


def _count_routines_once(columns: Columns, period: Period | None, usable: Mask) -> dict[int, int]:
    """Leaves usable only the latest copy, and the latest in the period. By place, how many each is."""
    places = columns.routine[usable[columns.routine]]
    places = places[np.argsort(columns.time[places], kind="stable")[::-1]]
    inside = circumstances.said_in(period, columns.time[places]) if period else 0
    kinds = 2 * columns.wording[places] + inside
    _, latest, times = np.unique(kinds, return_index=True, return_counts=True)
    usable[places] = False
    usable[places[latest]] = True
    return dict(zip(places[latest].tolist(), times.tolist(), strict=True))


def _hits(
    candidates: Candidates,
    limit: int,
    passage_at: Callable[[int], Passage],
    times: Mapping[int, int],
) -> list[Hit]:
    best = np.array(candidates.best(limit), np.intp)
    why = sum((held[best] * int(reason) for reason, held in candidates.why.items()), best * 0)
    columns = (candidates.scores[best], candidates.matched[best], why)
    places = best.tolist()
    counts = (times.get(place, 1) for place in places)
    return list(map(Hit, map(passage_at, places), *(each.tolist() for each in columns), counts))
