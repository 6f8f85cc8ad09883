"""One ranking over raw passages, stored facts and memories passed in.

A score is a sum of signals, roughly the log-odds that the item is evidence. The weights are round
numbers chosen on the development sets; docs/benchmarks.md shows what each is worth.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from memory_ledger.log.records import Passage
from memory_ledger.log.state import MemoryState
from memory_ledger.search.index import Columns, SearchIndex
from memory_ledger.search.keywords import (
    NEAR,
    WIDE,
    KeywordScores,
    Mask,
    score_keywords,
    window_sum,
)
from memory_ledger.search.meaning import Cosines, standardised, trust
from memory_ledger.search.outside import OutsideMemories
from memory_ledger.search.postings import Floats
from memory_ledger.search.query import Query
from memory_ledger.search.reasons import Why, reasons_at

_DAYS_TO_MENTION = 8  # people tell of an event in the days after it


@dataclass(frozen=True)
class Weights:
    own_words: float = 3.0
    near_words: float = 2.0
    wide_words: float = 2.5
    session_words: float = 0.7
    answers_a_match: float = 1.0
    named_speaker: float = 2.4
    assistant: float = -4.0
    question: float = -0.4
    first_person: float = 0.5
    opens_session: float = 0.5
    says_when: float = 1.0
    in_period: float = 2.8
    just_after_period: float = 0.8
    log_length: float = -0.6
    newer: float = 0.05
    meaning: float = 0.6
    near_meaning: float = 0.35
    answers_meaning: float = 0.2
    lent_fact_meaning: float = 0.4
    own_fact_meaning: float = 1.0
    meaning_log_length: float = 0.3  # short texts get high cosines too easily


class Hit(NamedTuple):
    passage: Passage
    score: float
    matched: bool = True
    """False for what only fills the budget: it is in the context, and not among the results."""
    why: int = 0


class Ranking(NamedTuple):
    hits: list[Hit]
    trust: float
    """How much a model's opinion counts for this query, from 0 to 1."""


