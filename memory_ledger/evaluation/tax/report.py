"""What a tax report says."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from statistics import fmean
from typing import Any

from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.tax.blocks import Block, Chart, Heading, Paragraph, Table
from memory_ledger.evaluation.tax.layouts import layout_blocks
from memory_ledger.evaluation.tax.phrases import Phrasebook
from memory_ledger.evaluation.tax.results import Result, Run
from memory_ledger.evaluation.tax.scoring import Comparison, Score
from memory_ledger.evaluation.tax.statistics import Counts

_OUTCOMES = "both_correct benefit tax both_wrong"
_DIAGNOSES = ("not_stored", "not_found", "delivered")


def figures(score: Score) -> dict[str, Any]:
    main = score.headline
    counts, pairing = main.counts, main.pairing
    return {
        **_figures(counts),
        "net_interval": [round(bound, 2) for bound in counts.interval],
        "verdict": main.verdict,
        "questions_needed": counts.questions_needed,
        "only_baseline": len(pairing.only_baseline),
        "only_candidate": len(pairing.only_candidate),
        "groups": [{"group": name, **_figures(of)} for name, of in main.groups.items()],
        "arms": [
            {
                "arm": c.candidate.arm,
                "model": c.candidate.model,
                **_figures(c.counts),
                "verdict": c.verdict,
            }
            for c in score.comparisons
        ],
    }


def _figures(counts: Counts) -> dict[str, Any]:
    return {
        "n": counts.n,
        **dict(zip(_OUTCOMES.split(), astuple(counts), strict=True)),
        "net": counts.net,
        "baseline_accuracy": round(counts.baseline_accuracy, 2),
        "candidate_accuracy": round(counts.candidate_accuracy, 2),
        "p_value": counts.p_value,
    }


def report_blocks(score: Score, say: Phrasebook) -> list[Block]:
    main = score.headline
    return [
        *_summary(main, say),
        *_groups(main, say),
        *_costs(score.runs, say),
        *_other_arms(score, say),
        *layout_blocks(main, say),
        *_taxed(main, say),
        *_unpaired(main, say),
    ]


def _arm(run: Run, say: Phrasebook) -> str:
    """A trial's own arm names, such as "both" and "none", would garble a sentence."""
    key = f"arm_{run.arm}"
    is_ours = key in say and any(result.trial.get("graded_by") for result in run.results)
    return say(key) if is_ours else run.arm


def _name(run: Run, say: Phrasebook) -> str:
    return f"{_arm(run, say)} ({run.model})" if run.model else _arm(run, say)


def _summary(main: Comparison, say: Phrasebook) -> Iterator[Block]:
    counts = main.counts
    names = {"baseline": _name(main.baseline, say), "candidate": _name(main.candidate, say)}
    points, (low, high) = 100 * counts.net / counts.n, counts.interval
    yield Paragraph(
        say(main.verdict, **names, points=f"{abs(points):.1f}", dead=", ".join(main.dead_arms)),
        lead=True,
    )
    if any(result.trial.get("graded_by") == "evidence" for result in main.candidate.results):
        yield Paragraph(say("evidence_only"))
    yield Paragraph(
        say(
            "summary",
            **names,
            n=counts.n,
            before=f"{counts.baseline_accuracy:.1f}",
            after=f"{counts.candidate_accuracy:.1f}",
            net=f"{counts.net:+d}",
            signed=f"{points:+.1f}",
            low=f"{low:+.1f}",
            high=f"{high:+.1f}",
            p=f"{counts.p_value:.2g}",
        )
    )
    yield Chart(say.each(_OUTCOMES), [(names["candidate"], astuple(counts))])
    yield Table(say.each(_OUTCOMES), [astuple(counts)])
    yield Paragraph(say("legend", **names))
    if main.verdict == "inconclusive" and counts.n < counts.questions_needed:
        yield Paragraph(
            say("too_few", needed=counts.questions_needed, gap=f"{100 * counts.gap_to_find:.0f}")
        )
    if failures := sum(a.failed + b.failed for a, b in main.pairing.pairs):
        yield Paragraph(say("failures", count=failures))


def _breakdown(label: str, parts: Sequence[tuple[str, Counts]], say: Phrasebook) -> Iterator[Block]:
    yield Chart(say.each(_OUTCOMES), [(name, astuple(counts)) for name, counts in parts])
    rows = [
        (
            name,
            c.n,
            f"{c.baseline_accuracy:.1f}% → {c.candidate_accuracy:.1f}%",
            c.benefit,
            c.tax,
            f"{c.net:+d}",
            f"{c.p_value:.2g}",
        )
        for name, c in parts
    ]
    yield Table([*say.each(f"{label} questions accuracy benefit tax net"), "p"], rows, say("more"))


