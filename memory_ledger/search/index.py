"""The search index of one user: passages of turns, and facts that point at them."""

import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from memory_ledger.base.pacing import paced
from memory_ledger.language import pack
from memory_ledger.language.passages import passage_spans
from memory_ledger.language.periods import Period
from memory_ledger.language.terms import terms
from memory_ledger.log.records import Fact, Passage, Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.search.postings import FIRST_PERSON, Floats, Ints, Postings, Vocabulary
from memory_ledger.search.speakers import Speakers
from memory_ledger.search.term_vectors import TermVectors
from memory_ledger.search.word_vectors import WordVectors

_SESSION_GAP_SECONDS = 6 * 3600
_FIRST_PERSON = [FIRST_PERSON, *terms(" ".join(pack.words("first_person")))]
_DEED = pack.pattern("written_deed")
_TIME_WORDS = terms(" ".join(pack.words("time")))


@dataclass(frozen=True)
class Columns:
    """Turn passages as arrays, rearranged so that each session's passages are adjacent."""

    order: NDArray[np.intp]
    """From a place in these arrays to the passage's number in the index."""
    place: NDArray[np.intp]
    session: Ints
    first: NDArray[np.intp]
    """Where the passage's session starts, and where it ends."""
    last: NDArray[np.intp]
    time: NDArray[np.int64]
    chars: Floats
    tokens: Floats
    speaker: Ints
    is_assistant: NDArray[np.bool_]
    asks: NDArray[np.bool_]
    first_person: NDArray[np.bool_]
    says_when: NDArray[np.bool_]
    tells_of_a_deed: NDArray[np.bool_]
    new_words: Floats
    """How many of its terms had not come up before."""
    exchange: Ints
    """0 for a message that was not stored as part of a chatbot's exchange."""
    link_facts: Ints
    """With `link_places`, pairs of a fact and a passage of one of its source turns."""
    link_places: NDArray[np.intp]

    def around(
        self, places: NDArray[np.intp], radius: int, *, same_exchange: bool = False
    ) -> NDArray[np.intp]:
        """The places within `radius` of each of `places` in its session, repeats included."""
        centres = places[:, None]
        spread = centres + np.arange(-radius, radius + 1)
        inside = (spread >= self.first[centres]) & (spread <= self.last[centres])
        if same_exchange:
            inside &= self.exchange.take(spread, mode="clip") == self.exchange[centres]
        return np.asarray(spread[inside])

    def sources_of(self, facts: NDArray[np.integer]) -> NDArray[np.intp]:
        return self.link_places[np.isin(self.link_facts, facts)] if len(facts) else self.order[:0]


