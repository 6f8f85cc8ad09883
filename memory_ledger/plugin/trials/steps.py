"""A trial in one call; or in a chat: the plan, a clear yes, and then a chain of short steps.

Dify never tells a tool that Stop was pressed, and does not stop a Loop node, but it starts no
further node. So each step is a node, which keeps its work in the store and hands on a `Job`.
"""

import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from cachetools import TTLCache
from pydantic import BaseModel, ValidationError

from memory_ledger.api.trials import KEPT_HOURS, derive_id, unfinished_work
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError, StorageError
from memory_ledger.base.messages import LANGUAGES, Message
from memory_ledger.base.plugin_files import tool_declarations
from memory_ledger.evaluation.results_file import Key, Row, key_of, read_previous, unpacked
from memory_ledger.evaluation.tax.page import escaped
from memory_ledger.evaluation.trial.outcome import RESULTS, Outcome
from memory_ledger.evaluation.trial.plan import Plan
from memory_ledger.evaluation.trial.runner import Runner
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording
from memory_ledger.language import pack
from memory_ledger.language.spelling import fold
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.params import Params
from memory_ledger.plugin.reply import Reply
from memory_ledger.plugin.right_of_way import give_way
from memory_ledger.plugin.trials.inputs import phrasebook, trial_of

# With one question's timeout of 180 s on top, this stays inside Dify's 600 s for a tool call.
_MAX_SECONDS = 400
# Each step is given these again: they are large, and a link to an upload soon expires.
_FILES = ("history", "history_file", "questions_file")
_SECONDS_BETWEEN_LOOKS = 2
# The users whom a step left half asked, by attempt, so that the next does not embed them again.
_in_hand: TTLCache[str, dict[str, Subject]] = TTLCache(2, ttl=60)
_lock = threading.Lock()


class Job(BaseModel):
    settings: dict[str, Any]
    """Those of the first node, so that models are chosen once."""
    given: str
    """Stands for the files that were planned for."""
    attempt: str
    offer: str = ""
    is_complete: bool = False
    outage: str = ""

    def handed_on(self, summary: str = "", **outputs: Any) -> Reply:
        return _reply("started", summary, job=self.model_dump_json(), **outputs)


class _Kept:
    """A trial with its earlier work, which belongs to the builder who started it."""

    def __init__(self, call: Call) -> None:
        self.trial = trial = trial_of(call)
        key = derive_id("", call.caller.app_id, call.caller.end_user, trial.seed)
        self.work = unfinished_work(call.everyone(), key)
        given, kept = read_previous(*call.source("previous")), self._stored()
        self._new = [row for row in given if key_of(row) not in kept]
        trial.on_row = self._new.append
        trial.resume([*given, *kept.values()])

    def _stored(self) -> dict[Key, Row]:
        return unpacked(self.work.rows(int(time.time())))

    def save(self) -> None:
        quoted = (source.name for source in self.trial.everyone)
        self.work.add(new := self._new[:], quoted, int(time.time()))
        del self._new[: len(new)]

    @contextmanager
    def alone(self, seconds: float) -> Iterator[None]:
        """Waits for a stopped step, which goes on paying for calls, and then takes over its work."""
        trial, own = self.trial, ("lease", secrets.token_hex(4))
        while True:
            trial.record(*own, until=time.time() + seconds + trial.setup.timeout)
            self.save()
            rows = self._stored()
            if (
                next((k for k, row in rows.items() if row.get("until", 0) > time.time()), own)
                == own
            ):
                break
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        try:
            trial.resume(list(rows.values()))
            yield
        finally:
            trial.record(*own, until=0)
            # If it is gone, a user had something forgotten, which this work may quote.
            if own in self._stored():
                self.save()


def at_once(call: Call) -> Reply:
    say, trial = phrasebook(call), trial_of(call).resume(read_previous(*call.source("previous")))
    plan, runner = Plan(trial, say), Runner(trial, give_way=give_way)
    if call.params.flag("dry_run"):
        return _reply("planned", plan.description(), model_calls=plan.model_calls)
    runner.run(_seconds(call))
    outcome, why = Outcome(trial, say), ""
    call.warnings += outcome.warnings
    if not outcome.summary.is_complete:
        why = Plan(trial, say).why_unfinished(runner.outage, say("continue_by_file"))
    return _results(trial, outcome, why, model_calls=plan.model_calls)


