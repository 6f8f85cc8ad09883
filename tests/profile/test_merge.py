import json
from pathlib import Path

import pytest

from tests.support.bot import MINA


def rows(name):
    return [
        json.loads(line)
        for line in (Path(__file__).parents[1] / "data" / name).read_text("utf-8").splitlines()
    ]


def merged(bot, proposal, current=MINA, **parameters):
    result = bot.merge(proposal, current=current, persist=False, **parameters)
    return result["status"], json.loads(result["core_memory"])


@pytest.mark.parametrize("case", rows("merge-cases.jsonl"), ids=lambda case: case["name"])
def test_merge_cases(bot, case):
    status, profile = merged(
        bot, case["proposal"], json.dumps(case["current"]), user_message=case.get("user_message")
    )
    assert status in case["status"]
    assert profile.keys() == case["current"].keys()
    for field, value in profile.items():
        assert all(value.count(text) == 1 for text in case["has"].get(field, ()))
        assert not any(text in value for text in case["lacks"].get(field, ()))
        if field not in case["has"] | case["lacks"]:
            assert value == case["current"][field]
    assert bot.host.storage.calls == []


@pytest.mark.parametrize("reply", rows("manager-replies.jsonl"))
def test_real_small_model_replies_lose_nothing(bot, reply):
    bot.merge(reply["current"])
    result = bot.merge(
        reply["proposal"], current=reply["current"], user_message=reply["user_message"]
    )
    profile = json.loads(result["core_memory"])
    for field in ("preferences", "project_context"):
        assert reply["current"][field] in profile[field]
    assert all(profile[field] for field, value in reply["current"].items() if value)


@pytest.mark.parametrize(
    "reply",
    [
        '"{\\"user_role\\": \\"nurse\\"}"',
        '[{"user_role": "nurse"}]',
        '{"core_memory": {"user_role": "nurse"}}',
        '{"profile": "{\\"user_role\\": \\"nurse\\"}"}',
        '{"User Role": "nurse", "facts": null, "ops": []}',
        "{user_role: nurse}",
        "｛“user_role”：“nurse”｝",
        'maybe {"user_role": "pilot"}</think>{"user_role": "nurse"}',
        '<THINKING>{"user_role": "pilot"}</THINKING>\n```\n{"user_role": "nurse"}\n```',
        'Before: {"user_role": "data analyst"}\nAfter: {"user_role": "nurse"}\n[1] see above',
        '{"user_role": "nurse", "preferences": "likes bla',
        '{"user_role": "nurse", "ops": [{"op": "remove", "field": "preferences"',
        '{"user_role": "nurse", // changed\n}',
        '{"op": "set", "field": "user_role", "value": "nurse"}',
        '{"user_role": ["nurse"], "user_name": "不明", "preferences": "暂无", "project_context": "..."}',
    ],
)
def test_wrapping_is_peeled_off(bot, reply):
    assert merged(bot, reply) == ("updated", MINA | {"user_role": "nurse"})


@pytest.mark.parametrize(
    ("message", "field", "value", "accepted"),
    [
        ("I'm really into bouldering these days", "preferences", "enjoys bouldering", True),
        ("I have a peanut allergy", "preferences", "allergic to peanuts", True),
        ("I like tea with no sugar", "preferences", "likes tea with no sugar", True),
        ("I don't eat meat", "preferences", "does not eat meat", True),
        (
            "The budget is 5k for three servers",
            "project_context",
            "budget 5,000 for 3 servers",
            True,
        ),
        ("We have five thousand two hundred dollars", "project_context", "has $5,200", True),
        ("We have five thousand dollars", "project_context", "has $500", False),
        ("Call me Min.", "user_name", "Min", True),
        ("I'm not a nurse, I'm a doctor", "user_role", "doctor", True),
        ("I'm not a nurse, I'm a doctor", "user_role", "nurse", False),
        ("I don't like coffee", "preferences", "likes coffee", False),
        ("I'm Mina", "user_name", "Mina Tanaka", False),
        ("I love hiking", "preferences", "likes hiking in Norway", False),
        ("I love hiking", "preferences", "登山が好き", False),
        ("予算は４２万円です", "project_context", "予算は42万円", True),
        ("予算は42万円です", "project_context", "予算は50万円", False),
        ("ラーメンが大好きなんです", "preferences", "ラーメンが好き", True),
        ("うどんが好きです", "preferences", "うどんが好き", True),
        ("うどんが好きです", "preferences", "そばが好き", False),
        ("コーヒーは好きじゃないです", "preferences", "コーヒーが好き", False),
        ("登山も趣味です。", "preferences", "喜欢登山", False),
        ("今日は寒いですね。", "user_name", "田中太郎", False),
        ("山本と申します", "user_name", "山本太郎", False),
        ("我最近迷上了爬山", "preferences", "喜欢爬山", True),
        ("我叫王小明", "user_name", "王小明", True),
        ("我下个月调到销售部", "user_role", "销售部", True),
        ("我不喜欢咖啡", "preferences", "喜欢咖啡", False),
        ("我喜欢爬山", "preferences", "likes hiking", False),
        ("我最近很喜欢登山", "preferences", "登山が好き", False),
        ("今天天气不错", "user_role", "工程师", False),
    ],
)
def test_a_value_needs_support_in_the_message(bot, message, field, value, accepted):
    status, profile = merged(bot, {field: value}, user_message=message)
    assert (status, value in profile[field]) == (
        ("updated", True) if accepted else ("rejected", False)
    )


