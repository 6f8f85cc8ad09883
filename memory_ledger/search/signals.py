"""The signals of the ranking, each under the name of its weight, with a value for every passage."""

from collections.abc import Mapping

import numpy as np

from memory_ledger.language.periods import Period
from memory_ledger.search.index import Columns
from memory_ledger.search.keywords import NEAR, KeywordScores, window_sum
from memory_ledger.search.postings import Floats, Mask
from memory_ledger.search.query import Query
from memory_ledger.search.weights import Weights

type Signals = dict[str, Floats | Mask]

_DAYS_TO_MENTION = 8  # people tell of an event in the days after it


def of_form(columns: Columns) -> Signals:
    """What makes a passage likely evidence for any question."""
    position = np.arange(len(columns.first)) - columns.first
    span = max(int(np.ptp(columns.time)), 1) if len(columns.time) else 1
    return {
        "question": columns.asks,
        "first_person": columns.first_person,
        "tells_of_a_deed": columns.tells_of_a_deed,
        "new_words": np.log1p(columns.new_words),
        "opens_session": position < 2,
        "late_in_session": np.log1p(position, dtype=np.float32),
        "log_length": _log_length(columns),
        "newer": np.asarray((columns.time - columns.time.max(initial=0)) / span, np.float32),
    }


def of_words(columns: Columns, query: Query, words: KeywordScores) -> Signals:
    signals: Signals = {
        "own_words": words.own,
        "near_words": words.near,
        "wide_words": words.wide,
        "session_words": words.session,
        "answers_a_match": from_previous(columns, words.own * columns.asks),
    }
    if not query.about_assistant:
        signals["assistant"] = columns.is_assistant
    if query.asks_when:
        signals["says_when"] = columns.says_when
    return signals


def of_period(columns: Columns, period: Period, tell_of_it: np.ndarray) -> dict[str, Mask]:
    inside = said_in(period, columns.time)
    inside[tell_of_it] = True
    soon = inside | said_in(period, columns.time, _DAYS_TO_MENTION)
    return {"in_period": inside, "just_after_period": soon}


def of_meaning(columns: Columns, closeness: Floats, fact_closeness: Floats) -> dict[str, Floats]:
    lent = np.zeros_like(closeness)
    np.maximum.at(lent, columns.link_places, fact_closeness[columns.link_facts])
    return {
        "meaning": closeness,
        "near_meaning": window_sum(columns, closeness, NEAR) * np.float32(1 / (2 * NEAR + 1)),
        "answers_meaning": from_previous(columns, closeness * columns.asks),
        "lent_fact_meaning": lent,
        "meaning_log_length": _log_length(columns),
    }


def weighted(signals: Mapping[str, Floats | Mask], weights: Weights) -> Floats:
    scores: Floats = np.zeros(len(signals["own_words"]), np.float32)
    for name, signal in signals.items():
        if weight := getattr(weights, name):
            scores += np.float32(weight) * signal
    return scores


def from_previous(columns: Columns, values: Floats | Mask) -> Floats:
    shifted: Floats = np.zeros(len(values), np.float32)
    shifted[1:] = values[:-1] * (columns.session[1:] == columns.session[:-1])
    return shifted


def said_in(period: Period, times: np.ndarray, extra_days: int = 0) -> Mask:
    start, end = period.start.timestamp(), period.end.timestamp()
    return np.asarray((times >= start) & (times < end + extra_days * 86_400))


def _log_length(columns: Columns) -> Floats:
    return np.asarray(np.log((columns.chars + 20) / 150))
