"""Requests to forget, through the shipped chatbot: what goes, what stays, and the receipt."""

import json

import pytest

from tests.support.bot import days_ago
from tests.support.talk import (
    Shown,
    current_facts,
    fact,
    forget,
    later_prompt,
    new_chat,
    profile,
    tell,
)


@pytest.fixture
def told(chat):
    tell(
        chat,
        "I'm Noor. I take vitamin D, 4000 IU, and vitamin C.",
        [
            {"quote": "I'm Noor", "field": "user_name", "value": "Noor"},
            {"quote": "vitamin D", "field": "preferences", "value": "takes vitamin D"},
            fact("vitamin D, 4000 IU", "Takes vitamin D, 4000 IU"),
            fact("vitamin C", "Takes vitamin C"),
        ],
        "That dose is fine.",
    )
    tell(chat, "What was my dose?", answer="It is 4000, Noor.")
    tell(chat, "Name a river.", answer="The Mekong, Noor.")
    return chat


@pytest.mark.parametrize("target", [[Shown("4000")], ["vitamin D"]])
def test_forgetting_reaches_turns_echoes_profile_and_history_and_spares_the_rest(
    told, host, operator, target
):
    log = tell(
        told,
        "Drop the 4000 IU thing",
        [{"quote": "Drop the 4000 IU thing", "forget": target}],
        "No more 4000.",
    )
    assert log.answer.startswith("No more 4000.\n\nMemory: forgot “Takes vitamin D, ••• IU”")
    assert "erased for good" in log.answer
    seen = later_prompt(told, "Which supplement and dose?") + json.dumps(operator.manage("history"))
    assert [gone for gone in ("4000", "vitamin D", "dose is fine") if gone in seen] == []
    assert all(kept in seen for kept in ("Takes vitamin C", '"user_name": "Noor"', "Mekong"))
    assert b"No more" not in host.storage.decoded()
    assert b"Drop the" not in host.storage.decoded()


@pytest.mark.parametrize(("days", "is_erased"), [(6.9, False), (7.1, True)])
def test_what_is_forgotten_is_erased_after_the_days_of_grace_and_not_before(
    told, host, operator, days, is_erased
):
    request = {"user_message": "forget vitamin D", "time": days_ago(days)}
    operator.merge([forget("forget vitamin D", "vitamin D")], **request)
    tell(told, "Hello")
    assert (b"vitamin D" not in host.storage.decoded()) == is_erased
    assert (operator.manage("hidden") == []) == is_erased
    assert current_facts(operator) == ["Takes vitamin C"]
    assert operator.profile() == {"user_name": "Noor"}


def test_a_time_in_the_future_erases_nothing_early(told, host, operator):
    tell(told, "forget vitamin D", [forget("forget vitamin D", "vitamin D")])
    operator.say("Hello", time="2999-01-01")
    assert b"vitamin D" in host.storage.decoded()


@pytest.mark.parametrize(
    ("asked", "receipt"),
    [
        ("Please forget everything about me", "Memory: forgot everything about you."),
        ("記憶を全部リセットして", "メモリ：あなたについての記憶をすべて忘れました。"),
        ("请忘记关于我的一切", "记忆：已忘记关于你的全部内容。将于"),
    ],
)
def test_forgetting_everything_spares_only_the_builders_fields(
    told, host, operator, asked, receipt
):
    operator.manage("set_field", field="plan", value="pro")
    assert receipt in tell(told, asked, [{"quote": asked, "forget": "everything"}]).answer
    prompt = later_prompt(told, "Who is Noor?").removesuffix("Who is Noor?")
    assert not any(gone in prompt for gone in ("Noor", "vitamin", "Mekong"))
    assert operator.profile() == {"plan": "pro"}


def test_forgetting_a_field_takes_its_earlier_values_and_where_they_were_said(chat, operator):
    for role in ("spy", "florist"):
        tell(chat, f"I'm a {role}", [{"quote": role, "field": "user_role", "value": role}], "Nice.")
    tell(chat, "My aunt is a florist", [fact("aunt is a florist", "Aunt is a florist")])
    tell(chat, "Oublie mon métier", [{"quote": "Oublie mon métier", "forget": ["user_role"]}])
    seen = later_prompt(chat, "What do I do?") + json.dumps(operator.manage("history"))
    assert "spy" not in seen
    assert "I'm a florist" not in seen
    assert "Aunt is a florist" in seen
    assert operator.manage("rollback", version=1)["profile"] == {}


def test_forgetting_takes_the_superseded_value_too_and_keeps_what_is_restated(chat, operator):
    tell(chat, "I live on Elm Row", [fact("live on Elm Row", "Lives on Elm Row")])
    moved = fact("Now Ash Lane, with Tom", "Lives on Ash Lane with Tom", replaces=[Shown("Elm")])
    tell(chat, "Now Ash Lane, with Tom", [moved])
    request = {"quote": "Forget my street", "forget": [Shown("Ash")]}
    tell(chat, "Forget my street", [request, fact("Forget my street", "Lives with Tom")])
    prompt = later_prompt(chat, "Where do I live, and where did I?")
    assert not any(street in prompt for street in ("Elm", "Ash"))
    assert current_facts(operator) == ["Lives with Tom"]


