"""Claude's conversations.json. A team's export holds the chats of many accounts."""

import re
from typing import Any

from memory_ledger.readers.collecting import Collector, live_branch
from memory_ledger.readers.documents import File
from memory_ledger.readers.questions import keyword
from memory_ledger.readers.registry import Sample

NAME = "Claude"

_UNSUPPORTED = re.compile(
    r"\s*```\s*This block is not supported on your current device yet\.\s*```\s*"
)


def claims(sample: Sample) -> bool:
    return isinstance(sample.first.get("chat_messages"), list)


def read(file: File, into: Collector) -> None:
    for item in file.items():
        chat = into.chat(
            item.get("uuid") or item.get("name"), (item.get("account") or {}).get("uuid")
        )
        live = _live(item)
        chat.skip(len(item["chat_messages"]) - len(live))
        for message in live:
            role = keyword(message["sender"]).replace("human", "user")
            time = message.get("created_at") or item.get("created_at")
            chat.say(role, _text(message), time, id=message.get("uuid"))
    into.put_oldest_first()


def _live(item: dict[str, Any]) -> list[dict[str, Any]]:
    """Older exports name no parents, and so cannot show which messages were replaced."""
    messages = {message.get("uuid"): message for message in item["chat_messages"]}
    parents = {key: message.get("parent_message_uuid") for key, message in messages.items()}
    if not any(parent and parent in messages for parent in parents.values()):
        return list(item["chat_messages"])
    leaf = item.get("current_leaf_message_uuid")
    if leaf not in messages:
        leaf = max(reversed(messages), key=lambda key: messages[key].get("created_at") or "")
    return [messages[key] for key in live_branch(parents, leaf)]


def _text(message: dict[str, Any]) -> str:
    """The flat `text` mixes in reasoning, so it serves only where there are no blocks."""
    if blocks := message.get("content"):
        said = (
            block.get("text") for block in blocks if block.get("type") in ("text", "voice_note")
        )
        return "\n\n".join(filter(None, said))
    return _UNSUPPORTED.sub("\n\n", message.get("text") or "").strip("\n")
