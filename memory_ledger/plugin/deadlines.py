"""Recall's models are optional, and the answer waits for them, so a hanging one is left behind."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

from memory_ledger.base.errors import ServiceError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Completion, Embedder, LanguageModel, Prompt, Reranker

_QUERY_SECONDS, _BATCH_SECONDS, _RERANK_SECONDS, _COMPLETION_SECONDS = 5, 30, 8, 20


class _AnyModel(Embedder, Reranker, LanguageModel, Protocol): ...


@dataclass(frozen=True)
class Hurried:
    model: _AnyModel

    @property
    def name(self) -> str:
        return self.model.name

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        seconds = _QUERY_SECONDS if len(texts) == 1 else _BATCH_SECONDS
        return _within(seconds, lambda: self.model.embed(texts))

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        return _within(_RERANK_SECONDS, lambda: self.model.score(query, texts))

    def complete(self, prompt: Prompt) -> Completion:
        return _within(_COMPLETION_SECONDS, lambda: self.model.complete(prompt))


def _within[T](seconds: int, work: Callable[[], T]) -> T:
    pool = ThreadPoolExecutor(1)
    try:
        return pool.submit(work).result(seconds)
    except TimeoutError:
        raise ServiceError(Message("plugin.model_too_slow", seconds=seconds)) from None
    finally:
        pool.shutdown(wait=False)
