"""Memories that other nodes or Mem0 pass in, to be ranked with the stored ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.literals import parse_literal
from memory_ledger.base.messages import Message
from memory_ledger.language.passages import passage_spans
from memory_ledger.language.times import parse_time
from memory_ledger.log.records import Fact, Passage, derive_id
from memory_ledger.search.index.postings import Postings, Vocabulary

_MAX_MEMORIES = 1000
_MAX_CHARS = 2_000_000
# A retriever may have matched on meaning, so its best hit counts as a fair keyword match.
_BEST_RETRIEVED = 0.7


@dataclass(slots=True)
class OutsideMemory(Fact):
    """Never stored. Its time is 0 if it has none, and its topic is its document's title."""

    retrieved: bool = False
    origin: str = "note"


class OutsideMemories:
    def __init__(self, memories: Iterable[OutsideMemory] = ()) -> None:
        self.passages: list[Passage] = []
        self.terms = Postings(Vocabulary())
        self.priors: list[float] = []
        self.times: list[int] = []
        rank = 0
        for memory in memories:
            prior = _BEST_RETRIEVED / (1 + 0.2 * rank) if memory.retrieved else 0
            rank += memory.retrieved
            for span in passage_spans(memory.text):
                self.passages.append(Passage(memory, *span))
                self.priors.append(prior)
                self.times.append(memory.time)
        self.terms.extend([passage.text for passage in self.passages])


def read_memories(given: Any) -> list[OutsideMemory]:
    """Knowledge Retrieval results, Mem0 results, a list of texts, or one text a line."""
    if isinstance(given, str):
        limits.check_size("memories", len(given), _MAX_CHARS)
        try:
            given = parse_literal(given) if given.lstrip()[:1] in "[{" else given.splitlines()
        except ValueError:
            given = given.splitlines()
    if isinstance(given, dict):
        given = given.get("result", given.get("results", [given]))
    items = given if isinstance(given, list | tuple) else [] if given is None else [given]
    limits.check_size("memories", len(items), _MAX_MEMORIES, "items")
    memories = [memory for item in items if item and (memory := _memory(item)).text.strip()]
    limits.check_size("memories", sum(len(memory.text) for memory in memories), _MAX_CHARS)
    return memories


def _memory(item: Any) -> OutsideMemory:
    fields = item if isinstance(item, dict) else {"text": item}
    key = next((key for key in ("text", "content", "memory") if key in fields), None)
    if key is None:
        raise InputError("memories", Message("search.item_without_text"))
    text = str(fields[key] or "")
    metadata = fields["metadata"] if isinstance(fields.get("metadata"), dict) else {}
    try:
        time = int(parse_time(fields.get("time") or fields["created_at"], "memories").timestamp())
    except (KeyError, InputError):
        time = 0
    sources = fields.get("source_ids")
    return OutsideMemory(
        id=str(fields.get("id") or metadata.get("segment_id") or derive_id("x", text)),
        time=time,
        text=text,
        sources=[str(source) for source in sources] if isinstance(sources, list) else [],
        topic=str(fields.get("title") or ""),
        retrieved="score" in fields or "score" in metadata,
    )