@pytest.mark.parametrize(
    ("known", "proposed", "expected"),
    [
        ("likes green tea", "Loves green tea.", "likes green tea"),
        ("likes green tea", "green tea", "likes green tea"),
        ("緑茶が好き", "緑茶が大好きです", "緑茶が好き"),
        ("喜欢绿茶", "用户喜欢绿茶。", "喜欢绿茶"),
        ("緑茶が好き", "緑茶が好き、登山が好き", "緑茶が好き; 登山が好き"),
        ("喜欢绿茶", "喜欢绿茶，喜欢爬山", "喜欢绿茶; 喜欢爬山"),
        ("avoids nuts", "avoids nuts and dairy", "avoids nuts and dairy"),
        ("likes jazz; likes tea", "likes jazz, tea and hiking", "likes jazz; likes tea; hiking"),
        ("likes jazz; likes tea", "likes jazz, tea, and hiking", "likes jazz; likes tea; hiking"),
        ("likes jazz", "likes jazz, rock and roll", "likes jazz; rock and roll"),
        ("writes C++", "writes C", "writes C++; writes C"),
        ("lives in Osaka", "works in Osaka", "lives in Osaka; works in Osaka"),
        ("likes cats", "does not like cats", "likes cats; does not like cats"),
    ],
)
def test_only_what_is_new_is_added(bot, known, proposed, expected):
    assert (
        merged(bot, {"preferences": proposed}, {"preferences": known})[1]["preferences"] == expected
    )


@pytest.mark.parametrize(
    ("known", "old", "message", "left"),
    [
        ("緑茶が好き; 登山", "緑茶", "緑茶はもう飲みません", "登山"),
        ("緑茶が好き; 登山", "緑茶", "緑茶のおすすめは？", "緑茶が好き; 登山"),
        ("喜欢绿茶; 爬山", "绿茶", "我不再喜欢绿茶了", "爬山"),
        ("喜欢绿茶; 爬山", "绿茶", "秘鲁的首都是哪里？", "喜欢绿茶; 爬山"),
        ("likes tea, likes jazz", "tea", "I gave up tea", "likes jazz"),
        ("avoids nuts and dairy", "nuts", "I no longer avoid nuts", "avoids dairy"),
        ("likes tea; likes jazz", None, "I don't like tea any more", "likes jazz"),
        ("likes green tea", "green tea", "I love green tea", "likes green tea"),
        (
            "likes green tea",
            "green tea",
            "I love green tea, but I don't like coffee",
            "likes green tea",
        ),
        ("green tea; milk tea", "tea", "I gave up tea", "green tea; milk tea"),
    ],
)
def test_remove_takes_only_what_the_message_retracts(bot, known, old, message, left):
    op = {"op": "remove", "field": "preferences", "old": old}
    assert merged(bot, op, {"preferences": known}, user_message=message)[1]["preferences"] == left


def test_a_replace_with_no_ground_becomes_an_addition(bot):
    op = {"op": "replace", "field": "preferences", "old": "green tea", "value": "rock climbing"}
    profile = merged(bot, op, user_message="I also love rock climbing now.")[1]
    assert profile["preferences"] == "likes green tea; rock climbing"


SCHEMA = {
    "type": "object",
    "required": ["plan"],
    "$defs": {
        "place": {
            "type": "object",
            "properties": {"city": {"type": "string"}, "zip": {"type": "string"}},
        }
    },
    "properties": {
        "plan": {"type": "string", "x-merge": "locked"},
        "children": {"type": "integer", "minimum": 0},
        "vegetarian": {"type": "boolean"},
        "tone": {"enum": ["formal", "casual"]},
        "nickname": {"type": "string", "maxLength": 5},
        "languages": {"type": "array", "items": {"type": "string"}, "maxItems": 2},
        "home": {"$ref": "#/$defs/place"},
        "extras": {"type": "object"},
    },
}
CURRENT = {
    "plan": "free",
    "children": 2,
    "vegetarian": True,
    "nickname": "",
    "languages": ["English"],
    "home": {"city": "Osaka", "zip": "530"},
    "extras": {"a": 1},
}


