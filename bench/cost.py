"""Time and storage traffic for one user with a long history."""

import uuid
from argparse import Namespace
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import batched, cycle, islice
from statistics import median

from bench import peers
from bench.datasets import Dataset
from bench.measures import USER, ask, median_ms, milliseconds, store, table
from bench.models import EMBEDDER, EMBEDDINGS, LocalModels
from ledger_cli.host.models import BoundModel, Models
from ledger_cli.host.plugin import PluginHost
from memory_ledger.plugin.settings import Settings
from tests.support.storage import WatchedStorage

_TURNS, _SPARE_TURNS, _TURNS_PER_CHAT = 10_000, 200, 20


class _Workload(Models):
    """Also its own embedding model, which only looks vectors up, so that it takes no time."""

    def __init__(self, dataset: Dataset) -> None:
        said = list(islice(cycle(dataset.texts), _TURNS + _SPARE_TURNS))
        self.queries = [question.text for question in dataset.questions[:100]]
        # A number keeps repeats distinct, so that each is stored with a vector of its own.
        self.texts = [f"{text[:550]} ({number})" for number, text in enumerate(said)]
        vectors = LocalModels().embed(EMBEDDER, said + self.queries)
        self.vectors = dict(zip(self.texts + self.queries, vectors, strict=True))

    def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        return [self.vectors[text] for text in texts]

    def messages(self, turns: int) -> Iterator[dict[str, str]]:
        for number, text in enumerate(self.texts[:turns]):
            yield {
                "role": ("user", "assistant")[number % 2],
                "content": text,
                "time": str(datetime(2024, 1, 1) + timedelta(minutes=5 * number)),
                "conversation_id": f"chat-{number // _TURNS_PER_CHAT}",
            }


def cost(args: Namespace) -> None:
    workload = _Workload(args.sets[0])
    small, large = (dict(_figures(workload, turns)) for turns in (_TURNS // 10, _TURNS))
    rows = ([n, f"{small[n]:,.1f}", f"{x:,.1f}", f"{x / small[n]:.2f}"] for n, x in large.items())
    table("One user", ["", f"{_TURNS // 10:,} turns", f"{_TURNS:,} turns", "Growth"], rows)
    texts = workload.texts[:_TURNS]
    mem0 = "Mem0 search", peers.mem0_search_ms(texts, workload.vectors, workload.queries)
    indexing = "bm25s indexing", peers.bm25s_index_ms(texts)
    rows = (
        [name, f"{peer}: {theirs:,.1f} ms", f"{ours / theirs:.2f}"]
        for start, (peer, theirs) in (("ms, warm", mem0), ("ms, first", indexing))
        for name, ours in large.items()
        if name.startswith(start)
    )
    table(f"Beside other libraries, at {_TURNS:,} turns", ["", "Against", "Ratio"], rows)


def _figures(workload: _Workload, turns: int) -> Iterator[tuple[str, float]]:
    storage, queries = WatchedStorage(), workload.queries
    calls, new_process = storage.calls, partial(PluginHost, storage, workload)

    def first_recall(query: str, **options: object) -> float:
        calls.clear()
        with new_process() as new:
            return milliseconds(ask, new, query, **options)

    def exchange(said: str, answered: str) -> tuple[float, int]:
        calls.clear()
        turn = {"user_message": said, "assistant_message": answered, "turn_id": str(uuid.uuid4())}
        took = milliseconds(host.call, "remember", USER | turn | EMBEDDINGS)
        return took, sum(call[2] for call in calls if call[0] == "set")

    with new_process() as host:
        store(host, "messages", workload.messages(turns), **EMBEDDINGS)
        yield "MiB stored", sum(map(len, storage.dump().values())) / 2**20
        allowed = (len(t.encode()) + len(workload.vectors[t]) for t in workload.texts[:turns])
        yield "MiB of text, plus a byte a dimension", sum(allowed) / 2**20
        yield "ms, first recall by keywords", median(map(first_recall, queries[:5]))
        yield "ms, first recall", median(first_recall(q, **EMBEDDINGS) for q in queries[:5])
        yield "Storage calls, first recall", len(calls)
        yield "ms, warm recall", median_ms(partial(ask, host, **EMBEDDINGS), queries)
        calls.clear()
        ask(host, queries[0], **EMBEDDINGS)
        yield "Storage calls, warm recall", len(calls)
        # Like Mem0's figure, this leaves out the trips between processes.
        user = Settings({}).memory(storage, "local", _stop).user("bench")
        search = partial(user.recall, embedder=BoundModel(workload, f"local/{EMBEDDER}"))
        yield "ms, warm recall as a library call", median_ms(search, queries)
        spent = [exchange(*pair) for pair in batched(workload.texts[_TURNS:], 2)]
    yield "ms, `remember`", median(took for took, _ in spent)
    yield "KiB, most written by one exchange", max(written for _, written in spent) / 1024


def _stop(warning: str) -> None:
    raise RuntimeError(f"recall did not run as set up: {warning}")
