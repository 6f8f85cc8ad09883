"""A Slack workspace's export: a zip with a list of messages for each channel and day."""

import html
import re
from pathlib import PurePosixPath
from typing import Any
from weakref import WeakKeyDictionary

from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = "Slack"

_SPOKEN = (None, "bot_message", "thread_broadcast", "file_share", "me_message")
_MARKUP = re.compile(r"<([@#!]?)([^<>|]*)(?:\|([^<>]*))?>")
_ENTITIES = re.compile("&(?:amp|lt|gt);")
_MEMBERS: WeakKeyDictionary[File, dict[str, str]] = WeakKeyDictionary()


def claims(file: File) -> bool:
    first = file.first_in("messages") or file.first  # the API wraps the same list
    return first.keys() >= {"ts", "type"} and "role" not in first


def read(file: File, into: Collector) -> None:
    messages = [m for item in file.items() for m in item.get("messages", [item])]
    names = _members(file) | {
        m["user"]: _name(m["user_profile"]) for m in messages if m.get("user_profile")
    }
    channel = PurePosixPath(file.name).parent.name or "slack"
    chat = into.chat(channel)
    for message in sorted(messages, key=lambda message: float(message["ts"])):
        if message.get("subtype") not in _SPOKEN or message.get("hidden"):
            chat.skip()
            continue
        user = message.get("user") or ""
        is_bot = (
            message.get("bot_id") or message.get("subtype") == "bot_message" or user == "USLACKBOT"
        )
        name = message.get("username") or (message.get("bot_profile") or {}).get("name")
        chat.say(
            "assistant" if is_bot else "user",
            _plain(message.get("text") or "", names),
            message["ts"],
            name=name or names.get(user) or user,
            id=f"slack:{message['ts']}",
        )


def _members(file: File) -> dict[str, str]:
    """The names in users.json, read once for all the days in a zip."""
    listing = file.beside.get(str(PurePosixPath(file.name).parent.parent / "users.json"))
    if listing and listing not in _MEMBERS:
        _MEMBERS[listing] = {u["id"]: _name({**u, **u.get("profile", {})}) for u in listing.items()}
    return _MEMBERS[listing] if listing else {}


def _name(profile: dict[str, Any]) -> str:
    return str(profile.get("real_name") or profile.get("display_name") or profile.get("name") or "")


def _plain(text: str, names: dict[str, str]) -> str:
    def shown(markup: re.Match[str]) -> str:
        sign, target, label = markup.groups()
        if not sign:
            return f"{label} ({target})" if label and label not in target else label or target
        return ("#" if sign == "#" else "@") + (label or names.get(target) or target).lstrip("@")

    return _ENTITIES.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub(shown, text))
