"""What one ranking gathers: the candidates, and the signals that their scores are made of."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from memory_ledger.search.index.postings import Floats, Mask
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.outside_memories import OutsideMemories
from memory_ledger.search.query import Query
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.search.ranking.weights import Weights


class Candidates:
    """The passages, or the memories: which may be shown, which match, and which are only related."""

    def __init__(self, usable: Mask) -> None:
        self.usable = usable
        self.scores: Floats = np.zeros(len(usable), np.float32)
        self.matched, self.related = np.zeros_like(usable), np.zeros_like(usable)
        self.why: dict[Why, Mask] = defaultdict(lambda: np.zeros_like(usable))

    def admit(self, why: Why, these: Mask | NDArray[np.intp], *, matched: bool = True) -> None:
        self.why[why][these] = True
        (self.matched if matched else self.related)[these] = self.usable[these]

    def top_score(self) -> float:
        return float(self.scores.max(where=self.matched | self.related, initial=-np.inf))

    def best(self, limit: int) -> list[int]:
        found = np.flatnonzero(self.matched | self.related)
        if len(found) > limit:
            found = np.sort(found[np.argpartition(-self.scores[found], limit)[:limit]])
        return list(found[::-1].tolist())  # of equal scores, the later comes first


class Tally:
    """Each kind of evidence adds to it. Memories are the stored facts, then those passed in."""

    def __init__(
        self,
        index: SearchIndex,
        query: Query,
        outside: OutsideMemories,
        weights: Weights,
        usable: tuple[Mask, Mask],
    ) -> None:
        self.index, self.columns, self.query = index, index.columns, query
        self.outside, self.weights = outside, weights
        self.passages, self.usable_facts = Candidates(usable[0]), usable[1]
        shown = self.usable_facts & ~np.array(index.is_cue, bool)
        self.memories = Candidates(self.padded(shown, True))
        self.signals: dict[str, Floats | Mask] = {}
        """Under the name of its weight, a value for each passage in the order of `columns`."""

    def padded[T: np.generic](self, of_facts: NDArray[T], filler: bool = False) -> NDArray[T]:
        """From a value for each stored fact to one for each memory."""
        return np.append(of_facts, np.full(len(self.outside.passages), filler, of_facts.dtype))


def weighted(signals: Mapping[str, Floats | Mask], weights: Weights) -> Floats:
    scores: Floats = np.zeros(len(signals["own_words"]), np.float32)
    for name, signal in signals.items():
        if weight := getattr(weights, name):
            scores += np.float32(weight) * signal
    return scores