@dataclass
class Ranker:
    state: MemoryState
    index: SearchIndex
    outside: OutsideMemories
    sources: str = "both"
    weights: Weights = Weights()

    def rank(self, query: Query, cosines: Cosines | None, limit: int) -> Ranking:
        columns, weights = self.index.columns, self.weights
        usable, usable_facts = self._usable()
        words = score_keywords(self.index, query, self.outside.terms, usable, usable_facts)
        scores = self._passage_scores(query, words)
        matched, trusted = words.matched, trust(words.best)
        memory_scores, memory_eligible = self._memory_scores(query, words)
        why, memory_why = {Why.WORDS: matched}, self._memory_reasons(query, words)
        if cosines:
            stored = slice(len(usable_facts))
            closeness, close = standardised(cosines.passages.take(columns.order, 0), usable)
            fact_closeness, close_facts = standardised(cosines.facts, usable_facts)
            scores += trusted * self._meaning_scores(closeness, fact_closeness)
            memory_scores[stored] += trusted * weights.own_fact_meaning * fact_closeness
            close[columns.sources_of(np.flatnonzero(close_facts))] = True
            matched = matched | (close & usable)
            memory_eligible[stored] |= close_facts
            why[Why.MEANING] = close
            memory_why[Why.MEANING] = np.pad(close_facts, (0, len(self.outside.passages)))
        memory_eligible[: len(usable_facts)] &= usable_facts & ~np.array(self.index.is_cue, bool)
        on_topic, why[Why.PERIOD] = self._on_topic(matched), _in_period(query, columns.time, 0)
        eligible, why[Why.NEARBY] = on_topic | why[Why.PERIOD], on_topic & ~matched
        if query.speakers:
            why[Why.SPEAKER] = np.isin(columns.speaker, query.speakers)
        places = _best(scores, eligible & usable, limit)
        numbers, reasons = columns.order[places].tolist(), reasons_at(places, why)
        best = zip(numbers, scores[places].tolist(), reasons, strict=True)
        hits = [Hit(self.index.passages[number], score, True, bits) for number, score, bits in best]
        numbers = _best(memory_scores, memory_eligible, limit)
        hits += [
            Hit(self._memory(number), float(memory_scores[number]), True, bits)
            for number, bits in zip(numbers, reasons_at(numbers, memory_why), strict=True)
        ]
        return Ranking(sorted(hits, key=lambda hit: -hit.score), trusted)

    def _memory(self, number: int) -> Passage:
        stored = self.index.facts
        return (
            stored[number] if number < len(stored) else self.outside.passages[number - len(stored)]
        )

    def _usable(self) -> tuple[Mask, Mask]:
        index = self.index
        passages = np.full(len(index.passages), self.sources != "memory")
        facts = np.full(len(index.facts), self.sources != "raw")
        for entry_id in self.state.hidden & index.numbers.keys():
            numbers = index.numbers[entry_id]
            is_fact = self.state.by_id[entry_id].kind == "fact"
            (facts if is_fact else passages)[numbers.start : numbers.stop] = False
        return passages[index.columns.order], facts

    def _passage_scores(self, query: Query, words: KeywordScores) -> Floats:
        columns, weights = self.index.columns, self.weights
        opening = np.arange(len(columns.first)) - columns.first < 2
        span = max(int(np.ptp(columns.time)), 1) if len(columns.time) else 1
        signals = (
            (weights.own_words, words.own),
            (weights.near_words, words.near),
            (weights.wide_words, words.wide),
            (weights.session_words, words.session),
            (weights.answers_a_match, _from_previous(columns, words.own * columns.asks)),
            (weights.named_speaker, np.isin(columns.speaker, query.speakers)),
            (weights.assistant * (not query.about_assistant), columns.is_assistant),
            (weights.question, columns.asks),
            (weights.first_person, columns.first_person),
            (weights.opens_session, opening),
            (weights.says_when * query.asks_when, columns.says_when),
            (weights.in_period, _in_period(query, columns.time, 0)),
            (weights.just_after_period, _in_period(query, columns.time, _DAYS_TO_MENTION)),
            (weights.log_length, _log_length(columns)),
            (weights.newer, (columns.time - columns.time.max(initial=0)) / span),
        )
        return _weighted(signals)

    def _meaning_scores(self, closeness: Floats, fact_closeness: Floats) -> Floats:
        columns, weights = self.index.columns, self.weights
        lent = np.zeros_like(closeness)
        np.maximum.at(lent, columns.link_places, fact_closeness[columns.link_facts])
        signals = (
            (weights.meaning, closeness),
            (weights.near_meaning, window_sum(columns, closeness, NEAR) / (2 * NEAR + 1)),
            (weights.answers_meaning, _from_previous(columns, closeness * columns.asks)),
            (weights.lent_fact_meaning, lent),
            (weights.meaning_log_length, _log_length(columns)),
        )
        return _weighted(signals)

    def _memory_scores(self, query: Query, words: KeywordScores) -> tuple[Floats, Mask]:
        """A memory has no neighbours, so its own words stand in for theirs."""
        weights, stored = self.weights, len(self.index.facts)
        retrieved = np.concatenate([np.zeros(stored), self.outside.priors], dtype=np.float32)
        times = np.concatenate([self.index.fact_times, self.outside.times])
        all_words = weights.own_words + weights.near_words + weights.wide_words
        in_period = _in_period(query, times, 0)
        scores = all_words * np.maximum(words.memories, retrieved) + weights.in_period * in_period
        if query.speakers:
            columns = self.index.columns
            spoken = np.isin(columns.speaker[columns.link_places], query.speakers)
            scores[columns.link_facts[spoken]] += weights.named_speaker
        return scores.astype(np.float32), words.memories_matched | (retrieved > 0) | in_period

    def _memory_reasons(self, query: Query, words: KeywordScores) -> dict[Why, Mask]:
        times = np.concatenate([self.index.fact_times, self.outside.times])
        priors = np.concatenate([np.zeros(len(self.index.facts)), self.outside.priors])
        in_period = _in_period(query, times, 0)
        return {Why.WORDS: words.memories_matched, Why.PERIOD: in_period, Why.RETRIEVED: priors > 0}

    def _on_topic(self, matched: Mask) -> Mask:
        """Matches and the talk around them. A chatbot's next exchange is usually a new subject."""
        columns = self.index.columns
        places = np.flatnonzero(matched)
        on_topic = _from_previous(columns, matched & columns.asks).astype(bool)
        on_topic[columns.around(places, WIDE, same_exchange=True)] = True
        return on_topic


def _weighted(signals: Sequence[tuple[float, np.ndarray]]) -> Floats:
    scores: Floats = np.zeros(len(signals[0][1]), np.float32)
    for weight, signal in signals:
        if weight:
            scores += np.float32(weight) * signal
    return scores


def _log_length(columns: Columns) -> Floats:
    return np.asarray(np.log((columns.chars + 20) / 150))


def _from_previous(columns: Columns, values: Floats | Mask) -> Floats:
    shifted: Floats = np.zeros(len(values), np.float32)
    shifted[1:] = values[:-1] * (columns.session[1:] == columns.session[:-1])
    return shifted


def _in_period(query: Query, times: np.ndarray, extra_days: int) -> Mask:
    if query.period is None:
        return np.zeros(len(times), bool)
    start, end = query.period.start.timestamp(), query.period.end.timestamp()
    return np.asarray((times >= start) & (times < end + extra_days * 86_400))


def _best(scores: Floats, eligible: Mask, limit: int) -> list[int]:
    candidates = np.flatnonzero(eligible)
    if len(candidates) > limit:
        candidates = np.sort(candidates[np.argpartition(-scores[candidates], limit)[:limit]])
    return list(candidates[::-1].tolist())  # of equal scores, the later comes first
