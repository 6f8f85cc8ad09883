"""results.jsonl: what `score_tax` reads, and what an unfinished trial continues from."""

import json
from collections.abc import Sequence
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.evaluation.trial.answering import Row
from memory_ledger.operations.files.documents import JsonDocument, open_document


def results_text(rows: Sequence[Row], **orders: Sequence[str]) -> str:
    """Sorted by these columns' values, with other rows last: the first arm read is the baseline."""
    places = {key: {value: n for n, value in enumerate(order)} for key, order in orders.items()}

    def place(row: Row) -> list[float]:
        return [order.get(row.get(key, ""), float("inf")) for key, order in places.items()]

    return "".join(map(as_line, sorted(rows, key=place)))


def as_line(row: Row) -> str:
    return json.dumps(row, ensure_ascii=False) + "\n"


def read_previous(source: Any, parameter: str) -> list[Row]:
    document = open_document(source, parameter) if source else JsonDocument(iter(()))
    values = document.values if isinstance(document, JsonDocument) else [(1, None)]
    rows: list[Any] = [
        row for _, value in values for row in (value if isinstance(value, list) else [value])
    ]
    needs = ({"id", "arm", "model", "trial"}, {"history", "turn", "reply", "trial"})
    if not all(isinstance(row, dict) and any(keys <= row.keys() for keys in needs) for row in rows):
        raise InputError(
            parameter, "is not a trial's results file (results.jsonl). Give that, or clear it."
        )
    return rows
