"""What a builder's schema tells the manager, and which values it lets through."""

import json

import pytest

TEXT = {"type": "string"}


def stored(bot, rules, *values):
    for value in values:
        bot.merge({"it": value}, schema={"properties": {"it": rules}})
    return bot.profile().get("it")


def test_the_guide_describes_each_field_that_a_manager_may_fill(bot):
    fields = {
        "plan": TEXT | {"x-merge": "locked"},
        "city": TEXT | {"description": "Where they live", "title": "City"},
        "age": {"type": ["integer", "null"], "title": "Age in years"},
        "diets": {"type": "array", "items": {"enum": ["vegan", "halal"]}},
    }
    found = bot.recall("hello", schema={"properties": fields})
    assert found["field_guide"].splitlines()[:3] == [
        "- city: Where they live",
        "- age: Age in years (integer)",
        '- diets: diets (one of ["vegan", "halal"], array, give only what is new)',
    ]
    assert json.loads(found["core_memory"]) == {"plan": "", "city": "", "diets": []}


@pytest.mark.parametrize(
    ("rules", "proposed", "expected"),
    [
        ({"type": "boolean"}, "はい", True),
        ({"type": "boolean"}, "No", False),
        ({"type": "number"}, "61.5", 61.5),
        ({"type": "integer"}, "61", 61),
        ({"type": "integer"}, "many", None),
        (TEXT, 530, "530"),
        (TEXT, "007", "007"),
        ({"type": ["string", "integer"]}, "007", "007"),
        ({"type": ["string", "boolean"]}, "yes", "yes"),
        ({"anyOf": [{"type": "integer"}, {"type": "null"}]}, "4", 4),
        ({"oneOf": [{"type": "integer"}, {"type": "null"}]}, "4", 4),
        ({"allOf": [{"enum": ["Vegan"]}], "description": "Diet"}, "vegan", "Vegan"),
        ({"type": "array", "items": {"enum": ["Vegan"]}}, "vegan", ["Vegan"]),
        (TEXT, "<the user's city>", None),
        (TEXT, "<5 km from work", "<5 km from work"),
        (TEXT | {"x-merge": "accumulate"}, [{"a": "b"}], None),
        (True, "anything", "anything"),
    ],
)
def test_a_slip_of_type_is_mended_where_it_is_harmless(bot, rules, proposed, expected):
    value = stored(bot, rules, proposed)
    assert (value, type(value)) == (expected, type(expected))


@pytest.mark.parametrize(
    ("policy", "expected"), [({}, ["Thai", "Urdu"]), ({"x-merge": "replace"}, ["Urdu"])]
)
def test_a_list_grows_unless_it_is_to_be_replaced(bot, policy, expected):
    assert stored(bot, {"type": "array"} | policy, ["Thai"], ["Urdu", ""]) == expected


def test_a_lock_covers_the_fields_inside_it(bot):
    account = {"x-merge": "locked", "properties": {"tier": TEXT | {"x-merge": "replace"}}}
    schema = {"properties": {"account": account, "city": TEXT}}
    merged = bot.merge({"city": "Oulu", "account": {"tier": "gold"}}, schema=schema)
    assert "account.tier: this field is locked" in merged["reason"]
    assert bot.profile() == {"city": "Oulu"}


@pytest.mark.parametrize(
    ("rules", "held", "proposed"),
    [({"type": "array"}, ["a1", "b2"], ["a1"]), ({"type": "object"}, {"a": "b"}, "cleared")],
)
def test_a_lock_also_refuses_a_value_that_only_takes_away(bot, rules, held, proposed):
    schema = {"properties": {"it": rules | {"x-merge": "locked"}}}
    merged = bot.merge({"it": proposed}, current={"it": held}, schema=schema, persist=False)
    assert "locked" in merged["reason"]
    assert json.loads(merged["core_memory"]) == {"it": held}


