"""The part of a report that compares memory layouts."""

from collections.abc import Iterator

from memory_ledger.evaluation.tax.blocks import Block, Heading, Paragraph, Table
from memory_ledger.evaluation.tax.phrases import Phrasebook
from memory_ledger.evaluation.tax.scoring import Comparison

_LEVEL_WITHIN_POINTS = 5


def layout_blocks(main: Comparison, say: Phrasebook) -> Iterator[Block]:
    by_listing = main.split(lambda result: result.trial.get("listed", ""))
    if not by_listing.keys() & {"true", "false"}:
        return
    rows = []
    for run, accuracy in (
        (main.baseline, "baseline_accuracy"),
        (main.candidate, "candidate_accuracy"),
    ):
        tokens, index = run.mean("input_tokens"), run.mean("index_tokens")
        parts = (by_listing.get(listed) for listed in ("true", "false"))
        rows.append(
            [
                run.arm,
                f"{tokens:,.0f}" if tokens else "-",
                f"{(index or 0) / tokens:.0%}" if tokens else "-",
                sum(bool(result.measures.get("index_reads")) for result in run.results),
                *(f"{getattr(part, accuracy):.1f}% ({part.n})" if part else "-" for part in parts),
            ]
        )
    yield Heading(say("layouts"))
    yield Table(say.each("arm input_tokens index_share index_reads listed unlisted"), rows)
    yield Paragraph(say("index_idle" if index_is_idle(main) else "index_open"), lead=True)
    yield Paragraph(say("layout_limits", n=main.counts.n))


def index_is_idle(main: Comparison) -> bool:
    results = main.baseline.results + main.candidate.results
    by_listing = main.split(lambda result: result.trial.get("listed", ""))
    listed, unlisted = by_listing.get("true"), by_listing.get("false")
    # With no model, nothing could have asked for a sub-index.
    answered = all(result.trial.get("graded_by") != "evidence" for result in results)
    return bool(
        answered
        and not any(result.measures.get("index_reads") for result in results)
        and main.verdict == "inconclusive"
        and 100 * abs(main.counts.net) <= _LEVEL_WITHIN_POINTS * main.counts.n
        and listed
        and unlisted
        and unlisted.both_correct
        and unlisted.baseline_accuracy >= listed.baseline_accuracy
        and unlisted.candidate_accuracy >= listed.candidate_accuracy
    )
