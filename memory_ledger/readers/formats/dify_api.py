"""Pages of Dify's `GET /messages`, or the items from them."""

from collections import defaultdict
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = Message("readers.dify_api")

_KEYS = {"id", "conversation_id", "query", "answer", "created_at"}
_KEPT = (*_KEYS, "parent_message_id", "from_end_user_id", "from_account_id")


def claims(file: File) -> bool:
    is_item = file.has(*_KEYS, "inputs") and not file.has("user_id")
    return is_item or file.first_in("data").keys() >= _KEYS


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
        parents = _parents(sorted(items.values(), key=lambda item: item["created_at"] or 0))
        first = items[next(iter(parents))]
        chat = into.chat(chat_id, first["from_end_user_id"] or first["from_account_id"])
        live = chat.live_branch(items, parents, next(reversed(parents)), "created_at")
        chat.skip(len(items) - len(live))  # an item is two turns
        for item in live.values():
            chat.exchange(item["query"], item["answer"], item["created_at"], id=item["id"])
    if chats.keys() - whole:
        into.warnings.append(Message("readers.has_more"))
    into.put_oldest_first()


def _parents(items: list[dict[str, Any]]) -> dict[str, Any]:
    """Regenerating in the web app starts a branch. Messages sent by API name no real parent."""
    ids = {item["id"] for item in items}
    is_tree = any(item["parent_message_id"] in ids for item in items)
    parents, previous = {}, None
    for item in items:
        parent = item["parent_message_id"]
        starts_again = not parent and is_tree
        parents[item["id"]] = parent if parent in ids or starts_again else previous
        previous = item["id"]
    return parents
