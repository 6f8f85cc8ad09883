"""Dify's storage and models, failing in the quiet ways in which they really do."""

import threading
import uuid

from ledger_cli.host import plugin
from memory_ledger.plugin.recall_settings import settings_of
from tests.support.endpoint import Daemon, Operator
from tests.support.models import EMBED
from tests.support.storage import StorageFault


def test_a_write_that_is_not_acknowledged_is_not_called_saved(bot, monkeypatch):
    bot.say("I like tea")
    answer = plugin.answer_storage

    def empty_reply_to_writes(storage, request):
        return iter(()) if request["opt"] == "set" else answer(storage, request)

    with monkeypatch.context() as serverless:
        serverless.setattr(plugin, "answer_storage", empty_reply_to_writes)
        assert "not acknowledged" in bot.refused("remember", user_message="I like jazz")
    assert bot.texts() == ["I like tea"]


def test_recall_answers_without_an_embedding_model_that_hangs(bot, monkeypatch):
    bot.say("I like tea")
    answered = threading.Event()
    monkeypatch.setattr(bot.host.models, "embed", lambda *_: answered.wait(60) and [[1.0]])
    found = bot.recall("tea", **EMBED)
    answered.set()
    assert "I like tea" in found["context"]
    assert "timeout after 5 s" in found["warnings"][0]


def test_recalls_settings_are_noted_once_the_storage_takes_them(bot):
    """Or the user's own page would unlock what the bot's schema locks."""
    bot, storage = bot.but(app=str(uuid.uuid4())), bot.host.storage

    def refuse_the_note(operation, key, proceed):
        if key.startswith("recall."):
            raise StorageFault("the disk is away")
        return proceed()

    storage.hook = refuse_the_note
    bot.recall("tea", timezone="Asia/Tokyo")
    storage.come_back()
    bot.recall("tea", timezone="Asia/Tokyo")
    assert settings_of(storage, bot.app) == {"timezone": "Asia/Tokyo"}


def test_the_console_opens_however_long_the_authorization_is(bot):
    bot.host.authorize({"secret_patterns": " ".join(f"社外秘の案件番号{n}" for n in range(200))})
    bot.say("I like tea")
    (operator := Operator(Daemon(bot.host))).sign_in()
    assert "mina" in operator.read("/users", namespace=bot.app)
