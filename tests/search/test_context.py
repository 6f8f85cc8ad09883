"""What reaches the prompt besides the matches."""

import json

import pytest

from tests.support.bot import messages

FACTS = ["Lives on a houseboat", "Plays the bassoon"]


def test_facts_fill_the_budget_and_are_no_results(bot):
    bot.call("remember", facts=FACTS)
    found = bot.recall("Who won in 1966?")
    assert all(fact in found["context"] for fact in FACTS)
    assert found["results"] == []
    for switch in ({"matches_only": True}, {"sources": "raw"}):
        assert bot.recall("Who won in 1966?", **switch)["context"] == "No stored memory matches."


def test_a_fact_that_matches_is_a_result_once(bot):
    bot.call("remember", facts=FACTS)
    found = bot.recall("bassoon")
    assert [result["text"] for result in found["results"]] == ["Plays the bassoon"]
    assert found["context"].count("bassoon") == 1


@pytest.mark.parametrize("others", [2, 200])
def test_an_important_fact_keeps_its_place_when_matches_could_fill_the_budget(bot, others):
    bot.call(
        "remember", facts=[{"text": "Carries an epipen", "important": True}], time="2020-01-01"
    )
    bot.call("remember", facts=[f"Owns stamp {n}" for n in range(others)])
    bot.call("remember", messages=messages(f"Dinner idea number {n} is soup" for n in range(200)))
    context = bot.recall("dinner idea", max_chars=1000)["context"]
    assert "epipen" in context
    assert ("Owns stamp" in context) == (others == 2)
    assert context.count("Dinner idea") > 12
    assert len(context) <= 1000


def test_a_question_about_the_user_gets_most_of_the_budget(bot):
    bot.call("remember", facts=[f"Owns stamp {n}" for n in range(100)])
    bot.call("remember", messages=messages(f"Do you know trivia {n}?" for n in range(200)))
    assert bot.recall("What do you know about me?")["context"].count("Owns stamp") > 70


def test_lasting_facts_come_before_dated_ones(bot):
    bot.call("remember", facts=[f"Lasting thing {n}" for n in range(5)], time="2020-01-01")
    bot.call("remember", facts=[{"text": f"Event {n}", "date": "2024-01-01"} for n in range(50)])
    context = bot.recall("Who won in 1966?", max_chars=800)["context"]
    assert context.count("Lasting") == 5
    assert "Event 49" in context


@pytest.mark.parametrize(
    ("now", "is_current"), [("2026-03-13 23:00", True), ("2026-03-14 01:00", False)]
)
def test_a_fact_expires_after_its_last_day_in_the_users_zone(bot, now, is_current):
    stay = [{"text": "Is in Lisbon", "until": "2026-03-13"}]
    bot.say("I'm in Lisbon until Friday", facts=stay, time="2026-03-09")
    when = {"now": now, "timezone": "Asia/Tokyo"}
    assert ("Lisbon" in bot.recall("Who won in 1966?", **when)["context"]) == is_current
    assert {result["outdated"] for result in bot.recall("Lisbon", **when)["results"]} == {
        not is_current
    }


def test_a_long_chat_keeps_its_start_and_its_end_within_the_budget(bot):
    turns = [
        {"role": role, "content": f"{role} {n} " + "word " * 80}
        for n in range(40)
        for role in ("user", "assistant")
    ]
    bot.call("remember", messages=turns)
    recent = bot.recall("next")["recent"]
    assert "user 0 " in recent
    assert "user 34 " in recent
    assert turns[-1]["content"] in recent
    assert len(recent) < 4200


def test_the_last_chat_comes_early_in_a_chat_or_when_asked_for(bot):
    bot.but(chat="older").say("Balcony herbs?", time="2026-04-07")
    for n, text in enumerate(
        ["A letter to my landlord", "one", "two", "three", "Let us stop here"]
    ):
        bot.but(chat="last").say(text, f"Part {n}", time="2026-04-09")
    last = bot.recall("hi")["last_chat"]
    assert all(part in last for part in ("[2026-04-09 Thu", "landlord", "Part 4"))
    assert not any(part in last for part in ("herbs", "Part 1"))
    bot.say("a", "b")
    bot.say("c", "d")
    assert bot.recall("hi")["last_chat"] == ""
    assert bot.recall("Where were we?")["last_chat"] == last


