"""Moving an app from the last release's chatbot to today's, as docs/flows.md says."""

import pytest

from acceptance.client.apps import WebApp
from acceptance.shipped import CHATBOT, INTRODUCTION, NAMED, QUESTION, introduce, prompt_for
from tests.support.bot import RELEASED_FLOWS


@pytest.fixture
def old(studio, models):
    introduce(bot := studio.bot(RELEASED_FLOWS / CHATBOT.name), models)
    return bot


def is_known(visitor, models):
    assert not visitor.say(QUESTION).errors
    return INTRODUCTION in models.prompt()


def test_a_new_app_keeps_the_apis_users_but_not_the_web_apps(studio, models, old):
    (visitor := WebApp(old)).say(INTRODUCTION)
    new = studio.bot(CHATBOT).set_environment(memory_namespace=old.id).publish()
    assert NAMED in prompt_for(new, models)
    assert is_known(visitor, models)
    assert not is_known(WebApp(new), models)


def test_importing_over_the_old_app_keeps_both(studio, models, old):
    (visitor := WebApp(old)).say(INTRODUCTION)
    assert studio.import_flow(CHATBOT, over=old) == (old, "completed")
    assert NAMED in prompt_for(old.choose_models().publish(), models)
    assert is_known(visitor, models)
