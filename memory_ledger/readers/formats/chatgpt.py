"""ChatGPT's conversations.json: each chat is a tree, with reasoning and tool calls as nodes."""

import re
from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = "ChatGPT"

# The app draws these as links and cards. Only an entity's name is part of the sentence.
_ENTITY = re.compile(r'\ue200entity\ue202\["[^"]*",\s*"([^"]*)"[^\ue201]*\ue201')
_CITATION = re.compile(r" ?\ue200[^\ue200\ue201]*\ue201|[\ue203\ue204\ue206]|【[\d:]+†[^】]*】")


def claims(file: File) -> bool:
    return isinstance(file.first.get("mapping"), dict)


def read(file: File, into: Collector) -> None:
    for item in file.items():
        nodes = item["mapping"]
        messages = {key: node["message"] for key, node in nodes.items() if node.get("message")}
        parents = {key: node.get("parent") for key, node in nodes.items()}
        chat = into.chat(item.get("conversation_id") or item.get("id") or item.get("title"))
        live = chat.live_branch(messages, parents, item.get("current_node"), "create_time")
        time = item.get("create_time")
        for key, message in live.items():
            time = message.get("create_time") or time
            chat.say(message["author"]["role"], _shown(message), time, id=key)
    into.put_oldest_first()


def _shown(message: dict[str, Any]) -> str:
    content, metadata = message.get("content") or {}, message.get("metadata") or {}
    if (
        content.get("content_type", "text") not in ("text", "multimodal_text")
        or message.get("recipient") not in ("all", None)
        or message.get("channel") in ("analysis", "commentary")
        or metadata.get("is_visually_hidden_from_conversation")
        or metadata.get("is_user_system_message")
    ):
        return ""
    # Of the parts that are objects, only a transcript of speech has text.
    parts = [p.get("text") if isinstance(p, dict) else p for p in content.get("parts") or []]
    return _CITATION.sub("", _ENTITY.sub(r"\1", "\n".join(filter(None, parts))))
