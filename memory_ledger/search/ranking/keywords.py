"""BM25 over passages, over the windows and sessions around them, and over memories."""

import math

import numpy as np
from numpy.typing import NDArray

from memory_ledger.search.index.postings import Floats
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.search.ranking.signals import Tally

_K1, _B = 1.2, 0.6
STRONG_BM25 = 6.0  # about two rare words in common
_FEW_FACTS = 50  # among fewer, no word is rare
NEAR, WIDE = 2, 5


class Bm25:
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

    def shares(self, least: float = 1e-9) -> Floats:
        return self.scores / self.scores.max(initial=least)


def weigh_words(tally: Tally) -> float:
    """Each signal is a share of the best of its kind. Returns the best passage's BM25 itself."""
    index, columns, query, passed_in = tally.index, tally.columns, tally.query, tally.outside.terms
    usable, usable_facts = tally.passages.usable, tally.usable_facts
    weights = query.borrowed | query.weights
    asked = list(weights)
    # The messages that lent a term are in the prompt already, and would outrank all else.
    older = usable.copy()
    older[columns.place[[n for turn in query.earlier for n in index.numbers[turn.id]]]] = False
    fact_lengths = np.array(index.fact_terms.lengths, np.float32)
    # A fact's words count as words of its source turn: that is how it brings the turn with it.
    lent = np.bincount(
        columns.link_places, (fact_lengths * usable_facts)[columns.link_facts], len(usable)
    )
    lengths = (columns.tokens + lent).astype(np.float32)
    own, session = Bm25(lengths), Bm25(np.bincount(columns.session, lengths).astype(np.float32))
    windows = {radius: Bm25(columns.window_sum(lengths, radius)) for radius in (NEAR, WIDE)}
    memories = Bm25(np.concatenate([fact_lengths, passed_in.lengths], dtype=np.float32))
    found = (p.occurrences(asked) for p in (index.passage_terms, index.fact_terms, passed_in))
    for term, in_passages, in_facts, in_passed in zip(asked, *found, strict=True):
        if not (len(in_passages) or len(in_facts) or len(in_passed)):
            continue
        weight, facts = weights[term], in_facts[usable_facts[in_facts]]
        places = columns.place[in_passages]
        if len(facts):
            places = np.concatenate([places, columns.sources_of(facts)])
        places = places[(older if term in query.borrowed else usable)[places]]
        holders = np.concatenate([facts, in_passed + len(fact_lengths)]).astype(np.intp)
        if len(places):
            own.add(weight, places)
            session.add(weight, columns.session[places].astype(np.intp))
            for radius, window in windows.items():
                window.add(weight, columns.around(places, radius))
        if len(holders):
            memories.add(weight, holders)
        if (matched := term in query.content) or term in query.borrowed:
            tally.passages.admit(Why.WORDS, places, matched=matched)
            tally.memories.admit(Why.WORDS, holders, matched=matched)
    tally.signals |= {
        "own_words": own.shares(),
        "near_words": windows[NEAR].shares(),
        "wide_words": windows[WIDE].shares(),
        "session_words": session.shares()[columns.session],
        "answers_a_match": columns.of_questions(own.shares()),
    }
    if not query.about_assistant:
        tally.signals["assistant"] = columns.is_assistant
    if query.asks_when:
        tally.signals["says_when"] = columns.says_when
    # The best of some stray matches is not to outrank all the recent facts.
    _weigh_memories(tally, memories.shares(STRONG_BM25 if len(fact_lengths) > _FEW_FACTS else 1e-9))
    return float(own.scores.max(initial=0))


def _weigh_memories(tally: Tally, shares: Floats) -> None:
    """A memory has no neighbours, so its own words stand in for theirs. One that was passed in
    has no word vectors, so they stand in for those as well."""
    memories, weights, stored = tally.memories, tally.weights, len(tally.index.facts)
    retrieved = np.concatenate([np.zeros(stored), tally.outside.priors], dtype=np.float32)
    memories.admit(Why.RETRIEVED, retrieved > 0)
    found = np.maximum(shares, retrieved)
    memories.scores += weights.of_words * found + weights.memory
    memories.scores[stored:] += weights.of_related_words * found[stored:]
