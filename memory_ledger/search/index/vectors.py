"""Embeddings in memory, at a byte a dimension."""

from array import array
from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from memory_ledger.base.pacing import paced
from memory_ledger.log.records import Passage
from memory_ledger.log.vectors import KEY_BYTES, embedded_text, key_of, stream_name
from memory_ledger.search.index.postings import Floats
from memory_ledger.store.journal import Snapshot

# Six bits a dimension rank as well as eight, and compress enough to pay for the keys.
_LEVELS = 31
_BLOCK_ROWS = 256  # converted at a time, to stay in the processor's cache


def encode_row(key: bytes, vector: Sequence[float]) -> bytes:
    values = np.asarray(vector, np.float32)
    scaled = values * (_LEVELS / (float(np.abs(values).max()) or 1))
    return key + np.rint(scaled).astype(np.int8).tobytes()


class VectorTable:
    def __init__(self, dimensions: int) -> None:
        self.rows: dict[bytes, int] = {}
        self._dimensions = dimensions
        self._values = bytearray()
        self._norms = array("f")
        self._total = np.zeros(dimensions, np.float32)  # of the rows at unit length
        self._keys: tuple[list[bytes], list[bytes]] = ([], [])
        self._found = [np.empty(0, np.intp)] * 2

    @property
    def weight(self) -> int:
        return len(self._values) + 200 * len(self.rows)

    def feed(self, content: bytes) -> None:
        width = KEY_BYTES + self._dimensions
        block = np.frombuffer(content, np.int8).reshape(-1, width)[:, KEY_BYTES:]
        for at in range(len(block)):
            self.rows[content[at * width : at * width + KEY_BYTES]] = len(self._norms) + at
        self._values += block.tobytes()
        norms = np.maximum(np.sqrt(np.einsum("ij,ij->i", block, block, dtype=np.float32)), 1)
        self._norms.frombytes(norms.astype(np.float32).tobytes())
        self._total += np.einsum("ij,i->j", block, 1 / norms, dtype=np.float32)

    def rows_for(self, passages: Sequence[Passage], facts: Sequence[Passage]) -> NDArray[np.intp]:
        """The row of each of an index's passages, then of its facts; -1 where there is none yet."""
        for kind, (keys, held) in enumerate(zip(self._keys, (passages, facts), strict=True)):
            keys += [key_of(embedded_text(passage)) for passage in paced(held[len(keys) :])]
            known = self._found[kind]
            self._found[kind] = found = np.append(known, np.full(len(keys) - len(known), -1))
            missing = np.flatnonzero(found < 0)
            found[missing] = [self.rows.get(keys[at], -1) for at in missing.tolist()]
        return np.concatenate(self._found)

    def cosines(self, query: Floats) -> Floats:
        """Of each row with the query and with the average row; then NaNs, which row -1 picks."""
        matrix = np.frombuffer(self._values, np.int8).reshape(-1, self._dimensions)
        unit, average = query / (np.linalg.norm(query) or 1), self._total / max(len(matrix), 1)
        both = np.stack([unit, average], axis=1, dtype=np.float32)
        cosines = products(matrix, both) / np.array(self._norms)[:, None]
        return np.concatenate([cosines, [[np.nan, np.nan]]], dtype=np.float32)


def products(matrix: NDArray[np.int8], columns: Floats) -> Floats:
    """`matrix @ columns`, without a copy of the whole matrix in floats."""
    result: Floats = np.empty((len(matrix), columns.shape[1]), np.float32)
    columns = np.ascontiguousarray(columns)
    for start in range(0, len(matrix), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        np.matmul(matrix[block].astype(np.float32), columns, out=result[block])
    return result


def table_of(snapshot: Snapshot, model: str, dimensions: int) -> VectorTable:
    return snapshot.view(stream_name(model, dimensions), partial(VectorTable, dimensions))
