"""Runs a trial. Each piece of work is a row as soon as it is done, so a run can be resumed."""

import math
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from memory_ledger.base.deadlines import within
from memory_ledger.base.errors import ServiceError
from memory_ledger.base.models import Completion, LanguageModel, Prompt
from memory_ledger.evaluation.results_file import Row, are_too_many
from memory_ledger.evaluation.trial import question_batches
from memory_ledger.evaluation.trial.answering import answer, graded
from memory_ledger.evaluation.trial.arms import RAW_ARMS, Arm
from memory_ledger.evaluation.trial.audit import audit_of
from memory_ledger.evaluation.trial.models import Meter, OutageError, SearchModels
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.evaluation.trial.trial import Task, Trial

_FAILED_QUESTIONS_IN_AN_OUTAGE = 4
_AUDITED_PER_USER = 200
_TEXTS = ("question", "expected", "response")
_AT_ONCE = 1_000_000  # characters


@dataclass
class _Replay:
    """A manager that gives the reply that it gave before."""

    name: str
    reply: str

    def complete(self, prompt: Prompt) -> Completion:
        return Completion(self.reply)


@dataclass
class Runner:
    trial: Trial
    subjects: dict[str, Subject] = field(default_factory=dict)
    """The users in hand. Passing them on to the next run saves loading and embedding them again."""
    attempt: str = field(default_factory=lambda: secrets.token_hex(4))
    """Shared by the steps of one run. What an outage cost another attempt is tried again."""
    outage: OutageError | None = None

    def __post_init__(self) -> None:
        self._deadline, self._has_worked = math.inf, False
        self._failing: dict[str, set[str]] = defaultdict(set)
        self._has_answered = False
        self._last_failure: OutageError | None = None

    def run(self, seconds: float = math.inf) -> bool:
        """Starts nothing after `seconds`, once something is done. Returns whether it is complete."""
        trial, self._deadline = self.trial, time.monotonic() + seconds
        pool = ThreadPoolExecutor(trial.setup.workers)
        try:
            list(pool.map(self._make, [b for b in trial.batches if not trial.made(b)]))
            unfinished = [source for source in trial.sources if self._is_open(source)]
            for group in _groups(unfinished, trial.setup.workers):
                steps = [step for steps in pool.map(self._load, group) for step in steps]
                list(pool.map(lambda step: step(), steps))
                if self._must_stop():
                    break
                for source in group:
                    self.subjects.pop(source.name, None)
        finally:
            pool.shutdown(cancel_futures=True)
        return self._is_complete()

    def _must_stop(self) -> bool:
        return bool(self.outage) or (self._has_worked and time.monotonic() > self._deadline)

    def _left(self, source: Source) -> list[Task]:
        rows = ((task, self.trial.row_of(source, task)) for task in self.trial.tasks_of(source))
        return [task for task, row in rows if not row or self._is_retried(row)]

    def _is_retried(self, row: Row) -> bool:
        return bool(row.get("outage")) and row.get("attempt") != self.attempt

    def _is_open(self, source: Source) -> bool:
        return bool(self._left(source)) or not self.trial.audited(source)

    def _is_complete(self) -> bool:
        """A few questions that a model refuses must not keep a trial from ever ending."""
        trial = self.trial
        rows = [trial.row_of(s, task) for s in trial.sources for task in trial.tasks_of(s)]
        if not all([*rows, *map(trial.made, trial.batches)]) or any(map(self._is_retried, rows)):
            # A model that hangs uses up the time before enough questions have failed.
            self.outage = self.outage or (None if self._has_answered else self._last_failure)
            return False
        if not self.outage and are_too_many(
            failed := [row for row in rows if row.get("outage")], rows
        ):
            self.outage = OutageError(failed[0]["outage"], failed[0]["culprit"], failed[0]["error"])
        return not self.outage and all(map(trial.audited, trial.sources))

    def _make(self, batch: question_batches.Batch) -> None:
        trial, writer = self.trial, self.trial.setup.question_writer
        if self._must_stop():
            return
        try:
            work = partial(question_batches.make, batch, writer, bool(trial.setup.models))
            trial.record("questions", trial.batch_key(batch), **within(trial.setup.timeout, work))
            self._has_worked = True
        except (OutageError, TimeoutError) as error:
            self.outage = _as_outage(error, "questions", writer.name if writer else "")

    def _load(self, source: Source) -> list[Callable[[], None]]:
        """Writes the user's memory, and returns the questions to put to it, ready to run."""
        trial, setup = self.trial, self.trial.setup
        if self._must_stop():
            return []
        if source.name not in self.subjects:
            managed = trial.is_managed(source)
            self.subjects[source.name] = Subject(source, setup.schema, managed=managed)
        subject = self.subjects[source.name]
        while setup.manager and subject.unwritten:
            if self._must_stop() or not self._write_next(source, subject, setup.manager):
                return []
        if not trial.audited(source):
            audit = audit_of(subject.user)
            del audit.missing[len(audit.missing) if trial.only_audits else _AUDITED_PER_USER :]
            key = trial.audit_key(source)
            trial.record("audit", key, has_facts=subject.has_facts, **audit.model_dump())
        if not (tasks := self._left(source)):
            return []
        if source is trial.sources[0] and setup.compares_layouts:
            subject.plant(trial.canary_fact)
        search = SearchModels(setup.embedder, setup.reranker, self._note_failure)
        with_bare = any(arm in RAW_ARMS for arm in setup.arms)
        subject.prepare(with_bare=with_bare, embedder=search.options()["embedder"])
        return [partial(self._attempt, source, task, search) for task in tasks]

    def _write_next(self, source: Source, subject: Subject, manager: LanguageModel) -> bool:
        trial, message = self.trial, subject.unwritten[-1].message
        key = trial.reply_key(source, message) if message else ""
        if not key or trial.recorded("facts", key):
            subject.write_next(_Replay(manager.name, trial.recorded("facts", key).get("reply", "")))
            return True
        meter = Meter(manager, "manager")
        try:
            within(trial.setup.timeout, lambda: subject.write_next(meter))
            meter.check()
        except (OutageError, TimeoutError) as error:
            self.outage = _as_outage(error, "manager", manager.name)
            del self.subjects[source.name]  # it has this exchange without its facts
            return False
        trial.record("facts", key, reply=meter.reply, calls=meter.calls, tokens=meter.tokens)
        self._has_worked = True
        return True

    def _note_failure(self, role: str, error: ServiceError) -> None:
        if not self.trial.recorded("search_failure", role):
            self.trial.record("search_failure", role, error=str(error))

    def _attempt(self, source: Source, task: Task, search: SearchModels) -> None:
        if self._must_stop():
            return
        trial, question = self.trial, task.question
        row: Row = dict(zip(("id", "arm", "model"), task.key, strict=True))
        row |= {"user_id": source.name} if source.name else {}
        row |= {"question": question.text, "expected": question.expected}
        try:
            row |= self._answer(source, task, search)
            self._failing[task.key[2] or task.arm].clear()
            self._has_answered = True
        except (ServiceError, TimeoutError) as error:
            row |= {"correct": False, "error": str(error)} | self._blame(source, task, error)
        listing = "" if "listed" not in row else "listed" if row["listed"] else "unlisted"
        row |= {"group": question.group or listing} | (
            {"canary": True} if question is trial.canary else {}
        )
        # A sheet of questions and an outside arm have not passed through memory's own masking.
        row |= {name: source.secrets.mask(row[name]) for name in _TEXTS if name in row}
        trial.add(row | {"asked": trial.stamp(source, question, task.arm)})
        self._has_worked = True

    def _blame(self, source: Source, task: Task, error: Exception) -> Row:
        is_outside, name = task.arm in self.trial.setup.outside, task.key[2] or task.arm
        if is_outside and isinstance(error, TimeoutError):  # being too slow is the arm's own result
            return {}
        outage = _as_outage(error, "arm" if is_outside else "answer", name)
        if not self.trial.row_of(source, task):  # what failed before may be refused for good
            self._failing[name].add(task.question.id)
            self._last_failure = outage
        if len(self._failing[name]) >= _FAILED_QUESTIONS_IN_AN_OUTAGE:
            self.outage = outage
        return {"outage": outage.role, "culprit": outage.name, "attempt": self.attempt}

    def _answer(self, source: Source, task: Task, search: SearchModels) -> Row:
        setup, question = self.trial.setup, task.question
        is_canary = question is self.trial.canary
        judge = None if is_canary else setup.judge
        if outside := setup.outside.get(task.arm):
            row = outside.ask(question.text, self.trial.canary_fact * is_canary, setup.timeout)
            return row | within(setup.timeout, lambda: graded(question, row["response"], judge))
        arm = Arm(task.arm, self.subjects[source.name], question, setup.max_chars, search)
        return within(setup.timeout, lambda: answer(arm, task.model, judge))


def _groups(sources: list[Source], workers: int) -> Iterator[list[Source]]:
    """The users to have in memory at once: one for each worker, unless they are large."""
    group: list[Source] = []
    for source in sources:
        if group and (len(group) == workers or sum(s.size for s in (*group, source)) > _AT_ONCE):
            yield group
            group = []
        group.append(source)
    yield group


def _as_outage(error: Exception, role: str, name: str) -> OutageError:
    return error if isinstance(error, OutageError) else OutageError(role, name, error)
