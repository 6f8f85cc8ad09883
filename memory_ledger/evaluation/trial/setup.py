"""What a trial compares, and with which models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from memory_ledger.api.options import DEFAULT_MAX_CHARS
from memory_ledger.api.profiles import ProfileSchema
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.evaluation.results_file import Row
from memory_ledger.evaluation.trial.arms import ARMS, DEFAULT_ARMS, LAYOUT_ARMS, MEMORY_ARMS
from memory_ledger.evaluation.trial.sources import Source


class OutsideArm(Protocol):
    """An arm with a memory of its own, such as a published app. It keeps to its own timeout.

    Its `repr` tells whether it has changed since an earlier run, so it must hold no secret.
    """

    @property
    def takes_canary(self) -> bool: ...

    def ask(self, question: str, plant: str, seconds: float) -> Row:
        """`response`, and any costs. `plant` is a fact to store first. Raises ServiceError."""


def usual_arms(sources: Sequence[Source], make_questions: int, manager: object) -> Sequence[str]:
    """A first run also asks with no memory. Without facts, `both` would pay for `raw` again."""
    if not make_questions:
        return DEFAULT_ARMS
    has_facts = manager or not all(source.needs_facts for source in sources)
    return ("none", *DEFAULT_ARMS) if has_facts else ("none", "raw")


@dataclass
class Setup:
    arms: Sequence[str] = DEFAULT_ARMS
    outside: Mapping[str, OutsideArm] = field(default_factory=dict)
    make_questions: int = 0
    models: Sequence[LanguageModel] = ()
    judge: LanguageModel | None = None
    manager: LanguageModel | None = None
    embedder: Embedder | None = None
    reranker: Reranker | None = None
    tuning: object = None
    """Whatever else changes the results and is not in a model's name, such as a temperature."""
    schema: ProfileSchema = field(default_factory=ProfileSchema)
    max_chars: int = DEFAULT_MAX_CHARS
    workers: int = 4
    timeout: float = 180

    def __post_init__(self) -> None:
        known = (*ARMS, *self.outside)
        if len(set(self.arms)) < 2 or not set(self.arms) <= set(known):
            raise InputError(
                "arms", Message("evaluation.bad_arms", known=known, given=list(self.arms))
            )
        if "raw2" in self.arms and not self.models:
            raise InputError("arms", Message("evaluation.raw2_needs_model"))
        self.arms = list(dict.fromkeys(self.arms))

    @property
    def question_writer(self) -> LanguageModel | None:
        return next(filter(None, (*self.models, self.judge, self.manager)), None)

    @property
    def chosen(self) -> list[str]:
        roles = {
            "answer": self.models,
            "judge": self.judge,
            "manager": self.manager,
            "embedding": self.embedder,
            "rerank": self.reranker,
        }
        return [role for role, model in roles.items() if model]

    @property
    def uses_facts(self) -> bool:
        return any(arm in MEMORY_ARMS for arm in self.arms)

    @property
    def compares_layouts(self) -> bool:
        return any(arm in LAYOUT_ARMS for arm in self.arms)

    @property
    def runs(self) -> list[tuple[str, LanguageModel | None]]:
        """Each arm with each answering model."""
        models: Sequence[LanguageModel | None] = self.models or [None]
        return [(arm, m) for arm in self.arms for m in ([None] if arm in self.outside else models)]

    def takes_canary(self, arm: str) -> bool:
        if arm in self.outside:
            return self.outside[arm].takes_canary
        return arm in MEMORY_ARMS and self.compares_layouts
