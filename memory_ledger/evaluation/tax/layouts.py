"""The part of a report that compares memory layouts."""

from memory_ledger.api.files import Run
from memory_ledger.evaluation.tax.findings import Findings
from memory_ledger.evaluation.tax.page import Page

_LEVEL_WITHIN = 0.05
_WITH_INDEX = ("index_thin", "index_split")
_CLASSES = ("true", "false", "no_fact")  # whether the thin list has the answer


def add_layouts(page: Page, found: Findings) -> None:
    say, is_valid = found.say, found.verdict != "invalid"
    # `both` is the layout with no index.
    runs = [r for r in found.runs if r.arm == "both" or any("listed" in x.trial for x in r.results)]
    listed = {r.id: r.trial["listed"] for run in runs for r in run.results if "listed" in r.trial}
    if not listed:
        return
    rows, is_idle = [], is_valid and say.variant != "evidence" and len({r.arm for r in runs}) > 1
    for run in runs:
        tokens, index = run.mean("input_tokens"), run.mean("index_tokens") or 0
        reads = sum(bool(result.measures.get("index_reads")) for result in run.results)
        classes = [[r.correct for r in run.results if listed.get(r.id) == c] for c in _CLASSES]
        costs = (f"{tokens:,.0f}", f"{index / tokens:.0%}") if tokens else ("-", "-")
        scores = (f"{sum(own)} / {len(own)}" if own else "-" for own in classes)
        rows.append([found.name(run), *costs, reads, *scores])
        is_idle = is_idle and not reads and run.is_read and _finds_unlisted(*classes[:2])
    best = max(run.accuracy for run in runs)
    level = [run for run in runs if round(best - run.accuracy, 9) <= _LEVEL_WITHIN]
    conclusion = "index_idle" if is_idle and len(level) == len(runs) else "index_open"
    choice = found.name(min(level, key=_cost_of_a_turn))
    page.heading("layouts")
    page.paragraph(say("about_layouts"))
    page.table("arm input_tokens index_share index_reads listed unlisted no_fact", rows)
    page.paragraph(
        say("use_layout", arm=choice) if is_valid and len(runs) > 1 else "",
        say(conclusion if "false" in listed.values() else "none_unlisted"),
        lead=True,
    )
    page.paragraph(say("layout_limits", n=len(listed)))


def _finds_unlisted(inside: list[bool], beyond: list[bool]) -> bool:
    return bool(inside) and any(beyond) and sum(beyond) / len(beyond) >= sum(inside) / len(inside)


def _cost_of_a_turn(run: Run) -> tuple[float, bool]:
    return run.mean("input_tokens") or 0, run.arm in _WITH_INDEX
