"""Long histories for the cost benchmarks, and the means to measure calls on them."""

import random
import statistics
import string
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import batched, cycle, islice
from typing import Any

import psutil

from bench.datasets import Dataset
from bench.models import EMBEDDER, LocalModels
from ledger_cli.host.models import Models, selector
from ledger_cli.host.plugin import PluginHost
from memory_ledger import Memory
from memory_ledger.base.errors import UserFullError
from memory_ledger.plugin.settings import Settings
from memory_ledger.store.backends.sqlite import SqliteStorage

TURNS = 10_000
EMBEDDINGS = {"embedding_model": selector(EMBEDDER)}
_SPARE_TURNS = 200
_TURNS_PER_CHAT = 20


class Workload(Models):
    """Also its own embedding model, which only looks vectors up, so that it takes no time."""

    def __init__(self, dataset: Dataset) -> None:
        said = [m["content"] for history in dataset.histories for m in history.messages]
        said = list(islice(cycle(said), TURNS + _SPARE_TURNS))
        self.queries = [question.text for question in dataset.questions[:100]]
        # A number keeps repeats distinct, so that each is stored with a vector of its own.
        texts = [f"{text[:550]} ({number})" for number, text in enumerate(said)]
        self.texts, self.spare_texts = texts[:TURNS], texts[TURNS:]
        vectors = LocalModels().embed(EMBEDDER, said + self.queries)
        self.vectors = dict(zip(texts + self.queries, vectors, strict=True))
        self.dimensions = len(vectors[0])

    def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        return [self.vectors[text] for text in texts]

    def store(self, host: PluginHost, user: str, turns: int = TURNS, **options: Any) -> None:
        messages = (
            {
                "role": ("user", "assistant")[number % 2],
                "content": text,
                "time": str(datetime(2024, 1, 1) + timedelta(minutes=5 * number)),
                "conversation_id": f"chat-{number // _TURNS_PER_CHAT}",
            }
            for number, text in enumerate(islice(cycle(self.texts), turns))
        )
        for batch in batched(messages, 1000):
            host.call("remember", {"user_id": user, "messages": batch, **options})


class MadeUp:
    """Text from a vocabulary of made-up words, the same on every run."""

    def __init__(self, words: int, letters: int) -> None:
        self._pick = random.Random(0).choices
        self._words = ["".join(self._pick(string.ascii_lowercase, k=letters)) for _ in range(words)]

    def text(self, words: int) -> str:
        return " ".join(self._pick(self._words, k=words))

    def save(self, memory: Memory, user: str, messages: int, words: int) -> None:
        said = [{"role": "user", "content": self.text(words)} for _ in range(messages)]
        memory.user(user).remember(messages=said)

    def fill(self, memory: Memory, user: str, messages: int, words: int) -> None:
        with suppress(UserFullError):
            while True:
                self.save(memory, user, messages, words)


def memory_in(storage: SqliteStorage, warn: Callable[[str], None] = lambda _: None) -> Memory:
    """As the plugin opens it."""
    return Settings({}).memory(storage, "local", warn)


def stored_in(storage: SqliteStorage) -> str:
    return mebibytes(sum(map(len, storage.dump().values())))


def mebibytes(size: float) -> str:
    return f"{size / 2**20:.1f} MiB"


def ask(host: PluginHost, user: str, query: str, options: dict[str, Any] = EMBEDDINGS) -> str:
    """Recall's context. A warning means that something else was measured, so it stops the run."""
    found = host.call("recall", {"user_id": user, "query": query, **options})
    if found["warnings"]:
        raise RuntimeError(f"recall did not run as set up: {found['warnings']}")
    return str(found["context"])


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - started)


def median_ms[T](work: Callable[[T], object], inputs: Iterable[T]) -> float:
    return statistics.median(milliseconds(work, each) for each in inputs)


def compared(what: str, ours: float, other: str, theirs: float) -> list[str]:
    return [what, f"{ours:,.1f} ms", f"{other}: {theirs:,.1f} ms", f"{ours / theirs:.2f}"]


def peak_memory(host: PluginHost, *work: Callable[[], object]) -> int:
    """The plugin process's resident bytes at their highest, while the work runs, 8 at once."""
    process = psutil.Process(host.process.pid)
    peak = process.memory_info().rss
    with ThreadPoolExecutor(8) as pool:
        for call in [pool.submit(each) for each in work]:
            while wait([call], timeout=0.005).not_done:
                peak = max(peak, process.memory_info().rss)
            call.result()
    return int(peak)
