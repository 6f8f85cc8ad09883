"""Whose memory a caller gets, and what a user can have forgotten or paused."""

import hmac
import json
from datetime import UTC, datetime, timedelta

import requests

from acceptance.client.apps import nodes_of
from acceptance.client.console import checked, wait_for
from acceptance.client.visitor import Visitor
from acceptance.models import ANSWER
from acceptance.shipped import (
    CHATBOT,
    INTRODUCTION,
    NAMED,
    QUESTION,
    introduce,
    prompt_for,
    request_to_forget,
)
from ledger_cli.plugin_files import FLOWS

SECRET = "a secret of the builder's server"


def test_forgetting_is_undone_by_chat(studio, models):
    chat = introduce(bot := studio.bot(CHATBOT), models).chat
    receipt = bot.say("mina", request_to_forget(models), chat).answer
    assert "Undo forgetting" in receipt
    assert "a new chat is free of it" in receipt
    assert "ZK-9090" not in prompt_for(bot, models)
    assert "brought back" in bot.say("mina", "Undo forgetting").answer
    assert "ZK-9090" in prompt_for(bot, models)


def test_a_managers_slip_wipes_nobody_without_a_confirmation(studio, models):
    chat, said = introduce(bot := studio.bot(CHATBOT), models).chat, "That is everything for today"
    models.proposals[said] = [{"quote": "everything", "forget": "everything"}]
    assert "Yes, forget it" in bot.say("mina", said, chat).answer
    assert NAMED in prompt_for(bot, models)
    assert "forgot everything" in bot.say("mina", "Yes, forget it", chat).answer
    assert "Mina" not in prompt_for(bot, models)


def test_a_pause_holds_until_the_user_resumes(studio, models):
    introduce(bot := studio.bot(CHATBOT), models)
    assert "Memory: paused" in bot.say("mina", "Stop remembering").answer
    bot.say("mina", "My bike code is QX-1001.")
    assert "ZK-9090" not in prompt_for(bot, models)
    assert "Memory: on again" in bot.say("mina", "Resume remembering").answer
    assert "ZK-9090" in prompt_for(bot, models)
    assert "QX-1001" not in studio.stored(bot, "mina")


def test_a_card_number_is_not_stored(studio, models):
    bot, models.answer = studio.bot(CHATBOT), "I see 4111 1111 1111 1111."
    bot.say("mina", "Pay for order 58213 with my card 4111 1111 1111 1111.")
    stored = studio.stored(bot, "mina")
    assert ("58213" in stored, "4111 1111" in stored) == (True, False)


def test_the_schedule_clears_a_user_who_never_returns(studio):
    place = {"namespace": studio.blank("workflow").id}
    for user, days in (("dormant", 150), ("active", 1)):
        then = (datetime.now(UTC) - timedelta(days)).isoformat()
        studio.run_tool("remember", user_id=user, user_message=INTRODUCTION, time=then, **place)
    studio.run_tool("recall", user_id="active", query=QUESTION, retention_days=90, **place)

    def users():
        listed = studio.run_tool("manage_memory", action="list_users", **place)
        return sorted(json.loads(listed["outputs"]["data"]))

    assert users() == ["active", "dormant"]
    flow, _ = studio.import_flow(FLOWS / "erase-on-schedule.yml")
    with flow.editing() as draft:
        nodes_of(draft, "trigger-schedule")[0]["cron_expression"] = "* * * * *"
    run = wait_for(flow.publish().last_run, "the schedule to fire", 240)
    assert not run["error"]
    assert users() == ["active"]


def test_a_webhooks_callers_get_no_memory_and_its_log_says_why(console, studio):
    hook = {"type": "trigger-webhook", "method": "POST", "content_type": "application/json"}
    flow = studio.workflow(
        hook, "recall", query=QUESTION, user_message=INTRODUCTION, fail_safe=True
    )
    address = console.get(f"{flow.publish().path}/workflows/triggers/webhook", node_id="start")
    url = f"{console.url}/triggers/webhook/{address['webhook_id']}"
    checked(requests.post(url, json={}, timeout=60))
    outputs = wait_for(flow.last_run, "the webhook's run")["outputs"]
    assert "DEFAULT-USER" in outputs["warnings"][0]
    assert "Memory is unavailable" in outputs["standing"]
    assert studio.manage(flow, "", "list_users") == []


def test_only_a_signed_id_opens_a_memory(browser, studio, models, authorize):
    introduce(bot := studio.bot(CHATBOT), models)
    Visitor(browser, bot, "mina").say(QUESTION)
    assert INTRODUCTION in models.prompt(), (
        "Dify now tells a visitor from the API's user of that id"
    )
    authorize({"storage": "dify", "user_id_secret": SECRET})
    signed = f"mina.{hmac.new(SECRET.encode(), b'mina', 'sha256').hexdigest()}"
    assert INTRODUCTION in prompt_for(bot, models, signed)
    for user_id, is_known in (("mina", False), (f"mina.{'0' * 64}", False), (signed, True)):
        assert ANSWER in Visitor(browser, bot, user_id).say(QUESTION)
        assert ("ZK-9090" in models.prompt()) == is_known
