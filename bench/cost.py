"""Time, storage traffic and memory for one user with a long history."""

import statistics
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import batched
from typing import Any

from bench import peers
from bench.models import EMBEDDER
from bench.tables import table
from bench.workload import (
    EMBEDDINGS,
    TURNS,
    Workload,
    ask,
    compared,
    mebibytes,
    median_ms,
    memory_in,
    milliseconds,
    peak_memory,
    stored_in,
)
from ledger_cli.host.models import BoundModel
from ledger_cli.host.plugin import PluginHost
from tests.support.postgres import temporary_postgres
from tests.support.storage import WatchedStorage

_LONG_USERS = 12
_SHORT_USERS = 500
_OTHER_USERS, _OTHER_TURNS = 1000, 1000


def _cold_ms(workload: Workload, start: Callable[[], PluginHost], options: dict[str, Any]) -> float:
    times = []
    for query in workload.queries[:5]:
        with start() as host:
            times.append(milliseconds(ask, host, "bench", query, options))
    return statistics.median(times)


class _Costs:
    def __init__(self, workload: Workload, turns: int) -> None:
        self._workload, self._storage = workload, WatchedStorage()
        calls = self._storage.calls
        with self._new_process() as host:
            workload.store(host, "bench", turns, **EMBEDDINGS)
            self.stored = stored_in(self._storage)
            self.cold_words_ms = _cold_ms(workload, self._new_process, {})
            self.cold_ms = _cold_ms(workload, self._new_process, EMBEDDINGS)
            self.cold_calls = len(calls)
            self.recall_ms = median_ms(partial(ask, host, "bench"), workload.queries)
            calls.clear()
            ask(host, "bench", workload.queries[0])
            self.recall_calls, self.library_ms = len(calls), self._library_ms()
            writes = [self._write(host, *pair) for pair in batched(workload.spare_texts, 2)]
        times, counts, written = zip(*writes, strict=True)
        self.remember_ms, self.most_written = statistics.median(times), max(written)
        self.remember_calls = statistics.median_high(counts)

    def _new_process(self) -> PluginHost:
        self._storage.calls.clear()
        return PluginHost(self._storage, self._workload)

    def _library_ms(self) -> float:
        """Like Mem0's figure, this leaves out the trips between processes."""
        warnings: list[str] = []
        user = memory_in(self._storage, warnings.append).user("bench")
        embedder = BoundModel(self._workload, f"local/{EMBEDDER}")

        def search(query: str) -> None:
            user.recall(query, embedder=embedder)
            if warnings:
                raise RuntimeError(f"recall did not run as set up: {warnings}")

        return median_ms(search, self._workload.queries)

    def _write(self, host: PluginHost, said: str, answered: str) -> tuple[float, int, int]:
        """One exchange's time, storage calls and bytes written."""
        (calls := self._storage.calls).clear()
        exchange = {"user_message": said, "assistant_message": answered, **EMBEDDINGS}
        whose = {"user_id": "bench", "turn_id": str(uuid.uuid4())}
        took = milliseconds(host.call, "remember", exchange | whose)
        return took, len(calls), sum(call[2] for call in calls if call[0] == "set")


def run(workload: Workload) -> None:
    small, large = _Costs(workload, TURNS // 10), _Costs(workload, TURNS)
    mem0, indexing = peers.mem0_search_ms(workload), peers.bm25s_index_ms(workload)
    times = [
        compared("Warm recall, through the plugin process", large.recall_ms, "Mem0 search", mem0),
        compared("Warm recall, as a library call", large.library_ms, "Mem0 search", mem0),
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
        ("Stored", large.stored),
        ("The text, plus a byte a dimension", mebibytes(allowed)),
    ]
    table("Storage and memory", ["", "Figure"], [*traffic, *_under_load(workload)])


def on_postgres(workload: Workload) -> None:
    """Whether other users' rows slow one user's recall."""
    with temporary_postgres() as server:

        def recall_ms(others: int) -> tuple[float, float]:
            given = {"storage": "postgres", "database_url": server.new_database()}
            with PluginHost(credentials=given) as host:
                for number in range(others):
                    workload.store(host, f"other-{number}", _OTHER_TURNS)
                workload.store(host, "bench")
                warm = median_ms(partial(ask, host, "bench", options={}), workload.queries)
            return warm, _cold_ms(workload, partial(PluginHost, credentials=given), {})

        both = zip(("Warm", "First"), recall_ms(_OTHER_USERS), recall_ms(0), strict=True)
    rows = [compared(f"{which} recall", among, "alone", alone) for which, among, alone in both]
    title = f"PostgreSQL: {TURNS:,} turns among {_OTHER_USERS * _OTHER_TURNS:,} others"
    table(title, ["", "Ours", "Against", "Ratio"], rows)


def _under_load(workload: Workload) -> Iterator[tuple[str, str]]:
    storage, query = WatchedStorage(), workload.queries[0]
    users = {f"long-{n}": TURNS for n in range(_LONG_USERS)}
    users |= {f"short-{n}": 40 for n in range(_SHORT_USERS)}
    with PluginHost(storage, workload) as host:
        for user, turns in users.items():
            workload.store(host, user, turns, **EMBEDDINGS)
    with PluginHost(storage, workload) as host, ThreadPoolExecutor(1) as pool:
        ask(host, "short-0", query)
        indexing, waits = pool.submit(milliseconds, ask, host, "long-0", query), []
        while not indexing.done():
            waits.append(milliseconds(ask, host, "short-0", query))
        yield (
            "Slowest other recall while a long history is indexed",
            f"{max(waits):.0f} ms, of the indexing's {indexing.result():.0f} ms",
        )
        serving = [partial(ask, host, user, query) for user in users] * 2
        yield (
            f"Peak memory, serving {_LONG_USERS} such users and {_SHORT_USERS} small, 8 at once",
            mebibytes(peak_memory(host, *serving)),
        )
