"""What Mem0's `get_all` returns: facts with their users and dates, and no turns."""

from memory_ledger.readers.collecting import Collector
from memory_ledger.readers.documents import File
from memory_ledger.readers.registry import Sample

NAME = "Mem0 memories"

_LISTS = ("results", "memories")
_SAID = {
    "content",
    "text",
    "message",
    "query",
    "question",
    "user_message",
}  # as in a table with facts


def claims(sample: Sample) -> bool:
    items = (sample.first, *map(sample.first_in, _LISTS))
    return any(
        isinstance(item.get("memory"), str) and "id" in item and not item.keys() & _SAID
        for item in items
    )


def read(file: File, into: Collector) -> None:
    has_next = False
    for page in file.items():
        has_next = bool(page.get("next"))
        for item in next((page[key] for key in _LISTS if key in page), [page]):
            if (item["memory"] or "").strip():
                time = item.get("created_at") or item.get("updated_at")
                into.fact(item["memory"], item.get("user_id"), time=time)
    if has_next:
        into.warn("The file has a `next` page of memories, which it does not hold.")
