"""Tokenising in bulk gives what a question's words are looked up by."""

import random
from collections import Counter

import numpy as np
import pytest

from memory_ledger.language.passages import passage_spans, sentence_spans
from memory_ledger.language.terms import tokens
from memory_ledger.search.index import tokeniser
from memory_ledger.search.index.postings import Postings, Vocabulary
from memory_ledger.search.index.tokeniser import key_of, tokenised

TEXTS = [
    "",
    "I paid 1,200,000 for 3,5 m2 of A4paper, e.g. 12,3456 or 1,234.",
    "Die Straße ist naß, und wir haben keine Katzen.",
    "Où est le cafe\u0301 de la gare ?",
    "ｶﾞｲﾄﾞ（ＡＢＣ１，２３４）を読んだ…圖書館とコーヒー❤️🐈🐈",
    "고양이를 키워요 \u1100\u1161\u11a8 韓國語로",
    "ฉันชอบแมวมาก and 猫",
    "मुझे फ़िल्में पसंद हैं",
    "أُحِبُّ القطط",
    "a line\nbreak\x00and a lone \ud83d half",
]


def in_bulk(texts):
    words, found = {}, [Counter() for _ in texts]

    def numbers_of(new):
        return np.array([words.setdefault(word, len(words) + 1) for word in new], np.int64)

    for keys, holders in tokenised(texts, numbers_of):
        spellings = dict(enumerate(words, start=1))
        for key, holder in zip(keys.tolist(), holders.tolist(), strict=True):
            found[holder][spellings.get(key, key)] += 1
    return found


def one_by_one(texts):
    return [Counter(key_of(token) or token for token in tokens(text)) for text in texts]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_a_text_has_the_tokens_that_it_has_alone(text):
    assert in_bulk([text]) == one_by_one([text])


def test_no_token_runs_from_one_text_into_the_next():
    dice, letters = random.Random(3), "".join(TEXTS)
    texts = ["".join(dice.choices(letters, k=dice.randrange(12))) for _ in range(1500)]
    assert in_bulk(texts) == one_by_one(texts)


@pytest.mark.parametrize("letters", ["ab", "aя"])
def test_long_words_that_differ_in_one_letter_stay_apart(letters):
    usual, odd = letters
    words = [usual * at + odd + usual * (size - at) for size in range(80) for at in range(size + 1)]
    assert in_bulk([" ".join(words * 2)]) == one_by_one([" ".join(words * 2)])


def test_a_text_is_a_guest_by_the_same_signs_as_alone():
    dice = random.Random(7)
    words = "the and with of a in die der und le la de no é naß katzen cats 🐈 я".split()
    texts = [" ".join(dice.choices(words, k=dice.randrange(9))) for _ in range(1500)]
    assert in_bulk(texts) == one_by_one(texts)


@pytest.mark.parametrize("batch", [10, 10**6])
def test_a_term_is_spelt_as_it_first_was_however_the_texts_are_batched(batch, monkeypatch):
    monkeypatch.setattr(tokeniser, "_BATCH_CHARS", batch)
    vocabulary = Vocabulary()
    Postings(vocabulary).extend(["running", "runs — walked", "walking", "“jumps”", "jumped"])
    assert vocabulary.spellings[2:] == ["running", "walked", "jumps"]


def test_a_passage_is_as_many_whole_sentences_as_fit():
    dice = random.Random(5)
    pieces = ["word " * 9, "長い文" * 15, "1", ". ", '?" ', "。」", "\n\n"]
    for _ in range(100):
        text = "".join(dice.choices(pieces, k=150))
        ends, spans = [end for _, end in sentence_spans(text)], passage_spans(text)
        assert "".join(text[start:end] for start, end in spans) == text
        for start, end in spans:
            later = [each for each in ends if each > start]
            assert end == max((each for each in later if each <= start + 300), default=later[0])
