"""The search index of one user: passages of turns, and facts that point at them."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from functools import reduce
from typing import cast

import numpy as np
from numpy.typing import NDArray

from memory_ledger.base.pacing import paced
from memory_ledger.language.periods import Period
from memory_ledger.log.records import Fact, Passage, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.index.columns import Columns
from memory_ledger.search.index.passages import Passages
from memory_ledger.search.index.postings import (
    Postings,
    Vocabulary,
)
from memory_ledger.search.index.speakers import Speakers
from memory_ledger.search.index.term_vectors import TermVectors
from memory_ledger.search.index.word_vectors import WordVectors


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
