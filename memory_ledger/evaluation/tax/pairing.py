"""Pairs two runs' rows: by id, or by question text and occurrence."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from memory_ledger.base.errors import InputError
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.tax.results import Result, Run
from memory_ledger.language.terms import fold
from memory_ledger.readers.questions import comparable, keyword

_ID_PARTS = re.compile(r"\d+|[^\W\d_]+")
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")


@dataclass
class Pairing:
    pairs: list[tuple[Result, Result]]
    only_baseline: list[Result]
    only_candidate: list[Result]


def pair(baseline: Run, candidate: Run, warnings: list[str]) -> Pairing:
    runs = (baseline, candidate)
    _unify_groups([*baseline.results, *candidate.results])
    pairing = None
    if all(any(result.id for result in run.results) for run in runs):
        pairing = _by_id(baseline, candidate, warnings)
        worded = [both for both in pairing.pairs if both[0].question and both[1].question]
        if 2 * sum(_wording(a) != _wording(b) for a, b in paced(worded)) > len(worded):
            by_text = _by_text(baseline, candidate)
            if 2 * len(by_text.pairs) > len(worded):
                warnings.append(
                    "The same ids hold different questions, so rows were paired by their text."
                )
                pairing = by_text
    if not (pairing and pairing.pairs) and all(
        any(r.question for r in run.results) for run in runs
    ):
        pairing = _by_text(baseline, candidate)
    if pairing is None:
        raise InputError(
            candidate.parameter,
            f"cannot be paired with `{baseline.parameter}`. Both need an `id` column, or both a "
            "`question` column. Rename the columns so.",
        )
    if not pairing.pairs:
        first = [
            f"{r.where} is {(r.id or r.question)[:60]!r}" for r in (run.results[0] for run in runs)
        ]
        raise InputError(
            candidate.parameter,
            f"has no question in common with `{baseline.parameter}`: its {first[1]}, the other's "
            f"{first[0]}. Check that both are runs of the same questions, with the id column named id.",
        )
    return pairing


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


def _needs_scope(run: Run) -> bool:
    """Whether ids start again in each conversation."""
    return len({(r.scope, r.id) for r in run.results}) > len({r.id for r in run.results})


def _by_id(baseline: Run, candidate: Run, warnings: list[str]) -> Pairing:
    left, right = (_keyed_by_id(run, warnings) for run in (baseline, candidate))
    if left.keys() != right.keys():
        # A loose spelling stands for an id only if no other id on either side shares it.
        ours, theirs = _unique_spellings(left), _unique_spellings(right)
        renamed = {theirs[spelling]: key for spelling, key in ours.items() if spelling in theirs}
        right = {renamed.get(key, key): result for key, result in right.items()}
    return _joined(left, right)


def _keyed_by_id(run: Run, warnings: list[str]) -> dict[str, Result]:
    keyed: dict[str, Result] = {}
    scoped = _needs_scope(run)
    for result in paced(run.results):
        if not result.id:
            raise InputError(
                run.parameter, f"{result.where} has no id. Give it one, or delete the row."
            )
        key = f"{result.scope}#{result.id}" if scoped else result.id
        first = keyed.setdefault(key, result)
        if (first.correct, first.question) != (result.correct, result.question):
            raise InputError(
                run.parameter,
                f"{result.where} repeats the id {result.id!r} of {first.where} with another "
                f"{'question' if first.correct == result.correct else 'verdict'}. Keep one of them.",
            )
    if repeats := len(run.results) - len(keyed):
        warnings.append(f"In `{run.parameter}`, repeated rows ({repeats}) were counted once.")
    return keyed


def _unique_spellings(keys: Iterable[str]) -> dict[tuple[str, ...], str]:
    spelt = defaultdict(list)
    for key in paced(keys):
        parts = [
            p.lstrip("0") or "0" for p in _ID_PARTS.findall(fold(key)) if p not in ("q", "question")
        ]
        spelt[tuple(parts)].append(key)
    return {spelling: found[0] for spelling, found in spelt.items() if spelling and len(found) == 1}


def _by_text(baseline: Run, candidate: Run) -> Pairing:
    ours, theirs = ({result.scope for result in run.results} for run in (baseline, candidate))
    scoped = ours <= theirs or theirs <= ours
    return _joined(_keyed_by_text(baseline, scoped), _keyed_by_text(candidate, scoped))


def _keyed_by_text(run: Run, scoped: bool) -> dict[Hashable, Result]:
    seen: Counter[Hashable] = Counter()
    keyed: dict[Hashable, Result] = {}
    for result in paced(run.results):
        if not result.question:
            raise InputError(
                run.parameter, f"{result.where} has no question. Add it, or delete the row."
            )
        key = (result.scope if scoped else "", _wording(result))
        seen[key] += 1
        keyed[key, seen[key]] = result
    return keyed


def _joined[K](left: dict[K, Result], right: dict[K, Result]) -> Pairing:
    return Pairing(
        [(result, right[key]) for key, result in left.items() if key in right],
        [result for key, result in left.items() if key not in right],
        [result for key, result in right.items() if key not in left],
    )
