"""python -m bench.fitting FILE...: fits the weights of `WITH_WORD_VECTORS`, and cross-validates them.

The shipped weights were fitted on five conversations of LoCoMo (CC BY-NC 4.0: no commercial use)
and 100 questions of LongMemEval-S (MIT), then rounded. They are some twenty numbers and hold none
of the text. Any history with evidence-labelled English questions will do in their place.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, cycle
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from bench import datasets
from bench.tables import percent, table
from memory_ledger.api.files import History
from memory_ledger.readers.questions import comparable
from memory_ledger.search.index import SearchIndex
from memory_ledger.search.outside import OutsideMemories
from memory_ledger.search.query import read_query
from memory_ledger.search.ranking import Ranker
from memory_ledger.search.signals import weighted
from memory_ledger.search.weights import WITH_WORD_VECTORS
from memory_ledger.search.word_vectors import shipped

_FITTED = """own_words near_words wide_words session_words answers_a_match named_speaker assistant
    question first_person tells_of_a_deed new_words late_in_session says_when in_period
    just_after_period log_length related_words related_words_near like_the_best""".split()
_CANDIDATES = 250
_FOLDS = 5
_USUAL_SET = 1000  # questions
_PENALTY = 1.0  # on the squares of the weights
_ROOM = 1.0  # ranking by odds for each character is ranking by log-odds less the log of the length


@dataclass(frozen=True)
class _Example:
    fold: int
    signals: np.ndarray
    """A row for each candidate passage."""
    is_evidence: np.ndarray
    share: float


def _examples(dataset: datasets.Dataset) -> Iterator[_Example]:
    """The same weights must serve with and without facts. A small set's questions count for more."""
    share = (_USUAL_SET / len(dataset.questions)) ** 0.5
    for number, history in enumerate(dataset.histories):
        cases = [history, replace(history, facts=[])] if history.facts else [history]
        for signals, is_evidence in chain.from_iterable(map(_candidates, cases)):
            yield _Example(number % _FOLDS, signals, is_evidence, share / len(cases))


def _candidates(history: History) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    subject = datasets.Scratch(history, max_chars=0)
    state = subject.ledger.state()
    index = state.derived(SearchIndex)
    texts = [comparable(index.passages[number].text) for number in index.columns.order]
    for question in history.questions:
        query = read_query(question.text, subject.asked_at(question), index.speakers)
        ranker = Ranker(state, query, OutsideMemories(), table=shipped())
        ranker.rank(None, _CANDIDATES)
        best_first = np.argsort(-weighted(ranker.signals, WITH_WORD_VECTORS))
        holders = (
            next((place for place in best_first if quote in texts[place]), None)
            for quote in map(comparable, question.evidence)
        )
        if evidence := [place for place in holders if place is not None]:
            places = np.union1d(best_first[:_CANDIDATES], evidence)
            columns = [ranker.signals.get(name, np.zeros(len(texts)))[places] for name in _FITTED]
            yield np.stack(columns, axis=1, dtype=np.float32), np.isin(places, evidence)


def _fit(examples: Sequence[_Example]) -> dict[str, float]:
    """Makes the evidence likeliest under a softmax over each question's candidates."""
    signals = np.concatenate([each.signals for each in examples], dtype=float)
    sizes = np.array([len(each.signals) for each in examples])
    starts, shares = sizes.cumsum() - sizes, np.array([each.share for each in examples])
    wanted = shares @ [each.signals[each.is_evidence].mean(axis=0) for each in examples]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(signals @ weights)
        totals = np.add.reduceat(odds, starts)
        expected = (odds * np.repeat(shares / totals, sizes)) @ signals
        value = shares @ np.log(totals) - wanted @ weights + _PENALTY * weights @ weights / 2
        return value, expected - wanted + _PENALTY * weights

    best = minimize(loss, np.zeros(len(_FITTED)), jac=True, method="L-BFGS-B", tol=1e-7).x
    best[_FITTED.index("log_length")] -= _ROOM
    return dict(zip(_FITTED, best.round(2).tolist(), strict=True))


def run(sets: Sequence[datasets.Dataset]) -> None:
    if not (examples := [example for dataset in sets for example in _examples(dataset)]):
        return
    rows = ([name, w, getattr(WITH_WORD_VECTORS, name)] for name, w in _fit(examples).items())
    table("Weights", ["Signal", "Fitted", "Shipped"], rows)
    unseen = [_fit([each for each in examples if each.fold != fold]) for fold in range(_FOLDS)]

    def row(dataset: datasets.Dataset) -> list[str]:
        folds = cycle(unseen)

        def ranking(history: History, max_chars: int) -> Iterator[datasets.Ranking]:
            yield "", partial(datasets.Scratch(history, max_chars).context, weights=next(folds))

        return [dataset.name, percent(dataset.verdicts(ranking)[""])]

    table("With weights fitted on the other histories", ["Set", "Evidence recall"], map(row, sets))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bench.fitting")
    parser.add_argument("files", type=Path, nargs="+", help="LoCoMo or LongMemEval")
    run([datasets.load(path) for path in parser.parse_args().files])
