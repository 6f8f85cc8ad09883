"""The models of a trial, watched: what they cost, and whether they failed."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from memory_ledger.base.errors import ServiceError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Completion, Embedder, LanguageModel, Prompt, Reranker

_RETRY_AFTER_SECONDS = 1


class OutageError(ServiceError):
    """A model gave no usable reply. That says nothing about the memory, so it is never a result."""

    def __init__(self, role: str, name: str, cause: object) -> None:
        super().__init__(str(cause))
        self.role, self.name, self.cause = role, name, cause


@dataclass
class Meter:
    """A language model that counts what it is used for, and tries a failed call once more."""

    model: LanguageModel
    role: str
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    reply: str = ""
    """The latest."""
    failure: OutageError | None = None

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def complete(self, prompt: Prompt) -> Completion:
        try:
            completion = self.model.complete(prompt)
        except ServiceError:
            time.sleep(_RETRY_AFTER_SECONDS)
            try:
                completion = self.model.complete(prompt)
            except ServiceError as error:
                self.failure = self.outage(error)
                raise self.failure from None
        self.calls, self.reply = self.calls + 1, completion.text
        self.input_tokens += completion.input_tokens
        self.output_tokens += completion.output_tokens
        return completion

    def outage(self, cause: object) -> OutageError:
        return OutageError(self.role, self.name, cause)

    def check(self) -> None:
        """A chat goes on through a model's failure; a trial that did would report it as a tax."""
        if self.failure:
            raise self.failure


@dataclass
class SearchModels:
    """The embedding and rerank models. The arms share their replies, so each is paid for once."""

    embedder: Embedder | None
    reranker: Reranker | None
    on_failure: Callable[[str, ServiceError], None]
    _replies: dict[object, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.embedder.name if self.embedder else ""

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        if self.embedder and (new := [text for text in texts if text not in self._replies]):
            try:
                vectors = self.embedder.embed(new)
                if len(vectors) != len(new):
                    raise ServiceError(Message("evaluation.vectors_missing"))
            except ServiceError as error:
                self.on_failure("embedding", error)
                raise
            self._replies |= {t: np.array(v, np.float32) for t, v in zip(new, vectors, strict=True)}
        return [self._replies[text].tolist() for text in texts]

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        if self.reranker and (query, *texts) not in self._replies:
            try:
                self._replies[query, *texts] = self.reranker.score(query, texts)
            except ServiceError as error:
                self.on_failure("rerank", error)
                raise
        return list(self._replies[query, *texts])

    def options(self) -> dict[str, Any]:
        """For `recall`."""
        return {"embedder": self.embedder and self, "reranker": self.reranker and self}
