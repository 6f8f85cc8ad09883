"""What a trial compares, and with which models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from memory_ledger.api.options import DEFAULT_MAX_CHARS
from memory_ledger.api.profiles import ProfileSchema
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.evaluation.results_file import ARMS, LAYOUT_ARMS, MEMORY_ARMS, Row
from memory_ledger.evaluation.trial.sources import Source

_USUALLY_ASKED = 30
_USUALLY_REPLAYED_FREE = 100  # repeats are rare


class OutsideArm(Protocol):
    """An arm with a memory of its own, such as a published app. It keeps to its own timeout.

    Its `repr` tells whether it has changed since an earlier run, so it must hold no secret.
    """

    @property
    def takes_canary(self) -> bool: ...

    def ask(self, question: str, plant: str, seconds: float) -> Row:
        """`response`, and any costs. `plant` is a fact to store first. Raises ServiceError."""


@dataclass
class Setup:
    arms: Sequence[str] = ()
    outside: Mapping[str, OutsideArm] = field(default_factory=dict)
    replay: int | None = None
    make_questions: int = 0
    instructions: str = ""
    """The builder's own system prompt, for a replay."""
    models: Sequence[LanguageModel] = ()
    judge: LanguageModel | None = None
    manager: LanguageModel | None = None
    embedder: Embedder | None = None
    reranker: Reranker | None = None
    tuning: object = None
    """Whatever else changes the results and is not in a model's name, such as a temperature."""
    judge_tuning: object = None
    schema: ProfileSchema = field(default_factory=ProfileSchema)
    max_chars: int = DEFAULT_MAX_CHARS
    language: str = "en"
    workers: int = 4
    timeout: float = 180
    is_in_chat: bool = False
    """There, as on made questions, a trial also asks with no memory."""

    def settle(self, sources: Sequence[Source]) -> None:
        """Decides what the builder left open: whether to replay, and which arms to compare."""
        rivals = list(dict.fromkeys(arm for arm in self.arms if arm != "none"))
        # An outside arm's memory cannot be wound back, and a judge compares only two answers.
        needs_questions = bool(self.outside or (self.models and len(rivals) > 1))
        with_none = self.is_in_chat or self.make_questions
        if self.replay:
            self.make_questions = 0
        elif any(source.history.questions for source in sources):
            self.replay = self.make_questions = 0
        elif self.question_writer and self.make_questions:
            self.replay = 0
        elif self.question_writer and needs_questions and self.replay is None:
            self.replay, self.make_questions = 0, _USUALLY_ASKED
        else:  # a `replay` of 0 asks for the audit alone
            count = self.make_questions or (
                _USUALLY_ASKED if self.models else _USUALLY_REPLAYED_FREE
            )
            self.replay, self.make_questions = count if self.replay is None else 0, 0
        # Without facts, `both` would pay for `raw` again.
        richest = "both" if self.has_facts(sources) else "raw"
        usual = ["none", "raw", richest] if with_none else ["raw", "both"]
        if self.replay:
            if needs_questions:
                raise InputError("arms", Message("evaluation.replay_takes_one"))
            self.arms = ["none", *(rivals or [richest])]
            self.judge = self.judge or next(iter(self.models), None)
        known, given = (*ARMS, *self.outside), list(self.arms or [*usual, *self.outside])
        self.arms = list(dict.fromkeys(given))
        if len(self.arms) < 2 or not set(given) <= set(known):
            raise InputError("arms", Message("evaluation.bad_arms", known=known, given=given))
        if "raw2" in self.arms and not self.models:
            raise InputError("arms", Message("evaluation.raw2_needs_model"))

    def has_facts(self, sources: Sequence[Source]) -> bool:
        return bool(self.manager) or not all(source.needs_facts for source in sources)

    @property
    def wanted(self) -> int:
        """How many messages or questions are to be drawn."""
        return self.replay or self.make_questions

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
            "instructions": self.instructions,
        }
        return [role for role, model in roles.items() if model]

    @property
    def uses_facts(self) -> bool:
        return any(arm in MEMORY_ARMS for arm in self.arms)

    @property
    def compares_layouts(self) -> bool:
        return not self.replay and any(arm in LAYOUT_ARMS for arm in self.arms)

    @property
    def runs(self) -> list[tuple[Sequence[str], LanguageModel | None]]:
        """Each arm with each answering model. A replay takes its arms together."""
        models: Sequence[LanguageModel | None] = self.models or [None]
        if self.replay:
            return [(self.arms, model) for model in models]
        return [([a], m) for a in self.arms for m in ([None] if a in self.outside else models)]

    def takes_canary(self, arm: str) -> bool:
        if arm in self.outside:
            return self.outside[arm].takes_canary
        return arm in MEMORY_ARMS and self.compares_layouts
