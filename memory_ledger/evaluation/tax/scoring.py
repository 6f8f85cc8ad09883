"""Compares every arm with the baseline, model by model."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from memory_ledger.evaluation.tax.pairing import Pairing, pair
from memory_ledger.evaluation.tax.results import Result, Run
from memory_ledger.evaluation.tax.statistics import Counts
from memory_ledger.evaluation.wording import InputWordedError

_USUAL_BASELINES = ("baseline", "raw", "rag", "raw2")
_NO_MEMORY = ("none", "no_memory", "without_memory", "without")
_USUAL_CANDIDATES = ("candidate", "both", "memory", "with_memory")
_LEANEST = ("both", "index_none")  # of arms that all have memory
_MAX_RUNS = 60


@dataclass
class Comparison:
    baseline: Run
    candidate: Run
    pairing: Pairing

    @cached_property
    def counts(self) -> Counts:
        return _counted(self.pairing.pairs)

    @property
    def dead_arms(self) -> list[str]:
        """Arms whose planted fact did not come back: their memory is not being read at all."""
        runs = (self.baseline, self.candidate)
        return [run.arm for run in runs if not all(canary.correct for canary in run.canaries)]

    @property
    def verdict(self) -> str:
        return "invalid" if self.dead_arms or self.broken_runs else self.counts.verdict

    @property
    def broken_runs(self) -> list[Run]:
        """Runs that are mostly errors: they measure an outage."""
        runs = (self.baseline, self.candidate)
        return [run for run in runs if 2 * sum(r.failed for r in run.results) > len(run.results)]

    @property
    def taxed(self) -> list[tuple[Result, Result]]:
        return [(a, b) for a, b in self.pairing.pairs if a.correct and not b.correct]

    def split(self, label: Callable[[Result], str]) -> dict[str, Counts]:
        pairs = defaultdict(list)
        for a, b in self.pairing.pairs:
            pairs[label(a) or label(b)].append((a, b))
        return {name: _counted(pairs[name]) for name in sorted(pairs)}

    @property
    def groups(self) -> dict[str, Counts]:
        groups = self.split(lambda result: result.group)
        return groups if any(groups) else {}


def _counted(pairs: Sequence[tuple[Result, Result]]) -> Counts:
    return Counts.of(
        ((a.correct, b.correct) for a, b in pairs), (a.user or b.user for a, b in pairs)
    )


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
    parameter = runs[0].parameter if runs else "rows"
    runs = [run for run in runs if run.results]
    arms = list(dict.fromkeys(run.arm for run in runs))
    if len(arms) < 2 or len(runs) > _MAX_RUNS:
        key = "one_arm" if len(arms) < 2 else "too_many_runs"
        raise InputWordedError(parameter, key, runs=len(runs), most=_MAX_RUNS)
    baseline, candidate = _headline_arms(arms, baseline_arm, candidate_arm)
    comparisons = [
        Comparison(base, run, pair(base, run, warnings))
        for run in sorted(runs, key=lambda run: run.arm != candidate)
        for base in runs
        if base.arm == baseline != run.arm and base.model in (run.model, "")
    ]
    if not comparisons or comparisons[0].candidate.arm != candidate:
        raise InputWordedError(parameter, "no_shared_model", baseline=baseline, candidate=candidate)
    changes = []
    for arm in arms:
        first, *others = [run for run in runs if run.arm == arm]
        changes += [Comparison(first, other, pair(first, other, warnings)) for other in others]
    return Score(runs, comparisons, changes)


def _headline_arms(arms: list[str], baseline: str, candidate: str) -> tuple[str, str]:
    """In whatever order they come, the arm with less memory is the baseline."""
    candidate = candidate and _named("candidate_arm", candidate, arms)
    others = [arm for arm in arms if arm != candidate]
    bare = _among(others, _NO_MEMORY)
    if baseline:
        baseline = _named("baseline_arm", baseline, others)
    elif bare and len(arms) == 2:
        baseline = bare[0]
    else:
        rich = [*_among(others, _USUAL_CANDIDATES), *(a for a in others if a.startswith("index_"))]
        plain = [arm for arm in others if arm not in rich]
        baseline = [
            *_among(others, _USUAL_BASELINES),
            *bare,
            *plain,
            *_among(others, _LEANEST),
            *others,
        ][0]
    rest = sorted((arm for arm in arms if arm != baseline), key=lambda arm: arm in bare)
    return baseline, candidate or [*_among(rest, _USUAL_CANDIDATES), *rest][0]


def _among(arms: Sequence[str], words: Sequence[str]) -> list[str]:
    spelt = {arm: re.sub("[ -]", "_", arm.lower()).removesuffix("_correct") for arm in arms}
    return [arm for word in words for arm in arms if spelt[arm] == word]


def _named(parameter: str, named: str, arms: list[str]) -> str:
    if found := [arm for arm in arms if arm.lower() == named.lower()]:
        return found[0]
    raise InputWordedError(parameter, "no_such_arm", known=", ".join(arms), given=named)
