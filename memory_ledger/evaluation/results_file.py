"""results.jsonl: what `score_tax` reads, and what an unfinished trial continues from.

A row is an answer, or a `record` of other work. Of two rows with one key, the later holds.
"""

import json
from collections.abc import Iterable, Sized
from typing import Any

from pydantic import BaseModel, ValidationError

from memory_ledger.api.files import open_file
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message

type Key = tuple[str, ...]
Row = dict[str, Any]

_SHAPES = ({"id", "arm", "model", "trial", "correct"}, {"record", "trial"})


class Cost(BaseModel):
    calls: int = 0
    tokens: int = 0


class Audit(BaseModel):
    """The numbers, dates and names that users said."""

    total: int = 0
    kept: int = 0
    missing: list[tuple[str, str, str]] = []
    """Some or all of the rest: (detail, its kind, the sentence it was said in)."""


class Summary(BaseModel):
    """What a trial tells its report besides the answers. It rides on the last row."""

    is_complete: bool = True
    notes: dict[str, list[str]] = {}
    """How the trial was made, in each language."""
    user_turns: int = 0
    has_facts: bool = True
    chosen: list[str] = []
    """The roles that a model was chosen for: answer, judge, manager, embedding, rerank."""
    by_rule: int = 0
    by_model: int = 0
    is_exhausted: bool = False
    """The history allows no more questions than were made."""
    search_failures: dict[str, str] = {}
    """By role, the error of an embedding or rerank model that the trial went on without."""
    costs: dict[str, Cost] = {}
    audit: Audit = Audit()


class TrialResults:
    """A trial's rows, as they are scored."""

    def __init__(self, rows: list[Row], parameter: str) -> None:
        try:
            summaries = (Summary.model_validate(r["summary"]) for r in rows if "summary" in r)
            self.summary = next(summaries, None)
        except ValidationError:
            raise InputError(parameter, Message("evaluation.not_results")) from None
        answers = [row for row in by_key(rows).values() if "record" not in row]
        if not answers:
            raise InputError(parameter, Message("evaluation.no_answers_yet"))
        failed = [row for row in answers if row.get("outage")]
        lost = {str(row["id"]): row for row in failed}
        kept = [row for row in answers if str(row["id"]) not in lost]
        self.outage = failed[0] if are_too_many(failed, answers) or not kept else {}
        """One of the failed rows, if they are too many to leave out."""
        self.answers = answers if self.outage else kept
        self.left_out = [] if self.outage else list(lost.values())
        """A failed row for each question that no arm is scored on."""


def are_too_many(failed: Sized, rows: Sized) -> bool:
    """Up to a tenth may fail, as when a provider refuses some questions. More is an outage."""
    return 10 * len(failed) > len(rows)


def key_of(row: Row) -> Key:
    names = ("record", "key") if "record" in row else ("id", "arm", "model")
    return tuple(str(row.get(name, "")) for name in names)


def by_key(rows: Iterable[Row]) -> dict[Key, Row]:
    return {key_of(row): {k: v for k, v in row.items() if k != "summary"} for row in rows}


def as_lines(rows: Iterable[Row]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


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
