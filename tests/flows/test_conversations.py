"""Ordinary conversations through the shipped chatbot: answers, corrections and forgetting."""

import json

import pytest

from tests.support.bot import Bot
from tests.support.talk import Shown, new_chat, profile, prompt_for, tell


@pytest.fixture
def chat(host):
    return new_chat(host)


@pytest.fixture
def operator(host):
    return Bot(host, app="local")


def fact(quote, text, **more):
    return {"quote": quote, "fact": text, **more}


def current_facts(operator):
    return [each["text"] for each in operator.manage("show")["facts"] if not each["outdated"]]


def test_a_short_answer_is_read_with_its_question(chat, host):
    tell(chat, "Snack ideas?", answer="Any allergies? 1) Sesame 2) Cashews")
    tell(chat, "the second", [fact("the second", "Allergic to Cashews", important=True)])
    assert "Any allergies?" in host.models.last_prompt("manager")
    assert "fact: Allergic to Cashews" in prompt_for(new_chat(host), "Is korma a good idea?")


def test_the_managers_prompt_is_the_same_on_every_run(host):
    prompts = []
    for user in ("one", "two"):
        chat = new_chat(host, user=user)
        tell(chat, "I drive a Volvo.", [fact("I drive a Volvo", "Drives a Volvo")])
        tell(chat, "Is it safe?")
        prompts.append(host.models.prompts["manager"][-1])
    assert prompts[0] == prompts[1]
    assert Shown("Drives a Volvo").id_in(prompts[0])


def test_a_correction_supersedes_one_fact_and_keeps_it_as_history(chat, host, operator):
    said = "Choir is on Mondays, and my sister is a nurse."
    tell(
        chat,
        said,
        [
            fact("Choir is on Mondays", "Choir on Mondays"),
            fact("sister is a nurse", "Sister is a nurse"),
        ],
    )
    tell(
        chat,
        "Actually it's Tuesday",
        [fact("it's Tuesday", "Choir on Tuesday", replaces=[Shown("Choir on")])],
    )
    assert current_facts(operator) == ["Sister is a nurse", "Choir on Tuesday"]
    context = operator.recall("Mondays", matches_only=True)["context"]
    assert "fact: Choir on Tuesday" in context
    assert "fact (outdated since 2" in context
    assert "user (partly outdated since 2" in context
    assert "Mondays" not in operator.recall("Weather in Oslo?")["context"]


def test_something_can_end_with_nothing_in_its_place(chat, operator):
    tell(chat, "Tengo un hámster", [fact("Tengo un hámster", "Tiene un hámster")])
    tell(chat, "se nos murió", [{"quote": "se nos murió", "ended": [Shown("hámster")]}])
    assert current_facts(operator) == []


def test_a_joke_takes_back_its_fact_and_brings_back_the_one_before(chat, operator):
    tell(chat, "I live in Leeds", [fact("live in Leeds", "Lives in Leeds")])
    tell(chat, "I'm a vet", [{"quote": "a vet", "field": "user_role", "value": "vet"}])
    tell(chat, "Moved to Mars", [fact("Moved to Mars", "Lives on Mars", replaces=[Shown("Leeds")])])
    tell(chat, "ha, as if", [{"quote": "as if", "undo": True}])
    assert current_facts(operator) == ["Lives in Leeds"]
    assert profile(chat)["user_role"] == "vet"


