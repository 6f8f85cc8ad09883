"""A fact's sources, and when saying it again is news."""

import pytest

from tests.support.bot import messages
from tests.support.talk import current_facts


def outdated(bot):
    return [fact["outdated"] for fact in bot.manage("show")["facts"]]


def test_a_fact_points_at_messages_of_the_same_call_and_of_earlier_ones(bot):
    bot.say("We adopted a cat", "Lovely", turn_id="t1", time="2025-01-01")
    saved = bot.call(
        "remember",
        messages=messages(["She is a tabby"], id="m1", time="2025-02-01"),
        facts=[{"text": "Has a tabby", "source_ids": ["t1", "m1", "m9"]}, "Likes cats"],
    )
    named, unnamed = bot.records("fact")
    assert named["sources"] == ["t1:user", "t1:assistant", "m1"]
    assert named["time"] == bot.records("turn")[-1]["time"]
    assert unnamed["sources"] == ["m1"]
    assert saved["warnings"] == ["A fact names the source 'm9', which is not stored."]


def test_a_source_whose_id_was_taken_is_still_the_new_message(bot):
    bot.call("remember", messages=messages(["I row"], id="1"))
    fact = {"text": "Skis", "source_ids": ["1"]}
    saved = bot.call("remember", messages=messages(["I ski"], id="1"), facts=[fact])
    assert bot.records("fact")[0]["sources"] == saved["ids"][:1] != ["1"]


@pytest.mark.parametrize(
    ("again", "expected"),
    [
        ({}, [False]),
        ({"until": "2998-01"}, [False]),
        ({"until": "2999-01"}, [True, False]),
        ({"date": "2025-05-01"}, [False, False]),
        ({"important": "True"}, [True, False]),
    ],
)
def test_the_same_words_are_news_only_with_other_dates_or_as_important(bot, again, expected):
    bot.say("I wear a cast", facts=[{"text": "Wears a cast", "until": "2998-01"}])
    bot.say("Still in the cast", facts=[{"text": "Wears a cast", **again}])
    assert outdated(bot) == expected


def test_a_fact_that_was_hidden_or_has_ended_comes_back_when_it_is_said_again(bot):
    bot.say("I row", facts=[{"text": "Rows", "until": "2020-01"}])
    hidden = bot.say("I ski", facts=["Skis"])["ids"][-1]
    bot.call("forget", ids=[hidden], mode="hide")
    bot.say("I row and ski again", facts=["Rows", "Skis"])
    assert current_facts(bot) == ["Rows", "Skis"]


def test_a_workflow_can_replace_a_fact_and_go_back_to_it(bot):
    (basic,) = bot.call("remember", facts=["On the basic plan"])["ids"]
    (pro,) = bot.call("remember", facts={"text": "On the pro plan", "replaces": basic})["ids"]
    assert outdated(bot) == [True, False]
    bot.call("remember", facts=[{"text": "On the basic plan", "replaces": [pro]}])
    assert outdated(bot) == [True, True, False]


@pytest.mark.parametrize(
    ("facts", "warning"),
    [
        ([42, "Rows"], "A fact was skipped"),
        ('{"facts": ["cut o', "holds no list and no JSON object"),
        ({"facts": ["Owns a yacht"]}, "was not stored"),
        ('[{"quote": "my yacht", "fact": "Owns a yacht"}]', "is not in the user's message"),
    ],
)
def test_a_fact_that_is_left_out_is_warned_of(bot, facts, warning):
    (given,) = bot.say("I row", facts=facts)["warnings"]
    assert warning in given
    assert "Owns a yacht" not in bot.texts()


def test_of_a_managers_changes_only_the_facts_are_taken(bot):
    reply = [{"quote": "I row", "field": "preferences", "value": "rows"}]
    saved = bot.say("I row", facts=[*reply, {"quote": "I row", "fact": "Rows"}])
    assert (bot.texts(), saved["warnings"]) == (["I row", "Rows"], [])


def test_a_day_that_does_not_exist_is_left_out(bot):
    bot.call("remember", facts=[{"text": "Has an exam", "date": "2026-02-30"}])
    assert bot.records("fact")[0].keys() == {"kind", "id", "time", "text"}


def test_a_transcript_sent_again_with_more_keeps_each_answer_after_its_own_question(bot):
    def chat(*texts):
        return [{"role": "user", "content": text} for text in texts]

    bot.call("remember", messages=chat("Tea?", "yes"))
    assert bot.call("remember", messages=chat("Milk?", "yes"))["saved"] == 2
    assert bot.call("remember", messages=chat("Milk?", "yes", "Sugar?"))["saved"] == 1


def test_a_transcript_keeps_its_chats_and_loses_only_the_assistants_reasoning(bot):
    text = "<think>Hm.</think>Yes"
    transcript = [
        {"role": "user", "content": text, "conversation_id": "other"},
        {"role": "assistant", "content": [{"type": "text", "text": {"value": text}}]},
    ]
    bot.call("remember", messages=transcript, turn_id="t1")
    assert [(each["text"], each["chat"], each["exchange"]) for each in bot.records("turn")] == [
        (text, "other", "t1"),
        ("Yes", bot.chat, "t1"),
    ]


def test_with_no_turn_id_the_same_words_are_new_in_another_chat_or_on_another_day(bot):
    bot.say("Thanks", time="2025-01-01 09:00")
    assert bot.say("Thanks", time="2025-01-01 09:01")["saved"] == 0
    assert bot.say("Thanks", time="2025-01-02 09:00")["saved"] == 1
    assert bot.but(chat="other").say("Thanks", time="2025-01-02 09:00")["saved"] == 1


def test_one_id_for_three_messages_of_a_transcript_loses_none(bot):
    transcript = messages(["I row", "I ski", "I run"], id="1")
    ids = [bot.call("remember", messages=transcript)["ids"] for _ in range(2)]
    assert (len(set(ids[0])), ids[1]) == (3, ids[0])
    assert bot.texts() == ["I row", "I ski", "I run"]


def test_a_question_is_filed_under_the_evidence_that_its_answer_drew_on(bot):
    ids = [bot.say(text)["ids"][0] for text in ("I row and ski a lot", "My chemist is Boots")]
    evidence = [{"id": each} for each in ids]
    bot.say("Where do I get pills?", "At your chemist.", evidence=evidence)
    bot.say("Is it raining?", "No idea.", evidence=evidence)
    assert [cue["sources"] for cue in bot.records("fact")] == [ids[1:]]
