"""Two runs side by side, their rows paired by id, or by question text and occurrence."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from memory_ledger.api.files import Result, Run, comparable, keyword
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.tax.statistics import Counts
from memory_ledger.language.spelling import fold

_ID_PARTS = re.compile(r"\d+|[^\W\d_]+")
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")


@dataclass
class Comparison:
    baseline: Run
    candidate: Run
    pairs: list[tuple[Result, Result]]
    only_baseline: list[Result]
    only_candidate: list[Result]

    @cached_property
    def counts(self) -> Counts:
        return _counted(self.pairs)

    @property
    def dead_arms(self) -> list[str]:
        return [run.arm for run in (self.baseline, self.candidate) if not run.is_read]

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
        return [(a, b) for a, b in self.pairs if a.correct and not b.correct]

    @property
    def groups(self) -> dict[str, Counts]:
        pairs = defaultdict(list)
        for a, b in self.pairs:
            pairs[a.group or b.group].append((a, b))
        return {name: _counted(pairs[name]) for name in sorted(pairs)} if any(pairs) else {}


def _counted(pairs: Sequence[tuple[Result, Result]]) -> Counts:
    return Counts.of(
        ((a.correct, b.correct) for a, b in pairs), (a.user or b.user for a, b in pairs)
    )


def compare(baseline: Run, candidate: Run, warnings: list[str]) -> Comparison:
    runs, other = (baseline, candidate), Parameter(baseline.parameter)
    _unify_groups([*baseline.results, *candidate.results])
    paired = None
    if all(any(result.id for result in run.results) for run in runs):
        paired = _by_id(baseline, candidate, warnings)
        worded = [both for both in paired.pairs if both[0].question and both[1].question]
        if 2 * sum(_wording(a) != _wording(b) for a, b in paced(worded)) > len(worded):
            by_text = _by_text(baseline, candidate)
            if 2 * len(by_text.pairs) > len(worded):
                warnings.append(Message("evaluation.paired_by_text"))
                paired = by_text
    if not (paired and paired.pairs) and all(any(r.question for r in run.results) for run in runs):
        paired = _by_text(baseline, candidate)
    if paired is None:
        raise candidate.error("unpairable", other=other)
    if not paired.pairs:
        theirs, own = ((run.results[0].id or run.results[0].question)[:60] for run in runs)
        raise candidate.error("nothing_in_common", other=other, own=own, theirs=theirs)
    return paired


def _unify_groups(results: list[Result]) -> None:
    """Names that differ only in case, width, normal form or a final period take the commonest spelling."""
    spellings: dict[str, str] = {}
    unified = {
        name: spellings.setdefault(keyword(name), name)
        for name, _ in Counter(result.group for result in results).most_common()
    }
    for result in results:
        result.group = unified[result.group]


def _wording(result: Result) -> str:
    return comparable(result.question).casefold().translate(_TYPOGRAPHY)


def _by_id(baseline: Run, candidate: Run, warnings: list[str]) -> Comparison:
    left, right = (_keyed_by_id(run, warnings) for run in (baseline, candidate))
    if left.keys() != right.keys():
        # A loose spelling stands for an id only if no other id on either side shares it.
        ours, theirs = _unique_spellings(left), _unique_spellings(right)
        renamed = {theirs[spelling]: key for spelling, key in ours.items() if spelling in theirs}
        right = {renamed.get(key, key): result for key, result in right.items()}
    return _joined(baseline, candidate, left, right)


def _keyed_by_id(run: Run, warnings: list[str]) -> dict[str, Result]:
    keyed: dict[str, Result] = {}
    # Ids may start again in each conversation.
    scoped = len({(r.scope, r.id) for r in run.results}) > len({r.id for r in run.results})
    for result in paced(run.results):
        if not result.id:
            raise run.error("no_id", where=result.where)
        key = f"{result.scope}#{result.id}" if scoped else result.id
        first = keyed.setdefault(key, result)
        if (first.correct, first.question) != (result.correct, result.question):
            raise run.error("conflict", where=result.where, id=result.id, first=first.where)
    if count := len(run.results) - len(keyed):
        warnings.append(Message("evaluation.repeats", file=Parameter(run.parameter), count=count))
    return keyed


def _unique_spellings(keys: Iterable[str]) -> dict[tuple[str, ...], str]:
    spelt = defaultdict(list)
    for key in paced(keys):
        parts = [
            p.lstrip("0") or "0" for p in _ID_PARTS.findall(fold(key)) if p not in ("q", "question")
        ]
        spelt[tuple(parts)].append(key)
    return {spelling: found[0] for spelling, found in spelt.items() if spelling and len(found) == 1}


def _by_text(baseline: Run, candidate: Run) -> Comparison:
    ours, theirs = ({result.scope for result in run.results} for run in (baseline, candidate))
    scoped = ours <= theirs or theirs <= ours
    left, right = (_keyed_by_text(run, scoped) for run in (baseline, candidate))
    return _joined(baseline, candidate, left, right)


def _keyed_by_text(run: Run, scoped: bool) -> dict[Hashable, Result]:
    seen: Counter[Hashable] = Counter()
    keyed: dict[Hashable, Result] = {}
    for result in paced(run.results):
        if not result.question:
            raise run.error("no_question", where=result.where)
        key = (result.scope if scoped else "", _wording(result))
        seen[key] += 1
        keyed[key, seen[key]] = result
    return keyed


def _joined[K](
    baseline: Run, candidate: Run, left: dict[K, Result], right: dict[K, Result]
) -> Comparison:
    return Comparison(
        baseline,
        candidate,
        [(result, right[key]) for key, result in left.items() if key in right],
        [result for key, result in left.items() if key not in right],
        [result for key, result in right.items() if key not in left],
    )
