"""Where embeddings are kept: one stream for each model, with rows keyed by their text."""

import hashlib
from collections.abc import Iterable, Sequence

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.pacing import paced
from memory_ledger.language.passages import passage_spans
from memory_ledger.log.records import Fact, Passage, Record, Turn
from memory_ledger.store.journal import Snapshot
from memory_ledger.store.paging import LOG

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
    width = KEY_BYTES + vector_streams(snapshot)[stream]
    return [
        chunk[at : at + width]
        for chunk in snapshot.chunks(stream)
        for at in range(0, len(chunk), width)
    ]


def surviving_vectors(snapshot: Snapshot, kept: Iterable[Record]) -> dict[str, Sequence[bytes]]:
    """Every vector stream, cut down to the texts of `kept`."""
    streams: dict[str, Sequence[bytes]] = dict.fromkeys(vector_streams(snapshot), ())
    keys = {key_of(embedded_text(p)) for r in paced(kept if streams else ()) for p in _passages(r)}
    for stream in streams if keys else ():
        try:
            streams[stream] = [
                row for row in stored_rows(snapshot, stream) if row[:KEY_BYTES] in keys
            ]
        except DamagedRecordError:
            continue  # they may hold what is being erased, and can be computed again
    return streams


def _passages(record: Record) -> list[Passage]:
    if isinstance(record, Turn):
        return [Passage(record, *span) for span in passage_spans(record.text)]
    return [Passage(record, 0, len(record.text))] if isinstance(record, Fact) else []
