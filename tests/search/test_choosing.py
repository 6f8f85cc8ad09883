"""What gets room when not all fits, and how it is shown."""

import math

import pytest

from memory_ledger import Memory
from tests.search.searching import NOW, Embedder, reasons, results, said, search, user_with
from tests.support.models import EMBED

LONG = " ".join(f"Sentence {n} is about nothing much at all." for n in range(90))


def test_the_best_matches_are_kept_when_there_are_more_than_the_ranking_holds():
    user = user_with("My kiln cracked", *(f"The kiln is number {n}" for n in range(400)))
    assert results(user, "kiln cracked")[0] == "My kiln cracked"


def test_a_match_that_does_not_fit_leaves_its_room_to_the_next():
    long = "The kiln cracked. " * 16
    user = user_with("The kiln cracked today", long, "A kiln")
    assert results(user, "kiln cracked", max_chars=200) == ["The kiln cracked today", "A kiln"]


def test_facts_that_outrank_all_turns_keep_to_their_share():
    user = Memory.open().user("mina")
    for n in range(30):
        user.remember(f"I fired kiln {n} today", facts=[f"Fired kiln {n}"], chat=f"c{n}", time=NOW)
    found = search(user, "kiln", max_chars=800, matches_only=True, weights={"memory": 9})
    kinds = [each["kind"] for each in found.results]
    assert 16 < kinds.count("fact") < 25
    assert kinds.count("turn") > 10


def test_a_fact_does_not_bring_its_hidden_turn():
    user = user_with(said("I throw pots", id="m1"))
    user.forget(ids=["m1"], mode="hide")
    user.remember(facts=[{"text": "Owns a kiln", "source_ids": ["m1"]}])
    assert "pots" not in search(user, "kiln").context


def test_two_passages_of_one_turn_share_a_line_with_the_gaps_marked():
    user = user_with(said(f"My kiln cracked. {LONG} The kiln is mended. {LONG}", "c"))
    (line,) = [x for x in search(user, "kiln", max_chars=1300).context.splitlines() if "…" in x]
    assert line.startswith("user: My kiln cracked.")
    assert "The kiln is mended." in line.partition("… ")[2]
    assert line.endswith(". …")


def test_a_tiny_budget_gets_the_sentence_that_matches():
    user = user_with(said(f"{LONG} My kiln cracked. It was old.", "c"))
    assert [text.strip() for text in results(user, "kiln", max_chars=90)] == ["My kiln cracked."]


def test_the_same_words_said_a_few_times_count_once_a_day():
    times = ["2025-01-01 09:00", "2025-01-01 10:00", "2025-01-02 09:00"]
    user = user_with(*(said("My kiln cracked", time, time=time) for time in times))
    assert len(results(user, "kiln")) == 2


def test_the_index_counts_what_it_has_no_room_for():
    user = user_with(facts=[f"Fired kiln {n}" for n in range(50)] + ["Likes " + "very " * 40])
    index = user.recall("hello", index="thin", max_chars=400).index
    listed = [line for line in index.splitlines() if line.startswith("- ")]
    assert 300 < len(index) <= 400
    assert f"({51 - len(listed)} more are not listed)" in index
    assert (len(listed[0]), listed[0][-1]) == (102, "…")
    assert user_with("Hello").recall("hello", index="thin").index == ""


def test_each_choice_names_all_its_reasons():
    fact = {"text": "Has a kiln", "source_ids": ["m1"]}
    user = user_with(said("I throw pots", "c", id="m1"), said("Lovely", "c"), facts=[fact])
    assert reasons(user, "kiln") == {
        "Has a kiln": ["words", "standing"],
        "I throw pots": ["words"],
        "Lovely": ["nearby"],
    }


def test_a_fact_that_is_near_in_meaning_brings_its_turn():
    fact = {"text": "Has a beagle", "source_ids": ["m1"]}
    user = user_with(said("Rex came home", id="m1"), "Rain again", facts=[fact])
    assert "Rex came home" in results(user, "puppy", embedder=Embedder())


