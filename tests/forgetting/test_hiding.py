"""Hiding and restoring, and what an erasure leaves of the records around its target."""

import pytest

from tests.support.bot import days_ago
from tests.support.models import EMBED


def hide(bot, **target):
    return [item["text"] for item in bot.call("forget", mode="hide", **target)["items"]]


def hidden(bot):
    return sorted(item["text"] for item in bot.manage("hidden"))


@pytest.fixture
def told(bot):
    bot.merge({"user_role": "locksmith", "preferences": "likes jazz; likes opera"})
    bot.say("I row")
    return bot


def test_a_dry_run_neither_hides_nor_restores(told):
    assert hide(told, query="jazz", dry_run=True) == ["preferences: likes jazz"]
    assert hidden(told) == []
    hide(told, query="jazz")
    assert told.call("forget", query="jazz", mode="restore", dry_run=True)["forgotten"] == 1
    assert hidden(told) == ["preferences: likes jazz"]


@pytest.mark.parametrize("by", ["query", "ids"])
def test_one_of_several_hidden_things_is_restored(told, by):
    (job,) = told.call("forget", query="locksmith", mode="hide")["items"]
    hide(told, query="jazz")
    hide(told, query="row")
    told.call("forget", mode="restore", **{by: "locksmith" if by == "query" else [job["id"]]})
    assert told.profile() == {"user_role": "locksmith", "preferences": "likes opera"}
    assert hidden(told) == ["I row", "preferences: likes jazz"]


def test_restoring_keeps_a_newer_value_and_says_so(told):
    hide(told, query="locksmith")
    told.merge({"user_role": "florist"})
    restored = told.call("forget", query="locksmith", mode="restore")
    assert restored["warnings"] == ["user_role has a newer value, which was kept."]
    assert told.profile()["user_role"] == "florist"


@pytest.mark.parametrize("rules", [{"type": "array"}, {"type": "string", "x-merge": "accumulate"}])
def test_an_item_goes_back_into_a_collection_that_the_builder_set(bot, rules):
    bot.manage("set_field", field="tags", value="vip; beta", schema={"properties": {"tags": rules}})
    hide(bot, query="vip")
    bot.call("forget", everything=True, mode="restore")
    assert bot.profile()["tags"] == (["beta", "vip"] if rules["type"] == "array" else "beta; vip")


def test_an_item_that_is_said_again_is_no_longer_hidden(told):
    hide(told, query="jazz")
    told.merge({"preferences": "likes jazz"})
    assert hidden(told) == []


def test_what_is_hidden_is_not_hidden_twice_and_is_still_erased(told):
    assert (hide(told, query="row"), hide(told, query="row")) == (["I row"], [])
    assert "I row" not in hide(told, everything=True)
    assert "I row" in [item["text"] for item in told.call("forget", everything=True)["items"]]


def test_erasing_one_hidden_thing_leaves_the_others_hidden(told):
    hide(told, everything=True)
    told.call("forget", query="jazz")
    assert hidden(told) == ["I row", "preferences: likes opera", "user_role: locksmith"]


def test_an_unknown_id_is_warned_of_and_the_known_ones_go(told):
    (job,) = told.call("forget", query="locksmith", dry_run=True)["items"]
    erased = told.call("forget", ids=[job["id"], "nothing"])
    assert (erased["items"], erased["warnings"]) == ([job], ["No stored item has the id nothing."])


@pytest.mark.parametrize(("erased", "left"), [("Turku", []), ("Oulu", ["Lives in Turku"])])
def test_an_old_value_goes_with_the_new_one_and_leaves_no_id(bot, erased, left):
    (old,) = bot.call("remember", facts=["Lives in Oulu"])["ids"]
    bot.call("remember", facts=[{"text": "Lives in Turku", "replaces": old}])
    gone = bot.call("forget", query=erased)["items"]
    assert [fact["text"] for fact in bot.manage("show")["facts"]] == left
    assert len(gone) == 2 - len(left)
    assert not any(item["id"] in bot.export() for item in gone)
    assert bot.records("supersession") == []


def test_an_erasure_keeps_the_vectors_of_the_turns_and_facts_that_stay(bot):
    bot.say("I row", facts=["Rows on Sundays"], **EMBED)
    bot.say("I ski", **EMBED)
    bot.call("forget", query="ski")
    bot.host.models.embedded.clear()
    bot.but(chat=None).recall("boats", **EMBED)
    assert bot.host.models.embedded == [["boats"]]


def test_a_rollback_reaches_the_empty_profile_and_adds_no_empty_version(told):
    assert told.manage("rollback", version=1)["version"] == 1
    assert told.manage("rollback", version=0)["profile"] == {}


