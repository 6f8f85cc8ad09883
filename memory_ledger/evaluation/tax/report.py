"""The report on questions: advice first, then examples, and statistics last."""

from collections.abc import Sequence

from memory_ledger.evaluation.results_file import Summary
from memory_ledger.evaluation.tax.findings import Findings
from memory_ledger.evaluation.tax.layouts import add_layouts
from memory_ledger.evaluation.tax.page import Page
from memory_ledger.evaluation.tax.statistics import OUTCOMES, Counts

_LOST_SHOWN = 5
_COSTS = {"tokens": ",.0f", "calls": ",.2f", "seconds": ",.2f"}


def report_of(found: Findings, advice: list[str]) -> Page:
    page = Page("title", found.say)
    page.paragraph(advice[0], lead=True)
    page.bullets(advice[1:])
    for add in (_lost, _compared, add_notes, add_layouts, _costs, add_spending, _unpaired):
        add(page, found)
    _statistics(page, found)
    _other_arms(page, found)
    return page


def _lost(page: Page, found: Findings) -> None:
    """The taxed questions; where there are none, those that the better run missed."""
    say, taxed = found.say, found.main.taxed
    run = found.main.candidate if taxed else found.preferred
    lost = taxed or [(result, result) for result in run.results if not result.correct]
    if not lost or found.verdict == "invalid":
        return
    rows = [
        (
            a.question or b.question or a.id,
            found.expected(a, b),
            b.response,
            found.diagnosis(b, run),
        )
        for a, b in lost[:_LOST_SHOWN]
    ]
    lead = say("taxed" if taxed else "missed", **found.names, arm=found.name(run), count=len(lost))
    page.heading("lost")
    page.paragraph(lead, say("rest_in_csv") if len(lost) > _LOST_SHOWN else "")
    page.table("question expected response diagnosis", rows, as_list=True)


def _compared(page: Page, found: Findings) -> None:
    rows = [
        (found.name(r), found.say.get(f"about_{r.arm}", "-"), f"{r.right} / {len(r.results)}")
        for r in found.runs
        if found.graded_by
    ]
    page.heading("compared")
    page.table("arm about right", rows, as_list=True)


def add_notes(page: Page, found: Findings, *own: str) -> None:
    say, lost = found.say, found.left_out
    page.heading("notes")
    page.bullets(
        [
            *(say.get(f"graded_by_{way}", "") for way in sorted(found.graded_by)),
            *own,
            say("left_out", count=len(lost), error=lost[0].get("error", "")) if lost else "",
            *found.summary.notes.get(say.language, []),
            *map(say.of, dict.fromkeys(found.warnings)),
        ]
    )


def _costs(page: Page, found: Findings) -> None:
    runs = found.runs
    if shown := [measure for measure in _COSTS if any(run.mean(measure) for run in runs)]:
        rows = [
            [found.name(run), f"{run.accuracy:.1%}"]
            + ["-" if (mean := run.mean(m)) is None else format(mean, _COSTS[m]) for m in shown]
            for run in runs
        ]
        page.heading("by_arm")
        page.table(f"arm accuracy {' '.join(shown)}", rows)
        page.paragraph(found.say("about_tokens") if "tokens" in shown else "")


def add_spending(page: Page, found: Findings) -> None:
    say, costs = found.say, found.summary.costs
    if spent := [(say.get(f"use_{use}", use), c.calls, c.tokens) for use, c in costs.items()]:
        spent.append((say("total"), sum(row[1] for row in spent), sum(row[2] for row in spent)))
        page.heading("spending")
        page.table("use all_calls all_tokens", [list(map(say.of, row)) for row in spent])
    if failed := sum(cost.failed for cost in costs.values()):
        page.paragraph(say("failed_calls", count=failed))


def add_audit(page: Page, summary: Summary) -> None:
    say, audit = page.say, summary.audit
    counts = say("audit_counts", kept=audit.kept, total=audit.total)
    page.paragraph(counts, "" if summary.has_facts else say("no_facts"))
    rows = [(detail, say.get(f"kind_{kind}", kind), said) for detail, kind, said in audit.missing]
    page.table("detail kind said_in", rows)


def _unpaired(page: Page, found: Findings) -> None:
    left, right = found.main.only_baseline, found.main.only_candidate
    if left or right:
        page.heading("unpaired")
        page.paragraph(page.say("unpaired_counts", **found.names, left=len(left), right=len(right)))
        sides = zip(found.names.values(), (left, right), strict=True)
        page.table("arm id question", [(arm, r.id, r.question) for arm, own in sides for r in own])


def _statistics(page: Page, found: Findings) -> None:
    say, names, counts = found.say, found.names, found.main.counts
    low, high = counts.interval
    page.heading("statistics")
    page.paragraph(
        say("summary", **names, counts=counts, low=low, high=high, p=counts.p_written),
        say("shared_users", users=len(counts.users)) if counts.users else "",
    )
    page.chart([(names["candidate"], counts)])
    page.table(" ".join(OUTCOMES), [counts.outcomes])
    page.bullets([say("legend", **names), say("about_interval"), say("about_p")])
    page.heading("by_group", **names)
    _breakdown(page, "group", [(found.group(name), of) for name, of in found.main.groups.items()])


def _other_arms(page: Page, found: Findings) -> None:
    if others := found.comparisons[1:]:
        page.heading("against", baseline=found.arm(found.main.baseline))
        _breakdown(page, "arm", [(found.name(c.candidate), c.counts) for c in found.comparisons])
        if dead := sorted({arm for comparison in others for arm in comparison.dead_arms}):
            page.paragraph(page.say("invalid", dead=dead))
    rows = [
        (found.arm(a), f"{a.model} → {b.model}", _accuracies(counts), f"{counts.points:+.1f}")
        for a, b, counts in ((c.baseline, c.candidate, c.counts) for c in found.model_changes)
    ]
    page.heading("model_change")
    page.table("arm model accuracy change", rows)


def _breakdown(page: Page, label: str, parts: Sequence[tuple[str, Counts]]) -> None:
    rows = [
        (n, c.n, _accuracies(c), c.benefit, c.tax, f"{c.net:+d}", c.p_written) for n, c in parts
    ]
    page.chart(parts)
    page.table(f"{label} questions accuracy benefit tax net p", rows)


def _accuracies(counts: Counts) -> str:
    return f"{counts.baseline_accuracy:.1f}% → {counts.candidate_accuracy:.1f}%"
