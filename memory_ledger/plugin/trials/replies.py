"""What a trial's tools return."""

from typing import Any

from memory_ledger.evaluation.trial import outcome
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording
from memory_ledger.plugin.reply import Reply


def reply(status: str, summary: str, **outputs: Any) -> Reply:
    blank = {"model_calls": 0, "rows": "", "audit": "", "job": ""}
    return Reply({"status": status, "summary": summary} | blank | outputs, summary or status)


def results(trial: Trial, say: ReportWording, unfinished: str, **outputs: Any) -> Reply:
    """`unfinished` says why it is, and is blank if it is not."""
    files = outcome.files_of(trial, say, is_complete=not unfinished)
    status = "partial" if unfinished else "audited" if trial.only_audits else "complete"
    audit, rows = outcome.audit_text(trial, say), files[outcome.RESULTS].decode()
    summary = unfinished or audit or say("finished")
    answer = reply(status, summary, rows=rows, audit=audit, **outputs)
    answer.files = files
    return answer
