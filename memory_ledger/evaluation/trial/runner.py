"""Does what is left of a trial, or as much as there is time for."""

import math
import secrets
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import chain

from memory_ledger.base.clock import local_time
from memory_ledger.base.errors import ServiceError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.results_file import RAW_ARMS, Audit, Row, outage_in, outage_of
from memory_ledger.evaluation.trial.arms import Arm
from memory_ledger.evaluation.trial.audit import audit_of
from memory_ledger.evaluation.trial.quiz import question_writer
from memory_ledger.evaluation.trial.quiz.answers import ask
from memory_ledger.evaluation.trial.replay.moments import Moment
from memory_ledger.evaluation.trial.replay.repeats import Repeats
from memory_ledger.evaluation.trial.replay.scene import Replay
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.evaluation.trial.tasks import Task
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.trial.work import OutageError, SearchModels

_FAILED_QUESTIONS_IN_AN_OUTAGE = 4
_AUDITED_PER_USER = 200
_LARGE_USER = 300_000  # characters; only one such is in memory at a time

type _Asking = Callable[[], dict[str, Row]]
"""Gives a task's rows, by arm."""


@dataclass
class Runner:
    trial: Trial
    subjects: dict[str, Subject] = field(default_factory=dict)
    """The users in hand. Passing them on to the next run saves loading and embedding them again."""
    attempt: str = field(default_factory=lambda: secrets.token_hex(4))
    """Shared by the steps of one Run."""
    give_way: Callable[[], object] = lambda: None
    """Called before each search, with no lock held that a live chat could need."""
    outage: str = ""
    """Which model's failure has stopped the trial."""

    def __post_init__(self) -> None:
        self._deadline, self._has_worked, self._has_answered = math.inf, False, False
        self._failing: dict[str, dict[str, Row]] = defaultdict(dict)  # by model, then by question
        # Threads gain only where they wait on a model. Elsewhere they take turns from live chats.
        setup = self.trial.setup
        searches = setup.embedder or setup.reranker or "raw2" in setup.arms
        self._takers = ThreadPoolExecutor(setup.workers if searches or setup.manager else 1)
        asks = searches or setup.question_writer or setup.outside
        self._askers = ThreadPoolExecutor(setup.workers if asks else 1)
        # A replayed user's memory cannot go back, so it goes on only when an asker is free.
        self._free = threading.Semaphore(setup.workers)
        self._large = threading.Lock()

    def run(self, seconds: float = math.inf) -> None:
        """Starts nothing after `seconds`, once something is done."""
        trial, self._deadline = self.trial, time.monotonic() + seconds
        with self._askers, self._takers:
            try:
                list(self._askers.map(self._write_questions, trial.batches))
                for asked in chain(*self._takers.map(self._take_up, trial.sources)):
                    asked.result()
            finally:  # so that Ctrl+C starts nothing more
                self._deadline, self._has_worked = 0, True
        self.outage = "" if trial.is_complete else self.outage or self._outage_at_the_end()

    def _outage_at_the_end(self) -> str:
        trial = self.trial
        if trial.batches and all(map(trial.made, trial.batches)) and not trial.questions:
            name, cause = trial.writer(trial.batches[0]).name, Message("evaluation.none_held_up")
            return outage_of(OutageError("questions", name, cause).row)
        if not any(task.is_left(self.attempt) for task in paced(trial.tasks)):
            return outage_in(trial.answers)
        # A model that hangs uses up the time before enough questions have failed.
        failures = [row for rows in self._failing.values() for row in rows.values()]
        return outage_of(failures[-1]) if failures and not self._has_answered else ""

    def _must_stop(self) -> bool:
        return bool(self.outage) or (self._has_worked and time.monotonic() > self._deadline)

    def _write_questions(self, batch: question_writer.Batch) -> None:
        trial, writer = self.trial, self.trial.writer(batch)
        if trial.made(batch) or self._must_stop():
            return
        turns = next(source.turns for source in trial.sources if source.name == batch.user)
        try:
            made = question_writer.write(
                batch, turns, writer, has_answerer=bool(trial.setup.models)
            )
            trial.record("questions", writer.job, **made)
        except OutageError as error:
            self.outage = outage_of(error.row)
        self._has_worked = True

    def _take_up(self, source: Source) -> list[Future[None]]:
        tasks = [task for task in paced(self.trial.tasks_of(source)) if task.is_left(self.attempt)]
        if self._must_stop() or (not tasks and self.trial.review_of(source)):
            return []
        with self._large if source.size > _LARGE_USER else nullcontext():
            return [] if self._must_stop() else self._go_through(source, tasks)

    def _go_through(self, source: Source, tasks: list[Task]) -> list[Future[None]]:
        """Writes the user's memory, and puts each question to it when its time has come."""
        trial, setup, asked = self.trial, self.trial.setup, list[Future[None]]()
        subject = self.subjects.get(source.name) or Subject(source, setup.schema)
        self.subjects[source.name] = subject
        subject.live = source.live  # an earlier step's way to the store has ended with its call
        search = SearchModels(trial, setup.embedder, setup.reranker)
        plant = trial.canary if source is trial.sources[0] and setup.compares_layouts else ""
        with_bare, repeats = any(arm in RAW_ARMS for arm in setup.arms), Repeats(subject.turns)
        for task in paced(sorted(tasks, key=lambda task: subject.place_of(task.question))):
            if not self._write(source, subject, subject.place_of(task.question)):
                return asked
            subject.prepare(plant, with_bare=with_bare, embedder=search.embedder and search)
            self.give_way()
            asking = _asking(task, subject, search, repeats)
            self._free.acquire()
            if self._must_stop():
                self._free.release()
                return asked
            asked.append(self._askers.submit(self._attempt, task, asking))
            asked[-1].add_done_callback(lambda _: self._free.release())
        if not trial.review_of(source):
            if not self._write(source, subject, len(subject.turns)):
                return asked
            self._review(source, subject)
        del self.subjects[source.name]
        return asked

    def _write(self, source: Source, subject: Subject, end: int) -> bool:
        """Returns whether it got that far."""
        managers = self.trial.managers(source) if subject.written < end else {}
        for at, meter in sorted((subject.places[mark], meter) for mark, meter in managers.items()):
            if not subject.written <= at < end:
                continue
            if self._must_stop():
                return False
            is_new = bool(meter.unpaid())
            subject.write_before(at)
            subject.manage_next(meter)
            if meter.failure:
                self.outage = outage_of(meter.failure.row)
                del self.subjects[source.name]  # it has this exchange without its facts
                return False
            self._has_worked |= is_new
        subject.write_before(end)
        return True

    def _review(self, source: Source, subject: Subject) -> None:
        trial, user, audit = self.trial, subject.user, Audit()
        has_facts = bool({*user.fact_texts(), *user.profile_texts()} - {trial.canary})
        # In a replay the manager reads only a few messages, and is not to blame for the rest.
        if trial.only_audits or (has_facts and not (trial.moments and source.needs_facts)):
            audit = audit_of(user)
            del audit.missing[len(audit.missing) if trial.only_audits else _AUDITED_PER_USER :]
        review = {"bytes": subject.stored_bytes, "user_turns": len(subject.places)}
        review |= {"has_facts": has_facts, "skipped": source.excess}
        trial.record("review", trial.review_key(source), **review, **audit.model_dump())
        self._has_worked = True

    def _attempt(self, task: Task, asking: _Asking) -> None:
        name = task.model.name if task.model else task.arms[0]
        failing = self._failing[name]
        self.give_way()
        try:
            results = asking()
            failing.clear()
            self._has_answered = True
        except TimeoutError as error:  # an outside arm's: being too slow is its own result
            results = {
                arm: {"correct": False, "error": self.trial.worded(error)} for arm in task.arms
            }
        except ServiceError as error:
            blame = (
                error if isinstance(error, OutageError) else OutageError("arm", name, error)
            ).row
            if not task.rows:  # what failed before may be refused for good
                failing[task.question.id] = blame
            if len(failing) >= _FAILED_QUESTIONS_IN_AN_OUTAGE:
                self.outage = outage_of(blame)
            failure = blame | {
                "correct": False,
                "error": self.trial.worded(error),
                "attempt": self.attempt,
            }
            results = dict.fromkeys(task.arms, failure)
        for arm, result in results.items():
            task.record(arm, result)
        self._has_worked = True


def _asking(task: Task, subject: Subject, search: SearchModels, repeats: Repeats) -> _Asking:
    """A replayed message is searched for at once; a question can wait, as memory is whole by then."""
    question, max_chars = task.question, task.setup.max_chars
    if not isinstance(question, Moment):
        arm = Arm(task.arms[0], subject, search, max_chars, subject.asked_at(question))
        return lambda: {arm.name: ask(task, arm)}
    if question.mark not in subject.places:
        return _no_longer_stored
    turn = subject.turns[subject.place_of(question)]
    arms = [Arm(a, subject, search, max_chars, local_time(turn.time), turn.chat) for a in task.arms]
    return Replay(task, question, arms, repeats).rows


def _no_longer_stored() -> dict[str, Row]:
    raise ServiceError(Message("evaluation.no_longer_stored"))
