"""The WebApp's own Stop, Regenerate, Edit and Delete, with a manager that is slower than the answer."""

import base64

import pytest

from acceptance.client.apps import nodes_of
from acceptance.client.visitor import Visitor
from acceptance.models import ANSWER, ANSWERER, MANAGER
from acceptance.shipped import CHATBOT, FACT, INTRODUCTION, NAMED, PROPOSAL, QUESTION

SLOW = 4
DOT = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)


@pytest.fixture
def visitor(browser, studio, models):
    models.manager_lag, models.proposals[INTRODUCTION] = SLOW, PROPOSAL
    return Visitor(browser, studio.bot(CHATBOT))


def in_a_new_chat(visitor, models, question=QUESTION):
    models.manager_lag = 0
    visitor.new_chat().say(question)
    return models.prompt()


def allergic_to(models, food):
    said = f"I am allergic to {food}."
    models.proposals[said] = [{"quote": f"allergic to {food}", "fact": f"Has a {food} allergy"}]
    return said


def test_stop_keeps_the_message_and_the_manager_catches_up(visitor, models):
    models.manager_lag = 30
    visitor.say_and_stop(INTRODUCTION, lambda: visitor.wait_to_see(ANSWER))
    prompt = in_a_new_chat(visitor, models)
    assert (INTRODUCTION in prompt, NAMED in prompt) == (True, False)
    prompt = in_a_new_chat(visitor, models)
    assert (NAMED in prompt, FACT in prompt) == (True, True)


def test_regenerate_replaces_the_answer(visitor, models):
    models.answer = "Your locker is on the roof."
    visitor.say(INTRODUCTION)
    models.answer = "Your locker is in the basement."
    visitor.regenerate()
    visitor.wait_to_see("basement")
    assert "roof" not in models.prompt()
    prompt = in_a_new_chat(visitor, models, "Where is my locker, and what is its code?")
    assert ("basement" in prompt, "roof" in prompt) == (True, False)
    assert [kept in prompt for kept in (INTRODUCTION, NAMED, FACT)] == [True] * 3


def test_edit_replaces_the_message_its_facts_and_the_turns_after_it(visitor, models):
    for each in (INTRODUCTION, allergic_to(models, "cashew"), "So no cashew curry for me."):
        visitor.say(each)
    visitor.edit("allergic to cashew", allergic_to(models, "walnut"))
    assert "cashew" not in models.prompt()
    prompt = in_a_new_chat(visitor, models, "What am I allergic to, and what is my locker code?")
    assert ("Has a walnut allergy" in prompt, "cashew" in prompt) == (True, False)
    assert FACT in prompt


def test_deleting_a_chat_leaves_its_memory_as_the_greeting_says(visitor, models):
    visitor.wait_to_see("Deleting a chat does not make me forget it")
    visitor.say(INTRODUCTION)
    visitor.delete_chat()
    visitor.say(QUESTION)
    assert INTRODUCTION in models.prompt()


def test_a_chat_that_is_forgotten_and_then_deleted_is_gone(visitor, models):
    visitor.say(INTRODUCTION)
    request = "Forget this conversation"
    models.proposals[request] = [{"quote": request, "forget": "this chat"}]
    visitor.say(request)
    visitor.wait_to_see("forgot this conversation")
    visitor.delete_chat()
    visitor.say(QUESTION)
    assert "ZK-9090" not in models.prompt() + models.prompt(MANAGER)
    assert "Mina" not in models.prompt()


def test_a_picture_stays_on_the_next_turn_and_leaves_a_note(browser, studio, models):
    bot = studio.import_flow(CHATBOT)[0].choose_models()
    with bot.editing() as draft:
        draft["features"]["file_upload"] = {
            "enabled": True,
            "allowed_file_types": ["image"],
            "allowed_file_upload_methods": ["local_file"],
            "number_limits": 1,
        }
        (reply,) = (each for each in nodes_of(draft, "llm") if each["model"]["name"] == ANSWERER)
        files = {"detail": "low", "variable_selector": ["sys", "files"]}
        reply["vision"] = {"enabled": True, "configs": files}
    (visitor := Visitor(browser, bot.publish())).attach("leaf.png", DOT)
    visitor.say("Which plant is this?")
    visitor.say("Is it poisonous?")
    assert models.pictures() == 1
    assert "leaf.png" in in_a_new_chat(visitor, models, "Which plant did I show you?")
