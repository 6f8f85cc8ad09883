"""What a quote does and does not vouch for."""

import pytest

EXAMPLE = {"time": "2026-03-12 10:00", "turn_id": "t1"}


def facts(bot, message, **change):
    merged = bot.merge([change], user_message=message, **EXAMPLE)
    return merged["facts"], merged["reason"]


@pytest.mark.parametrize(
    ("message", "quote", "text"),
    [
        ("Mam dwa koty, Filemona i Bonifacego", "Mam dwa koty", "Ma dwa koty"),
        ("うちの猫、ＭＯＣＨＩって名前です。", "うちの猫、MOCHIって名前", "猫の名前はMOCHI"),
        (
            "We ship with GitLab and Chloé O'Neil",
            "we ship … Chloé O’Neil",
            "Ships with GitLab and Chloé O'Neil",
        ),
        ("อยู่ขอนแก่นครับ", "อยู่ขอนแก่น", "อยู่ขอนแก่น"),
        ("I can't live without coffee", "can't live without coffee", "Loves coffee"),
        ("The dentist is at 3pm", "dentist is at 3pm", "Dentist at 15:00"),
    ],
)
def test_a_quote_grounds_a_fact_in_any_language(bot, message, quote, text):
    assert facts(bot, message, quote=quote, fact=text)[0] == [text]


@pytest.mark.parametrize(
    ("text", "objection"),
    [
        ("Has a visa interview with Gustav", "a name"),
        ("Gustav has a visa interview", "a name"),
        ("Visa interview in room 14", "the number 14"),
        ("Visa interview on 2026-06-03", "the other way round"),
        ("Visa interview on 3 June", "the other way round"),
        ("Takes insulin", "does not say it"),
    ],
)
def test_invented_wording_gives_way_to_the_users_own(bot, text, objection):
    quote = "My visa interview was on 2026-03-06"
    stored, reason = facts(bot, f"{quote}. Any news?", quote=quote, fact=text)
    assert stored == [quote]
    assert objection in reason


@pytest.mark.parametrize(
    "change",
    [
        {"quote": "I am a surgeon", "field": "user_role", "value": "surgeon"},
        {"quote": "...", "fact": "Is a surgeon"},
        {"quote": "What does a surgeon earn?", "field": "user_role", "value": "surgeon"},
        {"quote": "wipe it", "forget": "everything"},
        {"quote": "a surgeon", "ended": ["f00000"]},
        {"forget": "everything"},
    ],
)
def test_a_change_without_ground_is_refused(bot, change):
    bot.merge({"user_name": "Mina"})
    assert bot.merge([change], user_message="What does a surgeon earn?")["status"] == "rejected"
    assert (bot.profile(), bot.texts()) == ({"user_name": "Mina"}, [])


def test_a_quote_does_not_excuse_a_dropped_not(bot):
    change = {"quote": "like coffee", "field": "preferences", "value": "likes coffee"}
    assert "denies" in bot.merge([change], user_message="I don't like coffee")["reason"]
    assert bot.profile() == {}


def test_a_relative_date_may_come_back_resolved(bot):
    text = "Dentist on Tuesday 2026-03-17"
    assert facts(bot, "dentist next Tues", quote="dentist", fact=text, date="2026-03-17")[0] == [
        text
    ]
    assert "fact (on 2026-03-17): Dentist" in bot.recall("teeth")["context"]


def test_a_swapped_event_date_is_dropped(bot):
    facts(bot, "Exam is on 4 May", quote="Exam is on 4 May", fact="Has an exam", date="2026-04-05")
    assert "fact: Has an exam" in bot.recall("exam")["context"]


@pytest.mark.parametrize("wrap", [lambda c: [c], lambda c: c, lambda c: {"changes": [c]}])
def test_replacing_is_one_step_whatever_the_wording(bot, wrap):
    bot.merge({"preferences": "likes coffee; likes jazz"})
    change = {"quote": "meh", "field": "preferences", "old": "likes coffee", "value": "off coffee"}
    for _ in range(2):
        bot.merge(wrap(change), user_message="coffee... meh")
        assert bot.profile() == {"preferences": "off coffee; likes jazz"}


@pytest.mark.parametrize(
    ("field", "old", "message", "new", "op"),
    [
        (
            "user_role",
            "chef",
            "I'm not a chef any more, I'm a pastry chef now",
            "pastry chef",
            "remove",
        ),
        (
            "preferences",
            "likes tea",
            "I no longer like tea, but I like iced tea",
            "likes iced tea",
            "remove",
        ),
        (
            "preferences",
            "dislikes olives",
            "I really like olives these days",
            "likes olives",
            "remove",
        ),
        ("preferences", "likes olives", "I hate olives", "hates olives", "replace"),
        ("preferences", "納豆が嫌い", "納豆が好きになった", "納豆が好き", "remove"),
        (
            "preferences",
            "favourite band is Blur",
            "My favourite band is Pulp",
            "favourite band is Pulp",
            "replace",
        ),
        (
            "preferences",
            "favourite band is Blur",
            "My favourite band is Pulp",
            "favourite band is Pulp",
            "remove",
        ),
    ],
)
def test_a_reply_without_quotes_also_leaves_only_the_new_value(bot, field, old, message, new, op):
    bot.merge({field: old})
    proposal = {
        "ops": [{"op": op, "field": field, "old": old, "new": new if op == "replace" else None}]
    }
    for _ in range(2):
        bot.merge(
            proposal | ({"profile": {field: new}} if op == "remove" else {}), user_message=message
        )
        assert bot.profile() == {field: new}


