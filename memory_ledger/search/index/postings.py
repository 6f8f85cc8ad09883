"""An inverted index that grows cheaply: a large sorted run, and a short one of what is new."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from memory_ledger.base.pacing import paced
from memory_ledger.language import pack
from memory_ledger.language.terms import term
from memory_ledger.search.index.tokeniser import Numbers, key_of, tokenised

type Ints = NDArray[np.int32]
type Floats = NDArray[np.float32]
type Mask = NDArray[np.bool_]

FIRST_PERSON = "<first person>"
"""A term that no query has. It marks passages in which speakers tell of themselves."""
_PRONOUNS = {word: FIRST_PERSON for word in pack.words("first_person") if not term(word)}
_DOCUMENT_BITS = 27
_RECENT_TOKENS = 50_000


class Vocabulary:
    """Numbers one user's terms. 0 is a function word."""

    def __init__(self) -> None:
        self.numbers = {"": 0, FIRST_PERSON: 1}
        self.spellings = ["", ""]
        """By number, the term's first token."""

    def numbers_of(self, tokens: list[str]) -> Numbers:
        numbers, stems = self.numbers, list(map(_PRONOUNS.get, tokens, map(term, tokens)))
        for stem, token in zip(stems, tokens, strict=True):
            if stem not in numbers:
                numbers[stem] = len(numbers)
                self.spellings.append(token)
        return np.fromiter(map(numbers.__getitem__, stems), np.int64)


class _Run:
    """Occurrences, by term and then by document. Each comes as one number, so one sort does it."""

    def __init__(self, *occurrences: Numbers) -> None:
        packed = np.concatenate([np.empty(0, np.int64), *occurrences])
        packed.sort()
        documents = packed.astype(np.int32)
        documents &= 2**_DOCUMENT_BITS - 1
        # They are most of a cached index, and two bytes each are enough for years.
        self.documents = (
            documents.astype(np.uint16) if documents.max(initial=0) < 2**16 else documents
        )
        packed >>= _DOCUMENT_BITS
        opens = np.ones(len(packed) + 1, bool)
        opens[1:-1] = packed[1:] != packed[:-1]
        self.starts = np.flatnonzero(opens)
        self.keys = packed[self.starts[:-1]]

    def packed(self) -> Numbers:
        keys: Numbers = np.repeat(self.keys << _DOCUMENT_BITS, np.diff(self.starts))
        return keys | self.documents

    def spans(self, keys: Numbers) -> tuple[Numbers, Numbers]:
        """Where each key's documents start and end."""
        first, after = self.keys.searchsorted(keys), self.keys.searchsorted(keys, "right")
        return self.starts[first], self.starts[after]


class Postings:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.lengths: Ints = np.empty(0, np.int32)
        self.first_uses: Ints = np.empty(0, np.int32)
        """For each document, how many of its terms are in none before it."""
        self._bulk = self._recent = _Run()

    @property
    def weight(self) -> int:
        runs = sum(run.documents.nbytes + 16 * len(run.keys) for run in self._runs)
        return runs + 8 * len(self.lengths)

    def extend(self, texts: Sequence[str]) -> None:
        if not texts:
            return
        new = _Run(*self._read(texts))
        is_known = np.any([np.not_equal(*run.spans(new.keys)) for run in self._runs], axis=0)
        firsts = new.documents[new.starts[:-1][~is_known]]
        self.lengths = _counted(self.lengths, new.documents, len(texts))
        self.first_uses = _counted(self.first_uses, firsts, len(texts))
        self._recent = _merged(self._recent, new)
        if len(self._recent.documents) > _RECENT_TOKENS:
            self._bulk, self._recent = _merged(*self._runs), _Run()

    def _read(self, texts: Sequence[str]) -> Iterator[Numbers]:
        for keys, holders in paced(tokenised(texts, self.vocabulary.numbers_of)):
            keys <<= _DOCUMENT_BITS  # in place: making such arrays is most of the cost
            keys += holders
            keys += len(self.lengths)
            yield keys

    def occurrences(self, terms: Sequence[str]) -> list[Ints]:
        """For each term, the documents that hold it, in order, once for each time."""
        bulk, recent = self._runs
        if not len(self.lengths):
            return [self.lengths] * len(terms)
        keys = np.array([self.vocabulary.numbers.get(t) or key_of(t) or 0 for t in terms], np.int64)
        spans = np.array([*bulk.spans(keys), *recent.spans(keys)]).T.tolist()
        return [
            np.concatenate([bulk.documents[a:b], recent.documents[c:d]], dtype=np.int32)
            for a, b, c, d in spans
        ]

    def holding_any(self, terms: Sequence[str]) -> Mask:
        holds = np.zeros(len(self.lengths), bool)
        holds[np.concatenate(self.occurrences(terms))] = True
        return holds

    def counts(self) -> NDArray[np.intp]:
        """By term number, how often it occurs."""
        counts = np.zeros(len(self.vocabulary.numbers), np.intp)
        for numbers, sizes, _ in self._words():
            counts[numbers] += sizes
        return counts

    def terms_of(self, document: int) -> Numbers:
        return np.concatenate(
            [
                numbers[sizes.cumsum().searchsorted(np.flatnonzero(documents == document), "right")]
                for numbers, sizes, documents in self._words()
            ]
        )

    def strongest(self, values: Floats) -> Floats:
        """Each document's highest value, given one for each term number. Quick if most are 0."""
        best: Floats = np.zeros(len(self.lengths), np.float32)
        held = (values > 0).nonzero()[0]
        for run in (run for run in self._runs if len(run.keys)):
            starts, ends = run.spans(held)
            sizes = ends - starts
            np.maximum.at(
                best, run.documents[spread(starts, sizes)], np.repeat(values[held], sizes)
            )
        return best

    def totals(self, values: Floats) -> Floats:
        """Each document's sum, given a value for each term number."""
        sums: Floats = np.zeros(len(self.lengths), np.float32)
        for numbers, sizes, documents in self._words():
            np.add.at(sums, documents, np.repeat(values[numbers].astype(np.float32), sizes))
        return sums

    def _words(self) -> Iterator[tuple[Numbers, Numbers, NDArray[np.integer]]]:
        """Of each run, the terms that are in the vocabulary, their counts and their documents."""
        for run in self._runs:
            end = run.keys.searchsorted(len(self.vocabulary.numbers))
            yield run.keys[:end], np.diff(run.starts[: end + 1]), run.documents[: run.starts[end]]

    @property
    def _runs(self) -> tuple[_Run, _Run]:
        return self._bulk, self._recent


def spread(starts: NDArray[np.integer], sizes: NDArray[np.integer]) -> Numbers:
    """The ranges of these starts and sizes, one after another."""
    return np.arange(sizes.sum()) + np.repeat(starts + sizes - sizes.cumsum(), sizes)


def _merged(older: _Run, newer: _Run) -> _Run:
    return _Run(older.packed(), newer.packed()) if len(older.keys) else newer


def _counted(counts: Ints, documents: NDArray[np.integer], more: int) -> Ints:
    """With how often each of `more` new documents is listed."""
    added = np.bincount(documents, minlength=len(counts) + more)[len(counts) :]
    return np.append(counts, added.astype(np.int32))
