"""Other libraries' times on the same workload."""

import os
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from statistics import median
from types import SimpleNamespace
from typing import Any

import bm25s
import numpy as np
import Stemmer

from bench.measures import median_ms


def bm25s_index_ms(texts: list[str]) -> float:
    def index(texts: list[str]) -> None:
        tokens = bm25s.tokenize(texts, stemmer=Stemmer.Stemmer("english"), show_progress=False)
        bm25s.BM25().index(tokens, show_progress=False)

    return median_ms(index, [texts] * 5)


@contextmanager
def _mem0(texts: Sequence[str], vector_of: Callable[[str], list[float]]) -> Iterator[Any]:
    """One user's texts on local Qdrant. Without its optional extras, it searches vectors only."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=folder)  # read on import
        from mem0 import Memory

        unused = {"config": {"api_key": "unused", "openai_base_url": "http://127.0.0.1:9"}}
        store = {"path": f"{folder}/qdrant", "embedding_model_dims": len(vector_of(texts[0]))}
        memory = Memory.from_config(
            {
                "llm": unused,
                "embedder": unused,
                "vector_store": {"provider": "qdrant", "config": store},
                "history_db_path": f"{folder}/history.db",
            }
        )
        memory.embedding_model = SimpleNamespace(embed=lambda text, *_: vector_of(text))
        memory.vector_store.insert(
            list(map(vector_of, texts)),
            [{"data": text, "user_id": "bench"} for text in texts],
            [str(uuid.uuid4()) for _ in texts],
        )
        yield memory
        memory.vector_store.client.close()


def _search(memory: Any, query: str) -> None:
    if not memory.search(query, filters={"user_id": "bench"})["results"]:
        raise RuntimeError("Mem0 found nothing, so its time would mean nothing")


def mem0_search_ms(texts: list[str], vectors: Mapping[str, Any], queries: list[str]) -> float:
    with _mem0(texts, vectors.__getitem__) as memory:
        return median_ms(partial(_search, memory), queries)


def mem0_turn_ms(texts: Sequence[str], exchanges: Sequence[Sequence[str]]) -> float:
    """CPU for a search, and for adding both messages as they are. Its vectors are random."""
    dice, spent = np.random.default_rng(0), []
    with _mem0(texts, lambda _: dice.random(384).tolist()) as memory:
        for message, answer in exchanges:
            said = [{"role": "user", "content": message}, {"role": "assistant", "content": answer}]
            before = time.process_time()
            _search(memory, message)
            memory.add(said, user_id="bench", infer=False)
            spent.append(1000 * (time.process_time() - before))
    return median(spent)
