"""Follows the rare words of the best matches: from "my phone is an X" to "the X is great".

It is for Chinese and Japanese. In English, likeness to the best hits does this work.
"""

import math

import numpy as np

from memory_ledger.language.terms import content_terms
from memory_ledger.search.ranking.keywords import Bm25
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.search.ranking.signals import Tally

_SEEDS, _REACHED = 3, 4
_MOST_HOLDERS = 15
_MOST_TERMS = 20  # a longer message leads off in every direction
_TELLING_BM25 = 3.0  # about one rare word


def weigh_second_hop(tally: Tally) -> None:
    index, columns, passages = tally.index, tally.columns, tally.passages
    matches, scores = np.flatnonzero(passages.matched), passages.scores
    seeds = matches[np.argsort(-scores[matches], kind="stable")[:_SEEDS]]
    raised = scores.copy()
    for seed in seeds:
        new = content_terms(index.passage_at(seed).text) - tally.query.weights.keys()
        if len(new) > _MOST_TERMS:
            continue
        shared = Bm25(columns.tokens)
        for holders in index.passage_terms.occurrences(sorted(t for t in new if len(t) > 1)):
            if 1 < len(holders) <= _MOST_HOLDERS:
                shared.add(1, columns.place[holders])
        shared.scores[seeds] = 0
        places = np.flatnonzero(shared.scores * passages.usable)
        share = shared.scores[places] / shared.scores[places].max(initial=_TELLING_BM25)
        strength = tally.weights.second_hop * math.exp((scores[seed] - scores[seeds[0]]) / 2)
        reached = scores[places] + strength * share
        best = np.argsort(-reached)[:_REACHED]
        # A step away from a match is never better than the match.
        np.maximum.at(raised, places[best], np.minimum(reached[best], scores[seed] - 0.01))
    passages.admit(Why.MEANING, (raised > scores) & ~passages.matched, matched=False)
    passages.scores = raised
