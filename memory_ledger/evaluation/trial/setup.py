"""What a trial compares, and with which models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from memory_ledger.base.errors import InputError
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.evaluation.trial.answering import Row
from memory_ledger.evaluation.trial.arms import ARMS, DEFAULT_ARMS
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.search.recall import DEFAULT_MAX_CHARS


class OutsideArm(Protocol):
    """An arm with a memory of its own, such as a published app. It keeps to its own timeout."""

    @property
    def takes_canary(self) -> bool: ...

    def ask(self, question: str, plant: str, seconds: float) -> Row:
        """`response`, and any costs. `plant` is a fact to store first. Raises ServiceError."""


@dataclass
class Setup:
    arms: Sequence[str] = DEFAULT_ARMS
    outside: Mapping[str, OutsideArm] = field(default_factory=dict)
    models: Sequence[LanguageModel] = ()
    judge: LanguageModel | None = None
    manager: LanguageModel | None = None
    embedder: Embedder | None = None
    reranker: Reranker | None = None
    schema: ProfileSchema = field(default_factory=ProfileSchema)
    max_chars: int = DEFAULT_MAX_CHARS
    workers: int = 4
    timeout: float = 180

    def __post_init__(self) -> None:
        known = (*ARMS, *self.outside)
        if len(set(self.arms)) < 2 or not set(self.arms) <= set(known):
            raise InputError(
                "arms", f"must name two or more of {', '.join(known)}, not {', '.join(self.arms)}."
            )
        if "raw2" in self.arms and not self.models:
            raise InputError(
                "arms", "has raw2, whose second round needs an answering model. Choose one."
            )
        self.arms = list(dict.fromkeys(self.arms))
