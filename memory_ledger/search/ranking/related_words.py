"""Scores for words that are related to the question's, as "pup" is to "pets", with no model."""

import numpy as np

from memory_ledger.search.index.columns import Columns
from memory_ledger.search.index.postings import Floats
from memory_ledger.search.index.term_vectors import TermVectors
from memory_ledger.search.index.word_vectors import UNIT
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.search.ranking.signals import Tally

# Cosines of two words.
_UNRELATED, _AS_GOOD = 0.2, 0.7
_LOOSE, _CLOSE = 0.4, 0.49
_FOR_A_FACT = 0.1  # less, since a taste bears on requests that are only loosely like it
_FADING, _REACH = 0.8, 4  # with each step to a neighbouring passage
_EXAMPLES = 12


def weigh_related_words(tally: Tally, vectors: TermVectors) -> None:
    index, columns, query = tally.index, tally.columns, tally.query
    passages, memories, usable = tally.passages, tally.memories, tally.passages.usable
    cosines = vectors.cosines(vectors.table.of(list(query.words.values())) / UNIT)
    for row, term in zip(cosines, query.words, strict=True):
        row[index.vocabulary.numbers.get(term, 0)] = 1
    strengths = np.clip((cosines - _UNRELATED) / (_AS_GOOD - _UNRELATED), 0, 1)
    facts = np.stack([index.fact_terms.strongest(row) for row in strengths]) * tally.usable_facts
    own = np.stack([index.passage_terms.strongest(row)[columns.order] for row in strengths])
    for row, of_facts in zip(own, facts, strict=True):
        columns.lend(row, of_facts)
    own *= usable
    # As with IDF, a word that is near to much of what was said tells little.
    rarity = np.log1p((len(usable) + 1) / (own.sum(axis=1) + 0.5))
    of_own, of_near, of_facts = (rarity @ each for each in (own, _spread(columns, own), facts))
    best = max(of_own.max(initial=1e-9), of_facts.max(initial=0))
    tally.signals["related_words"] = of_own / best
    tally.signals["related_words_near"] = of_near / of_near.max(initial=1e-9)
    memories.scores += tally.weights.of_related_words * tally.padded(of_facts / best)
    # With no match at all, the question is more likely about something new.
    least = _LOOSE if passages.matched.any() or memories.matched.any() else _CLOSE
    for each, strongest, bar in (
        (passages, own.max(0), least),
        (memories, tally.padded(facts.max(0)), least - _FOR_A_FACT),
    ):
        nearest = _UNRELATED + strongest * (_AS_GOOD - _UNRELATED)
        each.admit(Why.MEANING, (nearest >= bar) & ~each.matched, matched=False)


def _spread(columns: Columns, strengths: Floats) -> Floats:
    """Each word reaches the passages round it in its session, fading as it goes."""
    fading = np.float32(_FADING) * (columns.session[1:] == columns.session[:-1])
    spread = strengths.copy()
    for _ in range(_REACH):
        forwards, backwards = spread[:, :-1] * fading, spread[:, 1:] * fading
        np.maximum(spread[:, 1:], forwards, out=spread[:, 1:])
        np.maximum(spread[:, :-1], backwards, out=spread[:, :-1])
    return spread


def weigh_likeness(tally: Tally, vectors: TermVectors) -> None:
    """Adds to the scores how like the best passages each one is, in standard deviations. One item
    of a list thus brings the others."""
    order, scores = tally.columns.order, tally.passages.scores
    if len(best := tally.passages.best(_EXAMPLES)) < _EXAMPLES:
        return  # so few all fit, and their spread would mean nothing
    shares = np.exp((scores[best] - scores[best].max()) / 2)
    likeness = vectors.likeness(order[best].tolist(), shares / shares.sum())[order]
    tally.signals["like_the_best"] = (likeness - likeness.mean()) / (likeness.std() + 1e-6)
    scores += tally.weights.like_the_best * tally.signals["like_the_best"]
