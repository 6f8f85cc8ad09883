"""Words that are related to the question's reach the context, and are never a match."""

import numpy as np
import pytest

from memory_ledger.search.index import word_vectors as tables
from tests.search.searching import TABLE, said, scores, search, user_with
from tests.support.bot import messages

NOTHING = "No stored memory matches."


def context(user, query, **options):
    return search(user, query, word_vectors=TABLE, **options).context


def test_a_related_word_is_in_the_context_and_not_among_the_results():
    user = user_with("Our pup snores", "The invoice was sent")
    found = search(user, "my pets", word_vectors=TABLE)
    assert ("pup" in found.context, "invoice" in found.context, found.results) == (True, False, [])
    assert context(user, "my pets", matches_only=True) == search(user, "my pets").context == NOTHING


def test_a_looser_word_comes_only_beside_a_match():
    user = user_with("Bought a leash", "Saw the vet")
    assert context(user, "my pets") == NOTHING
    user.remember("No pets allowed", chat="new")
    assert ("leash" in context(user, "my pets"), "vet" in context(user, "my pets")) == (True, False)


def test_a_related_turn_brings_its_exchange_and_a_related_fact_its_turn():
    user = user_with("Rex snores", facts=["Has a pup"])
    user.remember("A hamster wheel?", "Get a silent one.", chat="new")
    assert all(part in context(user, "my pets") for part in ("Rex", "pup", "hamster"))
    assert "Rex" not in context(user, "my pets", sources="raw")
    assert "hamster" not in context(user, "my pets", sources="memory")


def test_what_is_hidden_or_has_expired_is_not_brought_by_a_related_word():
    user = user_with("Our pup snores")
    user.remember("Rex is here", facts=["Minds a hamster"], chat="new")
    user.remember(facts=[{"text": "Fosters a pup", "until": "2025-01-01"}])
    for words in ("snores", "hamster"):
        user.forget(words, mode="hide")
    assert context(user, "my pets") == NOTHING


def test_related_turns_leave_room_for_the_users_facts():
    user = user_with(*(f"pup number {n}" for n in range(100)))
    user.remember(facts=[f"Owns stamp {n}" for n in range(100)])
    shared = context(user, "my pets", max_chars=1000)
    assert min(shared.count("pup"), shared.count("stamp")) > 15


def test_the_best_match_has_its_place_among_related_turns_that_outrank_it():
    user = user_with(
        said("pets " + "and so on " * 9, role="assistant"), *(f"my pup {n}" for n in range(40))
    )
    found = search(user, "my pets", word_vectors=TABLE, max_chars=400)
    assert (len(found.results), found.context.count("pup") > 5) == (1, True)


def test_what_is_related_but_far_behind_the_best_is_left_out():
    weak = said("leash " + "and so on " * 40, role="assistant")
    assert "leash" not in context(user_with("my pets", weak), "my pets")
    assert "leash" in context(user_with("my pets", said("my leash")), "my pets")


def test_an_index_that_grew_turn_by_turn_ranks_as_a_new_one():
    texts = [f"{word} kayak {n}" for n in range(5) for word in ("pup", "swing", "hamster", "猫")]
    grown = user_with(texts[0])
    for text in texts[1:]:
        context(grown, "pets")
        grown.remember(messages=[said(text)])
    ours, fresh = (scores(u, "pets kayak", word_vectors=TABLE) for u in (grown, user_with(*texts)))
    assert ours == pytest.approx(fresh)


@pytest.mark.parametrize("query", ["Wo sind meine pets und die Katze?", "pets 血液型と誕生日", "!"])
def test_the_table_is_left_out_of_a_question_that_is_not_english(query):
    assert context(user_with("Our pup snores"), query) == NOTHING


def test_a_word_is_the_sum_of_its_longest_pieces(tmp_path):
    pieces, path = ["pup", "pu", "##py", "##p"], tmp_path / "table.npz"
    tables.save(pieces, np.eye(4, dtype=np.int8) * 9, path)
    words = ["pup", "puppy", "puppyp", "puppypp", "pupx", "py", ""]
    assert tables.shipped(path).of(words).tolist() == [
        [127, 0, 0, 0],
        [90, 0, 90, 0],
        [73, 0, 73, 73],
        *[[0, 0, 0, 0]] * 4,
    ]


OTHER = ["The boiler ticks", "Renewed my passport", "How do I freeze a spreadsheet row?"]


@pytest.mark.parametrize(
    ("query", "items"),
    [
        (
            "Which instruments have I mentioned?",
            ["My violin is flat", "Sold the guitar", "Piano at six"],
        ),
        ("What sports do I do?", ["Tennis at noon", "Went to football"]),
        ("What vehicles did I tell you about?", ["The truck broke down", "Washed the car"]),
    ],
)
def test_the_built_table_brings_every_item_of_a_list(bot, query, items):
    bot.call("remember", messages=messages([*items, *OTHER]))
    found = bot.recall(query)
    assert [text for text in [*items, *OTHER] if text in found["context"]] == items
    assert found["results"] == []


def test_small_talk_is_related_to_nothing(bot):
    bot.call("remember", messages=messages(["Got a nice hinge"]))
    assert bot.recall("Hi, thanks!")["context"] == NOTHING
