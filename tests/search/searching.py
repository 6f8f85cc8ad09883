"""Searches as library calls, where a test can set a weight or bring a table of its own."""

from datetime import UTC, datetime

import numpy as np

from memory_ledger import Memory
from memory_ledger.search.index.word_vectors import WordVectors
from memory_ledger.search.recall import Search, recall
from tests.support.models import vector_of

NOW = datetime(2026, 3, 14, 9, tzinfo=UTC)
# A word's cosine with the first of its family. Families have nothing in common.
_FAMILIES = [
    {"pets": 1, "pup": 0.6, "hamster": 0.55, "leash": 0.45, "vet": 0.3},
    {"jazz": 1, "swing": 0.6},
]


def _table():
    words = [word for family in _FAMILIES for word in family]
    vectors = np.zeros((len(words), len(words)))
    for family in _FAMILIES:
        for word, cosine in family.items():
            vectors[words.index(word), words.index(word)] = (1 - cosine**2) ** 0.5
            vectors[words.index(word), words.index(next(iter(family)))] = cosine
    return WordVectors(words, np.rint(127 * vectors).astype(np.int8))


TABLE = _table()


class Embedder:
    name = "scripted"

    def embed(self, texts):
        return [vector_of(text) for text in texts]


def day(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def said(text, chat=None, **fields):
    """A user's message, by default in a chat of its own."""
    message = {"role": "user", "content": text, "conversation_id": chat or text}
    return message | {"time": "2025-01-01"} | fields


def user_with(*messages, **more):
    user = Memory.open().user("mina")
    user.remember(messages=[m if isinstance(m, dict) else said(m) for m in messages], **more)
    return user


def search(user, query, **options):
    return recall(user.ledger(), Search(query, NOW, **{"word_vectors": None} | options))


def scores(user, query, **options):
    ranking = search(user, query, **options).ranking
    return {hit.passage.text: hit.score for hit in reversed(ranking)}


def results(user, query, **options):
    return [result["text"] for result in search(user, query, **options).results]


def reasons(user, question, now=NOW, **options):
    explained = user.explain(question, now=now, **options)
    assert explained.prompt == user.recall(question, now=now, **options).prompt
    assert all(choice["text"] in explained.prompt for choice in explained.choices)
    assert all(choice["why"] for choice in explained.choices)
    return {choice["text"]: choice["why"] for choice in explained.choices}
