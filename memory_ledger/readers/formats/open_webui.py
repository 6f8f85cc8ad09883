"""Open WebUI's export of chats. An administrator's holds those of every user."""

import re
from typing import Any

from memory_ledger.readers.collecting import Collector, live_branch
from memory_ledger.readers.documents import File
from memory_ledger.readers.registry import Sample

NAME = "Open WebUI"

_WORKINGS = re.compile(
    r'<details\s[^>]*?type="(?:reasoning|tool_calls|code_interpreter)".*?(?:</details>\s*|\Z)',
    re.DOTALL,
)


def claims(sample: Sample) -> bool:
    chat = sample.first.get("chat", sample.first)
    if not isinstance(chat, dict):
        return False
    history = chat.get("history")
    is_tree = isinstance(history, dict) and isinstance(history.get("messages"), dict)
    return is_tree or (sample.has("chat") and chat.keys() >= {"messages", "models"})


def read(file: File, into: Collector) -> None:
    for item in file.items():
        body = item.get("chat", item)
        history = body.get("history") or {}
        if messages := history.get("messages", {}):
            leaf = history.get("currentId")
            if leaf not in messages:
                leaf = max(reversed(messages), key=lambda key: messages[key].get("timestamp") or 0)
            parents = {key: message.get("parentId") for key, message in messages.items()}
            live = [messages[key] for key in live_branch(parents, leaf)]
        else:
            messages = live = body.get("messages") or []
        chat = into.chat(item.get("id") or body.get("id") or body.get("title"), item.get("user_id"))
        chat.skip(len(messages) - len(live))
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
    return content or "\n".join(
        part.get("text", "") for item in outputs for part in item["content"]
    )
