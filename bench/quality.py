"""Evidence recall through the plugin's tools, beside plain BM25 and strong RAG."""

from collections.abc import Callable, Iterator, Sequence
from itertools import batched
from typing import Any

from bench.baselines import Rag
from bench.datasets import Dataset, asked_at
from bench.models import RERANKER, LocalModels
from bench.tables import percent, table
from bench.workload import EMBEDDINGS, ask
from ledger_cli.host.models import selector
from ledger_cli.host.plugin import PluginHost
from memory_ledger.evaluation.tax.statistics import Counts
from memory_ledger.evaluation.trial.grading import holds_quotes
from memory_ledger.store.backends.sqlite import SqliteStorage

_RERANKING = {"rerank_model": selector(RERANKER)}


def run(dataset: Dataset, models: LocalModels, using: Sequence[str]) -> None:
    groups = sorted({question.group for question in dataset.questions} - {""})

    def rows() -> Iterator[list[object]]:
        baseline: list[bool] = []
        for name, verdicts in _rankings(dataset, models, using):
            baseline = verdicts if name in ("Plain BM25", "Strong RAG") else baseline
            counts = Counts.of(zip(baseline, verdicts, strict=True))
            pairs = list(zip(dataset.questions, verdicts, strict=True))
            by_group = [percent([v for q, v in pairs if q.group == group]) for group in groups]
            yield [name, percent(verdicts), counts.benefit, counts.tax, *by_group]

    title = f"Evidence recall: {dataset.name}, {len(dataset.questions)} questions"
    table(title, ["Ranking", "All", "Benefit", "Tax", *groups], rows())


def _rankings(
    dataset: Dataset, models: LocalModels, using: Sequence[str]
) -> Iterator[tuple[str, list[bool]]]:
    """Benefit and tax are counted against the last baseline before each ranking."""
    yield "Plain BM25", _baseline(dataset, models, Rag.plain)
    yield "`recall`, no model", _recall(dataset, models, {})
    if {"embedder", "reranker"} <= set(using):
        yield "Strong RAG", _baseline(dataset, models, Rag.strong)
    if "embedder" in using:
        yield "`recall`, embeddings", _recall(dataset, models, EMBEDDINGS)
    if "reranker" in using:
        yield "`recall`, reranker", _recall(dataset, models, _RERANKING)
    if {"embedder", "reranker"} <= set(using):
        yield "`recall`, both", _recall(dataset, models, EMBEDDINGS | _RERANKING)


def _baseline(
    dataset: Dataset, models: LocalModels, search: Callable[[Rag, str], str]
) -> list[bool]:
    verdicts = []
    for history in dataset.histories:
        rag = Rag(history, dataset.max_chars, models)
        verdicts += [holds_quotes(q, search(rag, q.text)) for q in history.questions]
    return verdicts


def _recall(dataset: Dataset, models: LocalModels, chosen: dict[str, Any]) -> list[bool]:
    verdicts, options = [], {"user_id": "bench", "max_chars": dataset.max_chars, **chosen}
    with PluginHost(models=models) as host:
        for history in dataset.histories:
            host.storage = SqliteStorage()
            for parameter, items in (("messages", history.messages), ("facts", history.facts)):
                for batch in batched(items, 200):
                    host.call("remember", options | {parameter: batch})
            for question in history.questions:
                when = {"now": asked_at(history, question)}
                context = ask(host, "bench", question.text, options | when)
                verdicts.append(holds_quotes(question, context))
    return verdicts
