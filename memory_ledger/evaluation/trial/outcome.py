"""What a trial hands over: its rows with their summary, and what to say if it is unfinished."""

from collections import Counter

from memory_ledger.base.messages import LANGUAGES, Message
from memory_ledger.evaluation.results_file import Audit, Cost, Row, Summary, as_lines, key_of
from memory_ledger.evaluation.spreadsheets import question_sheet
from memory_ledger.evaluation.tax.page import Page
from memory_ledger.evaluation.tax.report import add_audit
from memory_ledger.evaluation.trial.models import OutageError
from memory_ledger.evaluation.trial.plan import is_manager_unused, notes_on, plan_of, progress
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording

RESULTS = "results.jsonl"
_OF_ONE_RUN = ("audit", "shown")  # records that cost nothing to make again


def files_of(trial: Trial, say: ReportWording, *, is_complete: bool) -> dict[str, bytes]:
    files = {RESULTS: as_lines(_rows(trial, is_complete=is_complete)).encode(errors="replace")}
    if trial.wanted and trial.questions:
        files["questions.csv"] = question_sheet(trial.questions, say)
    return files


def _rows(trial: Trial, *, is_complete: bool) -> list[Row]:
    """The answers in the order of the questions, then the records of other paid work."""
    setup = trial.setup
    orders = [q.id for q in trial.questions], setup.arms, [model.name for model in setup.models]
    places = [{value: n for n, value in enumerate(order)} for order in orders]
    answers = sorted(
        _answers(trial),
        key=lambda row: [at.get(k, len(at)) for at, k in zip(places, key_of(row), strict=True)],
    )
    records = [r for r in list(trial.rows.values()) if r.get("record") not in (None, *_OF_ONE_RUN)]
    *rows, last = [*answers, *records] or [{"record": "summary", "trial": trial.seed}]
    # On a row of its own, it would break programs that take every row for an answer.
    return [*rows, last | {"summary": summary_of(trial, is_complete=is_complete).model_dump()}]


def _answers(trial: Trial) -> list[Row]:
    """Also those of arms that an earlier run had, but none to a question that has since changed."""
    asked = {q.id: (source, q) for source in trial.sources for q in trial.questions_of(source)}
    if trial.sources:
        asked[trial.canary.id] = trial.sources[0], trial.canary
    return [
        row
        for row in list(trial.rows.values())
        if row.get("id") in asked and row.get("asked") == trial.stamp(*asked[row["id"]], row["arm"])
    ]


def summary_of(trial: Trial, *, is_complete: bool = True) -> Summary:
    audits = list(filter(None, map(trial.audited, trial.sources)))
    made = list(filter(None, map(trial.made, trial.batches)))
    asked = {question.id for question in trial.questions}
    makers = Counter(r["made_by"] for r in made for q in r["questions"] if q["id"] in asked)
    dropped = sum(record.get("dropped", 0) for record in made)
    notes = [
        *notes_on(trial),
        *(Message(f"evaluation.by_{by}", count=n, dropped=dropped) for by, n in makers.items()),
    ]
    return Summary(
        is_complete=is_complete,
        notes={each: list(map(ReportWording(each).of, notes)) for each in LANGUAGES},
        user_turns=sum(turn.role == "user" for source in trial.sources for turn in source.turns),
        has_facts=any(audit["has_facts"] for audit in audits),
        chosen=trial.setup.chosen,
        by_rule=makers["rule"],
        by_model=makers["model"],
        is_exhausted=sum(batch.size for batch in trial.batches) < trial.wanted,
        search_failures={row["key"]: row["error"] for row in trial.records("search_failure")},
        costs=_costs(trial, made),
        audit=Audit(
            total=sum(audit["total"] for audit in audits),
            kept=sum(audit["kept"] for audit in audits),
            missing=[detail for audit in audits for detail in audit["missing"]],
        ),
    )


def _costs(trial: Trial, made: list[Row]) -> dict[str, Cost]:
    def total(rows: list[Row], *columns: str) -> int:
        return sum(row.get(column) or 0 for row in rows for column in columns)

    answers, written = _answers(trial), trial.records("facts")
    costs = {
        "questions": (total(made, "calls"), total(made, "tokens")),
        "manager": (total(written, "calls"), total(written, "tokens")),
        "answer": (total(answers, "model_calls"), total(answers, "input_tokens", "output_tokens")),
        "judge": (sum("judge_tokens" in row for row in answers), total(answers, "judge_tokens")),
    }
    return {role: Cost(calls=n, tokens=tokens) for role, (n, tokens) in costs.items() if n}


def audit_text(trial: Trial, say: ReportWording) -> str:
    """Blank where there were no facts to audit, unless the audit is all that was asked for."""
    summary = summary_of(trial)
    if not (summary.has_facts or trial.only_audits):
        return ""
    add_audit(page := Page("audit", say), summary)
    return page.markdown


def warnings_of(trial: Trial, say: ReportWording) -> list[str]:
    failures = trial.records("search_failure")
    return [
        *(say("step_fix_search", role=say(f"role_{r['key']}"), error=r["error"]) for r in failures),
        *[say("manager_unused")] * is_manager_unused(trial),
    ]


def cause(outage: OutageError | None, say: ReportWording) -> str:
    if not outage:
        return ""
    return say("outage", role=say(f"role_{outage.role}"), name=outage.name, error=outage.cause)


def why_unfinished(trial: Trial, cause: str, say: ReportWording) -> str:
    return say.sentences([cause or say("out_of_time"), progress(plan_of(trial), say)])
