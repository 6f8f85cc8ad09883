"""Pages of Dify's `GET /messages`, or the items from them."""

from collections import defaultdict
from typing import Any

from memory_ledger.readers.collecting import Collector, live_branch
from memory_ledger.readers.documents import File
from memory_ledger.readers.registry import Sample

NAME = "Dify API messages"

_KEYS = {"id", "conversation_id", "query", "answer", "created_at"}
_KEPT = (*_KEYS, "parent_message_id", "from_end_user_id", "from_account_id")


def claims(sample: Sample) -> bool:
    is_item = sample.has(*_KEYS, "inputs") and not sample.has("user_id")
    return is_item or sample.first_in("data").keys() >= _KEYS


def read(file: File, into: Collector) -> None:
    chats: dict[str, dict[str, Any]] = defaultdict(dict)
    whole: set[str] = set()
    for page in file.items():
        for item in page.get("data", [page]):
            into.keep(f"{item['query']}{item['answer']}")
            chats[item["conversation_id"]][item["id"]] = {key: item.get(key) for key in _KEPT}
            if not page.get("has_more"):
                whole.add(item["conversation_id"])
    for chat_id, items in chats.items():
        live = _live(sorted(items.values(), key=lambda item: item["created_at"] or 0))
        first = items[live[0]]
        chat = into.chat(chat_id, first["from_end_user_id"] or first["from_account_id"])
        chat.skip(2 * (len(items) - len(live)))
        for item in map(items.__getitem__, live):
            chat.exchange(item["query"], item["answer"], item["created_at"], id=item["id"])
    if chats.keys() - whole:
        into.warn("The file says `has_more`: older messages are on pages that it does not hold.")
    into.put_oldest_first()


def _live(items: list[dict[str, Any]]) -> list[str]:
    """Regenerating in the web app starts a branch. Messages sent by API name no real parent."""
    ids = {item["id"] for item in items}
    is_tree = any(item["parent_message_id"] in ids for item in items)
    parents, previous = {}, None
    for item in items:
        parent = item["parent_message_id"]
        starts_again = not parent and is_tree
        parents[item["id"]] = parent if parent in ids or starts_again else previous
        previous = item["id"]
    return live_branch(parents, previous)
