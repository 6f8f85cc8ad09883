"""Dify keeps this chat and we keep the past: the prompt, Regenerate, Edit and Stop."""

import pytest

from ledger_cli.errors import HostError
from memory_ledger.base.errors import ServiceError
from tests.support.models import flat
from tests.support.talk import (
    Shown,
    current_facts,
    fact,
    field,
    forget,
    from_memory,
    later_prompt,
    new_chat,
    profile,
    prompt_for,
    scripted,
    tell,
)


def again(chat, proposal="NONE", answer="Noted.", edit=None):
    chat.host.models.replies.update(manager=scripted(proposal), reply=answer)
    return chat.edit(*edit) if edit else chat.regenerate()


def test_the_start_of_the_prompt_stays_the_same_through_a_chat(chat, host):
    tell(new_chat(host), "I'm Mina, a nurse", [field("a nurse", "user_role", "nurse")])
    tell(chat, "Hello")
    tell(chat, "I like jazz", [field("like jazz", "preferences", "likes jazz")])
    tell(chat, "I own a kayak", [fact("own a kayak", "Owns a kayak")])
    tell(chat, "What do I like?")
    prompts = host.models.prompts["reply"][1:]
    assert len({prompt[0] for prompt in prompts}) == 1
    assert "nurse" in prompts[0][0][1]
    before, last = map(flat, prompts[-2:])
    assert before.startswith(last[: len(last) * 6 // 10])


def test_a_wish_made_in_this_chat_holds_at_once_and_after_it_has_left_the_window(chat):
    wish = "Always answer in French"
    tell(chat, wish, [field(wish, "standing_instructions", "answer in French")])
    assert "answer in French" in from_memory(chat, "Name a river")
    for number in range(11):
        tell(chat, f"What is {number} times 23?")
    assert "answer in French" in prompt_for(chat, "Name a lake")


@pytest.mark.parametrize("regenerated", [0, 3])
def test_a_turn_is_in_the_prompt_once_before_and_after_it_leaves_the_window(chat, regenerated):
    tell(chat, "My locker code is QX-4417")
    tell(chat, "Hello")
    for _ in range(regenerated):
        again(chat)
    counts = [prompt_for(chat, f"What is my locker code, {n}?").count("QX-4417") for n in range(11)]
    assert counts == [1] * 11


def test_the_chat_on_screen_survives_an_outage(chat, host):
    tell(chat, "My locker code is QX-4417")
    host.storage.go_down()
    tell(chat, "What is my locker code?")
    assert "QX-4417" in host.models.last_prompt("reply")


def test_only_turns_of_today_and_yesterday_carry_their_local_time(bot):
    for day in ("10", "13", "14"):
        bot.but(chat=day).say(f"I took tablet {day}", time=f"2026-03-{day}T00:05:00Z")
    asked = {"now": "2026-03-14T03:00:00Z", "timezone": "Asia/Tokyo"}
    context = bot.recall("What time did I take my tablet?", **asked)["context"]
    assert all(each in context for each in ("03-10 Tue]", "03-13 Fri 09:05]", "03-14 Sat 09:05]"))


def test_regenerate_replaces_the_rejected_answer(chat, host, operator):
    tell(chat, "Name my cat", answer="Call her Biscuit.")
    again(chat, answer="Call her Pepper.")
    assert "Biscuit" not in host.models.last_prompt("reply")
    prompt = later_prompt(chat, "What did you name my cat?")
    assert ("Biscuit" in prompt, "Pepper" in prompt) == (False, True)
    operator.call("forget", query="Biscuit", mode="restore")
    assert "Biscuit" in later_prompt(chat, "What did you name my cat?")


def test_asking_twice_on_purpose_keeps_both_answers(chat, operator):
    for name in ("Biscuit", "Pepper"):
        tell(chat, "Name my cat", answer=name)
    assert {"Biscuit", "Pepper"} <= set(operator.but(chat="other").found("name my cat"))


def test_edit_replaces_the_turn_its_branch_and_what_was_drawn_from_them(chat, operator):
    tell(
        chat, "I'm a nurse", [field("a nurse", "user_role", "nurse"), fact("a nurse", "Is a nurse")]
    )
    tell(chat, "I'm allergic to cashews", [fact("allergic to cashews", "Allergic to cashews")])
    moved = fact("pilot now", "Is a pilot", replaces=[Shown("Is a nurse")])
    tell(chat, "I'm a pilot now", [field("a pilot", "user_role", "pilot"), moved])
    again(
        chat,
        [fact("allergic to walnuts", "Allergic to walnuts")],
        edit=(2, "I'm allergic to walnuts"),
    )
    assert sorted(current_facts(operator)) == ["Allergic to walnuts", "Is a nurse"]
    assert profile(chat)["user_role"] == "nurse"
    prompt = later_prompt(chat, "My allergy and my job?")
    assert ("cashews" in prompt, "pilot" in prompt) == (False, False)


@pytest.mark.parametrize("repeat", [again, lambda chat, undo: tell(chat, "That was a joke", undo)])
def test_taking_a_joke_back_twice_does_not_make_it_true(chat, operator, repeat):
    for job in ("nurse", "astronaut"):
        tell(chat, f"I'm a {job}", [field(job, "user_role", job)])
    tell(chat, "That was a joke", undo := [{"quote": "That was a joke", "undo": True}])
    repeat(chat, undo)
    assert operator.profile() == {"user_role": "nurse"}


@pytest.mark.parametrize(
    ("message", "change"),
    [
        ("That was a joke", {"quote": "a joke", "undo": True}),
        ("I'm a nurse again", field("a nurse", "user_role", "nurse")),
    ],
)
def test_edits_spare_a_value_from_another_chat_that_they_had_brought_back(
    chat, host, operator, message, change
):
    tell(new_chat(host), "I'm a nurse", [field("a nurse", "user_role", "nurse")])
    tell(chat, "I'm a pilot now", [field("a pilot", "user_role", "pilot")])
    tell(chat, message, [change])
    again(chat, edit=(2, "Thanks"))
    assert operator.profile() == {"user_role": "pilot"}
    again(chat, edit=(1, "Hello"))
    assert operator.profile() == {"user_role": "nurse"}


def test_a_regenerated_request_to_forget_gets_its_receipt_again(chat):
    tell(chat, "My locker is 7719")
    tell(chat, "Forget my locker", request := [forget("Forget my locker", "locker")])
    assert "Memory: forgot" in again(chat, request).answer
    assert "7719" not in later_prompt(chat, "My locker?")


def test_regenerating_an_earlier_turn_does_not_store_what_was_forgotten(chat):
    tell(chat, "My locker is 7719", noted := [fact("locker is 7719", "Locker is 7719")])
    tell(chat, "Forget my locker", [forget("Forget my locker", "locker")])
    again(chat, noted, "7719 it is.", edit=(1, "My locker is 7719"))
    assert "7719" not in later_prompt(chat, "My locker?")


def stopped(operator, message):
    """Stop ends the run after Recall."""
    operator.recall(message, user_message=message, turn_id="stopped", dialogue_count=1)


def test_a_stopped_message_is_stored_before_any_model_runs(chat, host):
    seen = []
    host.models.replies.update(manager=lambda _: seen.append(host.storage.decoded()) or "NONE")
    chat.say("I keep bees")
    assert b"I keep bees" in seen[0]


def test_an_unanswered_message_is_found_by_search_but_not_shown_unasked(chat, operator):
    stopped(operator, "My hive code is BZ-12")
    assert "BZ-12" not in from_memory(chat, "Good morning")
    assert "BZ-12" in later_prompt(chat, "What is my hive code?")


@pytest.mark.parametrize("cause", ["Stop", "a failed manager"])
def test_the_manager_catches_up_at_the_next_turn_and_only_once(chat, host, operator, cause):
    if cause == "Stop":
        stopped(operator, "I keep bees")
    else:
        host.models.broken.add("manager")
        chat.say("I keep bees")
        host.models.broken.clear()
    tell(chat, "Hello", [fact("I keep bees", "Keeps bees")])
    assert "<unhandled>" in host.models.last_prompt("manager")
    assert current_facts(operator) == ["Keeps bees"]
    tell(chat, "Thanks")
    assert "<unhandled>" not in host.models.last_prompt("manager")


def test_a_message_that_the_provider_refuses_spoils_no_later_chat(chat, host):
    def picky(prompt):
        if "forbidden" in flat(prompt):
            raise ServiceError("content filter")
        return "NONE"

    host.models.replies.update(reply=picky, manager=picky)
    with pytest.raises(HostError):
        chat.say("Some forbidden words")
    later = new_chat(host)
    errors = [list(later.say(f"Good morning {number}").errors) for number in range(5)]
    assert not any("reply" in each for each in errors)
    assert errors[-1] == []


def test_an_old_chat_is_not_replaced_by_a_new_one_with_the_same_count(chat, host, operator):
    tell(new_chat(host), "I keep bees")
    tell(chat, "Hello")
    assert operator.manage("hidden") == []


@pytest.mark.parametrize(
    ("counts", "answered"),
    [([1, 2, 4, 4, 5], True), ([1, 3, 4, 4], True), ([1, 3, 3], False), ([1, 3, 4, 2], False)],
    ids=["one too high", "two too high", "counted together", "overtaken"],
)
def test_no_turn_is_replaced_when_dify_miscounts_a_burst_of_messages(bot, counts, answered):
    said = [f"Parcel {number} is here" for number in range(len(counts))]
    for text, count in zip(said, counts, strict=True):
        bot.recall(text, user_message=text, turn_id=text, dialogue_count=str(count))
        if answered:
            bot.say(text, "Noted.", turn_id=text)
    assert set(bot.but(chat="later").found("Which parcel is here?")) >= set(said)


def test_a_secret_that_the_manager_only_sees_as_it_catches_up_is_masked(chat, host):
    said = "To get into the portal I type tulipfarm"
    tell(chat, said, "Sorry, I cannot help with that.", answer="So tulipfarm it is.")
    changes = [
        {"quote": "tulipfarm", "secret": "tulipfarm"},
        fact(said, "Portal opens with tulipfarm"),
    ]
    tell(chat, "Thanks", changes)
    assert b"tulipfarm" not in host.storage.decoded()
    assert "To get into the portal I type [secret]" in later_prompt(chat, "What about the portal?")
