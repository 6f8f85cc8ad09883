"""The models that the library can use. Each raises ServiceError when it fails."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

type Prompt = Sequence[tuple[str, str]]
"""(role, text) pairs."""


@dataclass(frozen=True)
class Completion:
    text: str
    input_tokens: int = 0
    output_tokens: int = 0


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Identifies the model, so that vectors of two models are never compared."""

    def embed(self, texts: Sequence[str]) -> list[list[float]]: ...


class Reranker(Protocol):
    def score(self, query: str, texts: Sequence[str]) -> list[float]: ...


class LanguageModel(Protocol):
    @property
    def name(self) -> str: ...

    def complete(self, prompt: Prompt) -> Completion: ...
