"""Scores for words that are related to the question's, as "pup" is to "pets", with no model."""

from dataclasses import dataclass

import numpy as np

from memory_ledger.search.index import Columns, SearchIndex
from memory_ledger.search.postings import Floats, Mask
from memory_ledger.search.query import Query
from memory_ledger.search.term_vectors import TermVectors
from memory_ledger.search.word_vectors import UNIT

# Cosines of two words.
_UNRELATED, _AS_GOOD = 0.2, 0.7
LOOSE, CLOSE = 0.4, 0.49
_FADING, _REACH = 0.8, 4  # with each step to a neighbouring passage
EXAMPLES = 12


@dataclass(frozen=True)
class RelatedScores:
    """The scores are shares of the best."""

    own: Floats
    near: Floats
    facts: Floats
    nearest: Floats
    """The cosine of each passage's word that is nearest to one of the question's."""
    nearest_in_facts: Floats


def score_related(
    index: SearchIndex, vectors: TermVectors, query: Query, usable: Mask, usable_facts: Mask
) -> RelatedScores:
    columns = index.columns
    cosines = vectors.cosines(vectors.table.of(list(query.words.values())) / UNIT)
    for row, term in zip(cosines, query.words, strict=True):
        row[index.vocabulary.numbers.get(term, 0)] = 1
    strengths = np.clip((cosines - _UNRELATED) / (_AS_GOOD - _UNRELATED), 0, 1)
    facts = np.stack([index.fact_terms.strongest(row) for row in strengths]) * usable_facts
    own = np.stack([index.passage_terms.strongest(row)[columns.order] for row in strengths])
    for row, of_facts in zip(own, facts, strict=True):
        np.maximum.at(row, columns.link_places, of_facts[columns.link_facts])
    own *= usable
    # As with IDF, a word that is near to much of what was said tells little.
    rarity = np.log1p((len(usable) + 1) / (own.sum(axis=1) + 0.5))
    of_own, of_near, of_facts = (rarity @ each for each in (own, _spread(columns, own), facts))
    best = max(of_own.max(initial=1e-9), of_facts.max(initial=0))
    return RelatedScores(
        of_own / best,
        of_near / of_near.max(initial=1e-9),
        of_facts / best,
        *(_UNRELATED + each.max(axis=0) * (_AS_GOOD - _UNRELATED) for each in (own, facts)),
    )


def _spread(columns: Columns, strengths: Floats) -> Floats:
    """Each word reaches the passages round it in its session, fading as it goes."""
    fading = np.float32(_FADING) * (columns.session[1:] == columns.session[:-1])
    spread = strengths.copy()
    for _ in range(_REACH):
        forwards, backwards = spread[:, :-1] * fading, spread[:, 1:] * fading
        np.maximum(spread[:, 1:], forwards, out=spread[:, 1:])
        np.maximum(spread[:, :-1], backwards, out=spread[:, :-1])
    return spread


def like_the_best(
    columns: Columns, vectors: TermVectors, scores: Floats, best: list[int]
) -> Floats:
    """How like the best passages each one is, in standard deviations. One item of a list thus
    brings the others."""
    if len(best) < EXAMPLES:  # so few all fit, and their spread would mean nothing
        return np.zeros_like(scores)
    shares = np.exp((scores[best] - scores[best].max()) / 2)
    likeness = vectors.likeness(columns.order[best].tolist(), shares / shares.sum())[columns.order]
    return np.asarray((likeness - likeness.mean()) / (likeness.std() + 1e-6))
