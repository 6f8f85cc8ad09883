"""What the ranking needs to know of every passage, as arrays."""

import numpy as np
from numpy.typing import NDArray

from memory_ledger.language import pack
from memory_ledger.language.terms import terms
from memory_ledger.search.index.passages import Passages
from memory_ledger.search.index.postings import (
    FIRST_PERSON,
    Floats,
    Ints,
    Mask,
    Postings,
    spread,
)

TIMES_WORTH_COUNTING = 3
"""Words that were said more often are a routine, and count once."""
_FIRST_PERSON = [FIRST_PERSON, *terms(" ".join(pack.words("first_person")))]
_TIME_WORDS = terms(" ".join(pack.words("time")))


class Columns:
    """Turn passages as arrays, rearranged so that each session's passages are adjacent."""

    def __init__(self, passages: Passages, links: Ints, postings: Postings) -> None:
        given = passages.columns()
        self.order = order = np.argsort(given["session"], kind="stable")
        """From a place in these arrays to the passage's number in the index; `place` goes back."""
        self.place = np.empty_like(order)
        self.place[order] = np.arange(len(order))
        of = {name: column[order] for name, column in given.items()}
        opens = np.diff(of["session"], prepend=-1) != 0
        self.session, starts = np.cumsum(opens, dtype=np.int32) - 1, np.flatnonzero(opens)
        self.first = starts[self.session]
        """Where the passage's session starts, and where it ends."""
        self.last = np.append(starts[1:], len(order))[self.session] - 1
        self.time = of["time"]
        self.log_length: Floats = np.log(((of["end"] - of["start"]).astype(np.float32) + 20) / 150)
        self.tokens: Floats = postings.lengths[order].astype(np.float32)
        self.speaker = of["speaker"].astype(np.int32)
        self.is_assistant = of["is_assistant"].astype(bool)
        self.asks = of["asks"].astype(bool)
        self.first_person = postings.holding_any(_FIRST_PERSON)[order]
        self.says_when = postings.holding_any(_TIME_WORDS)[order]
        self.tells_a_wish = of["wish"].astype(bool)
        self.continues = (of["start"] > 0) & ~self.is_assistant
        """It is not the first of a user's message."""
        wording = of["wording"] ^ of["setting"]
        _, self.wording, copies = np.unique(wording, return_inverse=True, return_counts=True)
        self.routine = np.flatnonzero(copies[self.wording] > TIMES_WORTH_COUNTING)
        """The places of the passages that are said again and again."""
        self.new_words = postings.first_uses[order].astype(np.float32)
        """How many of its terms had not come up before."""
        self.exchange = of["exchange"].astype(np.int32)
        """0 for a message that was not stored as part of a chatbot's exchange."""
        facts, firsts, sizes = links.T
        self.link_facts = np.repeat(facts, sizes)
        self.link_places = self.place[spread(firsts, sizes)]
        """Pairs of a fact and a passage of one of its source turns."""

    def window_sum(self, values: Floats, radius: int) -> Floats:
        """Each passage's value plus its neighbours' in the same session."""
        totals = values.copy()
        for step in range(1, radius + 1):
            together = self.session[step:] == self.session[:-step]
            totals[step:] += values[:-step] * together
            totals[:-step] += values[step:] * together
        return totals

    def of_questions(self, values: Floats | Mask) -> Floats:
        """For each passage that follows a question in its session, that question's value."""
        shifted: Floats = np.zeros(len(values), np.float32)
        shifted[1:] = (values * self.asks)[:-1] * (self.session[1:] == self.session[:-1])
        return shifted

    def lend(self, values: Floats, of_facts: Floats) -> Floats:
        """Raises each passage's value, in place, to that of the best fact drawn from it."""
        np.maximum.at(values, self.link_places, of_facts[self.link_facts])
        return values

    def around(
        self, places: NDArray[np.intp], radius: int, *, same_exchange: bool = False
    ) -> NDArray[np.intp]:
        """The places within `radius` of each of `places` in its session, repeats included."""
        centres = places[:, None]
        near = centres + np.arange(-radius, radius + 1)
        inside = (near >= self.first[centres]) & (near <= self.last[centres])
        if same_exchange:
            inside &= self.exchange.take(near, mode="clip") == self.exchange[centres]
        return np.asarray(near[inside])

    def sources_of(self, facts: NDArray[np.integer]) -> NDArray[np.intp]:
        facts = np.unique(facts)
        first, after = (self.link_facts.searchsorted(facts, side) for side in ("left", "right"))
        return self.link_places[spread(first, after - first)]
