"""A profile item goes with its message, and the message with it, however the item came or left."""

import json

import pytest

from tests.support.talk import Shown, fact, field, forget, later_prompt, new_chat, tell

THIS_CHAT = ("Forget this conversation", [forget("Forget this conversation", "this chat")])


def test_a_value_given_beside_an_undo_goes_with_its_chat(chat, host):
    tell(chat, "I am an astronaut", [field("an astronaut", "user_role", "astronaut")])
    changes = [{"quote": "a joke", "undo": True}, field("a plumber", "user_role", "plumber")]
    tell(chat, "That was a joke, I am a plumber", changes)
    assert "plumber" in later_prompt(chat, "Hello")
    assert "Memory: forgot" in tell(chat, *THIS_CHAT).answer
    assert "plumber" not in later_prompt(chat, "What is my job?")


def test_a_value_that_an_undo_brought_back_stays_when_that_chat_goes(chat, host):
    tell(new_chat(host), "I am a plumber", [field("a plumber", "user_role", "plumber")])
    tell(chat, "I am an astronaut", [field("an astronaut", "user_role", "astronaut")])
    tell(chat, "That was a joke", [{"quote": "a joke", "undo": True}])
    tell(chat, *THIS_CHAT)
    assert '"user_role": "plumber"' in later_prompt(chat, "Hello")


def test_a_value_given_beside_a_request_goes_with_its_chat(chat, host):
    tell(new_chat(host), "I am a nurse", [field("a nurse", "user_role", "nurse")])
    tell(chat, "Hello")
    changes = [forget("Forget my old job", "user_role"), field("a pilot", "user_role", "pilot")]
    tell(chat, "Forget my old job. I am a pilot now.", changes)
    assert "pilot" in later_prompt(chat, "Hello")
    tell(chat, *THIS_CHAT)
    assert "pilot" not in later_prompt(chat, "What is my job?")


@pytest.mark.parametrize("by", ["its chat", "its id"])
def test_an_item_that_a_full_profile_made_a_fact_is_forgotten_whole(bot, by):
    for chat, liked in (("first", "falconry"), ("second", "beekeeping")):
        said = {"user_message": f"On Sundays, after lunch, I enjoy {liked}", "turn_id": chat}
        change = field(f"I enjoy {liked}", "preferences", f"enjoys {liked}")
        bot.but(chat=chat).merge([change], max_profile_chars=50, store_message=True, **said)
    (archived,) = bot.manage("show")["facts"]
    assert archived["text"] == "preferences: enjoys falconry"
    target = {"conversation_id": "first"} if by == "its chat" else {"ids": archived["id"]}
    bot.call("forget", **target)
    assert "falconry" not in bot.export()
    assert "beekeeping" in json.dumps(bot.profile())


def test_answers_are_stored_again_once_an_operator_has_restored_their_subject(chat, operator):
    tell(chat, "My locker is 7719", [fact("locker is 7719", "Locker is 7719")])
    tell(chat, "Forget my locker", [forget("Forget my locker", Shown("7719"))])
    operator.call("forget", everything=True, mode="restore")
    tell(chat, "Where do I put my bag?", answer="In locker 7719, beside the pool.")
    assert "In locker 7719, beside the pool." in operator.texts()


@pytest.mark.parametrize("again", ["Forget my locker", "Please delete the locker number"])
def test_answers_are_stored_again_once_a_repeated_request_is_undone(chat, operator, again):
    tell(chat, "My locker is 7719", [fact("locker is 7719", "Locker is 7719")])
    for request in ("Forget my locker", again):
        tell(chat, request, [forget(request, "locker")])
    assert "brought back" in tell(chat, "Undo the forgetting").answer
    tell(chat, "Where do I put my bag?", answer="In locker 7719, beside the pool.")
    assert "In locker 7719, beside the pool." in operator.texts()


def test_what_is_forgotten_does_not_become_a_fact_to_make_room(bot):
    def merge(message, *changes):
        return bot.merge(changes, user_message=message, turn_id=message, max_profile_chars=50)

    merge("I enjoy falconry", field("I enjoy falconry", "preferences", "enjoys falconry"))
    merged = merge(
        "Forget falconry. I enjoy beekeeping.",
        forget("Forget falconry", "falconry"),
        field("I enjoy beekeeping", "preferences", "enjoys beekeeping"),
    )
    assert "Memory: forgot" in merged["receipt"]
    assert "falconry" not in bot.recall("What do I enjoy?")["prompt"]
    bot.call("forget", everything=True, mode="restore")
    assert "falconry" in json.dumps(bot.profile())
