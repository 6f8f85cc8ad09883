"""Each signal puts a likelier passage, A, ahead of B, and the lead shrinks with the signal off."""

from dataclasses import fields

import pytest

from memory_ledger.search.ranking.meaning import trust
from memory_ledger.search.ranking.weights import WITH_WORD_VECTORS, Weights
from tests.search.searching import TABLE, Embedder, day, results, said, scores, search, user_with

A, B = "kayak red", "kayak tan"
CHAT = [f"filler {letter * 3}" for letter in "bcdefghj"]


def apart(gap, first, second="paddle oak"):
    """A and B open a chat each. `gap` messages on, one chat has `first` and the other `second`."""
    return [
        said(text, chat)
        for chat, texts in (("a", [A, *CHAT[:gap], first]), ("b", [B, *CHAT[:gap], second]))
        for text in texts
    ]


def after(first, second):
    return [said(first, "a"), said(A, "a"), said(second, "b"), said(B, "b")]


def late(text):
    return [*(said(each, "late") for each in CHAT[:3]), said(text, "late")]


# By weight: the question, the messages, and A and B.
WORDS = {
    "own_words": ("kayak red", [said(A, "a"), said(B, "a")]),
    "near_words": ("kayak canoe", apart(1, "canoe oak")),
    "wide_words": ("kayak canoe", apart(4, "canoe oak")),
    "session_words": ("kayak canoe", apart(8, "canoe oak")),
    "answers_a_match": ("kayak", after("kayak oak?", "kayak elm.")),
    "named_speaker": ("Ann's kayak", [said(A, name="Ann"), said(B, name="Bob")]),
    "assistant": ("kayak", [A, said(B, role="assistant")]),
    "question": ("kayak", ["kayak red.", "kayak tan?"], "kayak red.", "kayak tan?"),
    "first_person": ("kayak", ["kayak my", "kayak ox"], "kayak my", "kayak ox"),
    "says_when": ("When was the kayak?", ["kayak ago", B], "kayak ago", B),
    "in_period": ("kayak last month", [said(A, time="2026-02-27"), said(B, time="2026-03-02")]),
    "just_after_period": (
        "kayak last month",
        [said(A, time="2026-03-08"), said(B, time="2026-03-10")],
    ),
    "log_length": ("kayak", [A, B + " and so on" * 9], A, B + " and so on" * 9),
    "newer": ("kayak", ["red tan", said(A, time="2025-06-01"), B]),
}
WORDS_ONLY = {"opens_session": ("kayak", [*(said(t, "a") for t in [A, *CHAT[:3]]), *late(B)])}
WITH_TABLE = {
    "tells_a_wish": ("kayak", ["I avoid kayak", "I admit kayak"], "I avoid kayak", "I admit kayak"),
    "continues": (
        "kayak",
        [said(f"{A}.\n{'x' * 600}", "a"), said(f"{'y' * 599}\n{B}.\n", "b")],
        f"{A}.\n",
        f"{B}.\n",
    ),
    "new_words": ("kayak", ["kayak tan elm", A, B]),
    "related_words": ("kayak pets", [said("kayak pup", "a"), said(B, "a")], "kayak pup", B),
    "related_words_near": ("kayak pets", apart(2, "pup oak")),
    "like_the_best": (
        "kayak",
        [
            "swing leash",
            *(f"kayak jazz {n}" for n in range(14)),
            "kayak swing",
            "kayak leash",
        ],
        "kayak swing",
        "kayak leash",
    ),
}
LONG = "kayak " + "tan " * 30
MEANING = {
    "meaning": ("kayak puppy", [said("kayak dog", "a"), said(B, "a")], "kayak dog", B),
    "near_meaning": ("kayak puppy", apart(1, "dog oak")),
    "answers_meaning": ("kayak puppy", after("dog oak?", "dog elm.")),
}
CASES = [
    *((name, case, None) for name, case in (WORDS | WORDS_ONLY | MEANING).items()),
    *((name, case, TABLE) for name, case in (WORDS | WITH_TABLE | MEANING).items()),
]
TABLES = pytest.mark.parametrize("table", [None, TABLE], ids=["words", "table"])


def leads(name, user, query, better=A, worse=B, **options):
    """With the shipped weight, and with none."""
    both = (scores(user, query, weights=weights, **options) for weights in (None, {name: 0}))
    return [each[better] - each[worse] for each in both]


@pytest.mark.parametrize(
    ("name", "case", "table"), CASES, ids=[name + "-table" * bool(t) for name, _, t in CASES]
)
def test_the_signal_picks_the_likelier_passage(name, case, table):
    query, messages, *pair = case
    options = {"word_vectors": table, "embedder": Embedder() if name in MEANING else None}
    lead, without = leads(name, user_with(*messages), query, *pair, **options)
    assert lead > max(without, 0) + 0.01


