"""Each reason for which a message is no ground for a value, and the cases just short of it."""

import pytest

FIELDS = {
    "vegetarian": {"type": "boolean", "description": "Eats no meat"},
    "tone": {"enum": ["formal", "casual"]},
    "extras": {"type": "object"},
    "badges": {"type": "array", "x-merge": "replace"},
}


@pytest.mark.parametrize(
    ("message", "value", "objection"),
    [
        ("What is oolong?", "What is oolong?", "it is a question"),
        ("I fly on 4/5", "flies on 5/4", "the other way round"),
        ("登山が好きです", "hiking", "not in the language"),
        ("I like hiking", "喜欢登山", "not in the language"),
        ("登山が好きです", "喜欢登山", "not in the language"),
        ("I like tea", "drinks tea daily with cake", "does not say it"),
        ("Please forget the oolong", "likes oolong", "asked to forget it"),
        ("Where is oolong brewed?", "brews oolong", "only asked about it"),
        ("Pythonが好きです", "Python", ""),
        ("I play photography games", "photographer", ""),
        ("I don't smoke any more", "quit smoking", ""),
    ],
)
def test_without_a_quote(bot, message, value, objection):
    merged = bot.merge({"preferences": value}, user_message=message)
    assert merged["status"] == ("rejected" if objection else "updated")
    assert objection in merged["reason"]


@pytest.mark.parametrize(
    ("message", "proposal", "is_accepted"),
    [
        ("I gave up meat", {"vegetarian": True}, True),
        ("Nice weather today", {"vegetarian": True}, False),
        ("Keep it casual", {"tone": "casual"}, True),
        ("Nice weather today", {"tone": "casual"}, False),
        ("タメ口でいいよ", {"tone": "casual"}, True),
        ("今日は何曜日ですか？", {"tone": "casual"}, False),
        ("I drive a Volvo", {"extras": {"car": "Volvo"}}, True),
        ("I drive a Volvo", {"extras": {"car": "Volvo", "boat": "Sunseeker"}}, False),
        ("I won the diving badge", {"badges": ["diving", "archery"]}, False),
    ],
)
def test_choices_objects_and_lists_need_ground_too(bot, message, proposal, is_accepted):
    bot.merge(proposal, user_message=message, schema={"properties": FIELDS})
    assert bot.profile() == (proposal if is_accepted else {})


def test_only_the_new_part_of_a_value_needs_ground(bot):
    schema = {"properties": FIELDS | {"notes": {"type": "string", "x-merge": "accumulate"}}}
    held = {"badges": ["archery"], "extras": {"boat": "Sunseeker"}, "notes": "sails to Malmö"}
    bot.merge(held, schema=schema)
    grown = {
        "badges": ["archery", "diving"],
        "extras": {"boat": "Sunseeker", "car": "Volvo"},
        "notes": "sails to Malmö and dives",
    }
    bot.merge(grown, user_message="I go diving in my Volvo", schema=schema)
    assert bot.profile() == grown


@pytest.mark.parametrize(("field", "value"), [("vegetarian", True), ("tone", "casual")])
def test_a_quote_is_enough_for_a_choice(bot, field, value):
    change = {"quote": "go easy, plants only", "field": field, "value": value}
    bot.merge([change], user_message="Go easy, plants only", schema={"properties": FIELDS})
    assert bot.profile() == {field: value}


def test_a_quote_does_not_vouch_for_a_name_that_was_not_said(bot):
    change = {"quote": "mina", "field": "user_name", "value": "mina okada"}
    assert "a name" in bot.merge([change], user_message="i'm mina")["reason"]


def test_a_name_that_is_already_known_may_be_used_again(bot):
    bot.call("remember", facts=["Has a dog called Biscuit"])
    change = {"quote": "my dog is limping", "fact": "The dog Biscuit is limping"}
    assert bot.merge([change], user_message="My dog is limping")["facts"] == [change["fact"]]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("I switched to cocoa", "likes cocoa"),
        ("I like cocoa", "likes tea; likes cocoa"),
    ],
)
def test_a_replacement_needs_a_word_of_change_if_the_old_value_is_not_named(bot, message, expected):
    bot.merge({"preferences": "likes tea"})
    change = {"op": "replace", "field": "preferences", "old": "tea", "value": "likes cocoa"}
    bot.merge(change, user_message=message)
    assert bot.profile() == {"preferences": expected}


def test_a_request_may_name_the_field_and_the_manager_its_value(bot):
    bot.merge({"user_role": "locksmith"})
    bot.merge({"forget": ["locksmith"]}, user_message="Forget my job")
    assert bot.profile() == {}


@pytest.mark.parametrize(
    ("message", "change"),
    [
        ("Please forget my shoe size", {"fact": "Asked to forget the shoe size"}),
        ("I have been " + "very " * 70 + "busy", {"fact": "Works at Initrode"}),
    ],
)
def test_a_request_to_forget_or_a_long_quote_is_not_kept_in_a_refused_facts_place(
    bot, message, change
):
    merged = bot.merge([change | {"quote": message}], user_message=message)
    assert (merged["status"], merged["facts"]) == ("rejected", [])


@pytest.mark.parametrize(
    "shape",
    [
        lambda quote, fact: {
            "op": "replace",
            "field": "user_role",
            "value": "pilot",
            "quote": quote,
        },
        lambda quote, fact: {"quote": quote, "user_role": "pilot"},
        lambda quote, fact: {"quote": quote, "ended": fact},
        lambda quote, fact: {"quote": quote, "replaces": fact},
    ],
)
def test_a_quote_is_checked_in_every_shape_of_change(bot, shape):
    (fact,) = bot.call("remember", facts=["Is a chef"])["ids"]
    message = "I am a pilot now"
    assert bot.merge([shape("I fly planes", fact)], user_message=message)["status"] == "rejected"
    applied = bot.merge([shape("a pilot now", fact)], user_message=message)
    assert applied["reason"] in ("Changed user_role +pilot.", "Marked 1 item(s) as outdated.")


def test_what_is_replaced_lends_its_numbers_to_the_new_wording(bot):
    (old,) = bot.call("remember", facts=["Has yoga at 18:30 on Mondays"])["ids"]
    bot.merge({"preferences": "runs 12 km on Mondays"})
    quote = "yoga and runs are on Fridays now"
    changes = [
        {"quote": quote, "fact": "Has yoga at 18:30 on Fridays", "replaces": old},
        {
            "quote": quote,
            "field": "preferences",
            "old": "Mondays",
            "value": "runs 12 km on Fridays",
        },
    ]
    assert bot.merge(changes, user_message=f"My {quote}")["facts"] == [changes[0]["fact"]]
    assert bot.profile() == {"preferences": "runs 12 km on Fridays"}


def test_a_quoted_replacement_holds_even_if_the_old_value_is_not_there(bot):
    change = {"quote": "into cocoa", "field": "preferences", "old": "tea", "value": "likes cocoa"}
    bot.merge([change], user_message="I am into cocoa")
    assert bot.profile() == {"preferences": "likes cocoa"}


def test_a_replacement_needs_ground_for_its_new_value(bot):
    bot.merge({"preferences": "likes tea"})
    change = {"op": "replace", "field": "preferences", "old": "tea", "value": "whisky"}
    assert "'whisky' is refused" in bot.merge(change, user_message="I gave up tea")["reason"]
    assert bot.profile() == {"preferences": "likes tea"}