@pytest.mark.parametrize(
    ("secret", "echo", "other"),
    [
        ("Sees a therapist called Vorlund", "Ask Vorlund about it.", "Ask a friend about it."),
        ("The safe opens with 482", "Try 482 again.", "Try 48 again."),
        ("Takes sleeping pills", "Taking sleeping pills is common.", "Sleeping late is common."),
        ("Is allergic to peanuts", "Mind your peanut allergy.", "Peanuts are legumes."),
        ("患有抑郁症", "考虑到你的抑郁症，可以散步。", "这种症状不用抑制，郁金香很好。"),
        ("大学生", "大学生なら学割が使えます。", "大きな店です。学割もあります。生ものは避けて。"),
        (
            "Lives in Paris",
            "Since you are in Paris, walk. " * 20,
            "Day 2 is in Paris. " * 30 + "Bye.",
        ),
        ("主治医は東雲坂クリニック", "東雲坂は駅から近いです。", "東京は広いです。"),
    ],
)
def test_forgetting_a_fact_hides_the_answers_that_repeat_it(bot, secret, echo, other):
    bot = bot.but(chat=secret)  # the process remembers what was forgotten in a chat
    (fact,) = bot.call("remember", facts=[secret])["ids"]
    bot.say("Any advice?", echo)
    bot.say("Anything else?", other)
    bot.merge([{"quote": "Drop it", "forget": [fact]}], user_message="Drop it")
    assert hidden(bot) == sorted([secret, echo])


def test_several_phrases_in_one_request_all_go(told):
    told.say("I ski")
    told.merge({"forget": ["row", "ski"]}, user_message="Forget that I row and ski")
    assert hidden(told) == ["I row", "I ski"]


def test_forgetting_a_message_by_its_id_spares_the_one_beside_it(told):
    (turn,) = told.say("I ski")["ids"]
    merged = told.merge([{"quote": "Drop it", "forget": [turn]}], user_message="Drop it")
    assert (merged["hidden"], "I ski" in merged["receipt"]) == ([turn], True)


def test_a_profile_item_goes_by_its_id_from_its_own_field_only(bot):
    bot.merge({"preferences": "chess", "project_context": "chess"})
    first, _ = bot.call("forget", query="chess", dry_run=True)["items"]
    bot.call("forget", ids=[first["id"]])
    assert bot.profile() == {"project_context": "chess"}


def test_forgetting_one_word_of_a_list_leaves_the_rest_a_list(bot):
    schema = {"properties": {"likes": {"type": "array"}}}
    bot.merge({"likes": ["jazz, opera", "maps"]}, schema=schema)
    bot.call("forget", query="jazz")
    assert bot.profile() == {"likes": ["opera", "maps"]}


def test_a_request_that_is_too_broad_hides_nothing_and_the_user_is_told(bot):
    bot.call("remember", facts=[f"Went to meeting {n}" for n in range(30)])
    merged = bot.merge({"forget": ["meeting"]}, user_message="Forget the meeting")
    unmatched = bot.merge({"forget": ["opera"]}, user_message="Forget the opera")
    assert ("too broad" in merged["reason"], hidden(bot)) == (True, [])
    assert merged["receipt"] not in ("", unmatched["receipt"])


def test_each_hidden_thing_is_erased_on_its_own_day(bot):
    for days, sport in ((8, "row"), (6, "ski")):
        bot.say(f"I {sport}", time=days_ago(9))
        request = {"user_message": f"Forget that I {sport}", "time": days_ago(days)}
        bot.merge({"forget": [sport]}, **request)
    bot.say("Hello")
    assert hidden(bot) == ["I ski"]


@pytest.mark.parametrize(
    ("field", "value", "queries"),
    [
        ("user_role", "nurse, violinist", ["violinist"]),
        ("user_role", "看護師、バイオリン奏者、翻訳家", ["翻訳家", "看護師"]),
        ("user_role", "nurse\nnight shifts", ["nurse", "night shifts"]),
        ("user_role", "nurse; night shifts", ["nurse"]),
        ("preferences", "likes jazz, opera, tango", ["jazz", "opera"]),
    ],
)
def test_a_value_that_was_hidden_in_parts_comes_back_as_it_was(bot, field, value, queries):
    bot.merge({field: value})
    for query in queries:
        hide(bot, query=query)
        assert query not in bot.profile().get(field, "")
    assert bot.call("forget", everything=True, mode="restore")["warnings"] == []
    assert bot.profile() == {field: value}


def test_of_two_hidden_values_of_a_field_the_newer_comes_back(told):
    hide(told, query="locksmith")
    told.merge({"user_role": "florist"})
    hide(told, query="florist")
    told.call("forget", everything=True, mode="restore")
    assert told.profile()["user_role"] == "florist"
