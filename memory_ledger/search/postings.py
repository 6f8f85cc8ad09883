"""An inverted index that grows cheaply: a sorted bulk, and a short unsorted tail."""

from array import array
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from memory_ledger.language import pack
from memory_ledger.language.terms import term, tokens

type Ints = NDArray[np.int32]
type Floats = NDArray[np.float32]

FIRST_PERSON = "<first person>"
"""A term that no query has. It marks passages in which speakers tell of themselves."""
_TAIL_TOKENS = 20_000


class Vocabulary(dict[str, int]):
    """Token to term number, so that each distinct token is stemmed once. 0 is a function word."""

    def __init__(self) -> None:
        super().__init__({word: 1 for word in pack.words("first_person") if not term(word)})
        self.numbers = {"": 0, FIRST_PERSON: 1}

    def __missing__(self, token: str) -> int:
        self[token] = number = self.numbers.setdefault(term(token), len(self.numbers))
        return number


class Postings:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.lengths = array("i")
        self._vocabulary = vocabulary
        self._terms: Ints = np.empty(0, np.int32)
        self._documents: Ints = np.empty(0, np.int32)
        self._tail = array("i")
        self._sorted_documents = 0

    @property
    def weight(self) -> int:
        return 8 * (len(self._terms) + len(self._tail))

    def add(self, text: str) -> None:
        before = len(self._tail)
        self._tail.extend(filter(None, map(self._vocabulary.__getitem__, tokens(text))))
        self.lengths.append(len(self._tail) - before)

    def settle(self) -> None:
        """Sort a long tail into the bulk."""
        if len(self._tail) > _TAIL_TOKENS:
            terms, documents = self._tail_pairs()
            pairs = np.concatenate([self._terms, terms]).astype(np.int64) << 32
            pairs |= np.concatenate([self._documents, documents])
            pairs.sort()
            self._terms, self._documents = (pairs >> 32).astype(np.int32), pairs.astype(np.int32)
            self._tail, self._sorted_documents = array("i"), len(self.lengths)

    def occurrences(self, terms: Sequence[str]) -> list[Ints]:
        """For each term, the documents that hold it, once for each time."""
        if not self.lengths:
            return [self._documents] * len(terms)
        numbers = np.array([self._vocabulary.numbers.get(t, -1) for t in terms], np.int32)
        starts, ends = np.searchsorted(self._terms, [numbers, numbers + 1])
        tail_terms, tail_documents = self._tail_pairs()
        return [
            np.concatenate([self._documents[start:end], tail_documents[tail_terms == number]])
            for number, start, end in zip(numbers, starts, ends, strict=True)
        ]

    def _tail_pairs(self) -> tuple[Ints, Ints]:
        documents = np.arange(self._sorted_documents, len(self.lengths), dtype=np.int32)
        return np.array(self._tail), np.repeat(documents, self.lengths[self._sorted_documents :])
