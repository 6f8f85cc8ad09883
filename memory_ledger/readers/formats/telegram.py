"""Telegram Desktop's result.json, of one chat or of a whole account."""

from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = "Telegram"

_FOLDERS = ("chats", "left_chats")


def claims(file: File) -> bool:
    is_account = any(isinstance(f := file.first.get(key), dict) and "list" in f for key in _FOLDERS)
    return is_account or (file.has("type") and file.first_in("messages").keys() >= {"type", "date"})


def read(file: File, into: Collector) -> None:
    for export in file.items():
        chats = [item for key in _FOLDERS for item in export.get(key, {}).get("list", [])]
        for item in [export] if "messages" in export else chats:
            chat_id = item.get("id") or item.get("name")
            chat = into.chat(chat_id)
            bot = f"user{chat_id}" if item.get("type") == "bot_chat" else ""
            for message in item.get("messages", []):
                chat.say(
                    "assistant" if bot and message.get("from_id") == bot else "user",
                    _text(message) if message["type"] == "message" else "",
                    message.get("date_unixtime") or message["date"],  # `date` is in an unnamed zone
                    name=str(message.get("from") or message.get("from_id") or ""),
                    id=f"{chat_id}:{message['id']}",
                )
    into.put_oldest_first()


def _text(message: dict[str, Any]) -> str:
    text = message.get("text", "")
    if isinstance(text, str):
        return text
    return "".join(part if isinstance(part, str) else part["text"] for part in text)
