"""Whether a message needs past turns at all. Small talk and general questions do not."""

import math
from collections.abc import Sequence

import numpy as np

from memory_ledger.language import cues, pack
from memory_ledger.language.terms import content_terms, fold, is_han, terms, tokens
from memory_ledger.search.index import SearchIndex
from memory_ledger.search.query import Query
from memory_ledger.search.ranking import Hit
from memory_ledger.search.reasons import Why

_HITS_LOOKED_AT = 5
_OPENING_CHARS = 1000
_LEAST_COVERAGE = 0.5
_LEAST_COVERAGE_UNSPACED = 0.2  # most pairs of characters straddle two words, and match nothing
_LOOKING_BACK = ("about_user", "about_assistant", "last_chat")


def needs_the_past(index: SearchIndex, query: Query, message: str, hits: Sequence[Hit]) -> bool:
    text = fold(message[:_OPENING_CHARS])
    if any(cues.said(cue, text) for cue in _LOOKING_BACK):
        return True
    if cues.said("greeting", text) and not content_terms(pack.pattern("greeting").sub(" ", text)):
        return False
    speaks_of_self = set(pack.words("first_person")) & set(
        tokens(pack.pattern("how_to").sub(" ", text))
    )
    if speaks_of_self or query.period or query.speakers or query.borrowed:
        return True
    best = [hit for hit in hits if hit.matched][:_HITS_LOOKED_AT]
    # What an embedding model found needs no word in common.
    return any(hit.why & Why.MEANING for hit in best) or _is_covered(index, query, best)


def _is_covered(index: SearchIndex, query: Query, hits: Sequence[Hit]) -> bool:
    """Whether one passage holds much of what is rare in the message."""
    asked = sorted(query.content & query.weights.keys())
    known = [term for term in asked if term in index.vocabulary.numbers]
    holders = dict(
        zip(known, map(len, map(np.unique, index.passage_terms.occurrences(known))), strict=True)
    )
    rarity = {
        term: math.log1p((len(index.passages) + 1) / (holders.get(term, 0) + 1)) for term in asked
    }
    least = _LEAST_COVERAGE_UNSPACED if any(is_han(term[0]) for term in asked) else _LEAST_COVERAGE
    held = (sum(rarity.get(term, 0) for term in set(terms(hit.passage.text))) for hit in hits)
    return any(each >= least * sum(rarity.values()) for each in held)
