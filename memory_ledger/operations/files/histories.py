"""Reads chat histories and questions: a simple sheet, or any of `formats`."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.language import pack
from memory_ledger.language.times import parse_time
from memory_ledger.log.records import derive_id
from memory_ledger.operations.files.documents import JsonDocument, Workbook, open_document
from memory_ledger.operations.files.formats import reader_of
from memory_ledger.operations.files.history import History as History
from memory_ledger.operations.files.history import Reading
from memory_ledger.operations.files.questions import cell_text, listed
from memory_ledger.operations.files.rows import Row, column_names, rows_of

_COLUMNS = {
    "content": column_names("content", "content text message utterance"),
    "role": column_names("role", "role"),
    "name": column_names("speaker", "name speaker author sender from"),
    "time": column_names("time", "time timestamp datetime date created_at"),
    "facts": column_names("facts", "facts fact memory"),
    "id": ("id", "message_id"),
    "conversation_id": column_names(
        "chat", "conversation_id conversation chat_id chat session_id session"
    ),
    "user": column_names("user", "user_message query user question"),
    "assistant": column_names("assistant", "assistant_message answer assistant response"),
}
_KNOWN = frozenset(chain(*_COLUMNS.values()))
_ROLES = {word: role for role in ("user", "assistant") for word in pack.words(f"role.{role}")}
_ROLES["system"] = "system"


def read_histories(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> list[History]:
    return read_history_file(source, parameter, limit).histories


def read_history_file(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> Reading:
    document = open_document(source, parameter, limit)
    if isinstance(document, JsonDocument):
        values = list(document.values)
        samples = [
            s for _, value in values for s in (value if isinstance(value, list) else [value])
        ]
        if reader := reader_of(samples[0] if samples else None):
            try:
                return Reading(
                    reader.__name__.rpartition(".")[2],
                    [reader.read(sample, str(n)) for n, sample in enumerate(samples, start=1)],
                )
            except (KeyError, TypeError, ValueError, AttributeError) as error:
                raise InputError(
                    parameter, f"is an incomplete benchmark file ({error!r})."
                ) from None
        document = JsonDocument(iter(values))
    return Reading("table of messages", [_transcript(document, parameter)])


def _transcript(document: JsonDocument | Workbook, parameter: str) -> History:
    history = History()
    for row in rows_of(document, parameter, _KNOWN):
        messages = list(_messages(row, parameter))
        history.messages += messages
        if messages and (facts := listed(row.first(_COLUMNS["facts"]), r"[\r\n]|;;")):
            source = messages[0]["id"] = messages[0].get("id") or derive_id("m", messages[0])
            history.facts += [{"text": fact, "source_ids": [source]} for fact in facts]
    if not history.messages:
        raise InputError(parameter, "has no messages. Give rows with `role` and `content`.")
    return history


def _messages(row: Row, parameter: str) -> Iterator[dict[str, Any]]:
    found = {key: row.first(names) for key, names in _COLUMNS.items()}
    if not any(n in row.cells for key in ("content", "user") for n in _COLUMNS[key]):
        raise InputError(
            parameter,
            f"{row.where} has no message text among {', '.join(row.cells)}. "
            "Name the columns `role` and `content`, or `user` and `assistant`.",
        )
    shared = {"conversation_id": str(found["conversation_id"] or row.parent).strip()}
    if str(found["time"] or "").strip():
        clock, day = row.cells.get("time"), row.cells.get("date")
        shared["time"] = (
            f"{str(day).removesuffix(' 00:00:00')} {clock}" if clock and day else str(found["time"])
        )
        parse_time(shared["time"], f"{parameter}, {row.where}")
    if found["content"] is not None:
        label, name = (str(found[key] or "").strip() for key in ("role", "name"))
        role = _ROLES.get((label or name).lower())
        name = "" if name.lower() in _ROLES else name or ("" if role else label)
        yield {
            **shared,
            "role": role or "user",
            "name": name,
            "id": cell_text(found["id"]),
            "content": _content(found["content"]),
        }
    else:
        for role in ("user", "assistant"):
            if found[role] is not None:
                yield {**shared, "role": role, "content": _content(found[role])}


def _content(cell: Any) -> Any:
    """Text stays as typed, and a list of parts as it is; a spreadsheet's number becomes text."""
    return cell if isinstance(cell, str | list | dict) else cell_text(cell)
