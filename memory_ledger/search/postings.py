"""An inverted index that grows cheaply: a sorted bulk, and a short unsorted tail."""

from array import array
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from memory_ledger.language import pack
from memory_ledger.language.terms import term, tokens

type Ints = NDArray[np.int32]
type Floats = NDArray[np.float32]
type Mask = NDArray[np.bool_]

FIRST_PERSON = "<first person>"
"""A term that no query has. It marks passages in which speakers tell of themselves."""
_PRONOUNS = {word: 1 for word in pack.words("first_person") if not term(word)}
_TAIL_TOKENS = 20_000


class Vocabulary(dict[str, int]):
    """Token to term number, so that each distinct token is stemmed once. 0 is a function word."""

    def __init__(self) -> None:
        super().__init__(_PRONOUNS)
        self.numbers = {"": 0, FIRST_PERSON: 1}
        self.spellings = ["", ""]
        """By number, the term's first token."""

    def __missing__(self, token: str) -> int:
        self[token] = number = self.numbers.setdefault(term(token), len(self.numbers))
        if number == len(self.spellings):
            self.spellings.append(token)
        return number


class Postings:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.lengths = array("i")
        self.vocabulary = vocabulary
        self._stream = array("i")  # every document's terms, in the order they came
        self._documents: Ints = np.empty(0, np.int32)  # of the bulk, by term
        self._starts = np.zeros(1, np.intp)  # where each term's documents start
        self._sorted_documents = 0

    @property
    def weight(self) -> int:
        return 8 * (len(self._stream) + len(self._starts) + len(self.lengths))

    def add(self, text: str) -> None:
        before = len(self._stream)
        self._stream.extend(filter(None, map(self.vocabulary.__getitem__, tokens(text))))
        self.lengths.append(len(self._stream) - before)
        vars(self).pop("_bounds", None)

    def settle(self) -> None:
        """Sort a long tail into the bulk."""
        if len(self._stream) - len(self._documents) > _TAIL_TOKENS:
            pairs = np.array(self._stream, np.int64) << 32
            pairs |= np.repeat(np.arange(len(self.lengths)), self.lengths)
            pairs.sort()
            self._documents, self._sorted_documents = pairs.astype(np.int32), len(self.lengths)
            self._starts = np.append(0, self.counts().cumsum())

    def occurrences(self, terms: Sequence[str]) -> list[Ints]:
        """For each term, the documents that hold it, once for each time."""
        if not self.lengths:
            return [self._documents] * len(terms)
        numbers = np.array([self.vocabulary.numbers.get(t, 0) for t in terms], np.intp)
        tail_terms, tail_documents = self._tail()
        return [
            np.concatenate([self._documents[start:end], tail_documents[tail_terms == number]])
            for number, start, end in zip(numbers, *self._in_bulk(numbers), strict=True)
        ]

    def holding_any(self, terms: Sequence[str]) -> Mask:
        holds = np.zeros(len(self.lengths), bool)
        holds[np.concatenate(self.occurrences(terms))] = True
        return holds

    def counts(self) -> NDArray[np.intp]:
        """By term number, how often it occurs."""
        return np.bincount(self._stream, minlength=len(self.vocabulary.numbers))

    def terms_of(self, document: int) -> list[int]:
        return self._stream[self._bounds[document] : self._bounds[document + 1]].tolist()

    def strongest(self, values: Floats) -> Floats:
        """Each document's highest value, given one for each term. Quick if most are 0."""
        best: Floats = np.zeros(len(self.lengths), np.float32)
        if not self.lengths:
            return best
        held = (values > 0).nonzero()[0]
        starts, ends = self._in_bulk(held)
        sizes = ends - starts
        at = np.arange(sizes.sum()) + np.repeat(ends - sizes.cumsum(), sizes)
        np.maximum.at(best, self._documents[at], np.repeat(values[held], sizes))
        tail_terms, tail_documents = self._tail()
        np.maximum.at(best, tail_documents, values.take(tail_terms))
        return best

    def totals(self, values: Floats) -> Floats:
        """Each document's sum, given a value for each term."""
        each = np.append(values.take(self._stream), np.float32(0))
        sums = np.add.reduceat(each, self._bounds[:-1])
        return np.where(np.diff(self._bounds), sums, 0)

    @cached_property
    def _bounds(self) -> NDArray[np.intp]:
        return np.append(0, np.cumsum(self.lengths, dtype=np.intp))

    def _in_bulk(self, numbers: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        return self._starts.take(numbers, mode="clip"), self._starts.take(numbers + 1, mode="clip")

    def _tail(self) -> tuple[Ints, Ints]:
        documents = np.arange(self._sorted_documents, len(self.lengths), dtype=np.int32)
        terms = np.array(self._stream[len(self._documents) :])
        return terms, np.repeat(documents, self.lengths[self._sorted_documents :])
