"""PostgreSQL and a self-hosted Mem0, where their addresses are given."""

import json
import os

import pytest
import requests

from acceptance.shipped import CHATBOT, INTRODUCTION, each_flow, introduce, prompt_for


def address(name):
    return os.environ.get(name) or pytest.skip(f"{name} is not set")


def test_memory_follows_its_users_to_postgresql(studio, models, authorize):
    postgres = {"storage": "postgres", "database_url": address("LEDGER_POSTGRES_URL")}
    introduce(bot := studio.bot(CHATBOT), models)
    authorize(postgres)
    assert INTRODUCTION in prompt_for(bot, models)
    bot.say("bob", later := "My locker is the green one.")
    assert later in prompt_for(bot, models, "bob")
    authorize({"storage": "dify"})
    assert later not in prompt_for(bot, models, "bob")


def test_the_form_refuses_postgresql_without_an_address(authorize):
    with pytest.raises(requests.HTTPError, match="PostgreSQL URL") as refusal:
        authorize({"storage": "postgres"})
    assert "Traceback" not in str(refusal.value)


@each_flow("*mem0*")
def test_mem0_gets_a_copy_and_loses_it_on_erasure(studio, models, authorize, path):
    mem0 = {"mem0_url": address("MEM0_URL"), "mem0_api_key": os.environ.get("MEM0_API_KEY", "")}
    authorize({"storage": "dify", "mem0_mode": "self_hosted", **mem0})
    introduce(bot := studio.bot(path), models)
    assert "ZK-9090" in json.dumps(studio.manage(bot, "mina", "list_mem0"))
    assert "ZK-9090" in prompt_for(bot, models)
    assert "ZK-9090" not in prompt_for(bot, models, "bob")
    for user in ("mina", "bob"):
        studio.run_tool("forget", user_id=user, namespace=bot.id, everything=True, use_mem0=True)
    assert not studio.manage(bot, "mina", "list_mem0")
