"""Claude's conversations.json. A team's export holds the chats of many accounts."""

import re
from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector
from memory_ledger.readers.questions import keyword

NAME = "Claude"

_UNSUPPORTED = re.compile(
    r"\s*```\s*This block is not supported on your current device yet\.\s*```\s*"
)


def claims(file: File) -> bool:
    return isinstance(file.first.get("chat_messages"), list)


def read(file: File, into: Collector) -> None:
    for item in file.items():
        account, live = item.get("account") or {}, item["chat_messages"]
        chat = into.chat(item.get("uuid") or item.get("name"), account.get("uuid"))
        messages = {message.get("uuid"): message for message in live}
        parents = {key: message.get("parent_message_uuid") for key, message in messages.items()}
        if any(parent and parent in messages for parent in parents.values()):  # not in old exports
            leaf = item.get("current_leaf_message_uuid")
            live = chat.live_branch(messages, parents, leaf, "created_at").values()
        for message in live:
            role = keyword(message["sender"]).replace("human", "user")
            time = message.get("created_at") or item.get("created_at")
            chat.say(role, _text(message), time, id=message.get("uuid"))
    into.put_oldest_first()


def _text(message: dict[str, Any]) -> str:
    """The flat `text` mixes in reasoning, so it serves only where there are no blocks."""
    if blocks := message.get("content"):
        said = (each.get("text") for each in blocks if each.get("type") in ("text", "voice_note"))
        return "\n\n".join(filter(None, said))
    return _UNSUPPORTED.sub("\n\n", message.get("text") or "").strip("\n")
