"""Where embeddings are kept: one stream for each model, with rows keyed by their text."""

import hashlib
from collections.abc import Callable, Iterable
from functools import partial

from memory_ledger.base.pacing import paced
from memory_ledger.language.passages import passage_spans
from memory_ledger.log.records import Fact, Passage, Record, Turn
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Snapshot

KEY_BYTES = 8
_FACT_CHARS = 1000


def embedded_text(passage: Passage) -> str:
    name = passage.entry.name if isinstance(passage.entry, Turn) else ""
    return (f"{name}: " if name else "") + passage.text[:_FACT_CHARS]


def key_of(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=KEY_BYTES).digest()


def stream_name(model: str, dimensions: int) -> str:
    return f"vectors/{dimensions}/{model}"


def vector_streams(snapshot: Snapshot) -> dict[str, int]:
    """The stored streams' names, with their dimensions."""
    return {name: int(name.split("/")[1]) for name in snapshot.head.streams if name != LOG}


def stored_rows(snapshot: Snapshot, stream: str) -> list[bytes]:
    dimensions = vector_streams(snapshot)[stream]
    return [row for chunk in snapshot.chunks(stream) for row in _rows(chunk, dimensions)]


def keeping_vectors_of(
    snapshot: Snapshot, kept: Iterable[Record]
) -> dict[str, Callable[[bytes], bytes]]:
    """For each vector stream, a revision that cuts it down to the texts of `kept`."""
    streams = vector_streams(snapshot)
    keys = {key_of(embedded_text(p)) for r in paced(kept if streams else ()) for p in _passages(r)}

    def surviving(dimensions: int, content: bytes) -> bytes:
        return b"".join(row for row in _rows(content, dimensions) if row[:KEY_BYTES] in keys)

    return {name: partial(surviving, dimensions) for name, dimensions in streams.items()}


def _rows(content: bytes, dimensions: int) -> list[bytes]:
    width = KEY_BYTES + dimensions
    return [content[at : at + width] for at in range(0, len(content), width)]


def _passages(record: Record) -> list[Passage]:
    if isinstance(record, Turn):
        return [Passage(record, *span) for span in passage_spans(record.text)]
    return [Passage(record, 0, len(record.text))] if isinstance(record, Fact) else []
