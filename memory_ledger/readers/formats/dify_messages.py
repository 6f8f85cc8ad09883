"""Dify's messages, however they were got: by API, `pull`, the feedback export or its database.

A message names its user by an internal id. The id that the bot sees is in the list of chats, or
the table `end_users`. Those, and the table `message_feedbacks`, are joined if they come along.
"""

import re
from collections import defaultdict
from functools import partial
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.language.times import parse_time
from memory_ledger.readers import dates
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Chat, Collector, notes_on
from memory_ledger.readers.questions import OWNER_COLUMNS, cell_text
from memory_ledger.readers.rows import Row
from memory_ledger.readers.transcripts import oldest_first

NAME = Message("readers.dify_messages")

type _Item = dict[str, Any]

_INTERNAL = ("from_end_user_id", "end_user_id")
_JOINED_ON = [name for name in OWNER_COLUMNS if name not in _INTERNAL]
_FIELDS = {
    "id": ("message_id", "id"),
    "app": ("app_id",),
    "chat": ("conversation_id",),
    "parent": ("parent_message_id",),
    "time": ("message_date", "created_at"),
    "user": ("from_end_user_session_id", *_JOINED_ON, "session_id", "from_account_id"),
    "account": ("from_account_id",),
    "internal": _INTERNAL,
    "rater": ("feedback_source", "from_source"),
}
_QUERY, _ANSWER = ("query", "user_query"), ("answer", "ai_response")
_KNOWN = frozenset(sum(_FIELDS.values(), _QUERY + _ANSWER))
_SHAPES = (
    {"query", "answer", "from_end_user_id"},
    {"query", "answer", "from_account_id"},
    {"query", "answer", "conversation_id", "inputs"},
    {"query", "answer", "conversation_id", "id", "created_at", "has_more"},
    {"user_query", "ai_response", "feedback_rating"},
    {"id", "from_end_user_session_id"},
    {"id", "session_id", "is_anonymous"},
    {"message_id", "rating", "from_source"},
)
_FEWEST = {"query", "answer", "conversation_id"}
_EVERYONE = "DEFAULT-USER"  # Dify's id for all who call its API without one
_SIGNED = re.compile(r".+\.[0-9a-fA-F]{64}")
_NULL = ("NULL", "null", "\\N")  # as database tools write it
_CUT_AT = 500  # by the feedback export, which then adds three dots


def claims(file: File) -> bool:
    if "query" not in (names := file.columns(_KNOWN)):  # it may be a page, around a list
        names = names.union(*map(file.first_in, file.first))
    is_bare = _FEWEST <= names <= _KNOWN - {*OWNER_COLUMNS, "session_id"}
    return is_bare or any(shape <= names for shape in _SHAPES)


def read_together(files: list[File], into: Collector) -> None:
    tables = _Tables(into)
    rows = (row for file in files for row in oldest_first(partial(file.rows, _KNOWN), into))
    for number, row in enumerate(rows):
        tables.take(row, number)
    every = [item for items in tables.chats.values() for item in items.values()]
    day_first = dates.proves_day_first(item["time"] for item in every)
    for item in paced(item for item in every if item["time"]):  # Dify's times are in UTC
        item["time"] = parse_time(dates.year_first(item["time"], day_first), into.where).isoformat()
    has_users = bool(tables.users) or any(item["user"] or item["internal"] for item in every)
    for chat_id, items in tables.chats.items():
        chat = into.chat(chat_id, tables.user_of(chat_id) if has_users else "")
        for key, item in _live(chat, items).items():
            notes = item["notes"] | tables.ratings.get(key, item)["notes"]
            chat.exchange(item["query"], item["answer"], item["time"], item["id"], notes)
    if tables.chats.keys() - tables.whole:
        into.warn("has_more")
    if len(tables.chats) > 1 and not has_users:
        into.warn("no_users", count=len(tables.chats))
    into.put_oldest_first()


class _Tables:
    def __init__(self, into: Collector) -> None:
        self._into = into
        self.chats: dict[str, dict[Any, _Item]] = defaultdict(dict)
        self.users: dict[str, str] = {}  # by a chat's id, or by an internal one
        self.ratings: dict[str, _Item] = {}
        self.whole: set[str] = set()  # chats with no page missing
        self._apps: dict[str, str] = {}  # by user

    def take(self, row: Row, number: int) -> None:
        labels = {key: cell_text(row.first(names)) for key, names in _FIELDS.items()}
        item: _Item = {key: "" if label in _NULL else label for key, label in labels.items()}
        item |= {"query": row.first(_QUERY), "answer": row.first(_ANSWER), "notes": notes_on(row)}
        self._into.keep(f"{item['query']}{item['answer']}")
        if _SIGNED.fullmatch(item["user"]):  # it stays: a forged one would reach its victim
            self._into.warn("signed_ids")
        if len(cell_text(row.cells.get("ai_response"))) > _CUT_AT:
            self._into.warn("cut_answers", most=_CUT_AT)
        if not row.cells.keys().isdisjoint(_QUERY):
            chat_id = item["chat"] or item["user"] or item["internal"]
            _note(self.chats[chat_id], item["id"] or number, item)
            self.whole.update([] if row.above.get("has_more") else [chat_id])
        elif "rating" in row.cells:
            _note(self.ratings, item["id"], item)
        elif item["user"]:
            self.users |= {key: item["user"] for key in (item["id"], item["internal"]) if key}

    def user_of(self, chat_id: str) -> str:
        items, names = self.chats[chat_id].values(), ("user", "internal", "app", "account")
        named, internal, app, account = (max(item[name] for item in items) for name in names)
        user: str = named or self.users.get(chat_id) or self.users.get(internal, "")
        if not user:
            self._into.warn("internal_ids")
            return str(internal or chat_id)  # a chat that names nobody is still not another's
        if user == _EVERYONE:
            self._into.warn("everyones_id")
            return chat_id
        if app and not account and self._apps.setdefault(user, app) != app:  # a builder is in all
            raise InputError(self._into.where, Message("readers.several_apps", user=user[:60]))
        return user


def _note(items: dict[Any, _Item], key: Any, item: _Item) -> None:
    """A message that an operator rated too comes twice, and its user's rating counts."""
    if key not in items or item["rater"] != "admin":
        items[key] = item


def _live(chat: Chat, items: dict[Any, _Item]) -> dict[Any, _Item]:
    """Regenerating in the web app starts a branch. Messages sent by API name no real parent."""
    is_tree = any(item["parent"] in items for item in items.values())
    parents, previous = {}, None
    for key in sorted(items, key=lambda key: items[key]["time"]):
        parent = items[key]["parent"]
        parents[key] = parent if parent in items or (is_tree and not parent) else previous
        previous = key
    answered = set(parents.values())  # times are whole seconds, so the last may be a parent
    leaf = next((key for key in reversed(parents) if key not in answered), None)
    live = chat.live_branch(items, parents, leaf, "time")
    chat.skip(len(items) - len(live))  # an item is two turns
    return live
