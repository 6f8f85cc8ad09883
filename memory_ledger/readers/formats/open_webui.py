"""Open WebUI's export of chats. An administrator's holds those of every user."""

import re
from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = "Open WebUI"

_WORKINGS = re.compile(
    r'<details\s[^>]*?type="(?:reasoning|tool_calls|code_interpreter)".*?(?:</details>\s*|\Z)',
    re.DOTALL,
)


def claims(file: File) -> bool:
    chat = file.first.get("chat", file.first)
    if not isinstance(chat, dict):
        return False
    history = chat.get("history")
    is_tree = isinstance(history, dict) and isinstance(history.get("messages"), dict)
    return is_tree or (file.has("chat") and chat.keys() >= {"messages", "models"})


def read(file: File, into: Collector) -> None:
    for item in file.items():
        body = item.get("chat", item)
        chat = into.chat(item.get("id") or body.get("id") or body.get("title"), item.get("user_id"))
        history, live = body.get("history") or {}, body.get("messages") or []
        if messages := history.get("messages"):
            leaf = history.get("currentId")
            parents = {key: message.get("parentId") for key, message in messages.items()}
            live = chat.live_branch(messages, parents, leaf, "timestamp").values()
        time = item.get("created_at") or body.get("timestamp")
        for message in live:
            time = message.get("timestamp") or time
            chat.say(message.get("role"), _text(message), time, id=message.get("id"))
    into.put_oldest_first()


def _text(message: dict[str, Any]) -> Any:
    content = message.get("content")
    if content and isinstance(content, str) and message.get("role") == "assistant":
        return _WORKINGS.sub("", content)
    outputs = [item for item in message.get("output") or [] if item.get("type") == "message"]
    parts = (part.get("text", "") for item in outputs for part in item["content"])
    return content or "\n".join(parts)
