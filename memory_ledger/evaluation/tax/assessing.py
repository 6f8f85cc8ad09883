"""From results to a report: the one path of the tool and the command line."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.evaluation.tax.blocks import to_html, to_markdown
from memory_ledger.evaluation.tax.phrases import Phrasebook
from memory_ledger.evaluation.tax.report import figures, questions_csv, report_blocks
from memory_ledger.evaluation.tax.results import Keys, read_runs
from memory_ledger.evaluation.tax.scoring import score

OPTIONS = ("id_key", "verdict_key", "group_key", "baseline_arm", "candidate_arm")


@dataclass(frozen=True)
class Assessment:
    outputs: dict[str, Any]
    files: dict[str, bytes]


def assess(
    sources: Mapping[str, tuple[Any, str]],
    options: Mapping[str, str],
    say: Phrasebook,
    warnings: list[str],
) -> Assessment:
    """`sources` has "rows", or "baseline" and "candidate": each its content, and what errors call it."""
    if sources.keys() not in ({"rows"}, {"baseline", "candidate"}):
        wrong = (
            "candidate" if sources.keys() in ({"baseline"}, {"rows", "candidate"}) else "baseline"
        )
        raise InputError(
            wrong, "give both `baseline` and `candidate`, as text or files, or else `rows` alone."
        )
    keys = Keys(options["id_key"], options["verdict_key"], options["group_key"])
    runs = [
        run
        for name, source in sources.items()
        for run in read_runs(*source, keys, warnings, "" if name == "rows" else name)
    ]
    scored = score(runs, warnings, options["baseline_arm"], options["candidate_arm"])
    blocks = report_blocks(scored, say)
    page = to_html(say("title"), blocks, say.language).encode(errors="replace")
    return Assessment(
        figures(scored) | {"report": to_markdown(say("title"), blocks)},
        {"tax-report.html": page, "tax-questions.csv": questions_csv(scored)},
    )
