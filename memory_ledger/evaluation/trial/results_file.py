"""results.jsonl: what `score_tax` reads, and what an unfinished trial continues from.

A row is an answer, or a `record` of other work. Of two rows with one key, the later holds.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from memory_ledger.evaluation.wording import InputWordedError
from memory_ledger.readers.documents import JsonDocument, open_document

type Key = tuple[str, ...]
Row = dict[str, Any]


def key_of(row: Row) -> Key:
    names = ("record", "key") if "record" in row else ("id", "arm", "model")
    return tuple(str(row.get(name, "")) for name in names)


def in_order(rows: Iterable[Row], **orders: Sequence[str]) -> list[Row]:
    """Sorted by these columns' values, with other rows last."""
    places = {key: {value: n for n, value in enumerate(order)} for key, order in orders.items()}

    def place(row: Row) -> list[float]:
        return [order.get(row.get(key, ""), float("inf")) for key, order in places.items()]

    return sorted(rows, key=place)


def as_lines(rows: Iterable[Row]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def read_previous(source: Any, parameter: str) -> list[Row]:
    document = open_document(source, parameter) if source else JsonDocument(iter(()))
    values = document.values if isinstance(document, JsonDocument) else [(1, None)]
    rows: list[Any] = [
        row for _, value in values for row in (value if isinstance(value, list) else [value])
    ]
    needs = ({"id", "arm", "model", "trial"}, {"record", "trial"})
    if not all(isinstance(row, dict) and any(keys <= row.keys() for keys in needs) for row in rows):
        raise InputWordedError(parameter, "not_results")
    return rows
