"""The trial that a call's parameters describe."""

from dataclasses import replace
from typing import Any

from memory_ledger.api.files import read_history_file, read_questions
from memory_ledger.api.options import DEFAULT_MAX_CHARS
from memory_ledger.api.profiles import schema_from
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import LANGUAGES, Message
from memory_ledger.evaluation.trial.setup import Setup
from memory_ledger.evaluation.trial.sources import Source, stored_users
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording
from memory_ledger.plugin.call import Call

_USER_CHARS = 6_000_000  # keeps the process within the manifest's memory
_MOST_ASKED = 2000
_ANSWERERS = ("answer_model", "second_answer_model")


def phrasebook(call: Call) -> ReportWording:
    return ReportWording(call.params.choice("language", LANGUAGES))


def trial_of(call: Call) -> Trial:
    history, sheet = call.source("history"), call.source("questions")
    if history[0] is None:
        file, users = None, _stored_users(call)
    elif call.params.has("user_id"):
        raise InputError("history", Message("evaluation.history_and_user"))
    else:
        file = read_history_file(*history)
        users = [Source(each, call.settings.secrets, _USER_CHARS) for each in file.histories]
    return Trial(users, file, [] if sheet[0] is None else read_questions(*sheet), _setup(call))


def _stored_users(call: Call) -> list[Source]:
    params, app, secrets = call.params, call.params.json("app"), call.settings.secrets
    # A bot's memory is under its app id, unless its flow names a namespace.
    namespace = params.name("namespace") or (app.get("app_id") if isinstance(app, dict) else "")
    call = replace(call, params=params.overridden({"namespace": namespace}))
    if params.has("user_id"):
        return stored_users([call.user()], secrets, _USER_CHARS, "user_id")
    if not namespace:
        raise InputError("history", Message("evaluation.no_history"))
    memory, field = call.everyone(), "namespace" if params.has("namespace") else "app"
    return stored_users(list(map(memory.user, memory.users())), secrets, _USER_CHARS, field)


def _setup(call: Call) -> Setup:
    params = call.params

    def tuned(*names: str) -> list[Any]:
        chosen = filter(None, map(call.selector, names))
        return [sorted(each.items()) for s in chosen if (each := s.get("completion_params"))]

    return Setup(
        arms=params.strings("arms"),
        replay=params.optional_integer("replay", _MOST_ASKED),
        make_questions=params.integer("make_questions", 0, 0, _MOST_ASKED),
        instructions=params.text("instructions"),
        models=list(filter(None, map(call.model, _ANSWERERS))),
        judge=call.model("judge_model"),
        manager=call.model("manager_model"),
        embedder=call.model("embedding_model"),
        reranker=call.model("rerank_model"),
        tuning=(params.name("user_id"), tuned(*_ANSWERERS, "manager_model")),
        is_in_chat=params.has("reply"),
        judge_tuning=tuned("judge_model"),
        language=phrasebook(call).language,
        schema=schema_from(call.schema()),
        max_chars=params.integer("max_chars", DEFAULT_MAX_CHARS, 1, limits.CONTEXT_CHARS),
    )
