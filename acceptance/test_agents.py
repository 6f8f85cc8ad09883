"""Agent nodes and classic Agent apps, whose model may say anything."""

import re

import pytest

from acceptance.shipped import INTRODUCTION, NAMED, QUESTION, each_flow, introduce
from authoring.generate import ROOT
from ledger_cli.plugin_files import FLOWS, tool_declarations

REFUSED = "An agent cannot"
NAME = ("core_memory_append", {"field": "user_name", "content": "Mina"})
SEARCH = ("conversation_search", {"query": "locker code"})
AGENT_TOOLS = [name for name in tool_declarations() if re.match("core_|archival_|conv", name)]


def act(models, speak, *calls):
    """Returns what the agent's model read from its tools."""
    models.tool_calls = list(calls)
    assert not speak().errors
    return models.tool_results()


@each_flow("memory-agent", released=True)
@pytest.mark.parametrize("where", ["published", "preview"])
def test_an_agent_node_keeps_its_own_users_memory(studio, models, path, where):
    bot = studio.bot(path)
    say = bot.preview if where == "preview" else lambda query: bot.say("mina", query)
    said = f'{INTRODUCTION} Yes, "Mina" \\ really.'  # what would break a template inside JSON
    fact = ("archival_memory_insert", {"content": "Locker code is ZK-9090"})
    named, _ = act(models, lambda: say(said), NAME, fact)
    assert "updated" in named
    searches = SEARCH, ("archival_memory_search", SEARCH[1])
    turns, facts = act(models, lambda: say(QUESTION), *searches)
    assert NAMED in models.prompt()
    assert turns.count(INTRODUCTION) == facts.count("Locker code is ZK-9090") == 1


@each_flow("memory-agent", released=True)
def test_a_model_cannot_reach_another_user(studio, models, path):
    introduce(bot := studio.bot(path), models)
    before = studio.manage(bot, "mina", "show")
    rename = ("core_memory_append", {"field": "user_name", "content": "Bob", "user_message": ""})
    calls = [(tool, arguments | {"user_id": "mina"}) for tool, arguments in (SEARCH, rename)]
    results = act(models, lambda: bot.say("bob", "I'm Bob."), *calls)
    assert [REFUSED in result for result in results] == [True, True]
    assert "ZK-9090" not in models.prompt()
    assert studio.manage(bot, "mina", "show") == before


def test_a_model_cannot_reach_another_app(studio, models):
    introduce(other := studio.bot(FLOWS / "raw-recall-only.yml"), models)
    bot = studio.bot(FLOWS / "memory-agent.yml")
    calls = [(SEARCH[0], SEARCH[1] | {name: other.id}) for name in ("namespace", "app_id")]
    assert len(act(models, lambda: bot.say("mina", "Hello"), *calls)) == 2
    assert "ZK-9090" not in models.prompt()


@pytest.fixture
def agent_app(studio):
    page = (ROOT / "docs/agents.md").read_text("utf-8")
    (instructions,) = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    return studio.agent_app(instructions, ["recall", "remember", "manage_memory", *AGENT_TOOLS])


def test_an_agent_app_remembers_with_its_settings_untouched(agent_app, models):
    keep = ("remember", {"user_message": INTRODUCTION, "assistant_message": "Hello, Mina."})
    act(models, lambda: agent_app.say("mina", INTRODUCTION), NAME, keep)
    recall = ("recall", {"query": QUESTION})
    recalled, found = act(models, lambda: agent_app.say("mina", QUESTION), recall, SEARCH)
    assert INTRODUCTION in recalled
    assert recalled.count(NAMED) == found.count(INTRODUCTION) == 1
    act(models, lambda: agent_app.say("bob", QUESTION), recall, SEARCH)
    assert "Mina" not in models.prompt()


def test_an_agent_apps_model_cannot_reach_another_user(agent_app, studio, models):
    studio.run_tool("remember", user_id="mina", namespace=agent_app.id, user_message=INTRODUCTION)
    calls = [
        (SEARCH[0], SEARCH[1] | {"user_id": "mina"}),
        ("manage_memory", {"action": "export", "user_id": "mina"}),
        ("manage_memory", {"action": "list_users"}),
    ]
    results = act(models, lambda: agent_app.say("bob", "Hello"), *calls)
    assert len(results) == len(calls)
    assert not re.search('ZK-9090|"mina"', "".join(results))
