"""Time, storage traffic and memory for one user with a long history, on Dify's storage."""

import statistics
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import batched
from typing import Any

from bench import peers
from bench.tables import table
from bench.workload import (
    EMBEDDINGS,
    TURNS,
    MeteredStorage,
    Workload,
    ask,
    compared,
    median_ms,
    milliseconds,
    peak_memory,
)
from ledger_cli.errors import ToolError
from ledger_cli.host.models import BoundModel
from ledger_cli.host.plugin import PluginHost
from memory_ledger.plugin.settings import Settings

_LONG_USERS = 12
_SHORT_USERS = 500


@dataclass
class _Costs:
    stored: int
    recall_ms: float
    library_ms: float
    recall_calls: int
    cold_ms: float
    cold_words_ms: float
    cold_calls: int
    remember_ms: float
    remember_calls: float
    most_written: int


def run(workload: Workload) -> None:
    small, large = _measure(workload, TURNS // 10), _measure(workload, TURNS)
    mem0, indexing = peers.mem0_search_ms(workload), peers.bm25s_index_ms(workload)
    times = [
        compared("Warm recall, as a library call", large.library_ms, "Mem0 search", mem0),
        compared("Warm recall, through the plugin process", large.recall_ms, "Mem0 search", mem0),
        compared("First recall, keywords", large.cold_words_ms, "bm25s indexing", indexing),
        compared("First recall, with vectors", large.cold_ms, "bm25s indexing", indexing),
        compared("Growth of recall", large.recall_ms, "at 1,000 turns", small.recall_ms),
        compared("Growth of `remember`", large.remember_ms, "at 1,000 turns", small.remember_ms),
    ]
    table(f"Time at {TURNS:,} turns", ["", "Ours", "Against", "Ratio"], times)
    allowed = sum(len(text.encode()) + workload.dimensions for text in workload.texts)
    traffic = [
        ("Storage calls, warm recall", large.recall_calls),
        ("Storage calls, first recall", f"{large.cold_calls} ({small.cold_calls} at 1,000 turns)"),
        ("Storage calls, `remember` with vectors", large.remember_calls),
        ("Most written by one exchange", f"{large.most_written / 1024:.1f} KiB"),
        ("Stored", f"{large.stored / 2**20:.2f} MiB"),
        ("The text, plus a byte a dimension", f"{allowed / 2**20:.2f} MiB"),
    ]
    memory = [*_under_load(workload), _at_the_limit(workload)]
    table("Storage and memory", ["", "Figure"], [*traffic, *memory])


def _measure(workload: Workload, turns: int) -> _Costs:
    storage, user, queries = MeteredStorage(), f"user-{turns}", workload.queries
    with PluginHost(storage, workload) as host:
        workload.store(host, user, turns, **EMBEDDINGS)
        stored = storage.stored
        cold_words_ms, _ = _cold(workload, storage, user, {})
        cold_ms, cold_calls = _cold(workload, storage, user, EMBEDDINGS)
        recall_ms = median_ms(lambda query: ask(host, user, query), queries)
        storage.calls = 0
        ask(host, user, queries[0])
        recall_calls, library_ms = storage.calls, _in_process(workload, storage, user)
        writes = []
        for said, answered in batched(workload.spare_texts, 2):
            storage.calls = storage.written = 0
            exchange = {"user_message": said, "assistant_message": answered, **EMBEDDINGS}
            whose = {"user_id": user, "turn_id": str(uuid.uuid4())}
            took = milliseconds(host.call, "remember", exchange | whose)
            writes.append((took, storage.calls, storage.written))
    times, calls, written = zip(*writes, strict=True)
    return _Costs(
        stored=stored,
        recall_ms=recall_ms,
        library_ms=library_ms,
        recall_calls=recall_calls,
        cold_ms=cold_ms,
        cold_words_ms=cold_words_ms,
        cold_calls=cold_calls,
        remember_ms=statistics.median(times),
        remember_calls=statistics.median_high(calls),
        most_written=max(written),
    )


def _cold(
    workload: Workload, storage: MeteredStorage, user: str, options: dict[str, Any]
) -> tuple[float, int]:
    times = []
    for query in workload.queries[:5]:
        with PluginHost(storage, workload) as host:
            storage.calls = 0
            times.append(milliseconds(ask, host, user, query, options))
    return statistics.median(times), storage.calls


def _in_process(workload: Workload, storage: MeteredStorage, user: str) -> float:
    """Like Mem0's figure, this leaves out the trips between processes."""
    warnings: list[str] = []
    memory = Settings({}).memory(storage, "local", warnings.append).user(user)
    embedder = BoundModel(workload, "local/" + EMBEDDINGS["embedding_model"]["model"])

    def search(query: str) -> None:
        found = memory.recall(query, embedder=embedder)
        if warnings or not found.results:
            raise RuntimeError(f"recall did not run as set up: {warnings}")

    return median_ms(search, workload.queries)


def _under_load(workload: Workload) -> Iterator[tuple[str, str]]:
    storage, query = MeteredStorage(), workload.queries[0]
    users = {f"long-{n}": TURNS for n in range(_LONG_USERS)}
    users |= {f"short-{n}": 40 for n in range(_SHORT_USERS)}
    with PluginHost(storage, workload) as host:
        for user, turns in users.items():
            workload.store(host, user, turns, **EMBEDDINGS)
    with PluginHost(storage, workload) as host, ThreadPoolExecutor(8) as pool:
        ask(host, "short-0", query)
        indexing, waits = pool.submit(milliseconds, ask, host, "long-0", query), []
        while not indexing.done():
            waits.append(milliseconds(ask, host, "short-0", query))
        yield (
            "Slowest other recall while a long history is indexed",
            f"{max(waits):.0f} ms, of the indexing's {indexing.result():.0f} ms",
        )
        serving = [pool.submit(ask, host, user, query) for user in [*users] * 2]
        yield (
            f"Peak memory, serving {_LONG_USERS} such users and {_SHORT_USERS} small, 8 at once",
            f"{peak_memory(host, serving) / 2**20:.0f} MiB",
        )


def _at_the_limit(workload: Workload) -> tuple[str, str]:
    storage = MeteredStorage()
    with PluginHost(storage, workload) as host:
        try:
            workload.store(host, "full", 100 * TURNS)
        except ToolError as error:
            if "for one user" not in str(error):
                raise
    with PluginHost(storage, workload) as host, ThreadPoolExecutor(1) as pool:
        serving = [pool.submit(ask, host, "full", query, {}) for query in workload.queries[:10]]
        return (
            "Peak memory, recalling for one user at the limit, without vectors",
            f"{peak_memory(host, serving) / 2**20:.0f} MiB",
        )
