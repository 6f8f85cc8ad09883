"""What Dify's `export-app-messages` command writes: JSON Lines, with no users or times."""

from memory_ledger.base.messages import Message
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = Message("readers.dify_export")


def claims(file: File) -> bool:
    return file.has("conversation_id", "message_id", "query", "answer", "inputs") and not file.has(
        "created_at"
    )


def read(file: File, into: Collector) -> None:
    chats = set()
    for item in file.items():
        chats.add(item["conversation_id"])
        chat = into.chat(item["conversation_id"])
        chat.exchange(item["query"], item["answer"], id=item["message_id"])
    if len(chats) > 1:
        into.warnings.append(Message("readers.no_users", count=len(chats)))
