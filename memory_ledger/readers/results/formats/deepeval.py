"""DeepEval's saved test run. A case passes only if all of its metrics do."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.questions import cell_text
from memory_ledger.readers.rows import Place, Row, flat

NAME = "DeepEval"

_LISTS = ("test_cases", "conversational_test_cases", "test_results")


def claims(file: File) -> bool:
    return any(
        "success" in case and "metrics_data" in case for _, case in islice(_cases(file.first), 1)
    )


def read(file: File) -> Iterator[Row]:
    for where, case in (case for run in file.items() for case in _cases(run)):
        turns = [flat(turn) for turn in case.get("turns") or []]
        asked = [
            turn.get("content") or turn.get("input")
            for turn in turns
            if turn.get("role") != "assistant"
        ]
        errors = [metric.get("error") for metric in case.get("metrics_data") or []]
        cells = {
            # Default names are positions, which change when tests run in parallel.
            "question": case.get("input")
            or case.get("scenario")
            or " / ".join(map(cell_text, asked))
            or case["name"],
            "response": case.get("actual_output"),
            "expected": case.get("expected_output"),
            "verdict": case["success"],
            "error": next(filter(None, errors), None),
            "group": case.get("additional_metadata.category") or case.get("metadata.category"),
            "seconds": case.get("completion_time"),
        }
        yield Row(where, case | cells)


def _cases(run: dict[str, Any]) -> Iterator[tuple[Place, dict[str, Any]]]:
    for name, cases in flat(run).items():
        if (kind := name.removeprefix("test_run_data.")) in _LISTS and isinstance(cases, list):
            for number, case in enumerate(cases, start=1):
                yield (
                    Place("item", number, Place("key", kind)),
                    flat(case) if isinstance(case, dict) else {},
                )
