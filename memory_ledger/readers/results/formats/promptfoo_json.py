"""What `promptfoo eval -o` writes as JSON or JSON Lines: a result for each test and provider."""

from collections.abc import Iterator
from typing import Any

from memory_ledger.readers.documents import File
from memory_ledger.readers.questions import cell_text, question_among
from memory_ledger.readers.rows import Place, Row, flat

NAME = "promptfoo (JSON)"

_ASSERTION_FAILED = "1"  # as a `failureReason`; it fills `error` too, but is only a wrong answer


def claims(file: File) -> bool:
    results = _results(file.first)
    first = results[0] if isinstance(results, list) and results else None
    is_result = isinstance(first, dict) and "success" in first
    return is_result and not {"testIdx", "gradingResult", "namedScores"}.isdisjoint(first or ())


def read(file: File) -> Iterator[Row]:
    results = (result for value in file.items() for result in _results(value))
    for number, result in enumerate(results, start=1):
        cells, case = flat(result), result.get("testCase") or {}
        variables = flat(result.get("vars") or case.get("vars") or {})
        question = question_among(variables)
        is_graded = cell_text(result.get("failureReason")) == _ASSERTION_FAILED or (
            "failureReason" not in result and result.get("gradingResult")
        )
        provider = cells.get("provider.label") or cells.get("provider.id") or cells.get("provider")
        yield Row(
            Place("result", number),
            flat(case.get("metadata") or {})
            | variables
            | cells
            | {
                "id": None if question else result.get("testIdx"),  # `id` is new in each run
                "question": question or " / ".join(map(cell_text, variables.values())),
                "response": cells.get("response.output"),
                "expected": "; ".join(
                    cell_text(a["value"]) for a in case.get("assert") or [] if "value" in a
                ),
                "verdict": result["success"],
                "error": None if is_graded else result.get("error"),
                "arm": f"[{provider}] {cell_text(cells.get('prompt.label'))}".strip(),
                "tokens": cells.get("response.token_usage.total"),
            },
        )


def _results(value: dict[str, Any]) -> Any:
    inner = value.get("results", [value])
    return inner.get("results", inner.get("outputs")) if isinstance(inner, dict) else inner
