"""Paired counts and what they prove. Only the questions on which two runs differ carry evidence."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

import numpy as np

from memory_ledger.base.pacing import paced

OUTCOMES = ("both_correct", "benefit", "tax", "both_wrong")
ALPHA = 0.05
_Z_ALPHA, _Z_POWER = 1.96, 0.8416  # two-sided 5%, and 80% power
_SMALLEST_GAP_WORTH_FINDING = 0.05
_USUAL_DISAGREEMENT = 0.1


@dataclass(frozen=True)
class Counts:
    both_correct: int
    benefit: int
    tax: int
    both_wrong: int
    users: tuple[tuple[int, int], ...] = ()
    """Each user's (questions, net), if there are several users and some share their questions' luck."""

    @classmethod
    def of(cls, verdicts: Iterable[tuple[bool, bool]], users: Iterable[Hashable] = ()) -> "Counts":
        """From (baseline is right, candidate is right) pairs, and whom each question is about."""
        seen, asked, net = Counter[Hashable](), Counter[Hashable](), Counter[Hashable]()
        for (before, after), user in paced(zip_longest(verdicts, users)):
            seen[before, after] += 1
            asked[user] += 1
            net[user] += after - before
        shared = tuple((asked[user], net[user]) for user in asked if 1 < len(asked) < seen.total())
        return cls(
            seen[True, True], seen[False, True], seen[True, False], seen[False, False], shared
        )

    @property
    def outcomes(self) -> tuple[int, int, int, int]:
        return self.both_correct, self.benefit, self.tax, self.both_wrong

    @property
    def n(self) -> int:
        return sum(self.outcomes)

    @property
    def net(self) -> int:
        return self.benefit - self.tax

    @property
    def points(self) -> float:
        return 100 * self.net / self.n

    @property
    def baseline_accuracy(self) -> float:
        return 100 * (self.both_correct + self.tax) / self.n

    @property
    def candidate_accuracy(self) -> float:
        return 100 * (self.both_correct + self.benefit) / self.n

    @cached_property
    def p_value(self) -> float:
        """McNemar's exact test, two-sided; or the t test across users, if that is less sure."""
        exact = min(1.0, 2 * _at_most(min(self.benefit, self.tax), self.benefit + self.tax))
        if not (error := self._error_across_users):
            return exact
        freedom, t = len(self.users) - 1, self.net / self.n / error
        return max(exact, _Beta(freedom / 2, 0.5).below(freedom / (freedom + t**2)))

    @property
    def p_written(self) -> str:
        return f"{self.p_value:.2g}" if self.p_value >= 0.001 else "<0.001"

    @cached_property
    def _error_across_users(self) -> float:
        """The cluster-robust standard error of net / n: users, not questions, are the sample."""
        count = len(self.users)
        squares = sum((net - asked * self.net / self.n) ** 2 for asked, net in self.users)
        return math.sqrt(squares * count / (count - 1)) / self.n if count else 0.0

    @cached_property
    def interval(self) -> tuple[float, float]:
        """95% for net, in points: at each end, the wider of two intervals.

        Clopper-Pearson on the differing questions agrees with the test, but takes their number as
        fixed. Bonett and Price's interval allows for that number being chance too. Where questions
        share users, the t interval across users is a third.
        """
        differing = self.benefit + self.tax
        if not differing:  # bound how often they could differ instead
            bound = 100 * (1 - (ALPHA / 2) ** (1 / self.n))
            return -bound, bound
        exact_low = differing / self.n * (1 - 2 * _upper_share(self.tax, differing))
        exact_high = differing / self.n * (2 * _upper_share(self.benefit, differing) - 1)
        padded = self.n + 2
        centre = self.net / padded
        margin = _Z_ALPHA * math.sqrt(((differing + 2) / padded - centre**2) / padded)
        low, high = min(exact_low, centre - margin), max(exact_high, centre + margin)
        if error := self._error_across_users:
            freedom = len(self.users) - 1
            margin = error * math.sqrt(freedom / _Beta(freedom / 2, 0.5).quantile(ALPHA) - freedom)
            low, high = min(low, self.net / self.n - margin), max(high, self.net / self.n + margin)
        return 100 * max(low, -1), 100 * min(high, 1)

    @property
    def verdict(self) -> str:
        return "inconclusive" if self.p_value >= ALPHA else "helps" if self.net > 0 else "hurts"

    @property
    def gap_to_find(self) -> float:
        return max(abs(self.net) / self.n, _SMALLEST_GAP_WORTH_FINDING)

    @property
    def questions_needed(self) -> int:
        """To show a gap of `gap_to_find` four times in five (Connor's formula), rounded up to ten."""
        gap, differ = self.gap_to_find, max((self.benefit + self.tax) / self.n, _USUAL_DISAGREEMENT)
        spread = _Z_ALPHA * math.sqrt(differ) + _Z_POWER * math.sqrt(differ - gap**2)
        design_effect = max(1, self.n * self._error_across_users**2 / differ)
        return 10 * math.ceil(design_effect * ((spread / gap) ** 2 + 2 / gap) / 10)


class _Beta:
    """The beta distribution, of which Student's t and Clopper and Pearson's bounds are cases.

    It is summed over the angle whose sin² is the share, where its density has no pole.
    """

    def __init__(self, a: float, b: float) -> None:
        angles = np.linspace(0, math.pi / 2, 20_001)
        middles = (angles[1:] + angles[:-1]) / 2
        logs = (2 * a - 1) * np.log(np.sin(middles)) + (2 * b - 1) * np.log(np.cos(middles))
        area = np.concatenate([[0], np.cumsum(np.exp(logs - logs.max()))])
        self._shares, self._below = np.sin(angles) ** 2, area / area[-1]

    def below(self, share: float) -> float:
        return float(np.interp(share, self._shares, self._below))

    def quantile(self, chance: float) -> float:
        return float(np.interp(chance, self._below, self._shares))


def _upper_share(successes: int, trials: int) -> float:
    failures = trials - successes
    return _Beta(successes + 1, failures).quantile(1 - ALPHA / 2) if failures else 1.0


def _at_most(heads: int, tosses: int) -> float:
    """The chance of it, with a fair coin."""
    counts = np.arange(heads)
    log_ways = np.cumsum([0, *(np.log(tosses - counts) - np.log(counts + 1))])
    return float(np.exp(log_ways - tosses * math.log(2)).sum())