@TABLES
def test_a_fact_lends_its_meaning_to_its_turn(table):
    facts = ("Has a kayak dog", "Has a kayak hat")
    user = user_with(A, facts=facts[:1])
    user.remember(messages=[said(B)], facts=facts[1:])
    options = {"embedder": Embedder(), "word_vectors": table}
    for name, pair in (("lent_fact_meaning", (A, B)), ("own_fact_meaning", facts)):
        lead, without = leads(name, user, "kayak puppy", *pair, **options)
        assert lead > max(without, 0) + 0.01


@TABLES
def test_a_short_text_gets_less_for_its_cosine(table):
    options = {"embedder": Embedder(), "word_vectors": table}
    lead, without = leads("meaning_log_length", user_with(A, LONG), "kayak", A, LONG, **options)
    assert lead < without - 0.01


def test_a_fact_keeps_up_with_turns_that_gain_from_their_form():
    user = user_with(B)
    user.remember(facts=[A])
    lead, without = leads("memory", user, "kayak", word_vectors=TABLE)
    assert lead > without + 1


def test_of_two_facts_the_recent_one_leads():
    user = user_with(facts=[A], time=day("2026-03-01"))
    user.remember(facts=[B], time=day("2025-03-01"))
    lead, without = leads("recent_fact", user, "kayak")
    assert lead > without + 1


def test_a_second_hop_goes_from_a_match_to_what_was_said_of_its_subject():
    praise, other = "星耀拍照很清楚", "花园散步很舒服"
    user = user_with("我的手机是星耀", praise, other, *(f"第{n}天下雨" for n in range(60)))
    assert praise in search(user, "我的手机怎么样").context
    assert other not in search(user, "我的手机怎么样").context
    assert praise not in search(user, "我的手机怎么样", weights={"second_hop": 0}).context


def test_every_weight_has_a_test_above():
    apart_from_the_table = {"lent_fact_meaning", "own_fact_meaning", "meaning_log_length", "memory"}
    apart_from_the_table |= {"recent_fact", "second_hop"}
    tested = {name for name, _, _ in CASES} | apart_from_the_table
    assert tested == {field.name for field in fields(WITH_WORD_VECTORS)} == vars(Weights()).keys()


@TABLES
def test_a_rare_word_counts_for_more_than_a_common_one(table):
    user = user_with("quince ox", *(f"orange {n:02}" for n in range(20)))
    only_words = {"related_words": 0, "related_words_near": 0, "new_words": 0}
    found = scores(user, "orange quince", word_vectors=table, weights=only_words)
    assert found["quince ox"] > found["orange 19"] + 2


def test_a_word_that_is_related_to_much_counts_for_less():
    user = user_with("pup swing", "swing ox", *(f"pup {n:04}" for n in range(9)))
    found = scores(user, "pets jazz", word_vectors=TABLE, weights={"new_words": 0})
    assert found["swing ox"] > found["pup 0008"] + 1


def test_a_repeated_word_counts_for_more_but_not_for_double():
    found = results(
        user_with("oak oak ash", "oak elm fir", "oak yew ash", "yew box bay"), "oak yew"
    )
    assert found[0] == "oak yew ash"
    assert found.index("oak oak ash") < found.index("oak elm fir")


RARE = "quince medlar damson sloe rowan elder"
NOTES = [f"note {n}" for n in range(200)]


@pytest.mark.parametrize(("text", "name"), [("dog", "meaning"), ("a dog", "own_fact_meaning")])
def test_embeddings_count_for_less_beside_a_strong_match_of_words(text, name):
    user = user_with(RARE, "dog", *NOTES)
    user.remember(facts=["a dog", "a hat"])

    def gain(query):
        both = (scores(user, query, embedder=Embedder(), weights=w) for w in (None, {name: 0}))
        with_meaning, without = (each[text] for each in both)
        return with_meaning - without

    assert 0 < gain(f"puppy {RARE}") < gain("puppy quince") / 2
    assert [trust(best) for best in (0, 6, 12)] == [1, 1, 0.25]


def test_a_reranker_counts_for_less_beside_a_strong_match_of_words():
    user = user_with(RARE, "dog", *NOTES)

    class LikesDogs:
        def score(self, query, texts):
            return [float("dog" in text) for text in texts]

    def gain(query):
        return scores(user, query, reranker=LikesDogs())["dog"] - scores(user, query)["dog"]

    assert 0 < gain(f"dog {RARE}") < 0.75 * gain("dog quince")