@pytest.mark.parametrize(
    ("change", "receipt"),
    [
        ({"quote": "Forget my PIN 7719", "forget": ["PIN"]}, "nothing stored matched"),
        ({"quote": "wipe it all", "forget": "everything"}, "nothing was forgotten"),
    ],
)
def test_the_user_is_told_when_nothing_was_forgotten(told, operator, change, receipt):
    assert receipt in tell(told, "Forget my PIN 7719", [change], "Done!").answer
    assert operator.manage("hidden") == []


def test_what_is_said_again_after_forgetting_outlives_the_erasure(chat, operator):
    like = [{"quote": "I like jazz", "field": "preferences", "value": "likes jazz"}]
    tell(chat, "I like jazz", like)
    operator.merge([forget("Forget jazz", "jazz")], user_message="Forget jazz", time=days_ago(8))
    tell(chat, "OK, I like jazz", like)
    assert operator.profile() == {"preferences": "likes jazz"}
    assert "I like jazz" not in operator.texts()


@pytest.mark.parametrize(
    ("gone", "kept"),
    [
        ("Lev is on 07700 900318", "Ada is on 07700 900764"),
        ("Loan payment is 1200", "Bike cost 1200"),
        ("Biopsy 2026-03-14", "Concert 2026-03-14"),
    ],
)
def test_a_number_that_two_facts_happen_to_share_takes_only_one(chat, operator, gone, kept):
    for said in (gone, kept):
        tell(chat, said, [fact(said, said)])
    tell(chat, "Drop the first", [{"quote": "Drop the first", "forget": [Shown(gone)]}])
    assert current_facts(operator) == [kept]


def test_a_forgotten_number_goes_however_it_was_grouped(chat, operator):
    tell(chat, "Lev is on 07700 900318", [fact("Lev is on", "Lev is on 07700 900318")])
    tell(chat, "Who has 07700900318?")
    tell(chat, "Forget Lev", [{"quote": "Forget Lev", "forget": [Shown("Lev is on")]}])
    assert "900318" not in later_prompt(chat, "Who has that number?")


@pytest.mark.parametrize(
    ("said", "noted", "later", "echo", "secret"),
    [
        (
            "my username is tulipfield7",
            "Username is tulipfield7",
            "Any tips?",
            "Change tulipfield7 soon.",
            "tulipfield",
        ),
        (
            "my username is tulipfield7",
            "Username is tulipfield7",
            "Is tulipfield7 taken?",
            "No.",
            "tulipfield",
        ),
        (
            "my email is kim@example.org",
            "Email is kim@example.org",
            "Write to me",
            "Sent to kim@example.org",
            "kim@",
        ),
        (
            "娘の名前は佐藤花子です",
            "娘の名前は佐藤花子",
            "贈り物は？",
            "佐藤花子さんには絵本を。",
            "花子",
        ),
        ("我女儿叫王小雨", "女儿叫王小雨", "送什么礼物？", "给王小雨买绘本吧。", "王小雨"),
    ],
)
def test_later_repeats_of_a_secret_go_and_the_receipt_is_not_one(
    chat, said, noted, later, echo, secret
):
    tell(chat, said, [fact(said, noted)])
    tell(chat, later, answer=echo)
    tell(chat, "Name a river.", answer="The Mekong.")
    answer = tell(chat, "Forget that first thing", [forget("Forget that", Shown(noted))]).answer
    assert "•••" in answer
    prompt = later_prompt(chat, "What do you know?")
    assert secret not in answer + prompt
    assert "Mekong" in prompt


def test_a_number_that_another_fact_holds_too_is_no_secret(chat, operator):
    for said in ("Rent is 1250", "Sofa cost 1250"):
        tell(chat, said, [fact(said, said)])
    tell(chat, "Forget my rent", [forget("Forget my rent", Shown("Rent"))])
    assert current_facts(operator) == ["Sofa cost 1250"]


@pytest.mark.parametrize("flow", ["memory-chatbot", "core-memory-only"])
def test_a_field_can_be_forgotten_and_given_anew_in_one_message(host, flow):
    chat = new_chat(host, flow)
    tell(chat, "I'm a nurse", [{"quote": "a nurse", "field": "user_role", "value": "nurse"}])
    new = {"quote": "a pilot", "field": "user_role", "value": "pilot"}
    log = tell(chat, "Forget my job. I'm a pilot now", [forget("Forget my job", "user_role"), new])
    assert "forgot “nurse”" in log.answer
    assert profile(chat)["user_role"] == "pilot"
    assert "nurse" not in later_prompt(chat, "What did I do?")


def test_a_fact_can_be_forgotten_and_given_anew_in_one_message(chat, operator):
    tell(chat, "My address is 4 Elm Row", [fact("address is 4 Elm Row", "Address is 4 Elm Row")])
    changes = [forget("Forget my address", "address"), fact("9 Ash Lane", "Address is 9 Ash Lane")]
    tell(chat, "Forget my address. It is 9 Ash Lane now", changes)
    assert current_facts(operator) == ["Address is 9 Ash Lane"]


def test_a_repeated_call_does_not_say_that_nothing_matched(told, operator):
    request = {"user_message": "Forget vitamin D", "turn_id": "t9", "store_message": True}
    for _ in range(2):
        receipt = operator.merge([forget("Forget vitamin D", "vitamin D")], **request)["receipt"]
        assert "Memory: forgot" in receipt


def test_a_request_that_names_nothing_gets_a_receipt(told):
    log = tell(told, "Forget that thing", [{"quote": "Forget that thing", "forget": True}], "Done!")
    assert "nothing was forgotten" in log.answer
