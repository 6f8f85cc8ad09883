"""The trial that a call's parameters describe."""

from memory_ledger.api.files import Reading, read_history_file, read_questions
from memory_ledger.api.options import DEFAULT_MAX_CHARS
from memory_ledger.api.profiles import schema_from
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import LANGUAGES, Message
from memory_ledger.evaluation.results_file import Row, read_previous
from memory_ledger.evaluation.trial.question_batches import MOST_QUESTIONS
from memory_ledger.evaluation.trial.setup import Setup, usual_arms
from memory_ledger.evaluation.trial.sources import (
    USER_CHARS,
    Source,
    stored_users,
    with_questions,
    within_reach,
)
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording
from memory_ledger.plugin.call import Call

# With one question's timeout of 180 s on top, this stays inside Dify's 600 s for a tool call.
_MAX_SECONDS = 400
_ANSWERERS = ("answer_model", "second_answer_model")


def phrasebook(call: Call) -> ReportWording:
    return ReportWording(call.params.choice("language", LANGUAGES))


def seconds(call: Call) -> int:
    return call.params.integer("max_seconds", _MAX_SECONDS, 1, _MAX_SECONDS)


def previous_rows(call: Call) -> list[Row]:
    return read_previous(*call.source("previous"))


def trial_of(call: Call) -> Trial:
    """Not yet resumed."""
    sources, file = _sources(call)
    if (sheet := call.source("questions"))[0] is not None:
        sources = with_questions(sources, read_questions(*sheet))
    return Trial(sources, _setup(call, sources), file)


def _sources(call: Call) -> tuple[list[Source], Reading | None]:
    params, (history, parameter) = call.params, call.source("history")
    secrets = call.settings.secrets
    if history is not None:
        if params.has("user_id"):
            raise InputError("history", Message("evaluation.history_and_user"))
        reading = read_history_file(history, parameter)
        is_asked = params.has("questions") or params.has("questions_file")
        reading = within_reach(reading, USER_CHARS, may_cut=not is_asked)
        call.warnings += reading.warnings
        return [Source(each, secrets) for each in reading.histories], reading
    if params.has("user_id"):
        return stored_users([call.user()], secrets, "user_id"), None
    if not params.has("namespace"):
        raise InputError("history", Message("evaluation.no_history"))
    memory = call.everyone()
    return stored_users(list(map(memory.user, memory.users())), secrets, "namespace"), None


def _setup(call: Call, sources: list[Source]) -> Setup:
    params, manager = call.params, call.language_model("manager_model")
    wanted = params.integer("make_questions", 0, 0, MOST_QUESTIONS)
    selectors = filter(None, map(call.selector, (*_ANSWERERS, "judge_model", "manager_model")))
    tuned = [sorted(each.items()) for s in selectors if (each := s.get("completion_params"))]
    return Setup(
        arms=params.strings("arms") or usual_arms(sources, wanted, manager),
        make_questions=wanted,
        models=list(filter(None, map(call.language_model, _ANSWERERS))),
        judge=call.language_model("judge_model"),
        manager=manager,
        embedder=call.embedder(),
        reranker=call.reranker(),
        tuning=(params.name("user_id"), tuned),
        schema=schema_from(call.schema()),
        max_chars=params.integer("max_chars", DEFAULT_MAX_CHARS, 1, limits.CONTEXT_CHARS),
    )
