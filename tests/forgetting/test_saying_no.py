"""A user can pause memory or keep one chat out of it, and a builder can turn it off for a turn."""

import pytest

from tests.support.talk import fact, forget, later_prompt, new_chat, tell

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