def test_a_retrievers_order_is_kept_where_no_word_decides():
    retrieved = [{"content": text, "metadata": {"score": 1}} for text in ("One", "Two", "Three")]
    found = user_with("Hello").recall("kiln", memories=retrieved).results
    assert [each["text"] for each in found] == ["One", "Two", "Three"]
    assert found[0]["score"] > found[1]["score"] > found[2]["score"]


@pytest.mark.parametrize(
    ("memory", "shown", "fields"),
    [
        (
            {
                "text": "Kiln care",
                "id": "d1",
                "time": "2025-01-02",
                "source_ids": [7],
                "title": "FAQ",
            },
            "[2025-01-02 Thu]\nnote (FAQ): Kiln care",
            {"id": "d1", "time": "2025-01-02T00:00:00+00:00", "source_ids": ["7"]},
        ),
        (
            {"content": "Kiln care", "metadata": {"segment_id": "s1"}},
            "[undated]\nnote: Kiln care",
            {"id": "s1", "time": "", "source_ids": []},
        ),
        ("[draft] Kiln care", "note: [draft] Kiln care", {"kind": "memory"}),
    ],
)
def test_a_memory_that_is_passed_in_keeps_its_id_date_and_title(bot, memory, shown, fields):
    bot.call("remember", facts=["Rows"])
    found = bot.recall("kiln", memories=memory)
    (result,) = found["results"]
    assert shown in found["context"]
    assert result.items() >= fields.items()
    assert bot.found("kiln", memories=memory, sources="raw") == []


@pytest.mark.parametrize("vectors", [[], [[]], [1.0], [[1.0], [2.0]], [[math.nan]], [[1], [1, 2]]])
def test_an_embedder_that_returns_no_usable_vector_is_a_warning(bot, vectors):
    bot.say("My kiln cracked")
    bot.host.models.embed = lambda model, texts: vectors
    found = bot.recall("kiln", **EMBED)
    assert "embedding model failed" in found["warnings"][0]
    assert len(found["results"]) == 1


@pytest.mark.parametrize("wrapper", ["result", "results"])
def test_memories_may_come_in_their_nodes_wrapper_as_text(bot, wrapper):
    memories = f' {{"{wrapper}": [{{"memory": "Kiln care"}}, {{"memory": "Kiln repair"}}]}}'
    found = bot.recall("kiln", memories=memories)["results"]
    assert sorted(each["text"] for each in found) == ["Kiln care", "Kiln repair"]
    assert found[0]["id"] != found[1]["id"]


def test_the_index_leaves_out_what_has_expired_and_lists_the_largest_topic_first():
    facts = [{"text": f"Fired pot {n}", "topic": "pots"} for n in range(2)]
    facts += ["Rows", {"text": "Wears a cast", "topic": "health", "until": "2020-01"}]
    index = user_with(facts=facts).recall("hello", index="split", topic="cars").index
    assert index.splitlines()[1:-1] == [
        "There is no such topic. The topics are:",
        "- pots (2)",
        "- other (1)",
    ]


def test_a_reranker_is_asked_the_question_and_named_only_where_it_raised_a_hit():
    class Reranker:
        def score(self, query, texts):
            return [query == "kiln cracked" and "mended" in text for text in texts]

    user = user_with("My kiln cracked", "The old kiln is mended")
    assert reasons(user, "kiln cracked", reranker=Reranker()) == {
        "My kiln cracked": ["words"],
        "The old kiln is mended": ["words", "reranked"],
    }


def test_a_shared_memory_says_when_it_has_expired(bot):
    fact = {"text": "The kiln is booked", "until": "2020-01"}
    bot.but(user="ravi").call("remember", facts=[fact], shared_memory="studio")
    assert "outdated: ended 2020-01" in bot.recall("kiln", shared_memory="studio")["context"]
