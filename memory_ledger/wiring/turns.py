"""Sets of turns, told apart by the way that each branching node goes.

Twenty If/Else nodes in a row make a million kinds of turn, so a set is a decision diagram.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

_MOST_STEPS = 3_000_000


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Turns:
    """It has `&`, `|` and `<=`, as a set does. Equal sets are the same object."""

    fork: float = math.inf
    ways: tuple["Turns", ...] = ()
    diagram: "Diagram | None" = None

    def __and__(self, other: "Turns") -> "Turns":
        return _combined(NEVER, self, other)

    def __or__(self, other: "Turns") -> "Turns":
        return _combined(ALWAYS, self, other)

    def __le__(self, other: "Turns") -> bool:
        return self & other is self

    def __bool__(self) -> bool:
        return self is not NEVER


NEVER, ALWAYS = Turns(), Turns()


def union(sets: Iterable[Turns]) -> Turns:
    return reduce(Turns.__or__, sets, NEVER)


class Diagram:
    """Makes the sets of one chatflow, and bounds the work that they take."""

    def __init__(self) -> None:
        self._sets: dict[tuple[float, tuple[Turns, ...]], Turns] = {}
        self._known: dict[tuple[Turns, Turns, Turns], Turns] = {}
        self._steps = 0

    def forking(self, fork: float, ways: tuple[Turns, ...]) -> Turns:
        """The set that is each of these, when that branching node goes that way."""
        if len(set(ways)) == 1:
            return ways[0]
        return self._sets.setdefault((fork, ways), Turns(fork, ways, self))

    def combined(self, decisive: Turns, first: Turns, second: Turns) -> Turns:
        if (key := (decisive, first, second)) not in self._known:
            self._steps += len(first.ways) + 8
            if self._steps > _MOST_STEPS:
                raise OverflowError
            others = second.ways if second.fork == first.fork else [second] * len(first.ways)
            ways = (_combined(decisive, *pair) for pair in zip(first.ways, others, strict=True))
            self._known[key] = self.forking(first.fork, tuple(ways))
        return self._known[key]


def _combined(decisive: Turns, one: Turns, other: Turns) -> Turns:
    first, second = (one, other) if one.fork <= other.fork else (other, one)
    if first.diagram and second.diagram:
        return first.diagram.combined(decisive, first, second)
    return decisive if second is decisive else first
