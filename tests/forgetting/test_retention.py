"""Retention is a policy of the namespace, and erasures that are due happen with no one's help."""

import pytest

from tests.support.bot import days_ago
from tests.support.talk import fact, field, forget


def told_long_ago(bot):
    said, then = "I'm a welder with locker 7719", {"time": days_ago(150), "turn_id": "t1"}
    changes = [field("a welder", "user_role", "welder"), fact("locker 7719", "Locker is 7719")]
    bot.merge(changes, user_message=said, store_message=True, **then)
    bot.say(said, "Noted.", **then)


def test_nothing_expired_reaches_a_returning_users_first_prompt(bot):
    told_long_ago(bot)
    bot.say("I keep bees", time=days_ago(30))
    outputs = str(bot.recall("my locker, my job, bees", retention_days=90).outputs)
    assert [word in outputs for word in ("7719", "welder", "keep bees")] == [False, False, True]


def test_the_policy_holds_for_a_node_that_does_not_name_it(bot):
    bot.but(user="ravi").recall("Hello", retention_days=90)
    told_long_ago(bot)
    assert "7719" not in str(bot.recall("locker").outputs)
    told_long_ago(elsewhere := bot.but(app="another-app"))
    assert "7719" in elsewhere.recall("locker")["context"]


def test_other_users_turns_clear_dormant_users_a_few_at_a_time(bot):
    for number in range(5):
        told_long_ago(bot.but(user=f"dormant{number}"))
    bot.recall("Hello", retention_days=90)
    bot.say("Hello")
    assert 1 < len(bot.manage("list_users")) < 6
    for number in range(2):
        bot.say(f"Hello {number}")
    assert bot.manage("list_users") == ["mina"]
    assert b"welder" not in bot.host.storage.decoded()


def test_zero_lifts_the_policy(bot):
    bot.recall("Hello", retention_days=90)
    bot.recall("Hello", retention_days=0)
    told_long_ago(bot)
    assert "7719" in bot.recall("locker")["context"]


@pytest.mark.parametrize("copy", ["fork", "import"])
def test_a_due_erasure_follows_a_copy(bot, copy):
    told_long_ago(bot)
    bot.merge(
        [forget("Forget my locker", "locker")], user_message="Forget my locker", time=days_ago(8)
    )
    if copy == "fork":
        bot.manage("fork", target_namespace="copy")
    else:
        bot.manage("import", data=bot.export(), namespace="copy")
    bot.but(user="ravi").manage("erase_due")
    assert b"7719" not in bot.host.storage.decoded()
