"""The parts of a report that only a trial's own results can fill."""

from collections.abc import Iterator

from memory_ledger.evaluation.summary import FileRead, Summary
from memory_ledger.evaluation.tax.blocks import Block, Bullets, Heading, Paragraph, Table
from memory_ledger.evaluation.tax.findings import Findings, right_in
from memory_ledger.evaluation.wording import Phrasebook


def compared_blocks(found: Findings) -> Iterator[Block]:
    say = found.say
    if found.graded_by:
        rows = [
            (
                found.name(run),
                say(key) if (key := f"about_{run.arm}") in say else "-",
                f"{right_in(run)} / {len(run.results)}",
            )
            for run in found.score.runs
        ]
        yield Heading(say("compared"))
        yield Table(say.each("arm about right"), rows, has_sentences=True)


def notes_blocks(found: Findings, warnings: list[str]) -> Iterator[Block]:
    worded = (found.say.labelled(found.say.translated(w)) for w in dict.fromkeys(warnings))
    if notes := [*_notes(found), *worded]:
        yield Heading(found.say("notes"))
        yield Bullets(notes)


def _notes(found: Findings) -> Iterator[str]:
    say, summary = found.say, found.summary
    yield from (say(key) for way in sorted(found.graded_by) if (key := f"graded_by_{way}") in say)
    if found.trial and (lost := found.trial.left_out):
        yield say("left_out", count=len(lost), error=lost[0].get("error", ""))
    if not summary:
        return
    if summary.file:
        yield from file_notes(summary.file, say)
    if summary.of_users > 1:
        yield say("plan_users", users=summary.users, of=summary.of_users)
    if summary.by_model:
        yield say("by_model", count=summary.by_model, dropped=summary.dropped)
    if summary.by_rule:
        yield say("by_rule", count=summary.by_rule)
    if summary.is_manager_unused:
        yield say("manager_unused")


def file_notes(file: FileRead, say: Phrasebook) -> list[str]:
    counts = file.model_dump() | {"format": say.translated(file.format)}
    return [say("history_read", **counts), *map(say.translated, file.warnings)]


def spending_blocks(found: Findings) -> Iterator[Block]:
    say = found.say
    if costs := found.summary.costs if found.summary else {}:
        rows = [(say(f"use_{use}"), cost.calls, cost.tokens) for use, cost in costs.items()]
        rows.append((say("total"), sum(row[1] for row in rows), sum(row[2] for row in rows)))
        yield Heading(say("spending"))
        yield Table(
            say.each("use all_calls all_tokens"), [(u, f"{n:,}", f"{t:,}") for u, n, t in rows]
        )


def audit_blocks(summary: Summary, say: Phrasebook) -> list[Block]:
    audit = summary.audit
    counts = say("audit_counts", kept=audit.kept, total=audit.total)
    rows = [
        (detail, say(kind) if kind in say else kind, said) for detail, kind, said in audit.missing
    ]
    return [
        Paragraph(counts if summary.has_facts else say.sentences([counts, say("no_facts")])),
        *([Table(say.each("detail kind said_in"), rows, say("more"))] if rows else []),
    ]