class SearchIndex:
    def __init__(self) -> None:
        self.vocabulary = Vocabulary()
        self.passages: list[Passage] = []
        self.facts: list[Passage] = []
        self.fact_times = array("q")
        self.is_cue = array("b")
        self.passage_terms = Postings(self.vocabulary)
        self.fact_terms = Postings(self.vocabulary)
        self.speakers = Speakers()
        self.numbers: dict[str, range] = {}
        """By entry id, its numbers among `passages` or among `facts`."""
        self._seen = 0
        self._sessions: dict[str, tuple[int, int]] = {}  # by chat: session number, last time
        self._rows = array("q")
        self._links = array("i")
        self._events: dict[str, list[int]] = {}  # by day or month, the facts with that date
        self._columns: Columns | None = None
        self._term_vectors: TermVectors | None = None

    @property
    def weight(self) -> int:
        postings = self.passage_terms.weight + self.fact_terms.weight
        words = 180 * len(self.vocabulary) + (
            self._term_vectors.weight if self._term_vectors else 0
        )
        return postings + words + 400 * (len(self.passages) + len(self.facts))

    def catch_up(self, state: MemoryState) -> None:
        for entry in paced(state.entries[self._seen :]):
            if isinstance(entry, Turn):
                self._add_turn(entry)
            else:
                self._add_fact(entry)
            self._seen += 1
            self._columns = None
        self.passage_terms.settle()
        self.fact_terms.settle()

    def _add_turn(self, turn: Turn) -> None:
        first = len(self.passages)
        session, last_time = self._sessions.get(turn.chat, (first, turn.time))
        if abs(turn.time - last_time) > _SESSION_GAP_SECONDS:
            session = first
        self._sessions[turn.chat] = (session, turn.time)
        exchange = zlib.crc32(turn.exchange.encode()) >> 1
        speaker = self.speakers.note(turn.name, turn.text)
        for start, end in passage_spans(turn.text):
            text = turn.text[start:end]
            self.passages.append(Passage(turn, start, end))
            known = len(self.vocabulary.numbers)
            self.passage_terms.add(text)
            traits = (
                turn.role == "assistant",
                "?" in text or "？" in text,
                bool(_DEED.search(text)),
                len(self.vocabulary.numbers) - known,
            )
            self._rows.extend((session, turn.time, end - start, speaker, exchange, *traits))
        self.numbers[turn.id] = range(first, len(self.passages))

    def _add_fact(self, fact: Fact) -> None:
        number = len(self.facts)
        self.facts.append(Passage(fact, 0, len(fact.text)))
        self.fact_times.append(fact.time)
        self.is_cue.append(fact.cue)
        if fact.on:
            self._events.setdefault(fact.on, []).append(number)
        self.fact_terms.add(" ".join([fact.text, fact.topic, *fact.questions]))
        for source in fact.sources:
            for passage in self.numbers.get(source, ()):
                if passage < len(self.passages) and self.passages[passage].entry.id == source:
                    self._links.extend((number, passage))
        self.numbers[fact.id] = range(number, number + 1)

    def events_in(self, period: Period) -> NDArray[np.intp]:
        """The facts whose own date is in the period, whenever they were told."""
        held = (numbers for date, numbers in self._events.items() if period.holds_event(date))
        return np.array([number for numbers in held for number in numbers], np.intp)

    def holding_all(self, words: Sequence[str]) -> NDArray[np.intp]:
        """The places of the passages that hold each of these terms."""
        found = self.passage_terms.occurrences(words)
        return self.columns.place[reduce(np.intersect1d, found) if found else []]

    def term_vectors(self, table: WordVectors) -> TermVectors:
        self._term_vectors = self._term_vectors or TermVectors(table, self.passage_terms)
        self._term_vectors.catch_up()
        return self._term_vectors

    def _holding(self, words: Sequence[str]) -> NDArray[np.bool_]:
        holds = np.zeros(len(self.passages), bool)
        holds[np.concatenate(self.passage_terms.occurrences(words))] = True
        return holds

    @property
    def columns(self) -> Columns:
        if self._columns is None:
            rows = np.array(self._rows).reshape(-1, 9)
            order = np.argsort(rows[:, 0], kind="stable")
            session, time, chars, speaker, exchange, is_assistant, asks, deed, new = rows[order].T
            place = np.empty_like(order)
            place[order] = np.arange(len(order))
            opens = np.diff(session, prepend=-1) != 0
            dense, starts = np.cumsum(opens) - 1, np.flatnonzero(opens)
            links = np.array(self._links).reshape(-1, 2)
            self._columns = Columns(
                order=order,
                place=place,
                session=dense.astype(np.int32),
                first=starts[dense],
                last=np.append(starts[1:], len(order))[dense] - 1,
                time=time.copy(),
                chars=chars.astype(np.float32),
                tokens=np.array(self.passage_terms.lengths, np.float32)[order],
                speaker=speaker.astype(np.int32),
                is_assistant=is_assistant.astype(bool),
                asks=asks.astype(bool),
                first_person=self._holding(_FIRST_PERSON)[order],
                says_when=self._holding(_TIME_WORDS)[order],
                tells_of_a_deed=deed.astype(bool),
                new_words=new.astype(np.float32),
                exchange=exchange.astype(np.int32),
                link_facts=links[:, 0],
                link_places=place[links[:, 1]],
            )
        return self._columns
