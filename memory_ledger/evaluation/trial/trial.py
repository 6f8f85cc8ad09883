"""A trial's work: what there is to do, and the rows of what is done."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import astuple
from itertools import chain
from typing import NamedTuple

from memory_ledger.api.files import Kind, Question, Reading, comparable
from memory_ledger.api.trials import Turn, derive_id
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import LanguageModel
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.results_file import Key, Row, by_key, key_of
from memory_ledger.evaluation.trial import question_batches
from memory_ledger.evaluation.trial.setup import Setup
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.evaluation.trial.subject import canary


class Task(NamedTuple):
    question: Question
    arm: str
    model: LanguageModel | None

    @property
    def key(self) -> Key:
        return self.question.id, self.arm, self.model.name if self.model else ""


class Trial:
    def __init__(
        self, sources: Sequence[Source], setup: Setup, file: Reading | None = None
    ) -> None:
        self.everyone, self.setup, self.file = sources, setup, file
        self.seed = _fingerprint(sources, setup)
        self.canary_fact, self.canary = canary(self.seed)
        self.rows: dict[Key, Row] = {}
        self.on_row: Callable[[Row], None] = lambda _row: None
        has_questions = any(source.history.questions for source in sources)
        self.wanted = 0 if has_questions else setup.make_questions
        self.only_audits = not (has_questions or self.wanted)
        self.batches: list[question_batches.Batch] = []
        self.sources = [s for s in sources if s.history.questions or self.only_audits]

    def resume(self, previous: Sequence[Row] = ()) -> "Trial":
        """Takes over earlier work, if any, and settles whom to ask."""
        if any(row["trial"] != self.seed for row in previous):
            raise InputError("previous", Message("evaluation.another_trial"))
        self.rows = by_key(previous)
        self.rows.pop(("summary", ""), None)
        if self.wanted:
            # Recorded, because stored users come and go while a trial runs.
            by_model = bool(self.setup.question_writer)
            if not self.recorded("sample", key := f"{self.wanted} {by_model}"):
                shares = question_batches.sample(self.everyone, self.wanted, by_model=by_model)
                self.record("sample", key, shares=shares)
            self.batches = question_batches.batches(
                self.everyone, self.recorded("sample", key)["shares"]
            )
            self.sources = list(dict.fromkeys(batch.source for batch in self.batches))
            if not self.batches:
                raise InputError("history", Message("evaluation.nothing_to_ask"))
        return self

    def add(self, row: Row) -> None:
        self.rows[key_of(row)] = row = row | {"trial": self.seed}
        self.on_row(row)

    def record(self, kind: str, key: object, /, **values: object) -> None:
        self.add({"record": kind, "key": str(key), **values})

    def recorded(self, kind: str, key: object) -> Row:
        return self.rows.get((kind, str(key)), {})

    def records(self, kind: str) -> list[Row]:
        return [row for row in list(self.rows.values()) if row.get("record") == kind]

    def batch_key(self, batch: question_batches.Batch) -> str:
        writer = self.setup.question_writer
        return derive_id("", batch.source.name, *batch[1:], writer and writer.name)

    def made(self, batch: question_batches.Batch) -> Row:
        return self.recorded("questions", self.batch_key(batch))

    def questions_of(self, source: Source) -> list[Question]:
        made = (self.made(batch) for batch in self.batches if batch.source is source)
        questions = [
            Question(**fields) for record in made for fields in record.get("questions", ())
        ]
        if self.wanted:  # two batches may hit on the same one
            return list({comparable(q.text): q for q in reversed(questions)}.values())[::-1]
        # With no answer to look at, there is nothing to grade in what was never said.
        is_answered = self.setup.models or self.setup.outside
        return [q for q in source.history.questions if is_answered or q.group != Kind.NEVER_SAID]

    @property
    def questions(self) -> list[Question]:
        return [question for source in self.sources for question in self.questions_of(source)]

    def tasks_of(self, source: Source) -> list[Task]:
        runs = self.setup.runs
        canaries = [Task(self.canary, *run) for run in runs if self.setup.takes_canary(run[0])]
        tasks = [Task(question, *run) for question in self.questions_of(source) for run in runs]
        return canaries + tasks if source is self.sources[0] and not self.only_audits else tasks

    def stamp(self, source: Source, question: Question, arm: str) -> str:
        """Changes with all that a verdict rests on and that the trial's seed leaves out."""
        return derive_id("", source.name, astuple(question), repr(self.setup.outside.get(arm)))[:8]

    def row_of(self, source: Source, task: Task) -> Row:
        """Empty if the task has not been tried as it now stands."""
        row = self.rows.get(task.key, {})
        return row if row.get("asked") == self.stamp(source, task.question, task.arm) else {}

    def is_managed(self, source: Source) -> bool:
        wanted = self.only_audits or self.setup.uses_facts
        return bool(self.setup.manager and source.needs_facts and wanted)

    def audit_key(self, source: Source) -> str:
        return derive_id("", source.name, self.is_managed(source), self.only_audits)

    def audited(self, source: Source) -> Row:
        return self.recorded("audit", self.audit_key(source))

    def reply_key(self, source: Source, turn: Turn) -> str:
        return derive_id("", source.name, turn.id)


def _fingerprint(sources: Sequence[Source], setup: Setup) -> str:
    models = (setup.judge, setup.manager, setup.embedder, setup.reranker)
    namespaces = {source.live.owner.namespace for source in sources[:1] if source.live}
    pasts = hashlib.sha256()
    for source in sources:
        for item in paced(chain([source.name], source.history.messages, source.history.facts)):
            pasts.update(b"" if source.live else repr(item).encode())
    settings = (setup.max_chars, setup.schema.document, setup.tuning)
    names = [model and getattr(model, "name", "chosen") for model in models]
    return derive_id("", [*namespaces], pasts.hexdigest(), names, settings)[:8]
