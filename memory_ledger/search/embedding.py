"""Gives stored text its vectors, in batches and in bounded steps."""

from collections.abc import Sequence
from itertools import batched

import numpy as np

from memory_ledger.base.errors import ServiceError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder
from memory_ledger.language.passages import passage_spans
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Entry
from memory_ledger.log.vectors import embedded_text, key_of, stream_name, vector_streams
from memory_ledger.search.index.postings import Floats
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.index.vectors import encode_row, table_of
from memory_ledger.store.journal import Edit, Snapshot

CATCH_UP_STEP = 256
BATCH = 32
_MOST_PER_CALL = 4096
_MODELS_KEPT = 2  # so that two apps with different models can share a namespace


def embed(embedder: Embedder, texts: Sequence[str]) -> Floats:
    try:
        vectors = np.array(embedder.embed(texts), np.float32)
    except ValueError:
        vectors = np.empty(0, np.float32)
    if (
        vectors.ndim != 2
        or len(vectors) != len(texts)
        or not vectors.size
        or not np.isfinite(vectors).all()
    ):
        raise ServiceError(Message("search.wrong_vectors"))
    return vectors


def allowance(new: Sequence[Entry]) -> int:
    """How many texts one `remember` embeds: its own and some older, within a tool's time."""
    return min(sum(len(passage_spans(entry.text)) for entry in new) + CATCH_UP_STEP, _MOST_PER_CALL)


def catch_up(ledger: Ledger, embedder: Embedder, limit: int, dimensions: int = 0) -> None:
    """Embed and store up to `limit` texts that have no vector yet, the newest first."""
    rows: dict[bytes, bytes] = {}
    try:
        epoch, pending = ledger.look(
            lambda now: (now.head.epoch, _pending(ledger, now, embedder.name, dimensions))
        )
        try:
            for texts in batched(pending[:limit], BATCH):
                vectors = embed(embedder, texts)
                dimensions = vectors.shape[1]
                rows |= {
                    key_of(t): encode_row(key_of(t), v) for t, v in zip(texts, vectors, strict=True)
                }
        except ServiceError as error:
            ledger.warn(Message("search.texts_not_embedded", error=error))
        if rows:
            ledger.update(lambda now: _storing(now, epoch, embedder.name, dimensions, rows))
    except StorageError as error:
        ledger.warn(Message("search.vectors_not_stored", error=error))
        return
    if len(pending) > limit:
        ledger.warn(Message("search.vectors_pending", count=len(pending) - limit))


def _pending(ledger: Ledger, snapshot: Snapshot, model: str, dimensions: int) -> list[str]:
    stored = [d for name, d in vector_streams(snapshot).items() if name == stream_name(model, d)]
    index = ledger.state_at(snapshot).derived(SearchIndex)
    size = dimensions or (stored[-1] if stored else 0)
    turns, facts = index.passages, index.facts
    wanted: Sequence[int] = range(len(turns) + len(facts))
    if size:
        wanted = np.flatnonzero(table_of(snapshot, model, size).rows_for(turns, facts) < 0).tolist()
    # A passage is made on demand, and nearly all have their vector already.
    passages = [turns[at] if at < len(turns) else facts[at - len(turns)] for at in wanted]
    newest_first = sorted(passages, key=lambda passage: passage.entry.time)[::-1]
    return list(dict.fromkeys(map(embedded_text, newest_first)))


def _storing(
    snapshot: Snapshot, epoch: int, model: str, dimensions: int, rows: dict[bytes, bytes]
) -> Edit | None:
    if snapshot.head.epoch != epoch:
        return None  # an erasure came between, and its texts must not leave vectors behind
    stream, table = stream_name(model, dimensions), table_of(snapshot, model, dimensions)
    if not (new := [row for key, row in rows.items() if key not in table.rows]):
        return None
    others = [name for name in vector_streams(snapshot) if name != stream]
    others.sort(key=lambda name: snapshot.head.streams[name][-1].version, reverse=True)
    return Edit(append={stream: new}, replace=dict.fromkeys(others[_MODELS_KEPT - 1 :], ()))
