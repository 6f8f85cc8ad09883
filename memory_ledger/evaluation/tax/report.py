"""What a tax report says: advice first, then examples, and statistics last."""

from collections.abc import Iterator, Sequence

from memory_ledger.evaluation.tax.advice import Advice
from memory_ledger.evaluation.tax.blocks import Block, Bullets, Chart, Heading, Paragraph, Table
from memory_ledger.evaluation.tax.exports import OUTCOMES
from memory_ledger.evaluation.tax.findings import Findings, right_in
from memory_ledger.evaluation.tax.layouts import layout_blocks
from memory_ledger.evaluation.tax.statistics import Counts
from memory_ledger.evaluation.tax.trial_sections import (
    audit_blocks,
    compared_blocks,
    notes_blocks,
    spending_blocks,
)

_LOST_SHOWN = 5


def report_blocks(
    found: Findings, advice: Advice, warnings: list[str], *, with_audit: bool
) -> list[Block]:
    summary, say = found.summary, found.say
    is_audited = with_audit and summary and summary.has_facts and summary.audit.total
    return [
        Paragraph(advice.verdict, lead=True),
        Bullets(advice.steps),
        *_lost(found),
        *compared_blocks(found),
        *notes_blocks(found, warnings),
        *layout_blocks(found),
        *_costs(found),
        *spending_blocks(found),
        *([Heading(say("audit")), *audit_blocks(summary, say)] if summary and is_audited else []),
        *_unpaired(found),
        *_statistics(found),
        *_groups(found),
        *_other_arms(found),
    ]


def _lost(found: Findings) -> Iterator[Block]:
    """The taxed questions; where there are none, those that the better run missed."""
    say, main = found.say, found.main
    run = main.candidate if main.taxed else found.preferred
    lost = main.taxed or [(result, result) for result in run.results if not result.correct]
    rows = [
        (
            a.question or b.question or a.id,
            found.expected(a, b),
            b.response,
            found.diagnosis(b, run),
        )
        for a, b in lost[:_LOST_SHOWN]
    ]
    if rows and found.verdict != "invalid":
        header = say.each("question expected response diagnosis")
        used = [n for n in range(len(header)) if any(row[n] for row in rows)]
        lead = say(
            "taxed" if main.taxed else "missed", **found.names, arm=found.name(run), count=len(lost)
        )
        yield Heading(say("lost"))
        yield Paragraph(say.sentences([lead, say("rest_in_csv") * (len(lost) > _LOST_SHOWN)]))
        yield Table(
            [header[n] for n in used], [[row[n] for n in used] for row in rows], has_sentences=True
        )


def _costs(found: Findings) -> Iterator[Block]:
    say, runs = found.say, found.score.runs
    if shown := [m for m in ("tokens", "calls", "seconds") if any(run.mean(m) for run in runs)]:
        rows = [
            [found.name(run), f"{100 * right_in(run) / len(run.results):.1f}%"]
            + [
                "-" if (mean := run.mean(m)) is None else f"{mean:,.{0 if m == 'tokens' else 2}f}"
                for m in shown
            ]
            for run in runs
        ]
        yield Heading(say("by_arm"))
        yield Table(say.each(f"arm accuracy {' '.join(shown)}"), rows, say("more"))
        if "tokens" in shown:
            yield Paragraph(say("about_tokens"))


def _unpaired(found: Findings) -> Iterator[Block]:
    say, names, pairing = found.say, found.names, found.main.pairing
    left, right = pairing.only_baseline, pairing.only_candidate
    if left or right:
        yield Heading(say("unpaired"))
        yield Paragraph(say("unpaired_counts", **names, left=len(left), right=len(right)))
        sides = zip(names.values(), (left, right), strict=True)
        rows = [(arm, result.id, result.question) for arm, results in sides for result in results]
        yield Table(say.each("arm id question"), rows, say("more"))


def _statistics(found: Findings) -> Iterator[Block]:
    say, names, counts = found.say, found.names, found.main.counts
    low, high = counts.interval
    figures = say(
        "summary",
        **names,
        n=counts.n,
        before=f"{counts.baseline_accuracy:.1f}",
        after=f"{counts.candidate_accuracy:.1f}",
        net=f"{counts.net:+d}",
        signed=f"{100 * counts.net / counts.n:+.1f}",
        low=f"{low:+.1f}",
        high=f"{high:+.1f}",
        p=_p(counts),
    )
    shared = say("shared_users", users=len(counts.users)) if counts.users else ""
    yield Heading(say("statistics"))
    yield Paragraph(say.sentences([figures, shared]))
    yield Chart(say.each(OUTCOMES), [(names["candidate"], counts.outcomes)])
    yield Table(say.each(OUTCOMES), [counts.outcomes])
    yield Bullets([say("legend", **names), say("about_interval"), say("about_p")])


def _breakdown(found: Findings, label: str, parts: Sequence[tuple[str, Counts]]) -> Iterator[Block]:
    say = found.say
    yield Chart(say.each(OUTCOMES), [(name, counts.outcomes) for name, counts in parts])
    rows = [
        (name, c.n, _before_and_after(c), c.benefit, c.tax, f"{c.net:+d}", _p(c))
        for name, c in parts
    ]
    yield Table(say.each(f"{label} questions accuracy benefit tax net p"), rows, say("more"))


def _p(counts: Counts) -> str:
    return f"{counts.p_value:.2g}" if counts.p_value >= 0.001 else "<0.001"


def _before_and_after(counts: Counts) -> str:
    return f"{counts.baseline_accuracy:.1f}% → {counts.candidate_accuracy:.1f}%"


def _groups(found: Findings) -> Iterator[Block]:
    if groups := found.main.groups:
        yield Heading(found.say("by_group", **found.names))
        yield from _breakdown(found, "group", [(found.group(n), c) for n, c in groups.items()])


def _other_arms(found: Findings) -> Iterator[Block]:
    say, score = found.say, found.score
    if len(score.comparisons) > 1:
        yield Heading(say("against", baseline=found.arm(found.main.baseline)))
        parts = [(found.name(c.candidate), c.counts) for c in score.comparisons]
        yield from _breakdown(found, "arm", parts)
        if dead := sorted({arm for c in score.comparisons[1:] for arm in c.dead_arms}):
            yield Paragraph(say("invalid", dead=say.listing(dead)))
    if score.model_changes:
        rows = [
            (
                found.arm(c.baseline),
                f"{c.baseline.model} → {c.candidate.model}",
                _before_and_after(c.counts),
                f"{100 * c.counts.net / c.counts.n:+.1f}",
            )
            for c in score.model_changes
        ]
        yield Heading(say("model_change"))
        yield Table(say.each("arm model accuracy change"), rows, say("more"))
