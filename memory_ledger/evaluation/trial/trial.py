"""A trial: whom it asks what, and how much of that is done."""

import hashlib
from collections.abc import Sequence
from itertools import chain

from memory_ledger.api.files import Kind, Question, Reading, comparable
from memory_ledger.api.trials import derive_id
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import LanguageModel
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.results_file import Row, outage_in
from memory_ledger.evaluation.trial.quiz import question_writer
from memory_ledger.evaluation.trial.quiz.owners import with_questions
from memory_ledger.evaluation.trial.quiz.question_writer import Batch
from memory_ledger.evaluation.trial.replay import moments
from memory_ledger.evaluation.trial.replay.moments import Moment
from memory_ledger.evaluation.trial.setup import Setup
from memory_ledger.evaluation.trial.sources import Source, mark
from memory_ledger.evaluation.trial.tasks import Task
from memory_ledger.evaluation.trial.work import Meter, Work


class Trial(Work):
    """To be resumed before use, if only from nothing."""

    def __init__(
        self, users: Sequence[Source], file: Reading | None, sheet: Sequence[Question], setup: Setup
    ) -> None:
        if sheet:
            users, setup.replay = with_questions(users, sheet), 0
        setup.settle(users)
        for user in users:
            user.check_length()
        super().__init__(_fingerprint(users, setup), setup.language)
        self.everyone, self.file, self.setup = users, file, setup
        self.only_audits = not (setup.wanted or any(user.history.questions for user in users))
        self.sources = [user for user in users if user.history.questions or self.only_audits]
        """Those who are asked."""
        self.sample: Row = {}
        self.batches: list[Batch] = []
        self.moments: list[Moment] = []
        word = derive_id("zorvath", self.seed)[:13]  # which no model could guess
        self.canary = f"The name of my greenhouse is {word}."
        self._canary_question = Question("canary", "What is the name of my greenhouse?", word)

    def resume(self, previous: Sequence[Row]) -> "Trial":
        if any(row["trial"] != self.seed for row in previous):
            raise InputError("previous", Message("evaluation.another_trial"))
        self.take_over(previous)
        if self.setup.wanted:
            self._draw()
        return self

    def _draw(self) -> None:
        """The sample is recorded, because stored users come and go while a trial runs."""
        setup, users = self.setup, {user.name: user for user in self.everyone}
        if not self.recorded("sample", key := f"{setup.replay} {setup.wanted}"):
            draw = moments.sample if setup.replay else question_writer.sample
            self.record("sample", key, **draw(self.everyone, setup.wanted))
        self.sample = sample = self.recorded("sample", key)
        self.batches = [Batch(*batch) for batch in sample.get("batches", ()) if batch[0] in users]
        self.moments = [Moment(**m) for m in sample.get("moments", ()) if m["user"] in users]
        self.sources = list({users[each.user]: 0 for each in self.batches or self.moments})
        if not self.sources:
            raise InputError("history", Message("evaluation.nothing_to_ask"))

    def writer(self, batch: Batch) -> Meter:
        assert self.setup.question_writer
        return self._meter("questions", self.setup.question_writer, batch)

    def made(self, batch: Batch) -> Row:
        return self.recorded("questions", self.writer(batch).job)

    def managers(self, source: Source) -> dict[str, Meter]:
        """One for each message that the manager reads, by its mark."""
        manager, is_wanted = self.setup.manager, self.only_audits or self.setup.uses_facts
        if not (manager and source.needs_facts and is_wanted):
            return {}
        marks = [lead for m in self.moments if m.user == source.name for lead in m.leads]
        if not self.moments:
            marks = [mark(turn) for turn in paced(source.turns) if turn.role == "user"]
        return {each: self._meter("manager", manager, source.name, each) for each in paced(marks)}

    def _meter(self, role: str, model: LanguageModel, *job: object) -> Meter:
        return Meter(self, model, role, derive_id("", role, model.name, *job), self.setup.timeout)

    def questions_of(self, source: Source) -> Sequence[Question]:
        if self.moments:
            return [moment for moment in self.moments if moment.user == source.name]
        if self.batches:  # two may hit on the same question
            made = (self.made(batch) for batch in self.batches if batch.user == source.name)
            questions = [Question(**q) for record in made for q in record.get("questions", ())]
            return list({comparable(q.text): q for q in reversed(questions)}.values())[::-1]
        # With no answer to look at, there is nothing to grade in what was never said.
        is_answered = self.setup.models or self.setup.outside
        return [q for q in source.history.questions if is_answered or q.group != Kind.NEVER_SAID]

    @property
    def questions(self) -> list[Question]:
        return [question for source in self.sources for question in self.questions_of(source)]

    def tasks_for(self, source: Source, question: Question, canary: str = "") -> list[Task]:
        return [Task(self, self.setup, source, question, *run, canary) for run in self.setup.runs]

    def tasks_of(self, source: Source) -> list[Task]:
        tasks = [task for q in self.questions_of(source) for task in self.tasks_for(source, q)]
        if source is not self.sources[0] or self.only_audits:
            return tasks
        checks = self.tasks_for(source, self._canary_question, self.canary)
        return [*(task for task in checks if self.setup.takes_canary(task.arms[0])), *tasks]

    @property
    def tasks(self) -> list[Task]:
        return [task for source in paced(self.sources) for task in self.tasks_of(source)]

    def review_key(self, source: Source) -> str:
        setup = self.setup
        return derive_id("", source.name, setup.uses_facts, self.only_audits, setup.replay)

    def review_of(self, source: Source) -> Row:
        """What the user's whole memory came to."""
        return self.recorded("review", self.review_key(source))

    @property
    def answers(self) -> list[Row]:
        tasks = sorted(self.tasks, key=lambda task: bool(task.canary))
        return [row for task in paced(tasks) for row in task.rows]

    @property
    def is_complete(self) -> bool:
        """A few questions that a model refuses must not keep a trial from ever ending."""
        return (
            all(map(self.made, self.batches))
            and bool(self.questions or not self.batches)
            and all(task.rows for task in paced(self.tasks))
            and not outage_in(self.answers)
            and all(map(self.review_of, self.sources))
        )


def _fingerprint(sources: Sequence[Source], setup: Setup) -> str:
    models = (setup.manager, setup.embedder, setup.reranker)
    namespaces = {source.live.owner.namespace for source in sources[:1] if source.live}
    pasts = hashlib.sha256()
    for source in (source for source in sources if not source.live):
        for item in paced(chain([source.name], source.history.messages, source.history.facts)):
            pasts.update(repr(item).encode())
    settings = (setup.max_chars, setup.schema.document, setup.tuning, setup.instructions)
    names = [model and getattr(model, "name", "chosen") for model in models]
    return derive_id("", [*namespaces], pasts.hexdigest(), names, settings)[:8]
