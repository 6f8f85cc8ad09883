"""Other libraries' times on the same workload."""

import os
import tempfile
import uuid
from types import SimpleNamespace

import bm25s
import Stemmer

from bench.workload import Workload, median_ms


def bm25s_index_ms(workload: Workload) -> float:
    def index(texts: list[str]) -> None:
        tokens = bm25s.tokenize(texts, stemmer=Stemmer.Stemmer("english"), show_progress=False)
        bm25s.BM25().index(tokens, show_progress=False)

    return median_ms(index, [workload.texts] * 5)


def mem0_search_ms(workload: Workload) -> float:
    """`Memory.search` on local Qdrant. Without its optional extras, it searches vectors only."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=folder)  # read on import
        from mem0 import Memory

        unused = {"config": {"api_key": "unused", "openai_base_url": "http://127.0.0.1:9"}}
        store = {"path": f"{folder}/qdrant", "embedding_model_dims": workload.dimensions}
        memory = Memory.from_config(
            {
                "llm": unused,
                "embedder": unused,
                "vector_store": {"provider": "qdrant", "config": store},
                "history_db_path": f"{folder}/history.db",
            }
        )
        memory.embedding_model = SimpleNamespace(embed=lambda text, *_: workload.vectors[text])
        memory.vector_store.insert(
            workload.embed("", workload.texts),
            [{"data": text, "user_id": "bench"} for text in workload.texts],
            [str(uuid.uuid4()) for _ in workload.texts],
        )

        def search(query: str) -> None:
            if not memory.search(query, filters={"user_id": "bench"})["results"]:
                raise RuntimeError("Mem0 found nothing, so its time would mean nothing")

        took = median_ms(search, workload.queries)
        memory.vector_store.client.close()
        return took
