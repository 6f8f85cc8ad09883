"""Ops, alone and together, in the shapes in which models send them."""

import json

import pytest

HELD = {"user_role": "chef", "preferences": "likes tea; likes jazz"}


def op(name, field="preferences", **more):
    return {"op": name, "field": field, **more}


def after(bot, proposal, held=HELD, **parameters):
    bot.merge(held)
    merged = bot.merge(proposal, **parameters)
    return bot.profile(), merged["reason"]


@pytest.mark.parametrize(
    ("held", "old", "new", "expected"),
    [
        ("drinks tea at noon", "tea", "cocoa", "drinks cocoa at noon"),
        ("drinks tea at noon", "tea", "drinks cocoa at noon", "drinks cocoa at noon"),
        ("likes cats, likes jazz", "likes cat", "likes dogs", "likes jazz; likes dogs"),
        ("likes cats", "likes cat", "likes dogs", "likes dogs"),
        ("tea; milk tea", "tea", "cocoa", "cocoa; milk tea"),
        ("likes tea; likes jazz", "likes tea", "likes jazz", "likes jazz"),
        ("likes tea", "tea", "iced tea", "likes iced tea"),
    ],
)
def test_replace_keeps_the_words_around_and_can_be_repeated(bot, held, old, new, expected):
    bot.merge({"preferences": held})
    for _ in range(2):
        assert not bot.merge(op("replace", old=old, value=new))["warnings"]
        assert bot.profile() == {"preferences": expected}


@pytest.mark.parametrize(
    ("held", "old", "left"),
    [
        ("likes tea, likes jazz, likes maps", "jazz", "likes tea, likes maps"),
        ("緑茶、登山、将棋", "登山", "緑茶、将棋"),
        ("avoids nuts and dairy", "dairy", "avoids nuts"),
        ("cats and long walks", "Cat", "long walks"),
        ("rock and roll; chess", "rock roll", "chess"),
        ("tea; milk tea", "tea", "milk tea"),
    ],
)
def test_remove_leaves_the_rest_of_an_item(bot, held, old, left):
    assert after(bot, op("remove", old=old), {"preferences": held})[0] == {"preferences": left}


@pytest.mark.parametrize(
    ("proposal", "preferences"),
    [
        ({"profile": HELD, "ops": [op("remove", old="likes tea")]}, "likes jazz"),
        ({"profile": HELD, "ops": [op("replace", old="tea", new="go")]}, "likes go; likes jazz"),
        (
            {"ops": [op("append", value="likes go"), op("remove", old="likes go")]},
            HELD["preferences"],
        ),
        ({"ops": [op("append", value="likes go"), op("remove")]}, "likes go"),
        ({"ops": [op("append", value="likes tea"), op("remove")]}, "likes tea"),
        ({"profile": {"preferences": "likes go"}, "ops": [op("remove")]}, None),
        (op("remove", value="likes tea"), "likes jazz"),
        (op(" Delete ", "Preferences", old="likes tea"), "likes jazz"),
        (op("append", value="likes go; likes tea"), "likes tea; likes jazz; likes go"),
        (op("append", value="likes jazz and blues"), "likes tea; likes jazz and blues"),
    ],
)
def test_what_a_proposal_takes_out_stays_out(bot, proposal, preferences):
    assert after(bot, proposal)[0].get("preferences") == preferences


@pytest.mark.parametrize("with_current", [False, True])
@pytest.mark.parametrize(
    ("held", "change", "expected"),
    [
        ("tea; milk tea", op("remove", old="tea"), "milk tea"),
        ("tea; milk tea", op("replace", old="tea", value="cocoa"), "cocoa; milk tea"),
        ("紅茶; 紅茶のケーキ", op("remove", old="紅茶"), "紅茶のケーキ"),
    ],
)
def test_a_repeated_op_does_not_move_on_to_a_similar_item(
    bot, held, change, expected, with_current
):
    shown = bot.merge({"preferences": held})["core_memory"]
    for role in ("chef", "pilot"):
        bot.merge(change, current=shown if with_current else None, turn_id="t1")
        if with_current:  # another chat comes between
            bot.merge({"user_role": role})
    assert bot.profile()["preferences"] == expected


