"""Retrieval over the raw chat, as a careful engineer would build it without this plugin."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby

import bm25s
import numpy as np
import Stemmer

from bench.models import EMBEDDER, RERANKER
from ledger_cli.host.models import Models
from memory_ledger.api.files import History
from memory_ledger.language.spelling import fold

_CHUNK_CHARS = 1024
_POOLED = 15  # from each of BM25 and the embeddings
_TOKEN = re.compile(r"([\u3040-\u30ff\u3400-\u9fff]+)|[^\W\u3040-\u30ff\u3400-\u9fff]+")
_STOP_WORDS = frozenset(bm25s.stopwords.STOPWORDS_EN_PLUS)
_stemmer = Stemmer.Stemmer("english")


def words(text: str) -> list[str]:
    """Stemmed words and CJK bigrams."""
    found: list[str] = []
    for match in _TOKEN.finditer(fold(text)):
        if run := match[1]:
            found += [run[at : at + 2] for at in range(max(len(run) - 1, 1))]
        elif match[0] not in _STOP_WORDS:
            found.append(_stemmer.stemWord(match[0]))
    return found


def chunks_of(history: History, size: int) -> list[str]:
    """Dated chunks, cut between turns. A longer turn is a chunk by itself."""
    chunks: list[str] = []
    for (_, time), turns in groupby(history.messages, lambda m: (m["conversation_id"], m["time"])):
        chunks.append(heading := f"[{time}]")
        for turn in turns:
            line = f"\n{turn.get('name') or turn['role']}: {turn['content']}"
            if chunks[-1] != heading and len(chunks[-1]) + len(line) > size:
                chunks.append(heading)
            chunks[-1] += line
    return chunks


class Rag:
    def __init__(self, history: History, max_chars: int, models: Models) -> None:
        self._max_chars, self._models = max_chars, models
        self._chunks = chunks_of(history, min(_CHUNK_CHARS, max_chars * _CHUNK_CHARS // 4000))
        self._bm25 = bm25s.BM25()
        self._bm25.index([words(chunk) for chunk in self._chunks], show_progress=False)

    @cached_property
    def _vectors(self) -> np.ndarray:
        return np.array(self._models.embed(EMBEDDER, self._chunks))

    def plain(self, query: str) -> str:
        return self._context(self._by_words(query))

    def strong(self, query: str) -> str:
        by_meaning = np.argsort(-(self._vectors @ self._models.embed(EMBEDDER, [query])[0]))
        pool = np.union1d(self._by_words(query)[:_POOLED], by_meaning[:_POOLED])
        scores = self._models.rerank(RERANKER, query, [self._chunks[at] for at in pool])
        return self._context(pool[np.argsort(scores)[::-1]])

    def _by_words(self, query: str) -> np.ndarray:
        return np.argsort(-self._bm25.get_scores(words(query) or [""]), kind="stable")

    def _context(self, ranking: Iterable[int]) -> str:
        """The best chunks that fit, then the start of the best that did not."""
        context, left_out = "", ""
        for chunk in (self._chunks[at] + "\n" for at in ranking):
            if len(context) + len(chunk) <= self._max_chars:
                context += chunk
            else:
                left_out = left_out or chunk
        return (context + left_out)[: self._max_chars]
