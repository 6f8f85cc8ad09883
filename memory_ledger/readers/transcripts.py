"""The format that no maker defines: rows of messages or of exchanges, as a sheet or as JSON."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import chain, filterfalse
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.language import pack
from memory_ledger.language.times import parse_time
from memory_ledger.log.records import derive_id
from memory_ledger.readers import dates
from memory_ledger.readers.allowance import Allowance
from memory_ledger.readers.documents import File
from memory_ledger.readers.history import Collector, notes_on
from memory_ledger.readers.questions import OWNER_COLUMNS, cell_text, keyword, listed
from memory_ledger.readers.rows import Row, column_name, column_names, first_few

NAME = Message("readers.table")

CONTENT = column_names("content", "content text message utterance body msg")
_QUESTION = column_names("question", "user_message query question user_input input prompt")
_REPLY = "assistant_message answer assistant response bot_response reply bot output completion"
_ANSWER = column_names("assistant", _REPLY) + column_names("response", "")
_ROLE = column_names("role", "role sender_type " + column_name("送信者タイプ"))
_SPEAKER = column_names("speaker", "name speaker author sender from")
_TIME = column_names("time", "time timestamp datetime date created_at")
_CLOCK = re.compile(r"\s*\D{0,3}\d\d?\s?(?:[:：時时点시]|[ap]\.?m|\.\d\d$)", re.IGNORECASE)
_FACTS = column_names("facts", "facts fact memory")
_ID = ("id", "message_id")
_CHAT = column_names("chat", "conversation_id conversation chat_id chat session_id session")
OWNER = (*OWNER_COLUMNS, "username", "user_name", "user_email", "email")
_USER = column_names("user", "user")  # whose row it is, or with no other text, what they said
KNOWN = frozenset(
    chain(CONTENT, _QUESTION, _ANSWER, _ROLE, _SPEAKER, _TIME, _FACTS, _ID, _CHAT, OWNER, _USER)
)
_ROLES = {
    word: role for role in ("user", "assistant", "system") for word in pack.words(f"role.{role}")
}
_ROLES |= dict.fromkeys(("system", "developer", "tool", "function"), "system")
# LINE calls a shop an account.
_ROLES |= dict.fromkeys(("agent", "chatbot", "account"), "assistant")


class NotATranscriptError(InputError):
    """The file is readable, but has no column of messages."""


def read(file: File, into: Collector) -> None:
    read_rows(lambda: file.rows(KNOWN), file.parameter, into)


def read_rows(rows: Callable[[], Iterator[Row]], parameter: str, into: Collector) -> None:
    """The rows are read twice: first for what only the whole file shows."""
    owners, days = _Owners(), set()
    for number, row in enumerate(rows()):
        if not (_has_text_column(row) or _user_column_is_text(row)) and _role(row)[0] == "user":
            found = {"where": row.where, "columns": first_few(row.cells)}
            if number:
                raise InputError(parameter, Message("readers.no_text_column", **found))
            raise NotATranscriptError(parameter, Message("readers.unknown_format", **found))
        owners.note(row)
        days.add(_time(row).strip().partition(" ")[0][:10])
    day_first = dates.proves_day_first(days)
    for row in oldest_first(rows, into, day_first):
        into.where = Parameter(parameter, row.where)
        _read_row(row, owners.of(row), dates.year_first(_time(row), day_first), into)


def oldest_first(
    rows: Callable[[], Iterator[Row]], into: Collector, day_first: bool | None = None
) -> Iterator[Row]:
    """Times to the minute or the day cannot put a log's rows back in order, so they are turned."""
    with suppress(InputError):  # a bad time is named when its row is read
        if _runs_backwards(rows(), day_first):
            held = list(Allowance("", into.limit).rows(rows()))
            return (held.pop() for _ in range(len(held)))
    return rows()


def _runs_backwards(rows: Iterator[Row], day_first: bool | None) -> bool:
    latest: dict[tuple[str, str], datetime] = {}
    has_stepped = False
    for row in filter(_time, rows):
        if not latest and row.first(CONTENT) and _role(row)[0] == "user" and not row.first(_ANSWER):
            return False  # each question may still stand above its answer
        time = parse_time(dates.year_first(_time(row), day_first), "")
        if time > (last := latest.get(key := (_chat(row), _named_owner(row)), time)):
            return False
        latest[key], has_stepped = time, has_stepped or time < last
    return has_stepped