def start(call: Call) -> Reply:
    """Calls no model. A trial that costs nothing needs no yes."""
    say = phrasebook(call)
    try:
        kept = _Kept(call)
    except InputError as error:
        return _reply("refused", escaped(say.of(error)))
    trial, plan = kept.trial, Plan(kept.trial, say)
    is_free = not (plan.model_calls or trial.setup.embedder or trial.setup.reranker)
    shown = trial.recorded("shown", offer := _offer(trial, call.caller.chat))
    is_agreed = shown and _is_yes(call.params.text("reply"), is_first=not shown["is_answered"])
    trial.record("shown", offer, is_answered=bool(shown))
    kept.save()
    described = escaped(plan.description())
    if not (is_free or is_agreed) or call.params.flag("dry_run"):
        asking = f"{described}\n\n**{say('ask_to_start')}**"
        return _reply("planned", asking, model_calls=plan.model_calls)
    names = {each["name"] for each in tool_declarations()["run_trial"]["parameters"]}
    settings = call.params.given(*sorted(names - {*_FILES, "previous", "previous_file"}))
    job = Job(settings=settings, given=_given(trial), attempt=secrets.token_hex(4), offer=offer)
    return job.handed_on(described if is_free else say("starting"), model_calls=plan.model_calls)


def step(call: Call) -> Reply:
    job, first = _job_of(call)
    if job.is_complete or job.outage:
        return job.handed_on()
    say, kept = phrasebook(first), _Kept(first)
    if _given(trial := kept.trial) != job.given:
        raise InputError("history", Message("evaluation.other_files"))
    with _lock:
        runner = Runner(trial, _in_hand.pop(job.attempt, {}), job.attempt, give_way)
    with kept.alone(seconds := _seconds(call)):
        if trial.recorded("shown", job.offer):
            runner.run(seconds)
        else:  # to start over would pay for it again
            runner.outage = say("work_erased")
    job.is_complete, job.outage = trial.is_complete, say.of(runner.outage)
    if job.is_complete or job.outage:
        return job.handed_on()
    with _lock:
        _in_hand[job.attempt] = runner.subjects
    # After Stop no step comes for them, and the cache frees nothing by itself.
    (timer := threading.Timer(_in_hand.ttl + 1, _free_stale)).daemon = True
    timer.start()
    return job.handed_on(f"{Plan(trial, say).progress()}\n\n")


def hand_over(call: Call) -> Reply:
    """Calls no model, so that Stop can hardly fall between erasing the work and showing it."""
    job, first = _job_of(call)
    say, kept = phrasebook(first), _Kept(first)
    with _lock:
        _in_hand.pop(job.attempt, None)
    if (outcome := Outcome(trial := kept.trial, say)).summary.is_complete:
        with suppress(StorageError):  # it still expires
            kept.work.erase()
        return _results(trial, outcome, "")
    cause = job.outage if trial.recorded("shown", job.offer) else say("work_erased")
    why = Plan(trial, say).why_unfinished(cause, say("continue_by_reply", hours=KEPT_HOURS))
    return _results(trial, outcome, escaped(why))


def _free_stale() -> None:
    with _lock:
        _in_hand.expire()


def _seconds(call: Call) -> int:
    return call.params.integer("max_seconds", _MAX_SECONDS, 1, _MAX_SECONDS)


def _is_yes(reply: str, *, is_first: bool) -> bool:
    """The whole message must say so: "Run?" and "don't run" do not. After any other reply to the
    plan, "ok" may only end the talk, so it takes a word that says to run."""
    said = "_".join(fold(reply).strip(' \n.。!"“”「」').replace(",", " ").split())
    orders = (word for each in LANGUAGES for word in ReportWording(each)("orders").split())
    return said in pack.words("go_ahead") and (is_first or said.startswith(tuple(orders)))


def _offer(trial: Trial, chat: str) -> str:
    """A yes holds for the plan that was shown in this chat, and for no other."""
    setup, users = trial.setup, [source.name for source in trial.sources]
    runs = [(arms, model and model.name) for arms, model in setup.runs]
    judge = setup.judge and setup.judge.name
    return derive_id("", chat, runs, judge, setup.replay, setup.wanted, _given(trial), users)


def _given(trial: Trial) -> str:
    questions = (question for source in trial.everyone for question in source.history.questions)
    return derive_id("", trial.seed, sorted(map(repr, questions)))


def _job_of(call: Call) -> tuple[Job, Call]:
    """The job, and the first node's call as this one can repeat it."""
    try:
        job = Job.model_validate_json(call.params.text("job", limits.BATCH_CHARS))
    except ValidationError:
        raise InputError("job", Message("evaluation.bad_job")) from None
    files = {key: call.params.raw(key) for key in _FILES}
    return job, replace(call, params=Params(job.settings | files))


def _reply(status: str, summary: str, **outputs: Any) -> Reply:
    blank = {"model_calls": 0, "rows": "", "audit": "", "job": ""}
    return Reply({"status": status, "summary": summary} | blank | outputs, summary or status)


def _results(trial: Trial, outcome: Outcome, why_unfinished: str, **outputs: Any) -> Reply:
    status = "partial" if why_unfinished else "audited" if trial.only_audits else "complete"
    outputs |= {"rows": outcome.files[RESULTS].decode(), "audit": outcome.audit}
    summary = why_unfinished or outcome.audit or outcome.say("finished")
    return replace(_reply(status, summary, **outputs), files=outcome.files)
