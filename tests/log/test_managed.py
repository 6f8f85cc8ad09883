"""Remember with a manager model: the whole write path in one node."""

import pytest

from ledger_cli.host.models import selector
from tests.support.talk import Shown, scripted


def turn(bot, message, proposal, **parameters):
    bot.host.models.replies["manager"] = scripted(proposal)
    return bot.say(message, "Noted.", manager_model=selector("manager"), **parameters)


@pytest.fixture
def told(bot):
    changes = [
        {"quote": "I'm Mina", "field": "user_name", "value": "Mina"},
        {"quote": "locker is 4417", "fact": "Locker is 4417"},
    ]
    for saved in (3, 0):  # a repeated call
        assert turn(bot, "I'm Mina, my locker is 4417", changes)["saved"] == saved
    return bot


def test_it_keeps_the_profile_and_the_facts_with_one_model_call(told):
    assert told.profile() == {"user_name": "Mina"}
    assert told.texts() == ["I'm Mina, my locker is 4417", "Locker is 4417", "Noted."]
    assert len(told.host.models.prompts["manager"]) == 1


def test_no_days_of_grace_erases_at_once(told):
    request = [{"quote": "Delete locker 4417", "forget": [Shown("Locker")]}]
    done = turn(told, "Delete locker 4417", request, forget_grace_days=0)
    assert done["receipt"] == (
        "\n\nMemory: forgot “Locker is •••”. Messages that went with it: 2. It is erased for good."
    )
    assert b"4417" not in told.host.storage.decoded()
    assert told.profile() == {"user_name": "Mina"}


def test_another_users_turn_erases_what_is_due(told):
    request = [{"quote": "Delete my locker", "forget": [Shown("Locker")]}]
    turn(told, "Delete my locker", request, time="2020-01-01")
    assert b"4417" in told.host.storage.decoded()
    told.but(user="ravi").say("Hello", namespace=told.end_user)
    assert b"4417" not in told.host.storage.decoded()


def test_it_follows_the_schema_that_recall_used(bot):
    bot.recall("x", schema={"properties": {"city": {"type": "string"}}})
    turn(bot, "I live in Oulu", [{"quote": "Oulu", "field": "city", "value": "Oulu"}])
    assert bot.profile() == {"city": "Oulu"}


def test_a_failed_manager_leaves_the_turn_and_a_warning(bot):
    bot.host.models.broken.add("manager")
    assert "manager model failed" in turn(bot, "Hello", "NONE")["warnings"][0]
    assert bot.texts() == ["Hello", "Noted."]


def test_a_merge_without_days_of_grace_only_hides(told):
    told.merge({"forget": ["locker"]}, user_message="Forget my locker")
    told.say("Hello", time="2999-01-01")
    assert "Locker is 4417" in [row["text"] for row in told.manage("hidden")]


def test_a_transcript_that_goes_on_in_another_chat_is_stored_once(bot, host):
    host.models.replies["manager"] = "NONE"
    said = [{"id": text, "role": "user", "content": text} for text in ("Hi", "I own a kayak")]
    for chat, transcript in (("a", said[:1]), ("b", said)):
        bot.but(chat=chat).call("remember", messages=transcript, manager_model=selector("manager"))
    assert bot.texts() == ["Hi", "I own a kayak"]