def _read_row(row: Row, owner: str, time: str, into: Collector) -> None:
    chat = into.chat(_chat(row), owner)
    content, answer = row.first(CONTENT), row.first(_ANSWER)
    is_labelled = row.first((*_ROLE, *_SPEAKER)) is not None
    if content is not None and (is_labelled or answer is None):
        role, name = _role(row)
        said = [chat.say(role, _content(content), time, name=name, id=cell_text(row.first(_ID)))]
    else:
        asked = row.first((*CONTENT, *_QUESTION) if _has_text_column(row) else _USER)
        pairs = (("user", asked), ("assistant", answer))
        said = [chat.say(role, _content(text), time) for role, text in pairs if text is not None]
        chat.skip(0 if said else 1)
    first, source = next(filter(None, said), None), ""
    if (facts := listed(row.first(_FACTS), r"[\r\n]|;;")) and first:
        # Stored turns carry this id, so what it is derived from must not change.
        basis = {k: v for k, v in first.items() if content is not None or k not in ("name", "id")}
        source = first["id"] = first["id"] or derive_id("m", basis)
    for fact in facts:
        into.fact(fact, owner, source=source)
    if first and (last := said[-1]) and last["role"] == "assistant":
        last |= notes_on(row)


def _has_text_column(row: Row) -> bool:
    return any(name in row.cells for name in (*CONTENT, *_QUESTION))


def _user_column_is_text(row: Row) -> bool:
    """Beside a role, or beside an unknown column and no answer, it says whose row this is."""
    has = row.cells.keys()
    is_alone = has <= KNOWN or not has.isdisjoint(_ANSWER)
    return is_alone and not has.isdisjoint(_USER) and has.isdisjoint(_ROLE)


def _role(row: Row) -> tuple[str, str]:
    """The role, and the speaker's name. Whoever has no known role is a user."""
    label, name = (str(row.first(names) or "").strip() for names in (_ROLE, _SPEAKER))
    sign = label or name
    if not sign and not row.first(_ANSWER):  # beside its answer, a user called Ai is no assistant
        is_ai = "ai" in (row.cells.get("type"), row.above.get("type"))  # as LangChain has it
        sign = "ai" if is_ai else _named_owner(row)
    role = _ROLES.get(keyword(sign))
    return role or "user", "" if keyword(name) in _ROLES else name or ("" if role else label)


def _named_owner(row: Row) -> str:
    names = (*OWNER, *_USER)
    own = cell_text(row.first(names if _has_text_column(row) else OWNER))
    return own or cell_text(row.inherited(names))


def _chat(row: Row) -> str:
    return str(row.first(_CHAT) or row.inherited(_CHAT) or row.parent).strip()


def _time(row: Row) -> str:
    """The day and the time of day may each have a column."""
    given = [str(cell) for name in _TIME if (cell := row.cells.get(name))]
    day, clock = (next(pick(_CLOCK.match, given), "") for pick in (filterfalse, filter))
    if day and clock and ":" not in (day := day.removesuffix(" 00:00:00")):
        return f"{day} {clock}"
    return day or clock


def _content(cell: Any) -> Any:
    """Text stays as typed, and a list of parts as it is; a spreadsheet's number becomes text."""
    return cell if isinstance(cell, str | list | dict) else cell_text(cell)


class _Owners:
    """Whose row each is. On a bot's rows, the column may be blank or hold the bot's own name."""

    def __init__(self) -> None:
        self._on_users_rows: set[str] = set()
        self._on_bots_rows: set[str] = set()
        self._by_chat: dict[str, str] = {}

    def note(self, row: Row) -> None:
        owner, role = _named_owner(row), _role(row)[0]
        if not owner or _ROLES.get(keyword(owner)) == role:  # the column says "user" or "bot"
            return
        (self._on_users_rows if role == "user" else self._on_bots_rows).add(owner)
        if role == "user":
            self._by_chat.setdefault(_chat(row), owner)

    def of(self, row: Row) -> str:
        owner, chat = _named_owner(row), _chat(row)
        names_addressees = not self._on_bots_rows.isdisjoint(self._on_users_rows)
        if owner in self._on_users_rows or (names_addressees and owner in self._on_bots_rows):
            self._by_chat[chat] = owner
        elif chat or _role(row)[0] != "user" or len(self._on_users_rows) == 1:
            owner = self._by_chat.get(chat, "")
        else:
            owner = self._by_chat[chat] = ""
        return owner
