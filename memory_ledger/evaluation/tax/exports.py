"""A score for programs and spreadsheets: the tool's outputs, and the CSV."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from memory_ledger.evaluation.spreadsheets import csv_bytes
from memory_ledger.evaluation.tax.findings import Findings
from memory_ledger.evaluation.tax.results import Result
from memory_ledger.evaluation.tax.scoring import Comparison
from memory_ledger.evaluation.tax.statistics import Counts

OUTCOMES = "both_correct benefit tax both_wrong"
_CSV_CHARS, _TEXTS_IN_A_ROW, _QUESTION_CHARS = 8_000_000, 4, 60  # Dify carries files of 30 MiB
_OUTCOME_OF = {(1, 1): "both_correct", (0, 1): "benefit", (1, 0): "tax", (0, 0): "both_wrong"}


def figures(found: Findings) -> dict[str, Any]:
    main = found.main
    counts, pairing = main.counts, main.pairing
    return {
        **_figures(counts),
        "net_interval": [round(bound, 2) for bound in counts.interval],
        "verdict": found.verdict,
        "questions_needed": counts.questions_needed,
        "only_baseline": len(pairing.only_baseline),
        "only_candidate": len(pairing.only_candidate),
        "groups": [{"group": name, **_figures(of)} for name, of in main.groups.items()],
        "arms": [
            {
                "arm": c.candidate.arm,
                "model": c.candidate.model,
                **_figures(c.counts),
                "verdict": found.verdict if c is main else c.verdict,
            }
            for c in found.score.comparisons
        ],
    }


def no_figures() -> dict[str, Any]:
    """The same outputs, where nothing could be scored."""
    counted = f"n {OUTCOMES} net questions_needed only_baseline only_candidate"
    zeros = dict.fromkeys(f"{counted} baseline_accuracy candidate_accuracy".split(), 0)
    return {
        **zeros,
        "p_value": 1,
        "verdict": "invalid",
        "net_interval": [],
        "groups": [],
        "arms": [],
    }


def _figures(counts: Counts) -> dict[str, Any]:
    return {
        "n": counts.n,
        **dict(zip(OUTCOMES.split(), counts.outcomes, strict=True)),
        "net": counts.net,
        "baseline_accuracy": round(counts.baseline_accuracy, 2),
        "candidate_accuracy": round(counts.candidate_accuracy, 2),
        "p_value": counts.p_value,
    }


def questions_csv(found: Findings) -> bytes:
    """One row for each question and compared arm."""
    comparisons = found.score.comparisons
    room = _CSV_CHARS // (_TEXTS_IN_A_ROW * sum(len(c.candidate.results) for c in comparisons))
    rows = (row for comparison in comparisons for row in _rows(found, comparison, room))
    return csv_bytes([found.say("result_columns").split(), *rows])


def _rows(found: Findings, comparison: Comparison, room: int) -> Iterator[list[object]]:
    run, pairing, in_codes = comparison.candidate, comparison.pairing, found.say.language == "en"
    sides = chain[tuple[Result | None, Result | None]](
        pairing.pairs,
        ((a, None) for a in pairing.only_baseline),
        ((None, b) for b in pairing.only_candidate),
    )
    for a, b in sides:
        given = [result for result in (a, b) if result]
        one_sided = "only_baseline" if a else "only_candidate"
        outcome = _OUTCOME_OF[a.correct, b.correct] if a and b else one_sided
        yield [
            given[0].id,
            (given[0].question or given[-1].question)[: max(room, _QUESTION_CHARS)],
            given[0].group or given[-1].group,
            run.arm if in_codes else found.arm(run),
            run.model,
            *(int(result.correct) if result else "" for result in (a, b)),
            outcome if in_codes else found.say(outcome),
            given[-1].trial.get("diagnosis", "")
            if in_codes
            else (b and found.diagnosis(b, run)) or "",
            found.expected(*given)[:room],
            *(result.response[:room] if result else "" for result in (a, b)),
        ]
