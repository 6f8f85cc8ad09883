"""The benchmark's local models, with every result kept on disk so that reruns are quick."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ledger_cli.host.models import Models, selector

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
EMBEDDINGS: dict[str, Any] = {"embedding_model": selector(EMBEDDER)}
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
        return self._cached(EMBEDDER, texts, lambda new: self._embedder.encode(new))

    def rerank(self, model: str, query: str, texts: Sequence[str]) -> list[float]:
        def score(new: list[str]) -> Any:
            return self._reranker.predict([(query, text) for text in new], batch_size=8)

        return [value for (value,) in self._cached(RERANKER + query, texts, score)]

    def _cached(
        self, task: str, texts: Sequence[str], compute: Callable[[list[str]], Any]
    ) -> list[list[float]]:
        keys = {text: hashlib.sha1(f"{task}\0{text}".encode()).digest() for text in texts}
        select = "SELECT value FROM results WHERE key = ?"
        with self._lock, self._cache:
            if new := [t for t in keys if not self._cache.execute(select, (keys[t],)).fetchone()]:
                values = (row.tobytes() for row in np.asarray(compute(new), np.float32))
                rows = zip(map(keys.get, new), values, strict=True)
                self._cache.executemany("INSERT OR REPLACE INTO results VALUES (?, ?)", rows)
            stored = [self._cache.execute(select, (keys[text],)).fetchone()[0] for text in texts]
        return [np.frombuffer(value, np.float32).tolist() for value in stored]