def test_nested_fields_change_and_are_reported_one_by_one(bot):
    schema = {"properties": {"home": {"properties": {"city": TEXT, "ward": TEXT}}}}
    bot.merge({"home": {"city": "大阪", "ward": "北区"}}, schema=schema)
    merged = bot.merge({"op": "remove", "field": "home.ward"}, schema=schema)
    assert merged["changes"] == [
        {"field": "home.ward", "old": "北区", "new": "", "added": [], "removed": ["北区"]}
    ]
    assert merged["core_memory"] == '{"home": {"city": "大阪"}}'


def test_a_required_field_may_be_missing(bot):
    home = {"properties": {"city": TEXT, "ward": TEXT}, "required": ["city", "ward"]}
    assert stored(bot, home, {"city": "Oulu"}) == {"city": "Oulu"}


@pytest.mark.parametrize(
    ("value", "is_valid"), [({"n_cats": 2}, True), ({"n_cats": "two"}, False), ({"cats": 2}, False)]
)
def test_patterns_decide_which_keys_an_object_takes(bot, value, is_valid):
    rules = {"patternProperties": {"^n_": {"type": "integer"}}, "additionalProperties": False}
    assert stored(bot, rules | {"type": "object"}, value) == (value if is_valid else None)


def test_a_closed_schema_takes_its_own_fields(bot):
    schema = {"properties": {"city": TEXT}, "additionalProperties": False}
    assert bot.merge({"city": "Oulu"}, schema=schema)["status"] == "updated"


@pytest.mark.parametrize("name", ["op", "facts", "quote", "profile"])
def test_a_field_may_be_named_like_a_part_of_a_reply(bot, name):
    bot.merge({name: "Oulu"}, schema={"properties": {name: TEXT}})
    assert bot.profile() == {name: "Oulu"}


def test_a_full_field_gives_up_its_own_oldest_item_and_spares_the_other_fields(bot):
    fields = {"pets": {"type": "array"}, "trips": {"type": "array", "maxItems": 2}}
    for proposal in ({"pets": "cat"}, {"trips": ["Oslo", "Lima"]}, {"trips": ["Riga", "Doha"]}):
        bot.merge(proposal, schema={"properties": fields})
    assert bot.profile() == {"pets": ["cat"], "trips": ["Riga", "Doha"]}
    assert bot.texts() == ["trips: Oslo", "trips: Lima"]
    assert bot.merge({"trips": "Oslo"}, schema={"properties": fields})["status"] == "unchanged"


@pytest.mark.parametrize(
    ("older", "newer"), [("preferences", "project_context"), ("project_context", "preferences")]
)
def test_a_full_profile_gives_up_its_oldest_item_but_no_name_or_instruction(bot, older, newer):
    kept = {"user_name": "Mina", "standing_instructions": "be brief"}
    for proposal in (kept, {older: "old " * 9 + "maps"}, {newer: "jazz"}, {older: "chess"}):
        bot.merge(proposal)
    bot.merge({newer: "long " * 9 + "walks"}, max_profile_chars=200)
    assert bot.profile() == kept | {older: "chess", newer: "jazz; " + "long " * 9 + "walks"}


def test_the_builder_sets_a_list_and_setting_it_again_is_no_new_version(bot):
    schema = {"properties": {"seats": {"type": "array", "items": {"type": "integer"}}}}
    for _ in range(2):
        shown = bot.manage("set_field", field="seats", value="4; 7", schema=schema)
    assert (shown["version"], shown["profile"]) == (1, {"seats": [4, 7]})


@pytest.mark.parametrize("name", ["definitions", "properties"])
def test_a_field_may_be_named_as_a_keyword_is(bot, name):
    schema = {"properties": {name: {"$ref": "#/definitions/text"}}, "definitions": {"text": TEXT}}
    bot.merge({name: 530}, schema=schema)
    assert bot.profile() == {name: "530"}
