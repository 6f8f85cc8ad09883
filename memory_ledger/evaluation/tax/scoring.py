"""Compares every arm with the baseline, model by model."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from memory_ledger.base.errors import InputError
from memory_ledger.evaluation.tax.pairing import Pairing, pair
from memory_ledger.evaluation.tax.results import Result, Run
from memory_ledger.evaluation.tax.statistics import Counts

_USUAL_BASELINES = ("baseline", "raw", "rag")
_USUAL_CANDIDATES = ("candidate", "both", "memory")
_MAX_RUNS = 60


@dataclass
class Comparison:
    baseline: Run
    candidate: Run
    pairing: Pairing

    @cached_property
    def counts(self) -> Counts:
        return Counts.of((a.correct, b.correct) for a, b in self.pairing.pairs)

    @property
    def dead_arms(self) -> list[str]:
        """Arms whose planted fact did not come back: their memory is not being read at all."""
        runs = (self.baseline, self.candidate)
        return [run.arm for run in runs if not all(canary.correct for canary in run.canaries)]

    @property
    def verdict(self) -> str:
        return "invalid" if self.dead_arms else self.counts.verdict

    @property
    def taxed(self) -> list[tuple[Result, Result]]:
        return [(a, b) for a, b in self.pairing.pairs if a.correct and not b.correct]

    def split(self, label: Callable[[Result], str]) -> dict[str, Counts]:
        verdicts = defaultdict(list)
        for a, b in self.pairing.pairs:
            verdicts[label(a) or label(b)].append((a.correct, b.correct))
        return {name: Counts.of(verdicts[name]) for name in sorted(verdicts)}

    @property
    def groups(self) -> dict[str, Counts]:
        groups = self.split(lambda result: result.group)
        return groups if any(groups) else {}


@dataclass
class Score:
    runs: list[Run]
    comparisons: list[Comparison]
    """The headline comparison comes first."""
    model_changes: list[Comparison]
    """Each arm under its first model against the same arm under another."""

    @property
    def headline(self) -> Comparison:
        return self.comparisons[0]


def score(
    runs: list[Run], warnings: list[str], baseline_arm: str = "", candidate_arm: str = ""
) -> Score:
    runs = [run for run in runs if run.results]
    arms = list(dict.fromkeys(run.arm for run in runs))
    if len(arms) < 2 or len(runs) > _MAX_RUNS:
        raise InputError(
            "rows",
            f"has {len(arms)} arm(s) in {len(runs)} run(s), and scoring takes 2 to {_MAX_RUNS}. Name "
            "each row's arm in an `arm` column, or give each arm a column of verdicts.",
        )
    baseline = _arm("baseline_arm", baseline_arm, arms, _USUAL_BASELINES)
    candidate = _arm(
        "candidate_arm", candidate_arm, [a for a in arms if a != baseline], _USUAL_CANDIDATES
    )
    comparisons = [
        Comparison(base, run, pair(base, run, warnings))
        for run in sorted(runs, key=lambda run: run.arm != candidate)
        for base in runs
        if base.arm == baseline != run.arm and base.model in (run.model, "")
    ]
    if not comparisons or comparisons[0].candidate.arm != candidate:
        raise InputError(
            "rows", f"has no model that answered under both {baseline!r} and {candidate!r}."
        )
    changes = []
    for arm in arms:
        first, *others = [run for run in runs if run.arm == arm]
        changes += [Comparison(first, other, pair(first, other, warnings)) for other in others]
    return Score(runs, comparisons, changes)


def _arm(parameter: str, named: str, arms: list[str], usual: Sequence[str]) -> str:
    if not named:
        likely = (
            arm
            for word in usual
            for arm in arms
            if word in (arm.lower(), arm.lower().removesuffix("_correct"))
        )
        return next(likely, arms[0])
    if found := [arm for arm in arms if arm.lower() == named.lower()]:
        return found[0]
    raise InputError(parameter, f"must be one of {', '.join(arms)}, not {named!r}.")
