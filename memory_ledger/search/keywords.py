"""BM25 over passages, over the windows and sessions around them, and over memories."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from memory_ledger.search.index import Columns, SearchIndex
from memory_ledger.search.postings import Floats, Mask, Postings
from memory_ledger.search.query import Query

_K1, _B = 1.2, 0.6
NEAR, WIDE = 2, 5


@dataclass
class KeywordScores:
    """Each score is a share of the best of its kind."""

    own: Floats
    near: Floats
    wide: Floats
    session: Floats
    matched: Mask
    borrowed: Mask
    """Which hold a term that a follow-up took from the messages before it."""
    memories: Floats
    """For the stored facts, then the memories that were passed in."""
    memories_matched: Mask
    memories_borrowed: Mask
    best: float
    """The best passage's BM25 score itself: how much the words alone have found."""


def window_sum(columns: Columns, values: Floats, radius: int) -> Floats:
    """Each passage's value plus its neighbours' in the same session."""
    totals = values.copy()
    for step in range(1, radius + 1):
        together = columns.session[step:] == columns.session[:-step]
        totals[step:] += values[:-step] * together
        totals[:-step] += values[step:] * together
    return totals


class _Bm25:
    """Adds up one collection's scores, a term at a time, touching only documents that hold it."""

    def __init__(self, lengths: Floats) -> None:
        self.scores: Floats = np.zeros(len(lengths), np.float32)
        self._damping = _K1 * (
            1 - _B + _B * lengths / max(float(lengths.sum()) / max(len(lengths), 1), 1)
        )

    def add(self, weight: float, documents: NDArray[np.intp]) -> None:
        """`documents` lists each once for every occurrence."""
        counts = np.bincount(documents)
        holders = (counts > 0).nonzero()[0]
        counts = counts[holders]
        idf = math.log1p((len(self.scores) - len(holders) + 0.5) / (len(holders) + 0.5))
        self.scores[holders] += weight * idf * counts / (counts + self._damping[holders])

    def shares(self) -> Floats:
        return self.scores / self.scores.max(initial=1e-9)


def score_keywords(
    index: SearchIndex, query: Query, passed_in: Postings, usable: Mask, usable_facts: Mask
) -> KeywordScores:
    columns, weights = index.columns, query.borrowed | query.weights
    known = (index.vocabulary.numbers, passed_in.vocabulary.numbers)
    asked = [term for term in weights if any(term in each for each in known)]
    # The messages that lent a term are in the prompt already, and would outrank all else.
    older = usable.copy()
    older[columns.place[[n for turn in query.earlier for n in index.numbers[turn.id]]]] = False
    fact_lengths = np.array(index.fact_terms.lengths, np.float32)
    # A fact's words count as words of its source turn: that is how it brings the turn with it.
    lent = np.bincount(
        columns.link_places, (fact_lengths * usable_facts)[columns.link_facts], len(usable)
    )
    lengths = (columns.tokens + lent).astype(np.float32)
    own, session = _Bm25(lengths), _Bm25(np.bincount(columns.session, lengths).astype(np.float32))
    windows = {radius: _Bm25(window_sum(columns, lengths, radius)) for radius in (NEAR, WIDE)}
    memories = _Bm25(np.concatenate([fact_lengths, passed_in.lengths], dtype=np.float32))
    matched, memories_matched = np.zeros(len(usable), bool), np.zeros(len(memories.scores), bool)
    borrowed, memories_borrowed = matched.copy(), memories_matched.copy()
    found = (p.occurrences(asked) for p in (index.passage_terms, index.fact_terms, passed_in))
    for term, in_passages, in_facts, in_passed in zip(asked, *found, strict=True):
        weight, facts = weights[term], in_facts[usable_facts[in_facts]]
        places = np.concatenate([columns.place[in_passages], columns.sources_of(facts)])
        places = places[(older if term in query.borrowed else usable)[places]]
        holders = np.concatenate([facts, in_passed + len(fact_lengths)]).astype(np.intp)
        if len(places):
            own.add(weight, places)
            session.add(weight, columns.session[places].astype(np.intp))
            for radius, window in windows.items():
                window.add(weight, columns.around(places, radius))
        if len(holders):
            memories.add(weight, holders)
        if term in query.content:
            matched[places], memories_matched[holders] = True, True
        elif term in query.borrowed:
            borrowed[places], memories_borrowed[holders] = True, True
    return KeywordScores(
        own.shares(),
        windows[NEAR].shares(),
        windows[WIDE].shares(),
        session.shares()[columns.session],
        matched,
        borrowed,
        memories.shares(),
        memories_matched,
        memories_borrowed,
        float(own.scores.max(initial=0)),
    )
