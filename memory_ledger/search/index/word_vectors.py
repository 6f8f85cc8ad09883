"""A small table that says which English words are related, so that no model need be called."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

TABLE_FILE = Path(__file__).with_name("table") / "english.npz"
CONTINUES = "##"
"""Marks a piece that does not start its word."""
UNIT = 127
"""The length of a word's vector."""
_MOST_PIECES = 3  # a word in more is a name or a code, and its pieces would only mislead
_LONGEST_WORD = 24
_WORDS_KEPT = 2**16


class WordVectors:
    def __init__(self, pieces: Sequence[str], vectors: NDArray[np.int8]) -> None:
        self._rows = {piece: row for row, piece in enumerate(pieces, start=1)}
        self._vectors = np.pad(vectors, ((1, 0), (0, 0)))  # row 0 stands for no piece
        self._made: dict[str, bytes] = {}  # users share most of their words

    def of(self, words: Sequence[str]) -> NDArray[np.int8]:
        """For each word, the sum of its pieces at length `UNIT`; zeros if it is not known."""
        made = self._made = self._made if len(self._made) < _WORDS_KEPT else {}
        if new := [word for word in words if word not in made]:
            sums = self._vectors[list(map(self._split, new))].sum(axis=1, dtype=np.float32)
            lengths = np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1)
            rows = np.rint(sums * (UNIT / lengths)).astype(np.int8)
            made.update(zip(new, map(bytes, rows), strict=True))
        joined = b"".join(map(made.__getitem__, words))
        return np.frombuffer(joined, np.int8).reshape(-1, self._vectors.shape[1])

    def _split(self, word: str) -> list[int]:
        rows, rest, mark = [0] * _MOST_PIECES, word, ""
        for at in range(_MOST_PIECES if len(word) <= _LONGEST_WORD else 0):
            end = len(rest)
            while end and mark + rest[:end] not in self._rows:
                end -= 1
            if not end:
                break
            rows[at], rest, mark = self._rows[mark + rest[:end]], rest[end:], CONTINUES
        return [0] * _MOST_PIECES if rest else rows


def save(pieces: Sequence[str], vectors: NDArray[np.int8], path: Path = TABLE_FILE) -> None:
    partial = path.with_suffix(".part.npz")  # an interrupted build must not leave half a table
    np.savez(partial, pieces=np.array(" ".join(pieces).encode()), vectors=vectors)
    partial.replace(path)


@cache
def shipped(path: Path = TABLE_FILE) -> WordVectors:
    with np.load(path) as table:
        return WordVectors(table["pieces"].item().decode().split(), table["vectors"])
