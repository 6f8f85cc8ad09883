"""Plans and runs a trial. Each result is a row as soon as it exists, so a run can be resumed."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import batched
from typing import NamedTuple

from memory_ledger.base.deadlines import within
from memory_ledger.base.errors import InputError, ServiceError
from memory_ledger.base.models import LanguageModel
from memory_ledger.evaluation.tax.phrases import Phrasebook
from memory_ledger.evaluation.trial.answering import Row, answer, graded
from memory_ledger.evaluation.trial.arms import LAYOUT_ARMS, MEMORY_ARMS
from memory_ledger.evaluation.trial.audit import Audit
from memory_ledger.evaluation.trial.results_file import results_text
from memory_ledger.evaluation.trial.setup import Setup
from memory_ledger.evaluation.trial.subject import Source, Subject, canary
from memory_ledger.log.records import Turn, derive_id
from memory_ledger.operations.files.questions import Question
from memory_ledger.search import embedding
from memory_ledger.search.recall import Search


class _Task(NamedTuple):
    question: Question
    arm: str
    model: LanguageModel | None

    @property
    def key(self) -> tuple[str, str, str]:
        return self.question.id, self.arm, self.model.name if self.model else ""


class Plan(NamedTuple):
    questions: int
    results: int
    writing_calls: int
    answering_calls: int

    @property
    def calls(self) -> int:
        return self.writing_calls + self.answering_calls


class Trial:
    def __init__(
        self, sources: Sequence[Source], setup: Setup, previous: Sequence[Row] = ()
    ) -> None:
        self.sources, self.setup = sources, setup
        self.audit = Audit()
        self.warnings: list[str] = []
        self._seed = self._fingerprint()
        if any(row.get("trial") != self._seed for row in previous):
            raise InputError(
                "previous",
                "comes from a trial with another history, questions or settings. Give the same "
                "ones again, or clear it.",
            )
        self.rows = list(previous)
        self._done = {(r["id"], r["arm"], r["model"]) for r in previous if "arm" in r}
        self._replies = {(r["history"], r["turn"]): r["reply"] for r in previous if "reply" in r}
        self._canary_fact, self._canary = canary(self._seed)
        self._deadline = math.inf
        self._on_row: Callable[[Row], None] = lambda _row: None

    def _fingerprint(self) -> str:
        setup = self.setup
        models = [
            model.name if model else "" for model in (setup.judge, setup.manager, setup.embedder)
        ]
        data = [
            (
                s.live and s.live.ledger().owner.key,
                [m["content"] for m in s.history.messages],
                [q.text for q in s.history.questions],
            )
            for s in self.sources
        ]
        return derive_id("", data, models, setup.max_chars)[:8]

    def describe(self, say: Phrasebook) -> str:
        plan, arms = self.plan(), self.setup.arms
        text = say(
            "plan",
            questions=plan.questions,
            arms=", ".join(arms),
            calls=plan.calls,
            writing=plan.writing_calls,
        )
        factless = not self.setup.manager and all(source.needs_facts for source in self.sources)
        return f"{text} {say('no_facts')}" if factless and set(arms) & set(MEMORY_ARMS) else text

    def _tasks(self, source: Source) -> list[_Task]:
        setup = self.setup
        models: Sequence[LanguageModel | None] = setup.models or [None]
        runs = [
            (arm, model)
            for arm in setup.arms
            for model in ([None] if arm in setup.outside else models)
        ]
        tasks = [_Task(question, *run) for question in source.history.questions for run in runs]
        if tasks and source is self.sources[0]:
            tasks[:0] = [
                _Task(self._canary, arm, model) for arm, model in runs if self._takes_canary(arm)
            ]
        return [task for task in tasks if task.key not in self._done]

    def _takes_canary(self, arm: str) -> bool:
        if arm in self.setup.outside:
            return self.setup.outside[arm].takes_canary
        return arm in MEMORY_ARMS and any(other in LAYOUT_ARMS for other in self.setup.arms)

    def _writes_memory(self, source: Source) -> bool:
        wanted = not source.history.questions or any(arm in MEMORY_ARMS for arm in self.setup.arms)
        return bool(self.setup.manager and source.needs_facts and wanted)

    def plan(self) -> Plan:
        """What is left to do."""
        tasks = [task for source in self.sources for task in self._tasks(source)]
        turns = sum(
            message["role"] == "user"
            for source in filter(self._writes_memory, self.sources)
            for message in source.history.messages
        )
        answering = sum(
            (1 + (task.arm in ("raw2", "index_split"))) * bool(task.model)
            + bool(self.setup.judge and (task.model or task.arm in self.setup.outside))
            for task in tasks
        )
        questions = sum(len(source.history.questions) for source in self.sources)
        return Plan(questions, len(tasks), max(0, turns - len(self._replies)), answering)

    def run(self, seconds: float = math.inf, on_row: Callable[[Row], None] | None = None) -> bool:
        """Starts nothing after `seconds`. Returns whether the trial is complete."""
        self._deadline, self._on_row = time.monotonic() + seconds, on_row or self._on_row
        pool = ThreadPoolExecutor(self.setup.workers)
        try:
            return all(self._run_source(source, pool) for source in self.sources)
        finally:
            pool.shutdown(cancel_futures=True)

    def _is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def _run_source(self, source: Source, pool: ThreadPoolExecutor) -> bool:
        setup, subject = self.setup, Subject(source, self.setup.schema)
        if (
            setup.manager
            and self._writes_memory(source)
            and not self._write_memory(subject, setup.manager, pool)
        ):
            return False
        self.audit.add(subject.ledger.state())
        tasks = self._tasks(source)
        if source is self.sources[0] and any(arm in LAYOUT_ARMS for arm in setup.arms):
            subject.plant(self._canary_fact)
        if tasks and setup.embedder:
            embedding.catch_up(subject.ledger, setup.embedder, 10**9)
        list(pool.map(partial(self._attempt, subject), tasks))
        self.warnings += subject.warnings
        return not self._tasks(source)

    def _write_memory(
        self, subject: Subject, manager: LanguageModel, pool: ThreadPoolExecutor
    ) -> bool:
        def reply_to(turn: Turn) -> str:
            if (key := (subject.name, turn.id)) not in self._replies:
                reply = within(self.setup.timeout, lambda: subject.propose(manager, turn))
                self._replies[key] = reply
                self._record({"record": "facts", "history": key[0], "turn": key[1], "reply": reply})
            return str(self._replies[key])

        for turns in batched(subject.user_turns(), self.setup.workers):
            if self._is_late() and any(
                (subject.name, turn.id) not in self._replies for turn in turns
            ):
                return False
            try:
                replies = list(pool.map(reply_to, turns))
            except (ServiceError, TimeoutError) as error:
                # Going on would report a memory tax that is really an outage.
                self.warnings.append(f"The manager model failed ({error}), so the trial stopped.")
                return False
            for turn, reply in zip(turns, replies, strict=True):
                subject.apply(turn, reply)
        return True

    def _attempt(self, subject: Subject, task: _Task) -> None:
        if self._is_late():
            return
        question = task.question
        row: Row = dict(zip(("id", "arm", "model"), task.key, strict=True))
        row |= {
            "question": question.text,
            "expected": question.answer or ", ".join(question.keywords),
        }
        try:
            row |= self._answer(subject, task)
        except (ServiceError, TimeoutError) as error:
            row |= {"correct": False, "error": str(error)}
        listing = "" if "listed" not in row else "listed" if row["listed"] else "unlisted"
        self._done.add(task.key)
        self._record(
            row
            | {"group": question.group or listing}
            | ({"canary": True} if question is self._canary else {})
        )

    def _answer(self, subject: Subject, task: _Task) -> Row:
        setup, question = self.setup, task.question
        judge = None if question is self._canary else setup.judge
        if outside := setup.outside.get(task.arm):
            row = outside.ask(
                question.text, self._canary_fact if question is self._canary else "", setup.timeout
            )
            return row | within(setup.timeout, lambda: graded(question, row["response"], judge))
        search = Search(
            question.text,
            subject.asked_at(question),
            max_chars=setup.max_chars,
            embedder=setup.embedder,
            reranker=setup.reranker,
            catch_up=False,
        )
        return within(
            setup.timeout, lambda: answer(subject, task.arm, question, search, task.model, judge)
        )

    def _record(self, row: Row) -> None:
        self.rows.append(row := row | {"trial": self._seed})
        self._on_row(row)

    def results_text(self) -> str:
        return results_text(
            self.rows,
            id=[question.id for source in self.sources for question in source.history.questions],
            arm=self.setup.arms,
            model=[model.name for model in self.setup.models],
        )
