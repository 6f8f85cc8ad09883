"""Evidence recall: beside plain BM25 and strong RAG, and with each part of the ranking left out."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import mean
from typing import Any

from bench.baselines import Rag
from bench.datasets import Ranking, Scratch, figure
from bench.measures import ask, store, table
from bench.models import EMBEDDINGS, RERANKER, LocalModels
from ledger_cli.host.models import selector
from ledger_cli.host.plugin import PluginHost
from memory_ledger.api.files import History
from memory_ledger.evaluation.tax.statistics import Counts
from memory_ledger.store.backends.sqlite import SqliteStorage

_PLAIN, _STRONG = "Plain BM25", "Strong RAG"
_MODELS = {"embedder": EMBEDDINGS, "reranker": {"rerank_model": selector(RERANKER)}}
_SIGNALS = {
    "likeness to the best hits, or the second hop": "like_the_best second_hop",
    "neighbouring turns": "near_words wide_words session_words answers_a_match related_words_near",
    "who spoke": "named_speaker assistant",
    "time": "says_when in_period just_after_period newer",
    "the form of the turn": """question first_person tells_a_wish new_words opens_session
        continues log_length""",
}


def quality(args: Namespace) -> None:
    """Through the plugin's tools. Benefit and tax are counted against the baseline above each."""
    with PluginHost(models=LocalModels()) as host:
        for dataset in args.sets:
            groups = sorted({question.group for question in dataset.questions} - {""})
            measured, rows = dataset.verdicts(partial(_rankings, host, args.models)), []
            for name, graded in measured.items():
                verdicts = [each.has_evidence for each in graded]
                if name in (_PLAIN, _STRONG):
                    baseline = verdicts
                counts = Counts.of(zip(baseline, verdicts, strict=True))
                pairs = list(zip(dataset.questions, verdicts, strict=True))
                by_group = [
                    f"{100 * mean(v for q, v in pairs if q.group == g):.1f}" for g in groups
                ]
                rows.append([name, figure(graded), counts.benefit, counts.tax, *by_group])
            title = f"Evidence recall: {dataset.name}, {len(dataset.questions)} questions"
            table(title, ["Ranking", "All (unrelated characters)", "Benefit", "Tax", *groups], rows)


def _rankings(
    host: PluginHost, using: Sequence[str], history: History, max_chars: int
) -> Iterator[Ranking]:
    def stored_with(*models: str) -> Ranking:
        options: dict[str, Any] = {k: v for model in models for k, v in _MODELS[model].items()}
        host.storage, ended = SqliteStorage(), str(history.messages[-1]["time"])
        store(host, "messages", history.messages, **options)
        store(host, "facts", history.facts, **options)
        options["max_chars"] = max_chars
        name = f"`recall`, {' and '.join(models) or 'no model'}"
        return name, lambda q: ask(host, q.text, now=q.asked_at or ended, **options)

    rag = Rag(history, max_chars, host.models)
    yield _PLAIN, lambda question: rag.plain(question.text)
    yield stored_with()
    if set(using) == _MODELS.keys():
        yield _STRONG, lambda question: rag.strong(question.text)
        yield stored_with(*using)
    yield from map(stored_with, using)


def ablations(args: Namespace) -> None:
    columns = [dataset.verdicts(_variants) for dataset in args.sets]
    names = dict.fromkeys(name for column in columns for name in column)
    rows = ([name, *(figure(c[name]) if name in c else "" for c in columns)] for name in names)
    table("Ablations, no model", ["", *(dataset.name for dataset in args.sets)], rows)


def _variants(history: History, max_chars: int) -> Iterator[Ranking]:
    memory = Scratch(history, max_chars)
    yield "Default", memory.context
    for times in (2, 4):
        yield f"{times} times the budget", partial(memory.context, max_chars=times * max_chars)
    yield "Without the word vectors", partial(memory.context, word_vectors=None)
    yield "Without facts", partial(memory.context, sources="raw")
    for name, signals in _SIGNALS.items():
        yield f"Without {name}", partial(memory.context, weights=dict.fromkeys(signals.split(), 0))
    if len(history.questions) > 1:
        yield "With `evidence` of earlier questions", memory.context_filing_evidence