def _groups(main: Comparison, say: Phrasebook) -> Iterator[Block]:
    if groups := main.groups:
        yield Heading(say("by_group"))
        yield from _breakdown(
            "group", [(name or "-", counts) for name, counts in groups.items()], say
        )


def _costs(runs: Sequence[Run], say: Phrasebook) -> Iterator[Block]:
    shown = [m for m in ("tokens", "calls", "seconds") if any(run.mean(m) for run in runs)]
    if shown:
        rows = [
            [_name(run, say), f"{100 * fmean(r.correct for r in run.results):.1f}%"]
            + [
                "-" if (mean := run.mean(m)) is None else f"{mean:,.{0 if m == 'tokens' else 2}f}"
                for m in shown
            ]
            for run in runs
        ]
        yield Heading(say("by_arm"))
        yield Table(say.each(f"arm accuracy {' '.join(shown)}"), rows, say("more"))


def _other_arms(score: Score, say: Phrasebook) -> Iterator[Block]:
    if len(score.comparisons) > 1:
        yield Heading(say("against", baseline=_arm(score.headline.baseline, say)))
        yield from _breakdown(
            "arm", [(_name(c.candidate, say), c.counts) for c in score.comparisons], say
        )
        if dead := sorted({arm for c in score.comparisons[1:] for arm in c.dead_arms}):
            yield Paragraph(say("invalid", dead=", ".join(dead)))
    if score.model_changes:
        rows = [
            (
                _arm(c.baseline, say),
                f"{c.baseline.model} → {c.candidate.model}",
                f"{c.counts.baseline_accuracy:.1f}% → {c.counts.candidate_accuracy:.1f}%",
                f"{100 * c.counts.net / c.counts.n:+.1f}",
            )
            for c in score.model_changes
        ]
        yield Heading(say("model_change"))
        yield Table(say.each("arm model accuracy change"), rows, say("more"))


def _diagnosis(result: Result, say: Phrasebook) -> str:
    if result.failed:
        return say("failed")
    if (cause := result.trial.get("diagnosis", "")) not in _DIAGNOSES:
        return ""
    depth = result.measures.get("depth")
    return say(cause) + (say("at_depth", depth=int(depth)) if depth else "")


def _taxed(main: Comparison, say: Phrasebook) -> Iterator[Block]:
    rows = [
        (a.id, a.question or b.question, a.expected or b.expected, b.response, _diagnosis(b, say))
        for a, b in main.taxed
    ]
    if rows:
        header = ["ID", *say.each("question expected response diagnosis")]
        used = [n for n in range(len(header)) if any(row[n] for row in rows)]
        yield Heading(say("taxed"))
        yield Table(
            [header[n] for n in used], [[row[n] for n in used] for row in rows], say("more")
        )


def _unpaired(main: Comparison, say: Phrasebook) -> Iterator[Block]:
    left, right = main.pairing.only_baseline, main.pairing.only_candidate
    if left or right:
        names = {"baseline": _arm(main.baseline, say), "candidate": _arm(main.candidate, say)}
        yield Heading(say("unpaired"))
        yield Paragraph(say("unpaired_counts", **names, left=len(left), right=len(right)))
        sides = zip(names.values(), (left, right), strict=True)
        rows = [(arm, result.id, result.question) for arm, results in sides for result in results]
        yield Table([say("arm"), "ID", say("question")], rows, say("more"))


def questions_csv(score: Score) -> bytes:
    """One row for each question and compared arm, with a BOM so that Excel reads it as UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(
        "id question group compared model baseline_correct candidate_correct outcome diagnosis".split()
    )
    outcomes = {(1, 1): "both_correct", (0, 1): "benefit", (1, 0): "tax", (0, 0): "both_wrong"}
    for comparison in score.comparisons:
        run, pairing = comparison.candidate, comparison.pairing
        rows: list[tuple[Result, Result, object, object, str]] = [
            (a, b, int(a.correct), int(b.correct), outcomes[a.correct, b.correct])
            for a, b in pairing.pairs
        ]
        rows += [(a, a, int(a.correct), "", "only_baseline") for a in pairing.only_baseline]
        rows += [(b, b, "", int(b.correct), "only_candidate") for b in pairing.only_candidate]
        for a, b, before, after, outcome in paced(rows):
            texts = (a.id, a.question or b.question, a.group or b.group, run.arm, run.model)
            diagnosis = _inert(b.trial.get("diagnosis", ""))
            writer.writerow([*map(_inert, texts), before, after, outcome, diagnosis])
    return out.getvalue().encode("utf-8-sig", "replace")


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
