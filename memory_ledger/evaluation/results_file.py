"""results.jsonl: what `score_tax` reads, and what an unfinished trial continues from.

A row is an answer, or a `record` of other work. Of two rows with one key, the later holds. In a
packed file, the records of an answer's calls ride on its row, and the `Summary` on the last one.
"""

import json
from collections.abc import Collection, Iterable
from typing import Any

from pydantic import BaseModel

from memory_ledger.api.files import open_file
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message

type Key = tuple[str, ...]
Row = dict[str, Any]

LAYOUT_ARMS = ("index_none", "index_thin", "index_split")
RAW_ARMS = ("keyword", "raw", "raw2")
MEMORY_ARMS = ("memory", "both", *LAYOUT_ARMS)
ARMS = ("none", *RAW_ARMS, *MEMORY_ARMS)
ROLES = ("questions", "manager", "answer", "judge")
_RIDERS = ("summary", "records")
_SHAPES = ({"id", "arm", "model", "trial", "correct"}, {"record", "trial"})


class Cost(BaseModel):
    calls: int = 0
    tokens: int = 0
    failed: int = 0


class Log(BaseModel):
    """What a replay knows of the whole log."""

    users: int = 0
    users_read: int = 0
    messages_read: int = 0
    kinds: dict[str, int] = {}
    """Of those messages, how many are in each group and have each rating."""
    turns_a_day: float = 0
    """0 if it has no times."""
    tokens_a_turn: int = 0
    """What the bot used, if the log says."""


class Replayed(BaseModel):
    """What is known of a replayed message, besides the answers."""

    rating: str = ""
    real_answer: str = ""
    found: list[str] = []
    """The best of what the search matched, beyond the chat on screen."""
    repeated: str = ""
    said_earlier: str = ""
    was_ready: bool = False
    tokens: int = 0
    """That memory adds to the prompt; estimated from its length, as are the manager's."""
    manager_tokens: int = 0
    seconds: float = 0
    margin: int = 0
    reason: str = ""
    is_split: bool = False
    """The judge changed its mind when the answers changed places."""


class Audit(BaseModel):
    """The numbers, dates and names that users said."""

    total: int = 0
    kept: int = 0
    missing: list[tuple[str, str, str]] = []
    """Some or all of the rest: (detail, its kind, the sentence it was said in)."""


class Summary(BaseModel):
    """What a trial tells its report besides the answers."""

    is_complete: bool = True
    notes: dict[str, list[str]] = {}
    """How the trial was made, in each language."""
    user_turns: int = 0
    stored_bytes: int = 0
    """Both of the users who were asked."""
    log: Log | None = None
    """Only a replay has one."""
    has_facts: bool = True
    chosen: list[str] = []
    """The roles that a model was chosen for: answer, judge, manager, embedding, rerank."""
    made: int = 0
    is_exhausted: bool = False
    """The history gave fewer questions or messages than were wanted."""
    search_failures: dict[str, str] = {}
    """By role, the error of an embedding or rerank model that the trial went on without."""
    costs: dict[str, Cost] = {}
    audit: Audit = Audit()


def key_of(row: Row) -> Key:
    names = ("record", "key") if "record" in row else ("id", "arm", "model")
    return tuple(str(row.get(name, "")) for name in names)


def packed(answers: Iterable[Row], records: Iterable[Row], summary: Summary, seed: str) -> bytes:
    """On rows of their own, these would break programs that take every row for an answer."""
    hosts, apart = {key_of(row): dict(row) for row in answers}, list[Row]()
    for record in records:
        host = hosts.get(tuple(record.get("of", ())))
        (host.setdefault("records", []) if host else apart).append(record)
    *rows, last = [*hosts.values(), *apart] or [{"record": "summary", "trial": seed}]
    return b"".join(map(as_line, [*rows, last | {"summary": summary.model_dump()}]))


def unpacked(rows: Iterable[Row]) -> dict[Key, Row]:
    return {
        key_of(each): {name: value for name, value in each.items() if name not in _RIDERS}
        for row in rows
        for each in (*row.get("records", ()), row)
        if each.get("record") != "summary"
    }


def as_line(row: Row) -> bytes:
    return json.dumps(row, ensure_ascii=False).encode(errors="replace") + b"\n"


def trial_rows(source: Any, parameter: str) -> list[Row] | None:
    """None if the source is some other file."""
    file, rows = open_file(source, parameter), []
    for row in (row for v in file.items() for row in (v if isinstance(v, list) else [v])):
        if not (isinstance(row, dict) and any(keys <= row.keys() for keys in _SHAPES)):
            return None
        rows.append(row)
    return rows if file.is_json else None


def read_previous(source: Any, parameter: str) -> list[Row]:
    if (rows := trial_rows(source or [], parameter)) is None:
        raise InputError(parameter, Message("evaluation.not_results"))
    return rows


def outage_in(answers: Collection[Row]) -> str:
    """Up to a tenth may fail, as when a provider refuses some questions. More is an outage."""
    failed = [row for row in answers if row.get("outage")]
    return outage_of(failed[0]) if 10 * len(failed) > len(answers) else ""


def outage_of(row: Row) -> Message:
    role = row["outage"] if row["outage"] in (*ROLES, "arm") else "answer"
    cause = {"name": row.get("culprit", ""), "error": row.get("error", "")}
    return Message("evaluation.outage", role=Message(f"evaluation.role_{role}"), **cause)
