"""No one value may freeze or kill the process, which serves everybody."""

import json
import random

import pytest

from ledger_cli.host.models import selector
from ledger_cli.host.plugin import PluginHost
from memory_ledger.base.messages import ENGLISH
from memory_ledger.plugin.reply import CHARS_PER_MESSAGE, Reply

HUGE = "x" * 6_000_000


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


def export_of(**record):
    return json.dumps({"format": "memory-ledger", "version": 2, "records": [record]})


def test_a_huge_id_is_refused(bot):
    assert "`ids`: has 6,000,000 characters" in bot.refused("forget", ids=HUGE)


def test_a_warning_that_quotes_a_huge_value_is_cut(bot):
    (warning,) = bot.call("remember", facts=[{"text": "A fact", "source_ids": [HUGE]}])["warnings"]
    assert len(warning) < 4000
    assert warning.endswith("which is not stored.")


def test_a_native_value_has_the_same_limit_as_its_text(bot):
    assert "over the limit of 20,000,000" in bot.refused("recall", query="x", memories=[HUGE] * 4)


def test_a_record_too_large_to_travel_is_refused(bot):
    bot.say("Hello")
    text = random.Random(1).randbytes(3_000_000).hex()
    data = export_of(kind="turn", id="t", time=1, role="user", text=text)
    assert "too large" in bot.refused("manage_memory", action="import", data=data)
    assert bot.texts() == ["Hello"]


@pytest.mark.parametrize("depth", [200, 900])
def test_deep_nesting_is_refused(bot, depth):
    data = export_of(kind="revision", id="r", time=1, cause="merge", values="X")
    data = data.replace('"X"', nested(depth))
    assert "nested too deeply" in bot.refused("manage_memory", action="import", data=data)


def test_half_an_emoji_is_stored_once_and_breaks_no_output(bot):
    for message in ({"content": "tea \ud83d cup"}, {"content": "mug \ud83d", "id": "\ud83d"}):
        said = json.dumps([message | {"role": "user"}])
        assert [bot.call("remember", messages=said)["saved"] for _ in range(2)] == [1, 0]
    found = bot.found("tea", memories=json.dumps(["green tea \ud83d"]))
    assert {"green tea ?", "tea ? cup"} <= set(found)


def test_a_long_object_stays_within_one_line():
    reply = Reply({"wide": dict.fromkeys(range(9), "\0" * 190_000)}, "").sendable([], ENGLISH)
    assert len(json.dumps(reply.outputs["wide"])) <= CHARS_PER_MESSAGE


def test_a_pattern_that_would_take_years_only_refuses_the_value(bot):
    rules = {"type": "string", "pattern": "^(([A-Za-z]|[a-z])+ ?)+$"}
    schema = json.dumps({"type": "object", "properties": {"user_name": rules}})
    for name, status in (
        ("Wolfeschlegelsteinhausenbergerdorff-Smith", "rejected"),
        ("Ann", "updated"),
    ):
        said = f"My name is {name}"
        assert bot.merge({"user_name": name}, schema=schema, user_message=said)["status"] == status


def test_references_that_multiply_are_refused(bot):
    defs = {"d0": {"type": "string"}} | {
        f"d{level}": {"properties": {f"p{n}": {"$ref": f"#/$defs/d{level - 1}"} for n in range(9)}}
        for level in range(1, 9)
    }
    schema = json.dumps({"$defs": defs, "properties": {"a": {"$ref": "#/$defs/d8"}}})
    assert "too large" in bot.refused("recall", query="x", schema=schema)


@pytest.mark.parametrize("setting", ["timezone", "memory_off", "schema"])
def test_a_huge_setting_is_refused_and_spoils_no_later_turn(bot, setting):
    bot.refused("recall", query="tea", **{setting: random.Random(1).randbytes(3_000_000).hex()})
    bot.recall("tea", namespace="support", user_message="I like tea", turn_id="t1")
    with PluginHost(bot.host.storage) as other:
        bot.but(host=other).call("remember", user_id="", assistant_message="Noted.", turn_id="t1")
    assert bot.manage("list_users", namespace="support") == ["mina"]


def test_a_question_too_long_for_the_daemon_costs_only_a_warning(bot):
    bot.say("I like tea")
    bot.but(chat="chat-2").say("Green tea is the best")
    found = bot.recall("tea", rerank_model=selector("x" * 6_000_000))
    assert "I like tea" in found["context"]
    assert "too long for Dify" in found["warnings"][0]
