import json

import pytest

from ledger_cli.host.plugin import Caller
from tests.support.bot import messages


def test_a_repeated_call_stores_nothing_again(bot):
    for options in ({"turn_id": "t1"}, {}):
        first, again = (bot.say("I have a beagle", "Nice", **options) for _ in range(2))
        assert (first["saved"], again["saved"], again["ids"]) == (2, 0, first["ids"])


def test_the_same_words_said_twice_are_both_kept(bot):
    transcript = [{"role": "user", "content": "yes"}] * 3
    assert bot.call("remember", messages=json.dumps(transcript))["saved"] == 3
    assert bot.call("remember", messages=str(transcript))["saved"] == 0


def test_a_reused_id_loses_neither_message(bot):
    for text in ("first", "second", "second"):
        bot.say(text, turn_id="same")
    assert bot.texts() == ["first", "second"]


def test_ids_that_start_again_in_each_chat_lose_no_greeting(bot):
    chats = [messages(["Hi"], id="1", conversation_id=chat) for chat in ("a", "b", "b")]
    assert [bot.call("remember", messages=each)["saved"] for each in chats] == [1, 1, 0]


def test_a_transcript_with_ids_is_stored_once_from_whichever_chat_it_is_sent(bot):
    transcript = [{"id": "1", "role": "user", "content": "Hi"}]
    saved = [bot.but(chat=chat).call("remember", messages=transcript)["saved"] for chat in "ab"]
    assert saved == [1, 0]


def test_facts_sent_later_attach_to_their_turn_and_take_its_date(bot):
    turn = bot.say("I have a beagle", "Nice", turn_id="t1", time="2024-03-01 09:00")["ids"][0]
    bot.call(
        "remember", turn_id="t1", facts='```json\n{"facts": ["Has a beagle", "has a beagle."]}\n```'
    )
    (fact,) = bot.recall("beagle", sources="memory")["results"]
    assert (fact["source_ids"], fact["time"]) == ([turn], "2024-03-01T09:00:00+00:00")


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("Where do I live?", "Lives in Osaka"),
        ("猫を飼っています", "Has a cat"),
        ("What drinks do I like?", "You like drinks"),
        ("私の好きな飲み物は何？", "飲み物が好き"),
        ("I have two cats", "Has 3 cats"),
    ],
)
def test_a_managers_fact_must_come_from_the_users_new_words(bot, said, fact):
    result = bot.say(said, "You live in Osaka.", facts=json.dumps({"facts": [fact]}))
    assert result["saved"] == 2
    assert "was not stored" in result["warnings"][0]


@pytest.mark.parametrize("turn_id", ["", "t1"])
def test_a_managers_fact_about_a_request_to_forget_is_not_stored(bot, turn_id):
    facts = json.dumps({"facts": ["Asked to forget locker 7719"]})
    assert bot.say("Please forget my locker 7719", "OK", facts=facts, turn_id=turn_id)["saved"] == 0
    assert b"7719" not in bot.host.storage.decoded()


@pytest.mark.parametrize(
    "reply", ["NONE", "Sorry, I cannot.", '{"facts": ["cut o', '{"facts": [42]}', "<think>"]
)
def test_a_useless_reply_never_costs_the_turn(bot, reply):
    bot.say("I have a beagle", facts=reply, check_facts=True)
    assert bot.texts() == ["I have a beagle"]


@pytest.mark.parametrize(
    "written",
    [
        "2024-03-01T18:30:00+09:00",
        "2024年3月1日(金) 午後6時30分",
        "2024/03/01 18:30",
        "6:30 pm on 1 March, 2024",
        45352.7708333333,
        1709285400,
        "1709285400000",
    ],
)
def test_times_as_people_write_them(bot, written):
    bot.say("I have a beagle", time=written, timezone="Asia/Tokyo")
    assert bot.recall("beagle")["results"][0]["time"] == "2024-03-01T09:30:00+00:00"