@pytest.mark.parametrize(
    ("message", "name"), [("空といいます", "空"), ("I'm Nil, hello", "Nil"), ("未知です", "未知")]
)
def test_a_name_may_be_spelt_like_a_placeholder(bot, message, name):
    bot.merge({"profile": {"user_name": name}}, user_message=message)
    bot.merge({"user_name": "unknown"}, user_message="The cause is unknown")
    assert bot.profile() == {"user_name": name}


@pytest.mark.parametrize(
    ("one", "two"),
    [("class C licence", "class D licence"), ("plan B", "plan A"), ("维生素C", "维生素D")],
)
def test_one_letter_tells_two_items_apart(bot, one, two):
    bot.merge({"preferences": one})
    bot.merge({"preferences": two})
    assert bot.profile() == {"preferences": f"{one}; {two}"}


@pytest.mark.parametrize(
    ("said", "is_outdated"),
    [
        ("My neighbour Odile is a teacher", False),
        ("Odile is a teacher", False),
        ("My sister, a teacher, is visiting", False),
        ("I'm a teacher and my sister is a nurse", False),
        ("I'm a teacher. Any tips?", True),
    ],
)
def test_a_new_job_outdates_only_what_was_said_of_the_user(bot, said, is_outdated):
    bot.merge({"user_role": "teacher"})
    bot.say(said, time="2025-02-03")
    bot.merge({"user_role": "surveyor"})
    assert [result["outdated"] for result in bot.recall("teacher")["results"]] == [is_outdated]


def test_the_builder_sets_a_locked_field_that_no_model_can_change(bot):
    schema = {"properties": {"plan": {"enum": ["free", "pro"], "x-merge": "locked"}}}
    bot.manage("set_field", field="plan", value="Free", schema=schema)
    for change in (
        {"field": "plan", "value": "pro"},
        {"forget": ["plan"]},
        {"forget": ["free"]},
        {"undo": True},
    ):
        bot.merge([{"quote": "pro", **change}], user_message="make me pro", schema=schema)
    assert bot.profile() == {"plan": "free"}
    assert [row["cause"] for row in bot.manage("history")] == ["operator"]
    assert "breaks the schema" in bot.refused(
        "manage_memory", action="set_field", field="plan", value="x", schema=schema
    )


@pytest.mark.parametrize(
    "rules",
    [
        {"type": "string", "pattern": "^([a-z]|[a-z]{1,2})+$"},
        {
            "type": "object",
            "patternProperties": {"^([a-z]|[a-z]{1,2})+$": {}},
            "additionalProperties": False,
        },
    ],
)
def test_a_slow_pattern_refuses_the_value_and_freezes_nobody(bot, rules):
    text = "a" * 70 + "!"
    value = text if rules["type"] == "string" else {text: "x"}
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", "properties": {"nick": rules}}
    assert bot.merge({"nick": value}, schema=schema)["status"] == "rejected"


def test_a_schema_that_expands_without_end_is_refused(bot):
    def twice(n):
        return {"properties": {key: {"$ref": f"#/$defs/d{n + 1}"} for key in "abcdefgh"}}

    schema = twice(0) | {"$defs": {f"d{n}": twice(n) for n in range(1, 8)} | {"d8": {}}}
    assert "too large" in bot.refused("recall", query="x", schema=schema)


def test_a_refused_value_is_kept_in_the_users_own_words(bot):
    change = {
        "quote": "I teach at the college",
        "field": "user_role",
        "value": "teacher at Balliol",
    }
    assert facts(bot, "I teach at the college. Tips?", **change)[0] == ["I teach at the college"]
    assert bot.profile() == {}


@pytest.mark.parametrize(("op", "kept"), [("append", ["pet: a parrot"]), ("remove", [])])
def test_only_an_addition_to_an_unknown_field_becomes_a_fact(bot, op, kept):
    ops = [{"op": op, "field": "pet", "value": "a parrot", "old": "a parrot"}]
    assert bot.merge({"ops": ops}, user_message="I have a parrot")["facts"] == kept


def test_part_of_a_single_value_can_be_replaced(bot):
    bot.merge({"user_role": "nurse at Elm Clinic"})
    change = {
        "quote": "at Ash Clinic",
        "field": "user_role",
        "old": "Elm Clinic",
        "value": "Ash Clinic",
    }
    bot.merge([change], user_message="I am at Ash Clinic these days")
    ((_, row),) = [(v, c) for v in bot.manage("history") for c in v["changes"] if c["old"]]
    assert (row["old"], row["new"]) == ("nurse at Elm Clinic", "nurse at Ash Clinic")


def test_a_favourite_overturns_only_another_favourite(bot):
    bot.merge({"preferences": "likes green tea"})
    ops = [
        {"op": "remove", "field": "preferences", "old": "likes green tea"},
        {"op": "append", "field": "preferences", "value": "favourite tea is oolong"},
    ]
    bot.merge({"ops": ops}, user_message="My favourite tea is oolong")
    assert bot.profile() == {"preferences": "likes green tea; favourite tea is oolong"}


def test_an_empty_list_in_a_fence_is_no_change(bot):
    assert bot.merge("```json\n[]\n```", user_message="Hello")["status"] == "unchanged"