@pytest.mark.parametrize(
    ("proposal", "changes", "refusal"),
    [
        ({"children": 0, "vegetarian": False}, {"children": 0, "vegetarian": False}, ""),
        ({"children": "３", "tone": "Casual"}, {"children": 3, "tone": "casual"}, ""),
        ({"home": {"city": "Kyoto", "zip": None}}, {"home": {"city": "Kyoto", "zip": "530"}}, ""),
        ({"extras": {"b": 2, "a": None}}, {"extras": {"a": 1, "b": 2}}, ""),
        ({"languages": "French"}, {"languages": ["English", "French"]}, ""),
        ({"languages": [], "home": {}}, {}, ""),
        ({"op": "remove", "field": "children"}, {"children": None}, ""),
        ({"op": "remove", "field": "vegetarian", "old": True}, {"vegetarian": None}, ""),
        ({"languages": ["French", "Thai"]}, {"languages": ["English", "French"]}, "too long"),
        ({"plan": "pro", "children": 1}, {"children": 1}, "locked"),
        ({"op": "remove", "field": "plan"}, {}, "locked"),
        ({"children": -1}, {}, "minimum"),
        ({"children": True}, {}, "integer"),
        ({"tone": "rude"}, {}, "formal"),
        ({"nickname": "Wilhelmina"}, {}, "too long"),
        ({"op": "append", "field": "hobby", "value": "x"}, {}, "use one of children"),
        ({"op": "explode", "field": "tone"}, {}, "`op` must be one of"),
    ],
)
def test_custom_schemas(bot, proposal, changes, refusal):
    result = bot.merge(proposal, current=CURRENT, schema=json.dumps(SCHEMA), persist="false")
    expected = {name: value for name, value in (CURRENT | changes).items() if value is not None}
    assert json.loads(result["core_memory"]) == expected
    assert refusal in result["reason"]
    assert bool(result["warnings"]) == bool(refusal)


@pytest.mark.parametrize(
    ("schema", "complaint"),
    [
        ("{not json", "not valid JSON"),
        ({"type": "object"}, "no `properties`"),
        ({"properties": {"a": {"type": "text"}}}, "not a valid JSON Schema"),
        (
            {"properties": {"a": {"$ref": "http://127.0.0.1:9/a.json"}}},
            "must point into this schema",
        ),
        ({"properties": {"a": {"$ref": "#/properties/a"}}}, "in a circle"),
        ({"properties": {"a": {"type": "number", "x-merge": "accumulate"}}}, "x-merge"),
    ],
)
def test_unusable_schemas_are_refused(bot, schema, complaint):
    error = bot.refused("merge_core_memory", proposal="NONE", schema=schema)
    assert "`schema`:" in error
    assert complaint in error


def test_a_stale_chat_cannot_undo_an_edit_a_rollback_or_a_forget(bot):
    bot.merge(MINA)
    bot.merge({"project_context": "hiring an intern"})
    stale = bot.profile()
    bot.manage("rollback", version=1)
    bot.merge({"user_role": "security lead"})
    bot.call("forget", query="green tea")
    bot.merge(stale | {"preferences": "likes green tea; likes jazz"}, current=stale)
    assert bot.profile() == MINA | {"user_role": "security lead", "preferences": "likes jazz"}


def test_a_full_profile_moves_its_oldest_items_to_facts(bot):
    bot.merge({"project_context": "restoring a harpsichord"})
    likings = [f"collects stamp series {n}" for n in range(12)]
    for liking in likings:
        result = bot.merge({"preferences": liking}, max_profile_chars=200)
    shown = bot.manage("show")
    facts = [fact["text"] for fact in shown["facts"]]
    assert len(json.dumps(shown["profile"])) <= 200
    assert facts[0] == "project_context: restoring a harpsichord"
    assert [f.removeprefix("preferences: ") for f in facts[1:]] + shown["profile"][
        "preferences"
    ].split("; ") == likings
    assert "outdated" not in bot.recall("harpsichord")["context"]
    assert result["status"] == "updated"


def test_without_storage_a_full_profile_refuses_the_addition(bot):
    result = bot.merge(
        {"preferences": "likes " + "very " * 20 + "long walks"},
        current=MINA,
        persist=False,
        max_profile_chars=200,
    )
    assert (result["status"], json.loads(result["core_memory"])) == ("rejected", MINA)
    assert "full" in result["reason"]


def test_a_supported_value_under_a_made_up_field_is_kept_as_a_fact(bot):
    merged = bot.turn("t1", "I'm allergic to peanuts.", {"allergies": "peanuts", "pet": "iguana"})
    assert merged["status"] == "unchanged"
    assert bot.found("allergies", sources="memory") == ["allergies: peanuts"]
    assert bot.found("iguana") == []


@pytest.mark.parametrize(
    ("parameters", "named"),
    [
        ({"current": "{broken"}, "`current`"),
        ({"current": "[1]"}, "`current`"),
        ({"persist": "maybe"}, "`persist`"),
        ({"persist": False, "history": '["x"]'}, "`history`"),
        ({"proposal": "x" * 100_001}, "`proposal`"),
    ],
)
def test_bad_input_names_the_parameter(bot, parameters, named):
    assert named in bot.refused("merge_core_memory", **parameters)


def test_a_bad_schema_is_refused_in_the_builders_language(bot):
    problem = bot.refused("recall", query="Hi", schema="[1]", timezone="Asia/Tokyo")
    assert "」：JSON のオブジェクトではありません。スキーマは {" in problem
