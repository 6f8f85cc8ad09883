"""ShareGPT, a format of training data: `conversations` of `from` and `value`."""

import re

from memory_ledger.log.records import derive_id
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector
from memory_ledger.readers.questions import keyword

NAME = "ShareGPT"

_LISTS = ("conversations", "conversation", "items")
_ROLES = {
    **dict.fromkeys(("human", "user"), "user"),
    **dict.fromkeys(("gpt", "chatgpt", "assistant", "model", "bot", "bing", "bard"), "assistant"),
}
_MACHINERY = re.compile("system|observation|function|tool")


def claims(file: File) -> bool:
    return any(file.first_in(key).keys() >= {"from", "value"} for key in _LISTS)


def read(file: File, into: Collector) -> None:
    for item in file.items():
        turns = item[next((key for key in _LISTS if key in item), _LISTS[0])]
        chat = into.chat(item.get("id") or derive_id("c", turns), item.get("user_id"))
        for turn in turns:
            speaker = turn["from"]
            if _MACHINERY.match(keyword(speaker)):
                chat.skip()
            elif role := _ROLES.get(keyword(speaker)):
                chat.say(role, turn["value"])
            else:
                chat.say("user", turn["value"], name=speaker)