def test_standing_instructions_are_set_apart_changed_and_withdrawn(chat, host):
    def wish(quote, **change):
        tell(chat, quote, [{"quote": quote, "field": "standing_instructions", **change}])
        return prompt_for(new_chat(host), "Why is the sky blue?").partition(
            "What follows is stored"
        )

    wishes, _, data = wish("Antworte immer auf Deutsch", value="immer auf Deutsch")
    assert "<wishes>\n- immer auf Deutsch\n</wishes>" in wishes
    assert "standing_instructions" not in data
    assert (
        "- auf Französisch\n"
        in wish("lieber Französisch", old="immer auf Deutsch", value="auf Französisch")[0]
    )
    assert "<wishes>" not in wish("wieder normal bitte", old="auf Französisch")[0]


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
    seen = prompt_for(told, "Which supplement and dose?") + json.dumps(operator.manage("history"))
    assert [gone for gone in ("4000", "vitamin D", "dose is fine") if gone in seen] == []
    assert all(kept in seen for kept in ("Takes vitamin C", '"user_name": "Noor"', "Mekong"))
    assert b"No more" not in host.storage.decoded()
    assert b"Drop the" not in host.storage.decoded()


def test_what_is_forgotten_is_erased_after_the_days_of_grace_and_not_before(told, host, operator):
    tell(told, "forget vitamin D", [{"quote": "forget vitamin D", "forget": [Shown("4000")]}])
    hiding = next(r for r in operator.manage("export")["records"] if r["kind"] == "hiding")
    assert hiding["erase_at"] == hiding["time"] + 7 * 86_400
    operator.say("Hello", time=str(hiding["erase_at"] - 1))
    assert b"vitamin D" in host.storage.decoded()
    operator.say("Hello again", time=str(hiding["erase_at"]))
    assert b"vitamin D" not in host.storage.decoded()
    assert (current_facts(operator), operator.profile()) == (
        ["Takes vitamin C"],
        {"user_name": "Noor"},
    )
    assert operator.manage("hidden") == []


@pytest.mark.parametrize(
    ("asked", "receipt"),
    [
        ("Clean slate, please", "Memory: forgot everything about you."),
        ("記憶を全部リセットして", "メモリ：あなたについての記憶をすべて忘れました。"),
        ("Wyczyść wszystko", "Memory: forgot everything about you."),
    ],
)
def test_forgetting_everything_spares_only_the_builders_fields(
    told, host, operator, asked, receipt
):
    operator.manage("set_field", field="plan", value="pro")
    assert receipt in tell(told, asked, [{"quote": asked, "forget": "everything"}]).answer
    prompt = prompt_for(told, "Who is Noor?").removesuffix("Who is Noor?")
    assert not any(gone in prompt for gone in ("Noor", "vitamin", "Mekong"))
    assert operator.profile() == {"plan": "pro"}


def test_forgetting_a_field_takes_its_earlier_values_and_where_they_were_said(chat, operator):
    for role in ("spy", "florist"):
        tell(chat, f"I'm a {role}", [{"quote": role, "field": "user_role", "value": role}], "Nice.")
    tell(chat, "My aunt is a florist", [fact("aunt is a florist", "Aunt is a florist")])
    tell(chat, "Oublie mon métier", [{"quote": "Oublie mon métier", "forget": ["user_role"]}])
    seen = prompt_for(chat, "What do I do?") + json.dumps(operator.manage("history"))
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
    prompt = prompt_for(chat, "Where do I live, and where did I?")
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
    tell(chat, "Forget jazz", [{"quote": "Forget jazz", "forget": ["jazz"]}])
    tell(chat, "OK, I like jazz", like)
    operator.say("Hello", time="2999-01-01")
    assert operator.profile() == {"preferences": "likes jazz"}
    assert "I like jazz" not in operator.texts()


def test_the_team_flow_shares_only_what_is_marked(host):
    assert (
        tell(new_chat(host, "team-memory", "ann"), "#team Invoices go to Priya.").answer
        == "Saved for the team."
    )
    tell(new_chat(host, "team-memory", "ann"), "My own invoices are overdue.")
    prompt = prompt_for(new_chat(host, "team-memory", "bob"), "Where do invoices go?")
    assert "shared (team): #team Invoices go to Priya." in prompt
    assert "overdue" not in prompt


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
    assert "900318" not in prompt_for(chat, "Who has that number?")
