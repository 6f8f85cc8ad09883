"""Turns cosines into scores that mean the same under any embedding model."""

import numpy as np

from memory_ledger.search.index.postings import Floats, Mask
from memory_ledger.search.ranking.keywords import NEAR, STRONG_BM25
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.search.ranking.signals import Tally

_MIN_COSINE = 0.25
_STANDS_OUT = 2.0  # standard deviations
_ENOUGH_TO_STANDARDISE = 20


def weigh_meaning(tally: Tally, cosines: Floats, trusted: float) -> None:
    """`cosines` has a row of `VectorTable.cosines` for each of the index's passages, then facts."""
    columns, passages, memories = tally.columns, tally.passages, tally.memories
    closeness, close = standardised(cosines.take(columns.order, 0), passages.usable)
    fact_closeness, close_facts = standardised(cosines[len(columns.order) :], tally.usable_facts)
    signals = {
        "meaning": closeness,
        "near_meaning": columns.window_sum(closeness, NEAR) * np.float32(1 / (2 * NEAR + 1)),
        "answers_meaning": columns.of_questions(closeness),
        "lent_fact_meaning": columns.lend(np.zeros_like(closeness), fact_closeness),
        "meaning_log_length": columns.log_length,
    }
    tally.signals |= {name: trusted * signal for name, signal in signals.items()}
    memories.scores += trusted * tally.weights.own_fact_meaning * tally.padded(fact_closeness)
    close[columns.sources_of(np.flatnonzero(close_facts))] = True
    passages.admit(Why.MEANING, close)
    memories.admit(Why.MEANING, tally.padded(close_facts))


def standardised(cosines: Floats, usable: Mask) -> tuple[Floats, Mask]:
    """How far each text stands out, 0 without a vector; and which stand out enough to be matches."""
    with_query, with_average = cosines.T
    known = usable & ~np.isnan(with_query)
    is_few = known.sum() < _ENOUGH_TO_STANDARDISE
    # Small talk is near to everything, so nearness to the user's average text is taken off.
    nearness = with_query if is_few else with_query - with_average
    values = nearness[known]
    mean = values.mean() if len(values) > 1 else 0
    spread = 0.1 if is_few else max(float(values.std()), 1e-3)
    scores = np.where(known, (nearness - mean) / spread, 0).astype(np.float32)
    return scores, known & (with_query > _MIN_COSINE) & (scores >= (0 if is_few else _STANDS_OUT))


def trust(best_bm25: float) -> float:
    """Models are for what words miss. Beside a strong match, a weak one would only add noise."""
    return (STRONG_BM25 / max(best_bm25, STRONG_BM25)) ** 2
