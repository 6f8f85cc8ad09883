from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.evaluation.tax.blocks import to_markdown
from memory_ledger.evaluation.tax.phrases import LANGUAGES, Phrasebook
from memory_ledger.evaluation.trial.arms import DEFAULT_ARMS
from memory_ledger.evaluation.trial.loading import sources_for
from memory_ledger.evaluation.trial.results_file import read_previous
from memory_ledger.evaluation.trial.runner import Trial
from memory_ledger.evaluation.trial.setup import Setup
from memory_ledger.operations.files.histories import read_histories
from memory_ledger.operations.files.questions import read_questions
from memory_ledger.plugin import dify
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.reply import Reply
from memory_ledger.profile.schema import schema_from
from memory_ledger.search.recall import DEFAULT_MAX_CHARS

# With one question's timeout of 180 s on top, this stays inside Dify's 600 s for a tool call.
_MAX_SECONDS = 400


class RunTrialTool(dify.LedgerTool):
    def run(self, call: Call) -> Reply:
        params, trial = call.params, _trial(call)
        say, plan = Phrasebook(params.choice("language", LANGUAGES)), trial.plan()
        summary, status, audit = trial.describe(say), "planned", ""
        if not params.flag("dry_run"):
            complete = trial.run(params.integer("max_seconds", _MAX_SECONDS, 1, _MAX_SECONDS))
            status = "partial" if not complete else "complete" if plan.questions else "audited"
            audit = to_markdown(say("audit"), trial.audit.blocks(say))
            done = plan.results - trial.plan().results
            summary = audit if complete else say("partial", done=done, total=plan.results)
            call.warnings += trial.warnings
        rows = trial.results_text()
        outputs = {
            "status": status,
            "summary": summary,
            "model_calls": plan.calls,
            "rows": rows,
            "audit": audit,
        }
        files = {"results.jsonl": rows.encode(errors="replace")}
        return Reply(outputs, summary, files if rows and status != "planned" else {})


def _trial(call: Call) -> Trial:
    params = call.params
    history, questions = call.source("history"), call.source("questions")
    if (history[0] is None) == (not params.has("user_id")):
        raise InputError(
            "history", "give a history, or the `user_id` of a stored user, but not both."
        )
    sources = sources_for(
        [] if history[0] is None else read_histories(*history),
        [] if questions[0] is None else read_questions(*questions),
        call.user() if history[0] is None else None,
    )
    setup = Setup(
        arms=params.strings("arms") or DEFAULT_ARMS,
        models=list(
            filter(None, map(call.language_model, ("answer_model", "second_answer_model")))
        ),
        judge=call.language_model("judge_model"),
        manager=call.language_model("manager_model"),
        embedder=call.embedder(),
        reranker=call.reranker(),
        schema=schema_from(call.schema()),
        max_chars=params.integer("max_chars", DEFAULT_MAX_CHARS, 1, limits.CONTEXT_CHARS),
    )
    return Trial(sources, setup, read_previous(*call.source("previous")))
