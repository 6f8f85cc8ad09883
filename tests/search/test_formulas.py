"""The array code against the same formulas, written plainly."""

import math
import random

import numpy as np
import pytest

from memory_ledger.search.index.search_index import SearchIndex
from memory_ledger.search.index.vectors import VectorTable, encode_row
from memory_ledger.search.index.word_vectors import UNIT
from memory_ledger.search.outside_memories import OutsideMemories
from memory_ledger.search.query import read_query
from memory_ledger.search.ranking.keywords import NEAR, WIDE
from memory_ledger.search.ranking.meaning import standardised
from memory_ledger.search.ranking.ranker import Ranker
from tests.search.searching import NOW, TABLE, said, user_with

WORDS = ["jazz", "swing", "pup", "vet", "leash", "kiln", "fern", "moss"]
_DRAW = random.Random(7)
CHATS = [
    [_DRAW.choices(WORDS, k=_DRAW.randint(1, 5)) for _ in range(size)] for size in (9, 1, 4, 7)
]
PASSAGES = [words for chat in CHATS for words in chat]


@pytest.fixture
def state():
    turns = [said(" ".join(words), f"c{n}") for n, chat in enumerate(CHATS) for words in chat]
    return user_with(*turns).ledger().state()


@pytest.fixture
def index(state):
    return state.derived(SearchIndex)


def windows(radius):
    return [
        [word for words in chat[max(at - radius, 0) : at + radius + 1] for word in words]
        for chat in CHATS
        for at in range(len(chat))
    ]


def bm25(documents, asked):
    average, scores = sum(map(len, documents)) / len(documents), np.zeros(len(documents))
    for word in asked:
        holders = sum(word in document for document in documents)
        idf = math.log(1 + (len(documents) - holders + 0.5) / (holders + 0.5))
        for at, document in enumerate(documents):
            count = document.count(word)
            scores[at] += idf * count / (count + 1.2 * (0.4 + 0.6 * len(document) / average))
    return scores / scores.max()


def test_keywords_score_passages_windows_and_sessions_by_bm25(state, index):
    query, asked = read_query("kiln fern", NOW, index.speakers), ["kiln", "fern"]
    ranker = Ranker(state, query, OutsideMemories())
    ranker.rank(None, 10)
    scores = ranker.signals
    sessions = bm25([[word for words in chat for word in words] for chat in CHATS], asked)
    assert scores["own_words"] == pytest.approx(bm25(PASSAGES, asked), abs=1e-5)
    assert scores["near_words"] == pytest.approx(bm25(windows(NEAR), asked), abs=1e-5)
    assert scores["wide_words"] == pytest.approx(bm25(windows(WIDE), asked), abs=1e-5)
    assert scores["session_words"] == pytest.approx(
        np.repeat(sessions, list(map(len, CHATS))), abs=1e-5
    )


def test_a_window_ends_where_its_session_does(index):
    sums = index.columns.window_sum(index.columns.tokens, NEAR)
    assert sums.tolist() == list(map(len, windows(NEAR)))


def test_likeness_is_the_product_with_the_other_examples(index):
    counts = {word: sum(words.count(word) for words in PASSAGES) for word in WORDS}
    rarity = {word: math.log1p(len(PASSAGES) / (counts[word] + 0.5)) for word in WORDS}
    vectors = dict(zip(WORDS, TABLE.of(WORDS) / UNIT, strict=True))
    average = np.average(list(vectors.values()), 0, [counts[w] * rarity[w] for w in WORDS])
    of_passages = [
        sum(rarity[w] * (vectors[w] - average) for w in words) / math.hypot(*map(rarity.get, words))
        for words in PASSAGES
    ]
    shares = {2: 0.75, 11: 0.25}
    expected = [
        sum(share * own @ of_passages[n] for n, share in shares.items() if n != at)
        for at, own in enumerate(of_passages)
    ]
    likeness = index.term_vectors(TABLE).likeness(list(shares), np.float32([*shares.values()]))
    assert likeness == pytest.approx(expected, abs=1e-4)


def test_stored_vectors_keep_their_cosines_whatever_their_length():
    draw, table = np.random.default_rng(3), VectorTable(64)
    vectors, query = draw.normal(size=(300, 64)) * draw.uniform(0.01, 9, (300, 1)), draw.random(64)
    rows = [encode_row(n.to_bytes(8), vector) for n, vector in enumerate(vectors)]
    table.feed(b"".join(rows[:7]))
    table.feed(b"".join(rows[7:]))
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    with_query, with_average = table.cosines(np.float32(query))[:-1].T
    assert with_query == pytest.approx(units @ query / np.linalg.norm(query), abs=0.02)
    assert with_average == pytest.approx(units @ units.mean(0), abs=0.002)
    assert table.rows[(299).to_bytes(8)] == 299


def standing_out(*cosines, unusable=()):
    usable = ~np.isin(np.arange(len(cosines)), unusable)
    return np.flatnonzero(standardised(np.float32(cosines), usable)[1]).tolist()


def test_among_many_texts_a_match_stands_out_and_small_talk_does_not():
    usual = [(0.3 + n / 1000, 0.3) for n in range(40)]
    assert standing_out((0.7, 0.3), (0.7, 0.7), (np.nan, np.nan), *usual) == [0]
    assert standing_out((0.7, 0.3), *usual, unusable=[0]) == []


def test_among_few_texts_a_match_is_above_their_mean_and_not_far_off():
    assert standing_out((0.6, 0.9), (0.5, 0), (0.3, 0)) == [0, 1]
    assert standing_out((0.2, 0), (0.1, 0)) == []
    assert standing_out((0.3, 0)) == [0]
