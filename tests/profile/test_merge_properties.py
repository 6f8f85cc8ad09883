"""Seeded property tests, through the plugin process."""

import json
import uuid

from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import validate

from tests.profile.test_merge import CURRENT, SCHEMA
from tests.support.bot import MINA

words = st.sampled_from(
    [
        "likes green tea",
        "green tea",
        "tea",
        "jazz",
        "likes jazz and opera",
        "nurse",
        "緑茶が好き",
        "喜欢爬山",
        "N/A",
        "",
        "a; b",
        "cats, dogs",
        "English",
        "casual",
        "7",
    ]
)
leaves = st.none() | st.booleans() | st.integers(-2, 9) | st.floats() | words | st.text(max_size=8)
names = st.sampled_from(
    [*MINA, *SCHEMA["properties"], "home.city", "city", "profile", "facts", "made_up"]
)
values = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=5,
)
offers = st.dictionaries(names, words | values, max_size=4)
kinds = st.sampled_from(["append", "replace", "remove", "undo"])
ops = st.fixed_dictionaries(
    {"op": kinds, "field": names | st.just("preferences")},
    optional={"value": words | values, "old": words | values},
)
proposals = st.fixed_dictionaries(
    {},
    optional={
        "profile": offers,
        "ops": st.lists(ops, max_size=3),
        "forget": st.lists(words, max_size=1),
    },
)
situations = st.sampled_from([(None, MINA), (SCHEMA, CURRENT)])


@st.composite
def mangled(draw, objects):
    text = json.dumps(draw(objects), ensure_ascii=draw(st.booleans()))
    cut = draw(st.integers(0, len(text)))
    junk = draw(
        st.sampled_from(["", "```", "<think>", "'", '"', "{", "]", "\\", "\\ud800", "[" * 3000])
        | st.text(max_size=5)
    )
    return draw(
        st.sampled_from(
            [text, text[:cut], junk + text, text[:cut] + junk + text[cut:], text.replace('"', "'")]
        )
    )


@settings(max_examples=400)
@given(
    mangled(proposals | offers | values),
    situations,
    st.sampled_from(["", "forget the tea, it was a joke"]),
)
def test_no_reply_raises_or_yields_an_invalid_profile(bot, reply, situation, message):
    schema, current = situation
    result = bot.merge(reply, current=current, schema=schema, persist=False, user_message=message)
    profile = json.loads(result["core_memory"])
    assert (result["status"] == "updated") == (profile != current)
    if schema:
        validate(profile, schema)
        assert profile["plan"] == "free"
    else:
        assert profile.keys() == MINA.keys()
        assert all(isinstance(value, str) for value in profile.values())


@settings(max_examples=250)
@given(mangled(offers))
def test_nothing_is_removed_without_an_op_or_a_replacement(bot, reply):
    profile = json.loads(bot.merge(reply, current=MINA, persist=False)["core_memory"])
    assert all(profile.values())
    assert all(MINA[field] in profile[field] for field in ("preferences", "project_context"))


@settings(max_examples=400)
@given(proposals, situations)
def test_merging_twice_equals_merging_once(bot, proposal, situation):
    schema, current = situation
    once = bot.merge(proposal, current=current, schema=schema, persist=False)
    twice = bot.merge(
        proposal, current=once["core_memory"], history=once["history"], schema=schema, persist=False
    )
    assert twice["core_memory"] == once["core_memory"]


@settings(max_examples=25)
@given(
    # No rollback brings back what was forgotten.
    st.lists(proposals.filter(lambda each: "forget" not in str(each)), min_size=1, max_size=5),
    st.text(min_size=1, max_size=30),
    st.data(),
)
def test_rollback_and_export_are_exact(bot, steps, said, data):
    bot, other = bot.but(user=uuid.uuid4().hex), bot.but(user=uuid.uuid4().hex)
    versions = {0: {}}
    for number, proposal in enumerate([MINA, *steps]):
        bot.say(f"green tea {said}", turn_id=str(number), facts=[f"fact {number} {said}"])
        version = bot.merge(proposal, turn_id=str(number))["version"]
        versions[version] = bot.profile()
    target = data.draw(st.sampled_from(sorted(versions)))
    assert bot.manage("rollback", version=target)["profile"] == versions[target]
    other.manage("import", data=bot.export())
    assert other.records() == bot.records()
    assert other.manage("import", data=bot.export())["imported"] == 0
