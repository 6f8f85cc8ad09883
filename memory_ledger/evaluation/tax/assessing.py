"""From results to a report: the one path of the tool and the command line."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from memory_ledger.evaluation.tax.advice import advise
from memory_ledger.evaluation.tax.blocks import to_html, to_markdown
from memory_ledger.evaluation.tax.exports import figures, questions_csv
from memory_ledger.evaluation.tax.findings import Findings
from memory_ledger.evaluation.tax.report import report_blocks
from memory_ledger.evaluation.tax.results import Keys, read_runs
from memory_ledger.evaluation.tax.scoring import score
from memory_ledger.evaluation.tax.trial_results import TrialResults, read_trial
from memory_ledger.evaluation.wording import InputWordedError, Phrasebook

OPTIONS = ("id_key", "verdict_key", "group_key", "baseline_arm", "candidate_arm")

type Sources = Mapping[str, tuple[Any, str]]
"""By "rows", "baseline" or "candidate": the content, and what errors call it."""


@dataclass(frozen=True)
class Assessment:
    outputs: dict[str, Any]
    files: dict[str, bytes]


def assess(
    sources: Sources, options: Mapping[str, str], say: Phrasebook, warnings: list[str]
) -> Assessment:
    found = _findings(sources, options, say, warnings)
    advice, title = advise(found), say("title")
    # The flows and the command line that show the audit as text have it from the trial.
    chat, page = (report_blocks(found, advice, warnings, with_audit=on) for on in (False, True))
    if found.is_same_file:
        warnings.append(advice.verdict)
    texts = {
        "advice": say.sentences([advice.verdict, *advice.steps]),
        "report": to_markdown(title, chat),
    }
    files = {
        "tax-report.html": to_html(title, page, say.language).encode(errors="replace"),
        "tax-questions.csv": questions_csv(found),
    }
    return Assessment(figures(found) | texts, files)


def _findings(
    sources: Sources, options: Mapping[str, str], say: Phrasebook, warnings: list[str]
) -> Findings:
    if not sources or ("rows" in sources and len(sources) > 1):
        raise InputWordedError("baseline", "rows_or_pair" if sources else "no_results")
    (content, parameter), *others = sources.values()
    is_one_file = all(other == content for other, _ in others)
    trial = read_trial(content, parameter) if is_one_file else None
    if trial:
        sources = {"rows": (trial.answers, parameter)}
    elif not others and "rows" not in sources:
        raise InputWordedError("candidate" if "baseline" in sources else "baseline", "no_results")
    keys = Keys(options["id_key"], options["verdict_key"], options["group_key"])
    runs = [
        run
        for name, (source, label) in sources.items()
        for run in read_runs(source, label, keys, warnings, "" if name == "rows" else name)
    ]
    named = options["baseline_arm"], options["candidate_arm"]
    scored = score(runs, warnings, *(named if any(named) or not trial else _headline(trial)))
    return Findings(scored, say, trial, is_same_file=bool(others) and is_one_file and not trial)


def _headline(trial: TrialResults) -> tuple[str, str]:
    """With no facts, `both` is `raw` again, and what is left to learn is what memory adds at all."""
    lacks_facts = trial.summary and not trial.summary.has_facts
    arms = {row["arm"] for row in trial.answers}
    return ("none", "raw") if lacks_facts and {"none", "raw"} <= arms else ("", "")
