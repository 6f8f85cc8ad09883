"""A builder's mistakes: the user still gets an answer, and Preview says what to mend."""

import pytest

from acceptance.models import ANSWER, MANAGER
from acceptance.shipped import CHATBOT, INTRODUCTION, each_flow, introduce
from ledger_cli.plugin_files import FLOWS


@each_flow("memory-chatbot*", "raw-recall-only")
def test_a_skipped_authorization_is_explained(studio, authorize, path):
    bot = studio.bot(path)
    authorize(None)
    answer = bot.preview("Hello").answer
    assert {".ja": "認証", ".zh": "授权", "": "authoriz"}[path.with_suffix("").suffix] in answer
    assert answer.endswith(ANSWER)


@each_flow("*mem0*")
def test_mem0_that_is_off_is_explained_to_the_builder_alone(studio, path):
    bot = studio.bot(path)
    answer = bot.preview("Hello").answer
    assert "“Mem0” is off" in answer
    assert ANSWER in answer
    assert bot.say("mina", "Hello").answer == ANSWER


def test_a_bad_time_zone_is_explained_to_the_builder_alone(studio):
    bot = studio.bot(FLOWS / "raw-recall-only.yml").set_environment(timezone="Tokyo time").publish()
    answer = bot.preview("Hello").answer
    assert "Time zone" in answer
    assert "Asia/Tokyo" in answer
    assert bot.say("mina", "Hello").answer == ANSWER


@pytest.mark.parametrize(
    ("name", "label"), [("timezone", "Time zone"), ("time", "When it was said")]
)
def test_a_bad_setting_on_remember_is_explained_and_the_answer_is_kept(studio, name, label):
    bot = studio.bot(CHATBOT).configure("remember", **{name: "Tokyo time"}).publish()
    assert f"“{label}”" in bot.preview("Hello").answer
    assert bot.say("mina", "Hello").answer == ANSWER
    assert ANSWER in studio.stored(bot, "mina")


@pytest.mark.parametrize(
    ("tool", "name", "value", "named"),
    [
        ("remember", "namespace", "suport", "“Namespace”"),
        ("remember", "user_id", "customer-42", "“User ID”"),
        ("remember", "assistant_message", "", "“Assistant's answer”"),
        ("merge_core_memory", "proposal", "", "“Proposal”"),
        ("recall", "user_id", "{{#sys.conversation_id#}}", "sys.conversation_id"),
    ],
)
def test_a_setting_that_defeats_memory_is_explained_to_the_builder_alone(
    studio, tool, name, value, named
):
    bot = studio.bot(CHATBOT).configure(tool, **{name: value}).publish()
    assert named in bot.preview("Hello").answer
    assert bot.say("mina", "Hello").answer == ANSWER


def test_a_blank_user_id_is_explained_to_the_builder_alone(studio):
    bot = studio.bot(CHATBOT).configure("recall", user_id="").publish()
    answer = bot.preview("Hello").answer
    assert "“User ID”: is blank" in answer
    assert ANSWER in answer
    assert bot.say("mina", "Hello").answer == ANSWER


def test_a_failing_manager_is_explained_to_the_builder_alone(studio, models):
    bot, models.failing = studio.bot(CHATBOT), {MANAGER}
    answer = bot.preview("Hello").answer
    assert answer.startswith(ANSWER)
    assert "The manager model failed" in answer
    assert bot.say("mina", "Hello").answer == ANSWER
    assert "nothing was forgotten" in bot.say("mina", "Please forget my PIN 58213.").answer
    assert "58213" not in studio.stored(bot, "mina")


def test_a_blank_message_gets_the_profile_and_the_recent_turns(studio, models):
    chat = introduce(bot := studio.bot(CHATBOT), models).chat
    assert not bot.say("mina", " ", chat).errors
    assert '"user_name": "Mina"' in models.prompt()
    assert INTRODUCTION in models.prompt()