def test_a_removal_from_one_field_does_not_hold_back_another(bot):
    ops = [op("remove", old="likes tea"), op("append", "project_context", value="likes tea")]
    assert after(bot, {"ops": ops})[0]["project_context"] == "likes tea"


def test_clearing_a_field_spares_what_the_manager_has_not_seen(bot):
    profile, _ = after(bot, op("remove"), current={"preferences": "likes tea"})
    assert profile["preferences"] == "likes jazz"


def test_an_explicit_replace_may_go_back_to_the_value_that_was_shown(bot):
    shown = {"user_role": "nurse"}
    assert after(bot, shown, current=shown)[0] == HELD
    bot.merge(op("replace", "user_role", value="nurse"), current=shown)
    assert bot.profile()["user_role"] == "nurse"


@pytest.mark.parametrize(
    ("proposal", "reason"),
    [
        (op("append", "user_role", value="pilot"), "user_role: this field holds one value"),
        (op("append", "user_role", value="Chef"), "Nothing new was proposed."),
        (op("append", value=""), "`append` needs a value"),
        (op("replace", value="likes go"), "`replace` needs `old`"),
        (op("remove", old=""), "`remove` needs `old`"),
        (op("append", value=[f"item {n}" for n in range(101)]), "at most 100 items"),
        ({"facts": [f"Fact {n}" for n in range(101)]}, "at most 100 changes"),
        ({"facts": [42]}, "A fact was skipped"),
        ({"ops": ["shrug"]}, "`op` must be one of"),
        ("I would rather not say", "holds no complete JSON object"),
        ({"profile": None, "forget": False, "changes": [], "none": True}, "Nothing new"),
    ],
)
def test_what_cannot_apply_changes_nothing_and_says_why(bot, proposal, reason):
    profile, given = after(bot, proposal)
    assert profile == HELD
    assert reason in given


@pytest.mark.parametrize(
    "proposal",
    [
        [{"quote": "a pilot", "field": "user_role", "new": "pilot"}],
        [{"quote": "a pilot", "user_role": "pilot"}],
        {"ops": [op("replace", "user_role", value="pilot", quote="a pilot")]},
        {"Profile": {"user_role": "pilot"}},
        {"result": {"profile": {"user_role": "pilot"}}},
    ],
)
def test_one_change_in_several_shapes(bot, proposal):
    assert after(bot, proposal, user_message="I am a pilot")[0]["user_role"] == "pilot"


def test_the_reason_and_the_version_tell_what_was_done(bot):
    bot.merge(HELD)
    proposal = {"profile": {"user_role": "pilot", "preferences": "likes go"}, "facts": ["Flies"]}
    merged = bot.merge(proposal)
    assert merged["reason"] == (
        "Changed user_role -chef +pilot; preferences +likes go. Kept as searchable facts: Flies."
    )
    assert (merged["version"], merged["warnings"]) == (2, [])


def test_undo_can_name_its_field(bot):
    bot.merge(HELD)
    bot.merge({"user_role": "pilot"})
    bot.merge({"preferences": "likes go"})
    profile = json.loads(bot.merge(op("undo", "user_role"))["core_memory"])
    assert (profile["user_role"], profile["preferences"][-8:]) == ("chef", "likes go")


def test_a_removal_that_the_user_calls_forgetting_also_hides_where_it_was_said(bot):
    bot.turn("t1", "I like jazz", {"preferences": "likes jazz"})
    bot.turn("t2", "Please forget that I like jazz", op("remove", old="jazz"))
    assert (bot.profile(), bot.found("jazz")) == ({}, [])
