"""What a trial hands over, finished or not."""

from collections.abc import Iterator

from memory_ledger.api.files import Kind, Question
from memory_ledger.base.messages import LANGUAGES, Message
from memory_ledger.evaluation.results_file import ROLES, Audit, Cost, Summary, packed
from memory_ledger.evaluation.tax.advice import failed_searches
from memory_ledger.evaluation.tax.page import Page, csv_bytes
from memory_ledger.evaluation.tax.report import add_audit
from memory_ledger.evaluation.trial.plan import cautions, notes_on
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording

RESULTS = "results.jsonl"
_OF_ONE_RUN = ("review", "shown", "lease")  # records that cost nothing to make again


class Outcome:
    def __init__(self, trial: Trial, say: ReportWording) -> None:
        self.say, self.summary = say, _summary(trial)
        summary = self.summary
        records = (
            r for r in list(trial.rows.values()) if r.get("record") not in (None, *_OF_ONE_RUN)
        )
        self.files = {RESULTS: packed(trial.answers, records, summary, trial.seed)}
        if summary.made:
            rows = (_sheet_row(question, say) for question in trial.questions)
            self.files["questions.csv"] = csv_bytes([say("question_columns").split(), *rows])
        self.warnings = [*failed_searches(summary, say), *map(say.of, cautions(trial))]
        add_audit(page := Page("audit", say), summary)
        self.audit = page.markdown() if summary.audit.total or trial.only_audits else ""


def _sheet_row(q: Question, say: ReportWording) -> list[str]:
    answer = say("no_answer") if q.group == Kind.NEVER_SAID else q.answer
    return [q.id, q.user, q.group, q.text, answer, "; ".join(q.keywords), "\n".join(q.evidence)]


def _summary(trial: Trial) -> Summary:
    reviews, asked = list(filter(None, map(trial.review_of, trial.sources))), len(trial.questions)
    notes, costs = list(_notes(trial, asked)), dict[str, Cost]()
    for call in sorted(trial.records("call"), key=lambda call: ROLES.index(call["role"])):
        cost = costs.setdefault(call["role"], Cost())
        cost.calls, cost.failed = cost.calls + 1, cost.failed + call.get("failed", 0)
        cost.tokens += call.get("input_tokens", 0) + call.get("output_tokens", 0)

    def total(column: str) -> int:
        return sum(review[column] for review in reviews)

    missing = [detail for review in reviews for detail in review["missing"]]
    return Summary(
        is_complete=trial.is_complete,
        notes={each: list(map(ReportWording(each).of, notes)) for each in LANGUAGES},
        user_turns=total("user_turns"),
        stored_bytes=total("bytes"),
        log=trial.sample.get("log"),
        has_facts=bool(total("has_facts")) if reviews else trial.setup.has_facts(trial.sources),
        chosen=trial.setup.chosen,
        made=asked if trial.batches else 0,
        is_exhausted=asked < trial.setup.wanted,
        search_failures={row["key"]: row["error"] for row in trial.records("search_failure")},
        costs=costs,
        audit=Audit(total=total("total"), kept=total("kept"), missing=missing),
    )


def _notes(trial: Trial, asked: int) -> Iterator[str]:
    setup = trial.setup
    yield from notes_on(trial)
    if trial.batches:
        dropped = sum(trial.made(batch).get("dropped", 0) for batch in trial.batches)
        yield Message("evaluation.by_model", count=asked, of=setup.wanted, dropped=dropped)
    if setup.replay and setup.judge and setup.models:
        yield Message("evaluation.models", answer=setup.models[0].name, judge=setup.judge.name)