@pytest.mark.parametrize(
    ("parameters", "complaint"),
    [
        ({"user_message": " "}, "`user_message`: is empty"),
        ({"user_id": ""}, "`user_id`: is blank, so it follows Recall, and no Recall node"),
        ({"user_id": "sys.user_id"}, "`user_id`: arrived as the unresolved"),
        ({"user_id": "{{#sys.user_id#}}"}, "`user_id`"),
        ({"namespace": "env.memory_namespace"}, "`namespace`"),
        ({"messages": messages(["x"] * 20_001)}, "over the limit of 20,000"),
        ({"messages": "[{"}, "`messages`: is not valid JSON"),
        (
            {"messages": [*messages(["fine"]), {"role": "user"}]},
            '`messages`, message 2: has no "content"',
        ),
        ({"messages": messages(["fine"], time="soon")}, "`messages`, message 1, time"),
        ({"time": "01/02/2024"}, "either way round"),
        ({"time": "March 2024"}, "needs a year, a month and a day"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_the_parameter_and_stores_nothing(bot, parameters, complaint):
    assert complaint in bot.refused("remember", **{"user_message": "Hello"} | parameters)
    assert bot.host.storage.dump() == {}


def test_names_cannot_collide_or_escape(bot):
    owners = [
        ("a", "b/c"),
        ("a/b", "c"),
        ("..", "\\"),
        ("山田", "太郎"),
        ("*", "*"),
        ("a", "john.doe@example.com"),
    ]
    for namespace, user in owners:
        bot.but(user=user).say(f"secret of {namespace} {user}", namespace=namespace)
    for namespace, user in owners:
        assert bot.but(user=user).found("secret", namespace=namespace) == [
            f"secret of {namespace} {user}"
        ]


def test_an_agent_node_with_no_recall_before_it_is_told_so(bot):
    said = {"user_message": "Hello", "turn_id": "run-1"}
    reply = bot.host.call("remember", said, Caller(app_id=None, end_user=bot.end_user)).text
    assert "no Recall node has opened a memory" in reply
    assert not bot.host.storage.dump()


def test_a_workflow_saves_plain_sentences_and_a_managers_chatter_is_not_one(bot):
    assert bot.call("remember", facts="Is on the pro plan.\nRenews in May.")["saved"] == 2
    assert bot.say("Hi", facts="Nothing to note here.", check_facts=True)["saved"] == 1


def test_only_what_was_said_is_kept_of_a_transcript(bot):
    transcript = [
        {"role": "system", "content": "The staff code is FLAP30."},
        {"role": "developer", "content": "Be brief."},
        {
            "role": "user",
            "content": [{"type": "text", "data": "A rash"}, {"type": "image", "data": "iVBOR"}],
        },
        {"role": "assistant", "tool_calls": [{"id": "1"}]},
        {
            "role": "model",
            "content": [{"text": "Hm.", "thought": True}, {"type": "reasoning", "text": "Hm."}],
        },
        {"role": "assistant", "content": [{"type": "output_text", "text": "See a doctor."}]},
    ]
    bot.call("remember", messages=transcript)
    assert bot.texts() == ["A rash", "See a doctor."]


def test_content_may_be_one_part_or_a_tools_object(bot):
    transcript = [
        {"role": "user", "content": {"type": "text", "text": "Weather?"}},
        {"role": "tool", "content": {"celsius": 21}},
        {"role": "assistant", "content": {"parts": ["Mild."]}},
    ]
    bot.call("remember", messages=transcript)
    assert bot.texts() == ["Weather?", '{"celsius": 21}', "Mild."]


@pytest.mark.parametrize("facts", [["Has a cat"], "Has a cat"])
def test_facts_may_come_as_a_managers_object(bot, facts):
    bot.say("I have a cat", facts={"facts": facts})
    assert bot.texts() == ["I have a cat", "Has a cat"]


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("<think>Epoxy?\nNo.</think>\n\nHide glue.", "Hide glue."),
        ("Epoxy? No.\n</think>\nHide glue.", "Hide glue."),
        ("Epoxy? No.</think>Hide glue.", "Hide glue."),
        ("<details open><summary> Thinking... </summary>Epoxy?</details>Hide glue.", "Hide glue."),
        ("Models wrap it in <think> and </think>.", "Models wrap it in <think> and </think>."),
    ],
)
def test_reasoning_is_not_kept_as_an_answer(bot, answer, kept):
    bot.say("<think>Which glue?</think>", answer)
    assert bot.texts() == ["<think>Which glue?</think>", kept]
