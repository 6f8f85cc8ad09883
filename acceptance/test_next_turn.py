"""An ordinary next turn is never taken for a Regenerate, which would replace an earlier turn."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from acceptance.client.editor import Editor
from acceptance.client.visitor import Visitor
from acceptance.models import ANSWER, ANSWERER
from acceptance.shipped import CHATBOT, prompt_for

SAID = [
    f"My {thing} has the code QX-{n}00{n}."
    for n, thing in enumerate(["bike", "shed", "safe", "van"], 1)
]
QUESTION = "Which code has my bike, shed, safe and van?"


def lost(prompt):
    return [each for each in SAID if each not in prompt]


@pytest.mark.parametrize("parent", ["none", "blank", "the last answer"])
def test_through_the_service_api(studio, models, parent):
    bot, chat, last = studio.bot(CHATBOT), "", None
    for each in SAID:
        given = {"none": {}, "blank": {"parent_message_id": None}}.get(
            parent, {"parent_message_id": last}
        )
        turn = bot.say("mina", each, chat, **given)
        chat, last = turn.chat, turn.id
    assert not lost(prompt_for(bot, models, query=QUESTION))


@pytest.mark.parametrize("apart", [0, 1.5], ids=["at once", "before the answer"])
def test_when_an_api_user_does_not_wait_for_the_answer(studio, models, apart):
    bot = studio.bot(CHATBOT)
    chat, models.seconds = bot.say("mina", SAID[0]).chat, 3

    def say(number):
        time.sleep(number * apart)
        return bot.say("mina", SAID[1 + number], chat)

    with ThreadPoolExecutor() as pool:
        assert not any(turn.errors for turn in pool.map(say, range(2)))
    models.reset()
    bot.say("mina", SAID[3], chat)
    assert not lost(prompt_for(bot, models, query=QUESTION))


def test_after_an_api_turn_that_failed(studio, models):
    bot = studio.bot(CHATBOT)
    chat, models.failing = bot.say("mina", SAID[0]).chat, {ANSWERER}
    assert bot.say("mina", SAID[1], chat).errors
    models.reset()
    for each in SAID[2:]:
        bot.say("mina", each, chat)
    assert not lost(prompt_for(bot, models, query=QUESTION))


def test_in_the_web_app_across_a_reload(browser, studio, models):
    visitor = Visitor(browser, studio.bot(CHATBOT))
    for each in SAID[:2]:
        visitor.say(each)
    visitor.page.reload()
    visitor.wait_to_see(ANSWER)
    for each in SAID[2:]:
        visitor.say(each)
    visitor.new_chat().say(QUESTION)
    assert not lost(models.prompt())


def test_in_the_web_app_after_a_failure_and_a_stop(browser, studio, models):
    (visitor := Visitor(browser, studio.bot(CHATBOT))).say(SAID[0])
    models.failing = {ANSWERER}
    visitor.say(SAID[1])
    models.reset()
    models.seconds = 20
    visitor.say_and_stop(SAID[2], lambda: models.wait_until_asked(ANSWERER))
    models.reset()
    visitor.say(SAID[3])
    visitor.new_chat().say(QUESTION)
    assert not lost(models.prompt())


def test_a_stale_tab_is_an_edit_to_dify_too_and_erases_nothing(browser, studio, models):
    (one := Visitor(browser, bot := studio.bot(CHATBOT), "mina")).say(SAID[0])
    other = one.second_tab()
    one.say(SAID[1])
    other.say(SAID[2])
    one.page.reload()
    one.wait_to_see(SAID[2])
    expect(one.page.get_by_text(SAID[1])).to_have_count(0)
    assert SAID[1] in str(studio.manage(bot, "mina", "hidden"))


def test_in_preview(page, studio, models):
    editor = Editor(page, studio.import_flow(CHATBOT)[0].choose_models())
    editor.preview(*SAID)
    editor.preview(QUESTION)
    assert not lost(models.prompt())
