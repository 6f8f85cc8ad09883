"""What is left of a trial, what that will take, and how to say so."""

import math
from collections import Counter
from collections.abc import Iterator

from memory_ledger.api.files import Question
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.results_file import ROLES
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording

_SECONDS_PER_CALL = 2


class Plan:
    def __init__(self, trial: Trial, say: ReportWording) -> None:
        self._trial, self._say = trial, say
        unmade = [batch for batch in trial.batches if not trial.made(batch)]
        to_make = sum(batch.size for batch in unmade)
        blank = trial.tasks_for(trial.sources[0], Question("", ""))
        tasks = trial.tasks + blank * to_make
        left = [task for task in paced(tasks) if task.is_left()]
        managers = [trial.managers(source).values() for source in trial.sources]
        unread = [sum(meter.unpaid() for meter in own) for own in managers]
        self.questions = len(trial.questions) + to_make
        self.all_results = sum(len(task.arms) for task in tasks if not task.canary)
        self.results = sum(len(task.arms) for task in left if not task.canary)
        """Those that are left."""
        self.messages = sum(map(len, managers))
        """All that the manager reads."""
        self.left = Counter(questions=len(unmade), manager=sum(unread))
        """The most calls that are still to be paid for, by role."""
        for task in paced(left):
            self.left += task.unpaid()
        self.model_calls = self.left.total()
        # One user's messages are read in turn, as each one's facts bear on the next.
        reading = max(*unread, sum(unread) / trial.setup.workers)
        waits = reading + (self.model_calls - sum(unread)) / trial.setup.workers
        self.minutes = math.ceil(waits * _SECONDS_PER_CALL / 60)

    @property
    def figures(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def description(self) -> str:
        trial, setup, say = self._trial, self._trial.setup, self._say
        arms = [say.get(f"arm_{arm}", arm) for arm in setup.arms]
        what = "plan_making" if trial.batches else "plan_replay" if setup.replay else "plan"
        return say.sentences(
            [
                *notes_on(trial),
                say(
                    "plan_audit" if trial.only_audits else what, questions=self.questions, arms=arms
                ),
                self.progress() if self.results < self.all_results else "",
                self._price() or ("" if setup.outside else say("plan_free")),
                say("plan_outside", arms=[*setup.outside]) if setup.outside else "",
                say("plan_search") if setup.embedder or setup.reranker else "",
                say("no_facts") if setup.uses_facts and not setup.has_facts(trial.sources) else "",
            ]
        )

    def progress(self) -> str:
        """Counts the whole trial, with the work of earlier runs."""
        say, total, unread = self._say, self.all_results, self.left["manager"]
        answers = say("progress", done=total - self.results, total=total)
        read = say("progress_manager", done=self.messages - unread, total=self.messages)
        return say.sentences([answers if total else "", read if unread else ""])

    def why_unfinished(self, outage: str, how_to_go_on: str) -> str:
        cause = outage or self._say("out_of_time")
        return self._say.sentences([cause, self.progress(), self._price(), how_to_go_on])

    def _price(self) -> str:
        """The calls that have been made, and those that are left."""
        say, calls = self._say, self.model_calls
        made = sum(not call.get("failed") for call in self._trial.records("call"))
        uses = [say(f"calls_{role}", count=self.left[role]) for role in ROLES if self.left[role]]
        rest = say(
            "plan_calls", calls=calls, uses=uses, minutes=self.minutes, each=_SECONDS_PER_CALL
        )
        return say.sentences([say("calls_made", count=made) if made else "", rest if calls else ""])


def notes_on(trial: Trial) -> Iterator[str]:
    """What both the plan and the report say of the trial's material."""
    if file := trial.file:
        counts = {"read": file.read, "skipped": file.skipped.turns}
        yield Message("evaluation.history_read", format=file.format, **counts)
    if len(trial.everyone) > 1:
        yield Message("evaluation.plan_users", users=len(trial.sources), of=len(trial.everyone))
    yield from cautions(trial)


def cautions(trial: Trial) -> Iterator[str]:
    """What the builder gave, and the trial does not use as they may think."""
    setup = trial.setup
    yield from trial.file.warnings if trial.file else ()
    # An audit takes every user, and they are too many to read ahead of it.
    cut = (
        trial.review_of(s).get("skipped", 0) if trial.only_audits else s.excess
        for s in trial.sources
    )
    if skipped := sum(paced(cut)):
        yield Message("evaluation.oldest_skipped", count=skipped)
    if setup.manager and not all(source.needs_facts for source in trial.sources):
        yield Message("evaluation.manager_unused")
    if setup.judge and not (setup.models or setup.outside):
        yield Message("evaluation.judge_unused")
