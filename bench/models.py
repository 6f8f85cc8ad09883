"""The benchmark's local models, with every result kept on disk so that reruns are quick."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import batched
from pathlib import Path
from typing import Any

import numpy as np

from ledger_cli.host.models import Models

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
WRITER = "google/flan-t5-base"
CACHE = Path.home() / ".cache" / "memory-ledger-bench"


class LocalModels(Models):
    def __init__(self) -> None:
        CACHE.mkdir(parents=True, exist_ok=True)
        self._cache = sqlite3.connect(CACHE / "models.db", check_same_thread=False, timeout=120)
        self._cache.execute("CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, value BLOB)")
        self._lock = threading.Lock()

    @cached_property
    def _embedder(self) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(EMBEDDER, device="cpu")

    @cached_property
    def _reranker(self) -> Any:
        from sentence_transformers import CrossEncoder

        return CrossEncoder(RERANKER, device="cpu")

    def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        values = self._cached(EMBEDDER, texts, lambda new: map(_packed, self._embedder.encode(new)))
        return [np.frombuffer(value, np.float32).tolist() for value in values]

    def rerank(self, model: str, query: str, texts: Sequence[str]) -> list[float]:
        def score(new: list[str]) -> Iterable[bytes]:
            return map(_packed, self._reranker.predict([(query, t) for t in new], batch_size=8))

        values = self._cached(RERANKER + query, texts, score)
        return [float(np.frombuffer(value, np.float32)[0]) for value in values]

    def likely_questions(self, facts: Sequence[str]) -> list[str]:
        """For each fact, a question that it answers."""

        def write(new: list[str]) -> Iterator[bytes]:
            from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

            tokenizer: Any = AutoTokenizer.from_pretrained(WRITER)
            writer = AutoModelForSeq2SeqLM.from_pretrained(WRITER)
            for batch in batched(new, 16):
                prompts = [f"Write a question that this answers: {fact}" for fact in batch]
                inputs = tokenizer(prompts, return_tensors="pt", padding=True)
                for output in writer.generate(**inputs, max_new_tokens=24):
                    yield tokenizer.decode(output, skip_special_tokens=True).encode()

        return [value.decode() for value in self._cached(WRITER, facts, write)]

    def _cached(
        self, task: str, texts: Sequence[str], compute: Callable[[list[str]], Iterable[bytes]]
    ) -> list[bytes]:
        keys = {text: hashlib.sha1(f"{task}\0{text}".encode()).digest() for text in texts}
        select = "SELECT value FROM results WHERE key = ?"
        with self._lock, self._cache:
            if new := [t for t in keys if not self._cache.execute(select, (keys[t],)).fetchone()]:
                rows = list(zip(map(keys.get, new), compute(new), strict=True))
                self._cache.executemany("INSERT OR REPLACE INTO results VALUES (?, ?)", rows)
            return [self._cache.execute(select, (keys[text],)).fetchone()[0] for text in texts]


def _packed(numbers: Any) -> bytes:
    return np.asarray(numbers, np.float32).tobytes()
