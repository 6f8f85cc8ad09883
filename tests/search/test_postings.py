import random
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from memory_ledger.language.secrets import Secrets
from memory_ledger.log.records import Turn, encode
from memory_ledger.log.state import MemoryState
from memory_ledger.search.index.postings import Postings, Vocabulary
from memory_ledger.search.index.search_index import SearchIndex
from tests.search.searching import said, user_with


@pytest.mark.parametrize("batches", [[0], [5], [6000], [6000, 40], [6000, 40, 6000, 3]], ids=str)
def test_the_bulk_and_the_tail_answer_as_a_plain_scan_does(batches):
    dice, postings, documents = random.Random(1), Postings(Vocabulary()), []
    for round_, size in enumerate(batches):
        for _ in range(size):
            documents.append(
                [str(dice.randrange(50 + 9 * round_)) for _ in range(dice.randrange(20))]
            )
        postings.extend([" ".join(words) for words in documents[len(postings.lengths) :]])
        numbers = postings.vocabulary.numbers
        values = np.array([dice.choice([0, dice.random()]) for _ in numbers], np.float32)
        held = [[values[numbers[word]] for word in words] for words in documents]
        assert postings.strongest(values).tolist() == [max(each, default=0) for each in held]
        assert postings.totals(values) == pytest.approx(list(map(sum, held)), abs=1e-4)
    asked = [str(n) for n in range(80)]
    for word, found in zip(asked, postings.occurrences(asked), strict=True):
        assert found.tolist() == [n for n, ws in enumerate(documents) for w in ws if w == word]
    for number, words in list(enumerate(documents))[::97]:
        assert postings.terms_of(number).tolist() == sorted(numbers[word] for word in words)
    firsts = [found[0] for found in postings.occurrences(asked) if len(found)]
    assert postings.first_uses.tolist() == [firsts.count(n) for n in range(len(documents))]


def test_documents_past_what_two_bytes_hold_keep_their_numbers():
    postings = Postings(Vocabulary())
    for texts in (["rare", *["usual"] * 65_000], [*["usual"] * 1000, "rare"]):
        postings.extend(texts)
    assert postings.occurrences(["rare"])[0].tolist() == [0, 66_001]


@pytest.mark.parametrize("letters", ["etaoinshr", "日本語の長い答え"])
def test_the_weight_that_the_cache_counts_is_the_memory_that_a_user_takes(letters):
    dice = random.Random(2)
    words = ["".join(dice.choices(letters, k=5)) for _ in range(2000)]
    turns = [Turn(f"m{n}", n, "user", ". ".join(dice.choices(words, k=300))) for n in range(300)]
    stored = b"".join(map(encode, turns))

    def loaded():
        state = MemoryState(Secrets(), clean=len(turns))
        state.feed(stored)
        return state, state.derived(SearchIndex).columns

    loaded()  # what all users share
    tracemalloc.start()
    state, _ = loaded()
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert state.weight == pytest.approx(taken, rel=0.2)


def test_two_calls_at_once_index_each_turn_once():
    state = user_with(*(said(f"Invoice {n} " * 40, "c") for n in range(3000))).ledger().state()
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(state.derived, [SearchIndex] * 2)
    assert len(first.passages) == len(second.passage_terms.lengths) == 3000
