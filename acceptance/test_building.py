"""docs/add-to-a-chatflow.md, followed click by click in a blank chatflow."""

import pytest

from acceptance.client.editor import Editor
from acceptance.models import ANSWER, ANSWERER, MANAGER
from acceptance.shipped import (
    CHATBOT,
    FACT,
    INTRODUCTION,
    NAMED,
    PROPOSAL,
    QUESTION,
    request_to_forget,
)

PERSONA = "You are a concierge."


def step_one(page, studio, output="standing"):
    editor = Editor(page, studio.blank("advanced-chat"))
    editor.open("LLM").choose_model("model", ANSWERER)
    editor.add_before("llm", "Recall")
    editor.open("LLM").type("SYSTEM", f"{PERSONA}\n").insert("SYSTEM", "Recall", output)
    if output == "standing":
        editor.limit_window().type("user", "\n", at="Home")
        editor.insert("user", "Recall", "relevant", at="Home")
    editor.add_after("Answer", "Remember")
    return editor.insert("Assistant's answer", "LLM", "text")


@pytest.fixture
def editor(page, studio):
    return step_one(page, studio)


def ask(editor, models):
    """The prompt in a new chat, once the user's message is known to have arrived."""
    assert ANSWER in editor.preview(QUESTION)
    (_, system), (role, said) = models.messages()
    assert (role, said.strip().splitlines()[-1]) == ("user", QUESTION)
    assert system.startswith(PERSONA)
    return models.prompt()


def test_two_nodes_remember_and_a_manager_model_adds_the_profile(editor, models):
    models.answer = f"{ANSWER} Welcome to the hotel."
    editor.preview("I'm staying in room 12, with a locker.")
    prompt = ask(editor, models)
    assert "room 12" in prompt
    assert "Welcome to the hotel." in prompt

    editor.open("Remember").choose_model("Manager model", MANAGER)
    models.proposals[INTRODUCTION] = PROPOSAL
    editor.preview(INTRODUCTION)
    prompt = ask(editor, models)
    assert NAMED in prompt
    assert FACT in prompt

    editor.add_answer_after("Remember").insert("Answer", "Remember", "receipt")
    editor.preview(request_to_forget(models), until="Memory: forgot")
    assert "ZK-9090" not in ask(editor, models)


def test_prompt_alone_serves_a_model_whose_memory_is_off(page, studio, models):
    editor = step_one(page, studio, "prompt")
    editor.open("LLM").switch("Memory").panel.get_by_role("button", name="Add Message").click()
    editor.insert("user", "User Input", "query").preview(INTRODUCTION)
    assert INTRODUCTION in ask(editor, models)


def test_a_bad_time_zone_still_gets_an_answer(editor, models):
    editor.open("Recall").type("Time zone", "Tokyo time")
    assert "Asia/Tokyo" in ask(editor, models)
    editor.open("Answer").insert("Answer", "Recall", "notice", at="Home")
    assert "Asia/Tokyo" in editor.preview(QUESTION)


def test_a_default_value_answers_when_the_plugin_cannot_be_called(page, studio, models, authorize):
    editor, unavailable = step_one(page, studio, "text"), "Memory is unavailable right now."
    editor.open("Recall").fall_back_on(unavailable)
    editor.open("Remember").fall_back_on("")
    editor.preview(INTRODUCTION)
    assert INTRODUCTION in ask(editor, models)
    authorize(None)
    assert unavailable in ask(editor, models)


def test_the_first_reply_in_preview_explains_a_skipped_authorization(page, studio, authorize):
    authorize(None)
    reply = Editor(page, studio.import_flow(CHATBOT)[0].choose_models()).preview("Hello")
    assert "authoriz" in reply
    assert ANSWER in reply
