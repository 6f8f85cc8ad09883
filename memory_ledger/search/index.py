"""The search index of one user: passages of turns, and facts that point at them."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import reduce
from typing import cast

import numpy as np
from numpy.typing import NDArray

from memory_ledger.base.pacing import paced
from memory_ledger.language import pack
from memory_ledger.language.periods import Period
from memory_ledger.language.terms import terms
from memory_ledger.log.records import Fact, Passage, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.passages import Passages
from memory_ledger.search.postings import (
    FIRST_PERSON,
    Floats,
    Ints,
    Mask,
    Postings,
    Vocabulary,
    spread,
)
from memory_ledger.search.speakers import Speakers
from memory_ledger.search.term_vectors import TermVectors
from memory_ledger.search.word_vectors import WordVectors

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


class SearchIndex:
    def __init__(self) -> None:
        self.vocabulary = Vocabulary()
        self.passages = Passages()
        self.facts: list[Passage] = []
        self.fact_times = array("q")
        self.is_cue = array("b")
        self.passage_terms = Postings(self.vocabulary)
        self.fact_terms = Postings(self.vocabulary)
        self.speakers = Speakers()
        self.numbers: dict[str, range] = {}
        """By entry id, its numbers among `passages` or among `facts`."""
        self._seen = 0
        self._links = array("i")  # a fact, its source's first passage, and how many that has
        self._events: dict[str, list[int]] = {}  # by day or month, the facts with that date
        self._columns: Columns | None = None
        self._term_vectors: TermVectors | None = None

    @property
    def weight(self) -> int:
        parts = (self.passages, self.passage_terms, self.fact_terms, self._term_vectors)
        own = 130 * len(self.vocabulary.numbers) + 90 * len(self.passages) + 150 * len(self.numbers)
        return own + 150 * len(self.facts) + sum(each.weight for each in parts if each is not None)

    def catch_up(self, state: MemoryState) -> None:
        if not (new := state.entries[self._seen :]):
            return
        passages: list[str] = []
        facts: list[str] = []
        for entry in paced(new):
            if isinstance(entry, Turn):
                passages += self._add_turn(entry)
            else:
                self._add_fact(entry)
                facts.append(" ".join([entry.text, entry.topic, *entry.questions]))
        self.passage_terms.extend(passages)
        self.fact_terms.extend(facts)
        self._seen, self._columns = self._seen + len(new), None

    def _add_turn(self, turn: Turn) -> list[str]:
        first = len(self.passages)
        searched = self.passages.add(turn, self.speakers.note(turn.name, turn.text))
        self.numbers[turn.id] = range(first, len(self.passages))
        return searched

    def _add_fact(self, fact: Fact) -> None:
        number = len(self.facts)
        self.facts.append(Passage(fact, 0, len(fact.text)))
        self.fact_times.append(fact.time)
        self.is_cue.append(fact.cue)
        if fact.on:
            self._events.setdefault(fact.on, []).append(number)
        for source in fact.sources:
            held = self.numbers.get(source, range(0))
            is_turn = held and held.stop <= len(self.passages)
            if is_turn and self.passages[held.start].entry.id == source:
                self._links.extend((number, held.start, len(held)))
        self.numbers[fact.id] = range(number, number + 1)

    def events_in(self, period: Period) -> NDArray[np.intp]:
        """The facts whose own date is in the period, whenever they were told."""
        held = (numbers for date, numbers in self._events.items() if period.holds_event(date))
        return np.array([number for numbers in held for number in numbers], np.intp)

    def events_on(self, day: str) -> list[Fact]:
        return [cast(Fact, self.facts[number].entry) for number in self._events.get(day, ())]

    def number_of(self, passage: Passage) -> int:
        """Among `passages`, or among `facts`."""
        numbers = self.numbers[passage.entry.id]
        return numbers[
            bisect_right(numbers[1:], passage.start, key=lambda n: self.passages[n].start)
        ]

    def place_of(self, passage: Passage) -> int:
        return int(self.columns.place[self.number_of(passage)])

    def passage_at(self, place: int) -> Passage:
        return self.passages[int(self.columns.order[place])]

    def holding_all(self, words: Sequence[str]) -> NDArray[np.intp]:
        """The places of the passages that hold each of these terms."""
        found = self.passage_terms.occurrences(words)
        return self.columns.place[reduce(np.intersect1d, found) if found else []]

    def term_vectors(self, table: WordVectors) -> TermVectors:
        self._term_vectors = self._term_vectors or TermVectors(table, self.passage_terms)
        self._term_vectors.catch_up()
        return self._term_vectors

    @property
    def columns(self) -> Columns:
        if self._columns is None:
            links = np.array(self._links).reshape(-1, 3)
            self._columns = Columns(self.passages, links, self.passage_terms)
        return self._columns
