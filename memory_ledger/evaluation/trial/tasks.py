"""One question for one arm; or one replayed message for all, whose answers are judged together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from memory_ledger.api.files import Question
from memory_ledger.api.trials import derive_id
from memory_ledger.base.models import LanguageModel
from memory_ledger.evaluation.results_file import Key, Row
from memory_ledger.evaluation.trial.setup import Setup
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.evaluation.trial.work import Meter, Work

_GROUPS_BY_LISTING = {True: "listed", False: "unlisted", "no_fact": "no_fact", None: ""}


@dataclass
class Task:
    work: Work
    setup: Setup
    source: Source
    question: Question
    arms: Sequence[str]
    model: LanguageModel | None
    canary: str = ""
    """A made-up fact, if this only checks that a fact comes back at all."""

    def key(self, arm: str) -> Key:
        return self.question.id, arm, self.model.name if self.model else ""

    def _grounds(self, arm: str) -> str:
        """Changes with all that an answer rests on and that the trial's seed leaves out."""
        outside = self.setup.outside.get(arm)
        return derive_id("", self.source.name, vars(self.question), self.key(arm), repr(outside))

    @cached_property
    def _stamp(self) -> str:
        """Likewise for a verdict, so that another judge grades the answers that are there."""
        judge, answers = self.setup.judge, list(map(self._grounds, self.arms))
        return derive_id("", answers, judge and [judge.name, self.setup.judge_tuning])[:8]

    @property
    def rows(self) -> list[Row]:
        """Empty if the task has not been tried as it now stands."""
        rows = [self.work.rows.get(self.key(arm), {}) for arm in self.arms]
        return rows if all(row.get("asked") == self._stamp for row in rows) else []

    def is_left(self, attempt: str = "") -> bool:
        """What an outage cost another attempt is tried again."""
        return all(row.get("outage") and row.get("attempt") != attempt for row in self.rows)

    @cached_property
    def answerers(self) -> dict[str, Meter]:
        model = self.model
        return {a: self._meter("answer", model, self._grounds(a)) for a in self.arms if model}

    @cached_property
    def judge(self) -> Meter | None:
        is_answered = self.model or self.arms[0] in self.setup.outside
        judge = self.setup.judge if is_answered and not self.canary else None
        return self._meter("judge", judge, self._stamp) if judge else None

    def _meter(self, role: str, model: LanguageModel, job: str) -> Meter:
        mask, answer = self.source.secrets.mask, self.key(self.arms[0])
        return Meter(self.work, model, role, f"{role}{job}", self.setup.timeout, mask, answer)

    def unpaid(self) -> Counter[str]:
        """The most calls that it may still take, by role."""
        ask_twice = ("raw2",) if self.setup.replay else ("raw2", "index_split")
        answers = sum(m.unpaid(2 if arm in ask_twice else 1) for arm, m in self.answerers.items())
        return Counter(answer=answers, judge=self.judge.unpaid(len(self.arms)) if self.judge else 0)

    def outside_answer(self) -> Row:
        """It is kept, in case the judge fails."""
        (arm,) = self.arms
        if not self.work.recorded("outside", key := self._grounds(arm)):
            row = self.setup.outside[arm].ask(self.question.text, self.canary, self.setup.timeout)
            row["response"] = self.source.secrets.mask(row["response"])
            self.work.record("outside", key, row=row, of=self.key(arm))
        return dict(self.work.recorded("outside", key)["row"])

    def record(self, arm: str, result: Row) -> None:
        question, mask = self.question, self.source.secrets.mask
        row: Row = dict(zip(("id", "arm", "model"), self.key(arm), strict=True))
        row |= {"user_id": self.source.name} if self.source.name else {}
        # A sheet of questions has not passed through memory's own masking.
        row |= {"question": mask(question.text), "expected": mask(question.expected)} | result
        row |= {"group": question.group or _GROUPS_BY_LISTING[row.get("listed")]}
        row |= {"canary": True} if self.canary else {}
        self.work.add(row | {"asked": self._stamp})
