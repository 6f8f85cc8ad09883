"""A user can pause memory or keep one chat out of it, and a builder can turn it off for a turn."""

import pytest

from tests.support.talk import fact, forget, later_prompt, new_chat, scripted, tell

ECZEMA = ("I have eczema", [fact("have eczema", "Has eczema")])


@pytest.mark.parametrize(
    ("pause", "resume"),
    [
        ("Stop remembering", "Resume remembering"),
        ("記憶を止めて", "記憶を再開して"),
        ("别再记住我说的话了", "开启记忆"),
    ],
)
def test_a_pause_holds_in_every_chat_until_the_user_resumes(chat, host, pause, resume):
    tell(chat, "My locker is 7719")
    assert resume in tell(chat, pause).answer
    tell(other := new_chat(host), *ECZEMA)
    assert "7719" not in later_prompt(chat, "My locker?")
    assert b"eczema" not in host.storage.decoded()
    assert "eczema" not in host.models.last_prompt("manager")
    assert tell(other, resume).answer != "Noted."
    assert "7719" in later_prompt(chat, "My locker?")


def test_a_pause_needs_no_manager(host):
    assert "paused" in tell(new_chat(host, "raw-recall-only"), "Stop remembering").answer
    tell(new_chat(host, "raw-recall-only"), ECZEMA[0])
    assert b"eczema" not in host.storage.decoded()


def test_the_manager_can_recognise_a_pause_in_any_language(chat, host):
    said = "Prosze nie zapisuj juz niczego o mnie"
    assert tell(chat, said, [{"quote": said, "pause": True}]).answer != "Noted."
    tell(chat, *ECZEMA)
    assert b"eczema" not in host.storage.decoded()


def test_off_the_record_holds_for_one_chat(chat, host):
    assert "off the record" in tell(chat, "Keep this chat off the record").answer
    tell(chat, *ECZEMA)
    tell(new_chat(host), "My locker is 7719")
    assert (b"eczema" in host.storage.decoded(), b"7719" in host.storage.decoded()) == (False, True)


def test_a_paused_user_can_still_be_forgotten_and_stays_paused(chat, host, operator):
    tell(chat, "My locker is 7719")
    tell(chat, "Stop remembering")
    assert (
        "Memory: forgot"
        in tell(chat, "Forget my locker", [forget("Forget my locker", "locker")]).answer
    )
    operator.call("forget", everything=True)
    tell(new_chat(host), *ECZEMA)
    assert b"eczema" not in host.storage.decoded()


def test_an_operator_pauses_and_resumes(chat, operator):
    operator.manage("pause")
    tell(chat, *ECZEMA)
    operator.manage("resume")
    tell(chat, "My locker is 7719")
    assert operator.texts() == ["My locker is 7719", "Noted."]


def test_memory_off_on_recall_holds_for_the_whole_turn(bot):
    bot.say("My locker is 7719")
    turn = {"user_message": ECZEMA[0], "turn_id": "t2"}
    recalled = bot.recall("locker", memory_off=True, **turn)
    bot.merge(ECZEMA[1], store_message=True, **turn)
    assert bot.call("remember", assistant_message="See a doctor.", **turn)["saved"] == 0
    assert "7719" not in str(recalled.outputs)
    assert bot.texts() == ["My locker is 7719"]


@pytest.mark.parametrize(
    "asked",
    [
        "Forget everything about me and stop remembering",
        "私のことは全部忘れて。これからは何も覚えないで",
        "删除我的所有数据，以后别再记了",
    ],
)
def test_one_message_can_ask_to_forget_and_to_stop(chat, host, operator, asked):
    tell(chat, "I have eczema", [fact("have eczema", "Has eczema")])
    receipt = tell(chat, asked, [forget(asked, "everything")]).answer
    again = chat.regenerate().answer
    assert [each[:30] for each in again.split("\n\n")] == [e[:30] for e in receipt.split("\n\n")]
    assert receipt.count("\n\n") == 2
    tell(chat, "I keep bees")
    assert (operator.manage("show")["facts"], b"bees" in host.storage.decoded()) == ([], False)


def test_the_message_that_goes_off_the_record_is_not_kept(chat, host):
    tell(chat, "Between us, I plan to resign", [{"quote": "Between us", "pause": "this chat"}])
    assert b"resign" not in host.storage.decoded()


def test_a_pause_holds_even_if_its_answer_is_stopped(bot, host):
    bot.recall("Stop remembering", user_message="Stop remembering", turn_id="t1")
    bot.say("I keep bees")
    assert b"bees" not in host.storage.decoded()


@pytest.mark.parametrize("word", ["Resume", "再開して", "恢复"])
def test_one_word_resumes_a_paused_memory_and_is_otherwise_a_message(chat, operator, word):
    assert tell(chat, word).answer == "Noted."
    tell(chat, "Stop remembering")
    tell(chat, word)
    tell(chat, "I keep bees")
    assert "I keep bees" in operator.texts()


def test_a_pause_forgets_nothing_whatever_the_manager_makes_of_it(chat, operator):
    tell(chat, *ECZEMA)
    answer = tell(chat, "Stop remembering", [forget("Stop remembering", "Has eczema")]).answer
    assert (answer.count("paused"), operator.manage("hidden")) == (1, [])


def test_a_message_that_was_off_the_record_stays_so_when_it_is_asked_again_later(chat, host):
    for message in ("Hello", "Keep this chat off the record", ECZEMA[0], "Resume remembering"):
        tell(chat, message)
    host.models.replies.update(manager=scripted(ECZEMA[1]))
    chat.edit(3, ECZEMA[0])
    assert b"eczema" not in host.storage.decoded()


def test_a_chat_is_recorded_once_its_request_to_go_off_the_record_is_edited_away(chat, host):
    for message in ("Keep this chat off the record", "Hello", "Hello again", "Resume remembering"):
        tell(chat, message)
    chat.edit(1, "I own a kayak")
    tell(chat, "My locker is 7719")
    assert b"7719" in host.storage.decoded()
