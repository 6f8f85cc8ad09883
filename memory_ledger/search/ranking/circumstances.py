"""Evidence beside what a passage says: its form, its speaker and its date."""

import numpy as np

from memory_ledger.language.periods import Period
from memory_ledger.search.index.postings import Mask
from memory_ledger.search.ranking.reasons import Why
from memory_ledger.search.ranking.signals import Tally

_RECENT_SECONDS = 60 * 86_400
_DAYS_TO_MENTION = 8  # people tell of an event in the days after it


def weigh_form(tally: Tally) -> None:
    """What makes a passage likely evidence for any question."""
    columns = tally.columns
    position = np.arange(len(columns.first)) - columns.first
    span = max(int(np.ptp(columns.time)), 1) if len(columns.time) else 1
    tally.signals |= {
        "question": columns.asks,
        "first_person": columns.first_person,
        "tells_a_wish": columns.tells_a_wish,
        "continues": columns.continues,
        "new_words": np.log1p(columns.new_words),
        "opens_session": position < 2,
        "log_length": columns.log_length,
        "newer": np.asarray((columns.time - columns.time.max(initial=0)) / span, np.float32),
    }
    age = np.maximum(tally.query.now.timestamp() - np.array(tally.index.fact_times), 0)
    tally.memories.scores += tally.weights.recent_fact * tally.padded(
        np.exp(-age / _RECENT_SECONDS)
    )


def weigh_speakers(tally: Tally, speakers: list[int]) -> None:
    columns = tally.columns
    spoke = np.isin(columns.speaker, speakers)
    tally.signals["named_speaker"] = tally.passages.why[Why.SPEAKER] = spoke
    drawn = columns.link_facts[spoke[columns.link_places]]
    tally.memories.scores[drawn] += tally.weights.named_speaker


def weigh_period(tally: Tally, period: Period) -> None:
    index, columns = tally.index, tally.columns
    events = index.events_in(period)
    events = events[tally.usable_facts[events]]
    inside = said_in(period, columns.time)
    inside[np.append(columns.sources_of(events), index.holding_all(tally.query.date))] = True
    tally.signals["in_period"] = inside
    tally.signals["just_after_period"] = inside | said_in(period, columns.time, _DAYS_TO_MENTION)
    tally.passages.admit(Why.PERIOD, inside)
    dated = said_in(period, np.concatenate([index.fact_times, tally.outside.times]))
    dated[events] = True
    tally.memories.scores += tally.weights.in_period * dated
    tally.memories.admit(Why.PERIOD, dated)


def said_in(period: Period, times: np.ndarray, extra_days: int = 0) -> Mask:
    start, end = period.start.timestamp(), period.end.timestamp()
    return np.asarray((times >= start) & (times < end + extra_days * 86_400))
