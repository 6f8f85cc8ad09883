"""Ordinary conversations through the shipped chatbot: answers, corrections and jokes."""

import pytest

from tests.support.talk import Shown, current_facts, fact, new_chat, profile, prompt_for, tell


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
    assert "user (only this is outdated: “Choir on Mondays”)" in context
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


def test_the_team_flow_shares_only_what_is_marked(host):
    assert (
        tell(new_chat(host, "team-memory", "ann"), "#team Invoices go to Priya.").answer
        == "Noted.\n\nSaved for the team."
    )
    tell(new_chat(host, "team-memory", "ann"), "My own invoices are overdue.")
    prompt = prompt_for(new_chat(host, "team-memory", "bob"), "Where do invoices go?")
    assert "shared (team): #team Invoices go to Priya." in prompt
    assert "overdue" not in prompt


def role(quote, value, **more):
    return {"quote": quote, "field": "user_role", "value": value, **more}


def test_a_joke_about_an_ending_restores_it_and_leaves_the_profile(chat, operator):
    tell(chat, "I'm a vet", [role("a vet", "vet")])
    tell(chat, "I keep bees", [fact("keep bees", "Keeps bees")])
    tell(chat, "The bees all left", [{"quote": "bees all left", "ended": [Shown("Keeps bees")]}])
    tell(chat, "Just kidding", [{"quote": "Just kidding", "undo": True}])
    assert (current_facts(operator), profile(chat)["user_role"]) == (["Keeps bees"], "vet")


def test_a_joke_that_was_never_noted_undoes_no_earlier_change(chat):
    tell(chat, "I'm a vet", [role("a vet", "vet")])
    tell(chat, "I ate forty pies today")
    tell(chat, "Just kidding", [{"quote": "Just kidding", "undo": True}])
    assert profile(chat)["user_role"] == "vet"


@pytest.mark.parametrize(
    "said",
    ["I hired a plumber called Gus for the boiler", "I trained as a plumber in Leeds in 2009"],
)
def test_a_new_job_leaves_what_is_still_true(chat, operator, said):
    tell(chat, "I'm a plumber", [role("a plumber", "plumber")])
    tell(chat, said)
    tell(chat, "I'm a pilot now", [role("a pilot", "pilot", old="plumber")])
    outdated = {r["text"]: r["outdated"] for r in operator.recall("plumber")["results"]}
    assert (outdated["I'm a plumber"], outdated[said]) == (True, False)


def test_a_turn_whose_field_still_holds_is_only_partly_outdated(chat, operator):
    tell(chat, "I'm a vet in Leeds", [role("a vet", "vet"), fact("in Leeds", "Lives in Leeds")])
    tell(chat, "Moved to York", [fact("Moved to York", "Lives in York", replaces=[Shown("Leeds")])])
    assert (
        "user (only this is outdated: “Lives in Leeds”)"
        in operator.recall("vet", matches_only=True)["context"]
    )


def test_the_turn_that_gave_a_reversed_taste_is_marked(chat, operator):
    taste = {"field": "preferences"}
    tell(chat, "Big fan of olives", [{"quote": "fan of olives", "value": "likes olives"} | taste])
    reversal = {"quote": "hate olives", "old": "likes olives", "value": "hates olives"}
    tell(chat, "I hate olives now", [reversal | taste])
    outdated = {r["text"]: r["outdated"] for r in operator.recall("olives")["results"]}
    assert (outdated["Big fan of olives"], outdated["I hate olives now"]) == (True, False)


def test_a_known_fact_can_become_important(chat, operator):
    tell(chat, "I avoid nuts", [fact("avoid nuts", "Avoids nuts")])
    tell(chat, "I avoid nuts or I choke", [fact("avoid nuts", "Avoids nuts", important=True)])
    facts = operator.records("fact")
    assert (current_facts(operator), facts[-1].get("important")) == (["Avoids nuts"], True)
