"""Fits the weights of `WITH_WORD_VECTORS`, and cross-validates them.

The shipped weights were fitted on 100 questions of LongMemEval-S (MIT), then rounded. Any history
with evidence-labelled English questions will do in their place.
"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle

import numpy as np
from scipy.optimize import minimize

from bench import datasets
from bench.measures import table
from memory_ledger.api.files import History
from memory_ledger.readers.questions import comparable
from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.index.word_vectors import shipped
from memory_ledger.search.outside_memories import OutsideMemories
from memory_ledger.search.query import read_query
from memory_ledger.search.ranking.ranker import Ranker
from memory_ledger.search.ranking.signals import weighted
from memory_ledger.search.ranking.weights import WITH_WORD_VECTORS, Weights

_FITTED = """own_words near_words wide_words session_words assistant question first_person new_words
    log_length related_words related_words_near like_the_best""".split()
_CANDIDATES = 250  # hits
_FOLDS = 5
_PENALTY = 0.3  # on the squares of the weights
_ROOM = 1.0  # ranking by odds for each character is ranking by log-odds less the log of the length


@dataclass(frozen=True)
class _Example:
    fold: int
    signals: np.ndarray
    """A row for each candidate passage."""
    given: np.ndarray
    """Its score from the weights that are set by hand."""
    is_evidence: np.ndarray


def _examples(history: History, fold: int) -> Iterator[_Example]:
    subject = datasets.Scratch(history, max_chars=0)
    state = subject.ledger.state()
    index = state.derived(SearchIndex)
    texts = [comparable(index.passages[number].text) for number in index.columns.order]
    by_hand = replace(WITH_WORD_VECTORS, **dict.fromkeys(_FITTED, 0))
    for question in history.questions:
        query = read_query(question.text, subject.asked_at(question), index.speakers)
        ranker = Ranker(state, query, OutsideMemories(), table=shipped())
        ranker.rank(None, _CANDIDATES)
        best_first = np.argsort(-weighted(ranker.signals, Weights()))
        holders = (
            next((place for place in best_first if quote in texts[place]), None)
            for quote in map(comparable, question.evidence)
        )
        if evidence := [place for place in holders if place is not None]:
            columns = [ranker.signals.get(name, np.zeros(len(texts))) for name in _FITTED]
            signals, given = np.stack(columns, axis=1), weighted(ranker.signals, by_hand)
            yield _Example(fold, signals, given, np.isin(range(len(texts)), evidence))


def _fit(examples: Sequence[_Example]) -> dict[str, float]:
    """Makes the evidence likeliest under a softmax over each question's passages."""
    signals = np.concatenate([each.signals for each in examples], dtype=float)
    given = np.concatenate([each.given for each in examples])
    sizes = np.array([len(each.signals) for each in examples])
    wanted = np.sum([each.signals[each.is_evidence].mean(axis=0) for each in examples], axis=0)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(signals @ weights + given)
        totals = np.add.reduceat(odds, sizes.cumsum() - sizes)
        expected = (odds / np.repeat(totals, sizes)) @ signals
        value = np.log(totals).sum() - wanted @ weights + _PENALTY * weights @ weights / 2
        return value, expected - wanted + _PENALTY * weights

    best = minimize(loss, np.zeros(len(_FITTED)), jac=True, method="L-BFGS-B", tol=1e-7).x
    best[_FITTED.index("log_length")] -= _ROOM
    return dict(zip(_FITTED, best.round(2).tolist(), strict=True))


def fitting(args: Namespace) -> None:
    """On LongMemEval if it is among the sets, and otherwise on them all."""
    sets = datasets.named(args.sets, "longmemeval")
    histories = (each for dataset in sets for each in enumerate(dataset.histories))
    if not (examples := [e for n, history in histories for e in _examples(history, n % _FOLDS)]):
        return
    rows = ([name, w, getattr(WITH_WORD_VECTORS, name)] for name, w in _fit(examples).items())
    table("Weights", ["Signal", "Fitted", "Shipped"], rows)
    unseen = [_fit([each for each in examples if each.fold != fold]) for fold in range(_FOLDS)]

    def row(dataset: datasets.Dataset) -> list[str]:
        folds = cycle(unseen)

        def ranking(history: History, max_chars: int) -> Iterator[datasets.Ranking]:
            yield "", partial(datasets.Scratch(history, max_chars).context, weights=next(folds))

        return [dataset.name, datasets.figure(dataset.verdicts(ranking)[""])]

    table("With weights fitted on the other histories", ["Set", "Evidence recall"], map(row, sets))
