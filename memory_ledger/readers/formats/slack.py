"""A Slack workspace's export: a zip with a list of messages for each channel and day."""

import html
import re
from itertools import filterfalse
from pathlib import PurePosixPath
from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector

NAME = "Slack"

_SPOKEN = (None, "bot_message", "thread_broadcast", "file_share", "file_comment", "me_message")
_MARKUP = re.compile(r"<([@#!]|(?=[\w+.-]+:))([^<>|]*)(?:\|([^<>]*))?>")
_ENTITIES = re.compile("&(?:amp|lt|gt);")
_UPLOAD = re.compile(r"<@(\w+)[^<>]*>[^<>]+<http[^<>]+>[^:：]*(?:[:：]\s*(.*))?", re.DOTALL)


def claims(file: File) -> bool:
    first = file.first_in("messages") or file.first  # the API wraps the same list
    is_listing = _lists_people(file) and re.fullmatch("[UW][A-Z0-9]+", str(first.get("id")))
    is_day = first.keys() >= {"ts", "type"} and "role" not in first
    return is_day or bool(is_listing and "profile" in first)


def read_together(files: list[File], into: Collector) -> None:
    """The people in users.json are read once for all the days in a zip."""
    listings = filter(_lists_people, files[0].beside.values())
    names = {u["id"]: _name(u | (u.get("profile") or {})) for f in listings for u in f.items()}
    for file in filterfalse(_lists_people, files):
        messages = [m for item in file.items() for m in item.get("messages", [item])]
        names |= {m["user"]: _name(m["user_profile"]) for m in messages if m.get("user_profile")}
        chat = into.chat(PurePosixPath(file.name).parent.name or "slack")
        for message in sorted(messages, key=lambda message: float(message["ts"])):
            user = message.get("user") or (message.get("comment") or {}).get("user") or ""
            is_bot = message.get("bot_id") or message.get("subtype") == "bot_message"
            own_name = message.get("username") or (message.get("bot_profile") or {}).get("name")
            chat.say(
                "assistant" if is_bot or user == "USLACKBOT" else "user",
                _plain(_typed(message), names),
                message["ts"],
                name=(is_bot and own_name) or names.get(user) or own_name or user,
                id=f"slack:{message['ts']}",
            )


def _lists_people(file: File) -> bool:
    return PurePosixPath(file.name).name == "users.json"


def _typed(message: dict[str, Any]) -> str:
    """Until 2018 an upload's text was Slack's own sentence, with any comment after it."""
    text, kind = message.get("text") or "", message.get("subtype")
    if kind not in _SPOKEN or message.get("hidden"):
        return ""
    if kind == "file_comment":
        return str((message.get("comment") or {}).get("comment") or "")
    is_upload = kind == "file_share" or "file" in message or message.get("upload")
    if is_upload and (notice := _UPLOAD.fullmatch(text)) and notice[1] == message.get("user"):
        return notice[2] or ""
    return text


def _name(profile: dict[str, Any]) -> str:
    return str(profile.get("real_name") or profile.get("display_name") or profile.get("name") or "")


def _plain(text: str, names: dict[str, str]) -> str:
    def shown(markup: re.Match[str]) -> str:
        sign, target, label = markup.groups()
        if not sign:
            return f"{label} ({target})" if label and label not in target else label or target
        return ("#" if sign == "#" else "@") + (label or names.get(target) or target).lstrip("@")

    return _ENTITIES.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub(shown, text))
