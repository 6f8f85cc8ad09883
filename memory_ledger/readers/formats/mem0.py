"""What Mem0's `get_all` returns: facts with their users and dates, and no turns."""

from memory_ledger.base.messages import Message
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = Message("readers.mem0")

_LISTS = ("results", "memories")
# A table of messages may have a column of memories too.
_SAID = {"content", "text", "message", "query", "question", "user_message"}


def claims(file: File) -> bool:
    items = (file.first, *map(file.first_in, _LISTS))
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
        into.warn("has_next")
