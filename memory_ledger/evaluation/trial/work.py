"""A trial's work, kept as rows, and the models that it pays for."""

import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from memory_ledger.base.deadlines import within
from memory_ledger.base.errors import ServiceError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Completion, Embedder, LanguageModel, Prompt, Reranker
from memory_ledger.base.replies import without_reasoning
from memory_ledger.evaluation.results_file import Key, Row, key_of, unpacked
from memory_ledger.evaluation.wording import ReportWording

PROMPTS = yaml.load(Path(__file__).with_name("prompts.yaml").read_bytes(), yaml.CSafeLoader)
_RATE_LIMIT = re.compile(r"\b429\b|rate.?limit|too many requests|overloaded", re.IGNORECASE)
_WAITS, _WAITS_AT_A_RATE_LIMIT = (1,), (1, 3, 10, 30)  # seconds before each further try


class Work:
    """Each piece is a row as soon as it is done, so that a trial can be taken up again."""

    def __init__(self, seed: str, language: str) -> None:
        self.seed, self.worded = seed, ReportWording(language).of
        """A row holds an error as text, so it is put into the report's language first."""
        self.on_row: Callable[[Row], None] = lambda _row: None
        self.take_over(())

    def take_over(self, previous: Iterable[Row]) -> None:
        self.rows = unpacked(previous)
        self.paid = {call["job"]: call for call in self.records("call") if "job" in call}
        """By job, the calls that have a usable reply."""

    def add(self, row: Row) -> None:
        self.rows[key_of(row)] = row = row | {"trial": self.seed}
        self.on_row(row)

    def record(self, kind: str, key: str, /, **values: object) -> None:
        self.add({"record": kind, "key": key, **values})

    def recorded(self, kind: str, key: str) -> Row:
        return self.rows.get((kind, key), {})

    def records(self, kind: str) -> list[Row]:
        return [row for row in list(self.rows.values()) if row.get("record") == kind]


class OutageError(ServiceError):
    """A model gave no usable reply. That says nothing about the memory, so it is never a result."""

    def __init__(self, role: str, name: str, cause: object) -> None:
        super().__init__(cause)
        self.row = {"outage": role, "culprit": name, "error": cause}


@dataclass
class Meter:
    """A language model at one piece of work. Every call becomes a row, so that the costs count it,
    and so that work which is taken up again gets its replies from there and not from the model."""

    work: Work
    model: LanguageModel
    role: str
    job: str
    timeout: float
    mask: Callable[[str], str] = str
    answer: Key = ()
    """The row that the work leads to."""
    used: list[Row] = field(default_factory=list)
    failure: OutageError | None = None
    """Kept, since memory goes on through a model's failure, and a trial must not."""

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def cost(self) -> Row:
        columns = ("input_tokens", "output_tokens", "seconds")
        totals = {column: round(sum(call[column] for call in self.used), 3) for column in columns}
        return {"model_calls": len(self.used)} | totals

    def unpaid(self, calls: int = 1) -> int:
        return sum(f"{self.job}.{n}" not in self.work.paid for n in range(calls))

    def ask(self, prompt: Prompt) -> str:
        return without_reasoning(self.complete(prompt).text)

    def complete(self, prompt: Prompt) -> Completion:
        if self.failure:
            raise self.failure
        job = f"{self.job}.{len(self.used)}"
        try:
            call = self.work.paid.get(job) or within(self.timeout, lambda: self._call(job, prompt))
        except (ServiceError, TimeoutError) as error:
            self.failure = OutageError(self.role, self.name, error)
            raise self.failure from None
        self.used.append(call)
        return Completion(call["reply"], call["input_tokens"], call["output_tokens"])

    def _call(self, job: str, prompt: Prompt, tried: int = 0) -> Row:
        call = {"record": "call", "key": secrets.token_hex(6), "role": self.role, "of": self.answer}
        started = time.monotonic()
        try:
            reply = self.model.complete(prompt)
        except ServiceError as error:
            self.work.add(call | {"failed": True})
            waits = _WAITS_AT_A_RATE_LIMIT if _RATE_LIMIT.search(str(error)) else _WAITS
            if tried >= len(waits):
                raise
            time.sleep(waits[tried])
            return self._call(job, prompt, tried + 1)
        paid: Row = call | {"job": job, "seconds": time.monotonic() - started}
        paid |= {"input_tokens": reply.input_tokens, "output_tokens": reply.output_tokens}
        self.work.paid[job] = paid | {"reply": self.mask(reply.text)}
        self.work.add(self.work.paid[job])
        return paid | {"reply": reply.text}

    def rejected(self, reply: str) -> OutageError:
        """The last reply was no verdict. It stays in the costs, and a later run asks again."""
        call = dict(self.work.paid.pop(self.used[-1]["job"]))
        del call["job"], call["reply"]
        self.work.add(call)
        cause = Message("evaluation.no_verdict_given", reply=self.mask(reply)[:60])
        return OutageError(self.role, self.name, cause)


@dataclass
class SearchModels:
    """The embedding and rerank models. The arms share their replies, so each is paid for once."""

    work: Work
    embedder: Embedder | None
    reranker: Reranker | None
    _replies: dict[object, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.embedder.name if self.embedder else ""

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        if self.embedder and (new := [text for text in texts if text not in self._replies]):
            with self._watching("embedding"):
                if len(vectors := self.embedder.embed(new)) != len(new):
                    raise ServiceError(Message("evaluation.vectors_missing"))
            self._replies |= {t: np.array(v, np.float32) for t, v in zip(new, vectors, strict=True)}
        return [self._replies[text].tolist() for text in texts]

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        if self.reranker and (query, *texts) not in self._replies:
            with self._watching("rerank"):
                self._replies[query, *texts] = self.reranker.score(query, texts)
        return list(self._replies[query, *texts])

    @contextmanager
    def _watching(self, role: str) -> Iterator[None]:
        """The search goes on without a model that fails, and the report must say so."""
        try:
            yield
        except ServiceError as error:
            if not self.work.recorded("search_failure", role):
                self.work.record("search_failure", role, error=self.work.worded(error))
            raise
