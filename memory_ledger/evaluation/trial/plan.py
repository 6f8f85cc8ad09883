"""What is left of a trial, what it will take, and how to say so."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from memory_ledger.base.messages import Message
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording
from memory_ledger.language import pack
from memory_ledger.language.terms import fold

_SECONDS_PER_CALL = 2
_TWO_CALL_ARMS = ("raw2", "index_split")


@dataclass
class Plan:
    questions: int = 0
    all_results: int = 0
    results: int = 0
    """Those that are left, as are the calls."""
    messages: int = 0
    """All that the manager reads."""
    question_calls: int = 0
    writing_calls: int = 0
    answering_calls: int = 0
    """With the judge's."""
    judging_calls: int = 0
    minutes: int = 0

    @property
    def calls(self) -> int:
        return self.question_calls + self.writing_calls + self.answering_calls


def plan_of(trial: Trial) -> Plan:
    setup, plan, longest = trial.setup, Plan(questions=len(trial.questions)), 0
    unmade = [batch.size for batch in trial.batches if not trial.made(batch)]
    plan.questions += sum(unmade)
    plan.question_calls = len(unmade) if setup.question_writer else 0
    left = [(arm, model, True) for arm, model in setup.runs] * sum(unmade)
    plan.all_results = len(left)
    for source in trial.sources:
        for task in trial.tasks_of(source):
            is_question, row = task.question is not trial.canary, trial.row_of(source, task)
            plan.all_results += is_question
            if not row or row.get("outage"):
                left.append((task.arm, task.model, is_question))
        if trial.is_managed(source):
            keys = [trial.reply_key(source, turn) for turn in source.turns if turn.role == "user"]
            unread = sum(not trial.recorded("facts", key) for key in keys)
            plan.messages, longest = plan.messages + len(keys), max(longest, unread)
            plan.writing_calls += unread
    for arm, model, is_question in left:
        is_judged = bool(setup.judge and is_question and (model or arm in setup.outside))
        plan.results += is_question
        plan.judging_calls += is_judged
        plan.answering_calls += is_judged + bool(model) * (1 + (arm in _TWO_CALL_ARMS))
    # One user's messages are read in turn, as each one's facts bear on the next.
    waits = max(longest, plan.writing_calls / setup.workers)
    waits += (plan.calls - plan.writing_calls) / setup.workers
    plan.minutes = math.ceil(waits * _SECONDS_PER_CALL / 60)
    return plan


def describe(trial: Trial, plan: Plan, say: ReportWording) -> str:
    setup = trial.setup
    arms = [say.get(f"arm_{arm}", arm) for arm in setup.arms]
    calls = {
        "questions": plan.question_calls,
        "manager": plan.writing_calls,
        "answer": plan.answering_calls - plan.judging_calls,
        "judge": plan.judging_calls,
    }
    uses = [say(f"calls_{role}", count=count) for role, count in calls.items() if count]
    price = say(
        "plan_calls", calls=plan.calls, uses=uses, minutes=plan.minutes, each=_SECONDS_PER_CALL
    )
    what = "plan_audit" if trial.only_audits else "plan_making" if trial.wanted else "plan"
    lacks_facts = not setup.manager and all(source.needs_facts for source in trial.sources)
    return say.sentences(
        [
            *notes_on(trial),
            say(what, questions=plan.questions, arms=arms),
            progress(plan, say) if plan.results < plan.all_results else "",
            price if plan.calls else say("plan_free"),
            say("plan_search") if setup.embedder or setup.reranker else "",
            say("no_facts") if lacks_facts and setup.uses_facts else "",
        ]
    )


def notes_on(trial: Trial) -> Iterator[str]:
    """What both the plan and the report say of the trial's material."""
    if file := trial.file:
        counts = {"read": file.read, "skipped": file.skipped.turns}
        yield Message("evaluation.history_read", format=file.format, **counts)
        yield from file.warnings
    if len(trial.everyone) > 1:
        yield Message("evaluation.plan_users", users=len(trial.sources), of=len(trial.everyone))
    if is_manager_unused(trial):
        yield Message("evaluation.manager_unused")


def is_yes(reply: str) -> bool:
    """The whole message must say so: "Run?" and "don't run" do not."""
    words = fold(reply).strip(' \n.。!"“”「」').replace(",", " ").split()
    return "_".join(words) in pack.words("go_ahead")


def is_manager_unused(trial: Trial) -> bool:
    return bool(trial.setup.manager) and not all(source.needs_facts for source in trial.sources)


def progress(plan: Plan, say: ReportWording) -> str:
    """Counts the whole trial, with the work of earlier runs."""
    answers = say("progress", done=plan.all_results - plan.results, total=plan.all_results)
    read = say("progress_manager", done=plan.messages - plan.writing_calls, total=plan.messages)
    return say.sentences([answers * bool(plan.all_results), read * bool(plan.writing_calls)])
