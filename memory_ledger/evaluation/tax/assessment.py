"""From results to a report, figures and a CSV: the one path of the tool and the command line."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

from memory_ledger.api.files import Result
from memory_ledger.base.messages import Message
from memory_ledger.evaluation.tax.advice import advise, no_result
from memory_ledger.evaluation.tax.comparison import Comparison
from memory_ledger.evaluation.tax.findings import Findings, Sources
from memory_ledger.evaluation.tax.forecast import USUAL_ROOM, Forecast
from memory_ledger.evaluation.tax.page import csv_bytes
from memory_ledger.evaluation.tax.replay_report import ReplayReport
from memory_ledger.evaluation.tax.report import add_audit, report_of
from memory_ledger.evaluation.tax.statistics import OUTCOMES, Counts

_KEYS = ("id_key", "verdict_key", "group_key")
OPTIONS = (*_KEYS, "threshold", "baseline_arm", "candidate_arm", "price")
_CSV_CHARS, _TEXTS_IN_A_ROW, _QUESTION_CHARS = 8_000_000, 4, 60  # Dify carries files of 30 MiB
_OUTCOME_OF = {(1, 1): "both_correct", (0, 1): "benefit", (1, 0): "tax", (0, 0): "both_wrong"}


class Assessment(NamedTuple):
    outputs: dict[str, Any]
    files: dict[str, bytes]


def assess(
    sources: Sources,
    options: Mapping[str, str],
    language: str,
    warnings: list[str],
    room: Callable[[], int | None] = lambda: USUAL_ROOM,
) -> Assessment:
    """`room` gives the bytes that are left in the store, or None if it has no quota."""
    found, figures = Findings(sources, options, language, warnings), {}
    problem, log = no_result(found), found.summary.log
    if log and not problem:
        replay, forecast = ReplayReport(found, log), Forecast(found, log, options["price"], room())
        advice, figures, page = replay.advice, forecast.figures, replay.page(forecast)
    else:
        advice = [found.say.sentences([each]) for each in problem or advise(found)]
        page = report_of(found, advice)
    outputs = {
        "advice": found.say.sentences(advice),
        "report": page.markdown(),
        "forecast": figures,
    }
    if found.summary.audit.total and not log:  # as text, it is the trial's own output
        page.heading("audit")
        add_audit(page, found.summary)
    if found.is_same_file:
        warnings.append(Message("evaluation.same_file"))
    files = {
        "tax-report.html": page.html().encode(errors="replace"),
        "tax-questions.csv": csv_bytes(_questions(found)),
    }
    return Assessment(_outputs(found) | outputs, files)


def _outputs(found: Findings) -> dict[str, Any]:
    main, counts = found.main, found.main.counts
    return {
        **_figures(counts),
        "net_interval": [round(bound, 2) for bound in counts.interval],
        "verdict": found.verdict,
        "questions_needed": counts.questions_needed,
        "only_baseline": len(main.only_baseline),
        "only_candidate": len(main.only_candidate),
        "groups": [{"group": name, **_figures(of)} for name, of in main.groups.items()],
        "arms": [
            {
                "arm": c.candidate.arm,
                "model": c.candidate.model,
                **_figures(c.counts),
                "verdict": found.verdict if c is main else found.verdict_of(c),
            }
            for c in found.comparisons
        ],
    }


def no_figures() -> dict[str, Any]:
    """The same outputs, where nothing could be scored."""
    counted = (*_figures(Counts(1, 0, 0, 0)), "questions_needed", "only_baseline", "only_candidate")
    lists: dict[str, Any] = {"net_interval": [], "groups": [], "arms": [], "forecast": {}}
    return dict.fromkeys(counted, 0) | lists | {"p_value": 1, "verdict": "invalid"}


def _figures(counts: Counts) -> dict[str, Any]:
    return {
        "n": counts.n,
        **dict(zip(OUTCOMES, counts.outcomes, strict=True)),
        "net": counts.net,
        "baseline_accuracy": round(counts.baseline_accuracy, 2),
        "candidate_accuracy": round(counts.candidate_accuracy, 2),
        "p_value": counts.p_value,
    }


def _questions(found: Findings) -> Iterator[list[object]]:
    """The CSV: one row for each question and compared arm."""
    rows = sum(len(comparison.candidate.results) for comparison in found.comparisons)
    yield list(found.say("result_columns").split())
    for comparison in found.comparisons:
        yield from _rows(found, comparison, _CSV_CHARS // (_TEXTS_IN_A_ROW * rows))


def _rows(found: Findings, comparison: Comparison, room: int) -> Iterator[list[object]]:
    run, in_codes = comparison.candidate, found.say.language == "en"
    sides = chain[tuple[Result | None, Result | None]](
        comparison.pairs,
        ((a, None) for a in comparison.only_baseline),
        ((None, b) for b in comparison.only_candidate),
    )
    for a, b in sides:
        given = [result for result in (a, b) if result]
        one_sided = "only_baseline" if a else "only_candidate"
        outcome = _OUTCOME_OF[a.correct, b.correct] if a and b else one_sided
        diagnosis = found.diagnosis(b, run) if b else ""
        yield [
            given[0].id,
            (given[0].question or given[-1].question)[: max(room, _QUESTION_CHARS)],
            given[0].group or given[-1].group,
            run.arm if in_codes else found.arm(run),
            run.model,
            *(int(result.correct) if result else "" for result in (a, b)),
            outcome if in_codes else found.say(outcome),
            given[-1].trial.get("diagnosis", "") if in_codes else diagnosis,
            found.expected(*given)[:room],
            *(result.response[:room] if result else "" for result in (a, b)),
        ]
