"""Reads a trial's own results, which hold more than verdicts."""

import json
from collections.abc import Sequence, Sized
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from memory_ledger.evaluation.summary import Summary
from memory_ledger.evaluation.wording import InputWordedError
from memory_ledger.readers.documents import JsonDocument, open_document

_SNIFFED = 100_000


def are_too_many(failed: Sized, rows: Sized) -> bool:
    """Up to a tenth may fail, as when a provider refuses some questions. More is an outage."""
    return 10 * len(failed) > len(rows)


@dataclass
class TrialResults:
    answers: list[dict[str, Any]]
    summary: Summary | None = None
    outage: dict[str, Any] = field(default_factory=dict)
    """One of the failed rows, if they are too many to leave out."""
    left_out: list[dict[str, Any]] = field(default_factory=list)
    """A failed row for each question that no arm is scored on."""

    def fits_at(self, arm: str) -> dict[str, int]:
        """By question, the `max_chars` that delivers what this arm missed."""
        own = (row for row in self.answers if row["arm"] == arm)
        return {row["id"]: row["fits_at"] for row in own if isinstance(row.get("fits_at"), int)}


def read_trial(source: Any, parameter: str) -> TrialResults | None:
    """None if the source is some other file of results."""
    head = source[:_SNIFFED] if isinstance(source, str | bytes) else json.dumps(source, default=str)
    if (b'"trial"' if isinstance(head, bytes) else '"trial"') not in head:  # type: ignore[operator]
        return None
    if not isinstance(document := open_document(source, parameter), JsonDocument):
        return None
    rows = [row for _, v in document.values for row in (v if isinstance(v, list) else [v])]
    needs = ({"id", "arm", "model", "trial", "correct"}, {"record", "trial"})
    if not all(isinstance(row, dict) and any(keys <= row.keys() for keys in needs) for row in rows):
        return None
    # The file of a killed run may have a later attempt at the same question.
    latest = {repr((r["id"], r["arm"], r["model"])): r for r in rows if "record" not in r}
    found = TrialResults(list(map(without_summary, latest.values())), _summary(rows, parameter))
    if not found.answers:
        raise InputWordedError(parameter, "no_answers_yet")
    failed = [row for row in found.answers if row.get("outage")]
    lost = {str(row["id"]): row for row in failed}
    kept = [row for row in found.answers if str(row["id"]) not in lost]
    if are_too_many(failed, found.answers) or not kept:
        found.outage = failed[0]
    else:
        found.answers, found.left_out = kept, list(lost.values())
    return found


def without_summary(row: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in row.items() if name != "summary"}


def _summary(rows: Sequence[dict[str, Any]], parameter: str) -> Summary | None:
    try:
        return next(
            (Summary.model_validate(row["summary"]) for row in rows if "summary" in row), None
        )
    except ValidationError:
        raise InputWordedError(parameter, "not_results") from None
