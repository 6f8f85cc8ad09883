"""What Dify's `export-app-messages` command writes: JSON Lines, with no users or times."""

from memory_ledger.readers.collecting import Collector
from memory_ledger.readers.documents import File
from memory_ledger.readers.registry import Sample

NAME = "Dify message export"


def claims(sample: Sample) -> bool:
    return sample.has(
        "conversation_id", "message_id", "query", "answer", "inputs"
    ) and not sample.has("created_at")


def read(file: File, into: Collector) -> None:
    chats = set()
    for item in file.items():
        chats.add(item["conversation_id"])
        chat = into.chat(item["conversation_id"])
        chat.exchange(item["query"], item["answer"], id=item["message_id"])
    if len(chats) > 1:
        into.warn(
            f"Dify's message export does not say who was speaking, so its {len(chats):,} chats were "
            "read as one user's. To keep people apart, export the CSV from the app's Logs page."
        )
