"""The word vectors of one user's terms, and of the passages that they make up."""

from itertools import batched, compress

import numpy as np
from numpy.typing import NDArray

from memory_ledger.base.pacing import paced
from memory_ledger.search.index.postings import Floats, Postings
from memory_ledger.search.index.vectors import products
from memory_ledger.search.index.word_vectors import UNIT, WordVectors

_BATCH = 512


class TermVectors:
    """A passage's vector is the sum of its terms', the rare ones counting most. None is stored:
    a product with all of them is a product with each term, added up passage by passage."""

    def __init__(self, table: WordVectors, passages: Postings) -> None:
        self.table, self._passages = table, passages
        self._rows: NDArray[np.int8] = table.of([""])
        self._row_of: NDArray[np.intp] = np.empty(0, np.intp)  # by term; row 0 if it has no vector
        self._passages_seen = -1

    @property
    def weight(self) -> int:
        return self._rows.size + 12 * len(self._row_of) + 4 * self._passages_seen

    def catch_up(self) -> None:
        passages = self._passages
        if new := passages.vocabulary.spellings[len(self._row_of) :]:
            self._add(new)
        if new or self._passages_seen != len(passages.lengths):
            self._passages_seen, counts = len(passages.lengths), passages.counts()
            self._rarity = np.log1p(self._passages_seen / (counts + 0.5), dtype=np.float32)
            self._lengths = np.maximum(np.sqrt(passages.totals(self._rarity**2)), 1e-3)
            shares = np.bincount(self._row_of, counts * self._rarity).astype(np.float32)
            self._average = np.einsum("i,ij->j", shares, self._rows) / max(shares.sum(), 1) / UNIT

    def _add(self, spellings: list[str]) -> None:
        is_word = np.array([each.isascii() and each.isalpha() for each in spellings])
        words = paced(batched(compress(spellings, is_word), _BATCH))
        rows = np.concatenate([self._rows, *map(self.table.of, words)])
        self._row_of = np.append(self._row_of, is_word * (is_word.cumsum() + len(self._rows) - 1))
        self._rows = rows

    def cosines(self, directions: NDArray[np.number]) -> Floats:
        """A row for each direction of length 1, with its cosine to each term."""
        by_row = products(self._rows, np.asarray(directions.T / UNIT, np.float32))
        return by_row.T.take(self._row_of, axis=1)

    def likeness(self, examples: list[int], shares: Floats) -> Floats:
        """How like a mix of these passages each passage is, leaving out its own part in the mix."""
        vectors = np.stack([self._of_passage(number) for number in examples])
        mix = shares @ vectors
        by_term = (self.cosines(mix[None])[0] - self._average @ mix) * self._rarity
        likeness = np.asarray(self._passages.totals(by_term) / self._lengths, np.float32)
        likeness[examples] -= shares * (vectors**2).sum(axis=1)
        return likeness

    def _of_passage(self, number: int) -> Floats:
        held = self._passages.terms_of(number)
        centred = self._rows[self._row_of[held]] / np.float32(UNIT) - self._average
        return np.asarray(self._rarity[held] @ centred / self._lengths[number])