def test_the_last_chat_is_dated_in_the_users_zone(bot):
    bot.but(chat="last").say("Balcony herbs?", time="2026-04-09T20:00:00Z")
    assert "[2026-04-10 Fri 05:00]" in bot.recall("hi", timezone="Asia/Tokyo")["last_chat"]


def test_shared_memory_is_labelled_and_no_user_can_pose_as_it(bot):
    ann = bot.but(user="ann-id")
    ann.merge({"user_name": "Ann"})
    ann.say("The wifi password is on the fridge", shared_memory="office")
    bot.say("My wifi at home is slow")
    found = bot.recall("wifi password", shared_memory="office")
    assert "shared (office, by Ann): The wifi password is on the fridge" in found["context"]
    assert {result["kind"] for result in found["results"]} == {"shared", "turn"}
    assert "ann-id" not in json.dumps(found.outputs)
    for other in (bot, ann, bot.but(user="office")):
        assert "fridge" not in other.recall("wifi password")["context"]


@pytest.mark.parametrize("target", [{"everything": True}, {"query": "parking"}])
def test_erasing_a_user_erases_what_they_shared_and_nothing_of_the_others(bot, target):
    for user in ("ann", "bob"):
        bot.but(user=user).say(
            "Parking is free", facts=f"Parking tip of {user}", shared_memory="office"
        )
    assert bot.but(user="ann").call("forget", **target)["forgotten"] == 2
    assert b"tip of ann" not in bot.host.storage.decoded()
    assert sorted(bot.found("parking", shared_memory="office")) == [
        "Parking is free",
        "Parking tip of bob",
    ]


def test_a_question_on_past_advice_gets_it_with_no_word_shared(bot):
    bot.call(
        "remember", user_message="夕飯どうしよう", assistant_message="鯖の味噌煮がおすすめです"
    )
    bot.call("remember", user_message="二足す二は？", assistant_message="四です")
    found = bot.recall("前に教えてくれた献立、何だっけ")
    assert "鯖の味噌煮" in found["context"]
    assert "四です" not in found["context"]
    assert not found["results"]
    assert "鯖" not in bot.recall("献立、何だっけ")["context"]


def test_of_past_advice_the_personal_comes_first_however_old(bot):
    bot.say("夕飯どうしよう", "鯖の味噌煮がおすすめです", facts=["魚が好き"])
    for n in range(20):
        bot.say(f"映画{n}はどう", f"続編{n}がおすすめです")
    context = bot.recall("前に教えてくれた献立、何だっけ", max_chars=300)["context"]
    assert "鯖の味噌煮" in context
    assert "続編19" in context
    assert "続編0" not in context


def test_a_message_with_no_answer_is_no_past_advice(bot):
    bot.say("鯖の味噌煮がおすすめです")
    assert "鯖" not in bot.recall("前に教えてくれた献立、何だっけ")["context"]


@pytest.mark.parametrize("query", ["What do you know about me?", "私のこと覚えてる？"])
def test_with_no_facts_the_overview_is_what_the_user_has_told(bot, query):
    told = ["I play the bassoon", "My locker is 4417"]
    bot.call("remember", messages=messages([*told, *(f"Translate line {n}" for n in range(60))]))
    bot.say("Should I rest?", "I would.")
    bot.call("forget", query="locker", mode="hide")
    found = bot.recall(query, max_chars=400)
    assert all(part in found["context"] for part in ("bassoon", "line 59"))
    assert not any(part in found["context"] for part in ("4417", "rest", "would"))
    assert found["results"] == []
    for switch in ({"matches_only": True}, {"sources": "memory"}):
        assert "bassoon" not in bot.recall(query, **switch)["context"]


@pytest.mark.parametrize(
    ("query", "looks_back"),
    [("この前何を話したっけ", True), ("こないだ話してた件", True), ("この前何を買ったっけ", False)],
)
def test_asking_what_was_talked_of_the_other_day_brings_the_last_chat(bot, query, looks_back):
    bot.but(chat="last").say("Balcony herbs?")
    assert ("herbs" in bot.recall(query, matches_only=True)["last_chat"]) == looks_back
