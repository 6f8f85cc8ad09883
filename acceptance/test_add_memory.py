"""Builders' own bots: exported, given memory, and imported into the same app."""

import json
import os
import re

import pytest
import yaml
from playwright.sync_api import expect

from acceptance.client import package
from acceptance.client.apps import AGENTS_MODEL, WebApp, selector
from acceptance.client.editor import Editor
from acceptance.models import ANSWER, ANSWERER, MANAGER
from acceptance.shipped import INTRODUCTION, NAMED, PROPOSAL, QUESTION, introduce, prompt_for
from acceptance.test_console import PASSWORD, endpoint  # noqa: F401
from acceptance.test_editor import corners, photograph, touch
from ledger_cli.packaging import archive
from ledger_cli.plugin_files import FLOWS
from memory_ledger.wiring.chatflow import Choices, add_memory
from tests.support.bot import RELEASED_FLOWS
from tests.support.chatflows import (
    EACH,
    PROVIDER,
    QUERY,
    SHAPES,
    Chatflow,
    answer,
    as_file,
    assign,
    classifier,
    code,
    llm,
    speaking,
    template,
)

_JINJA = {
    "role": "system",
    "edition_type": "jinja2",
    "jinja2_text": "You are {{ 'a' }}.",
    "text": "",
}
_CLOCK = {"type": "builtin", "enabled": True, "provider_name": "time", "tool_name": "current_time"}
_CLOCK |= {"parameters": {}, "settings": {}, "extra": {}}
_AGENT = {
    "type": "agent",
    "agent_strategy_provider_name": "langgenius/agent/agent",
    "agent_strategy_name": "function_calling",
    "agent_strategy_label": "FunctionCalling",
    "tool_node_version": "2",
    "agent_parameters": {
        name: {"type": "constant", "value": value}
        for name, value in {
            "model": selector(ANSWERER) | {"type": "model-selector"},
            "instruction": "You are a.",
            "query": QUERY,
            "tools": [_CLOCK],
            "maximum_iterations": 3,
        }.items()
    },
}
_ROUND = {
    "label": "said",
    "var_type": "string",
    "value_type": "constant",
    "value": "",
    "id": "said",
}
_LOOP = {"type": "loop", "start_node_id": "first", "loop_count": 1, "loop_variables": [_ROUND]}
_LOOP |= {"break_conditions": [], "logical_operator": "and"}
_END, _SPOKEN = {"end": answer("<a.text>")}, {"": "a speaks."}
BOTS = SHAPES | {
    "a classifier": Chatflow(
        "start sort:faq a one, sort:order b two, sort:other three",
        speaking("a", "b")
        | {"sort": classifier("faq", "order", "other"), "three": answer("お電話ください。")}
        | {"one": answer("<a.text>"), "two": answer("Order: <b.text>")},
        {"faq": "a speaks.", "order": "Order: b speaks.", "other": "お電話ください。"},
    ),
    "an agent": Chatflow("start a end", {"a": _AGENT} | _END, _SPOKEN),
    "a loop": Chatflow(
        "start again end, first a keep",
        {"again": _LOOP, "again/first": {"type": "loop-start"}, "end": answer("<again.said>")}
        | {"again/a": speaking("a")["a"], "again/keep": assign("again.said", "a.text")},
        _SPOKEN,
    ),
    "sandbox: a Jinja prompt": Chatflow("start a end", {"a": llm(_JINJA)} | _END, _SPOKEN),
    "sandbox: code and a template": Chatflow(
        "start a loud styled end",
        speaking("a")
        | {
            "loud": code("x.upper()", x="a.text"),
            "styled": template("**{{ x }}**", x="loud.result"),
        }
        | {"end": answer("<styled.output>")},
        {"": "**A SPEAKS.**"},
    ),
}


@pytest.fixture(autouse=True)
def speakers(models, monkeypatch):
    """The models of tests/support/chatflows.py, and a classifier."""
    scripted = models._message

    def message(body):
        prompt, last = json.dumps(body["messages"]), str(body["messages"][-1]["content"])
        if body["model"] == ANSWERER and "category_id" in prompt:
            word = re.search(r"\((\w+)\)", last)[1]
            return {"content": json.dumps({"category_id": word, "category_name": word})}
        if body["model"] == ANSWERER and (name := re.search(r"You are (\w)\.", prompt)):
            return {"content": f"{name[1]} speaks."}
        return scripted(body)

    monkeypatch.setattr(models, "_message", message)


def imported(studio, file, over=None):
    given = {"yaml_content": file.decode(), "app_id": over and over.id}
    done = studio.console.post("apps/imports", mode="yaml-content", **given)
    assert done["status"].startswith("completed")
    return over or studio.adopt(done["app_id"])


def exported(app):
    return app.console.get(f"{app.path}/export")["data"].encode()


def given_memory(studio, app):
    plugin = archive.identifier(package.files())
    choices = Choices(manager_model=(PROVIDER, MANAGER), namespace=app.id, plugin=plugin)
    imported(studio, add_memory(exported(app), "file", choices).file, over=app).publish()
    assert add_memory(exported(app), "file", choices).status == "unchanged"
    return app


def stored_answers(studio, app, user):
    records = studio.manage(app, user, "export")["records"]
    return [each["text"].strip() for each in records if each.get("role") == "assistant"]


@pytest.mark.parametrize("name", BOTS)
def test_a_user_is_remembered_on_each_branch(studio, models, name):
    if name.startswith("sandbox") and not os.environ.get("DIFY_HAS_SANDBOX"):
        pytest.skip("Set DIFY_HAS_SANDBOX if this Dify runs Code nodes.")
    bot, turns = given_memory(studio, imported(studio, BOTS[name].file())), BOTS[name].turns
    models.proposals[INTRODUCTION] = PROPOSAL
    for number, (word, shown) in enumerate(turns.items()):
        models.failing = {ANSWERER} if word == "outage" else set()
        turn = bot.say(user := f"user{number}", f"{INTRODUCTION} ({word})")
        assert (turn.answer.strip(), len(turn.errors)) == (shown.strip(), len(models.failing))
        assert stored_answers(studio, bot, user) == [shown.strip()]
        models.failing = set()
        assert NAMED in prompt_for(bot, models, user, f"{QUESTION} ({next(iter(turns))})")
        assert "ZK-9090" in models.prompt()


def test_the_newer_agent_node_is_given_memory(studio, models):
    agent = {"type": "agent", "version": "2", "agent_node_kind": "dify_agent"}
    agent["agent_binding"] = {"binding_type": "inline_agent", "package_ref": "a"}
    agent["agent_job"] = {"workflow_prompt": "Help the user."}
    soul = {"model": AGENTS_MODEL, "prompt": {"system_prompt": "Be brief."}}
    packages = {"agent_packages": {"a": {"metadata": {"name": "Helper"}, "soul": soul}}}
    flow = Chatflow("start a end", {"a": agent} | _END, version="0.7.0")
    bot = given_memory(studio, imported(studio, as_file(flow.document() | packages)))
    assert introduce(bot, models).answer == ANSWER
    assert stored_answers(studio, bot, "mina") == [ANSWER]
    assert "ZK-9090" in prompt_for(bot, models)


def test_an_iterations_output_is_stored(studio):
    nodes = {"each": EACH, "each/first": {"type": "iteration-start"}, "each/a": speaking("a")["a"]}
    nodes["end"] = answer("<each.output>")
    flow = Chatflow("start each end, first a", nodes, conversation={"topics": ["x", "y"]})
    bot = given_memory(studio, imported(studio, flow.file()))
    assert bot.say("mina", INTRODUCTION).answer == "- a speaks.\n- a speaks."
    assert stored_answers(studio, bot, "mina") == ['["a speaks.", "a speaks."]']


@pytest.mark.parametrize("flow", ["memory-chatbot", "raw-recall-only", "memory-agent"])
def test_a_released_bot_keeps_its_users(studio, models, flow):
    introduce(bot := studio.bot(RELEASED_FLOWS / f"{flow}.yml"), models)
    (visitor := WebApp(bot)).say(INTRODUCTION)
    assert "ZK-9090" in prompt_for(given_memory(studio, bot), models)
    assert "<recalled>" in models.messages()[-1][1]
    assert not visitor.say(QUESTION).errors
    assert "ZK-9090" in models.prompt()


@pytest.mark.parametrize("name", ["plain", "a classifier", "an answer on a detour"])
def test_the_editor_accepts_the_result(page, studio, name, tmp_path):
    bot = given_memory(studio, imported(studio, BOTS[name].file()))
    page.set_viewport_size({"width": 3200, "height": 1300})
    editor = Editor(page, bot)
    boxes = editor.boxes()
    photograph(page, boxes.values(), tmp_path / "canvas.png")
    for node, box in boxes.items():
        others = (corners(other) for each, other in boxes.items() if each != node)
        assert not any(touch(corners(box), other) for other in others), node
    for node in bot.draft()["graph"]["nodes"]:
        if node["id"].startswith("memory_"):
            editor.open(node["data"]["title"], node["id"])
    assert "speaks." in editor.preview(f"{INTRODUCTION} (faq)", until="speaks.")
    page.get_by_role("button", name="Publish", exact=True).click()
    with page.expect_response(
        lambda response: response.request.method == "POST" and response.url.endswith("/publish")
    ) as published:
        page.get_by_role("button", name="Publish Update").click()
    assert published.value.ok
    assert add_memory(exported(bot), "file", Choices()).status == "unchanged"


def test_the_flow_hands_back_a_file_that_the_editor_imports(page, studio, models, tmp_path):
    old = imported(studio, BOTS["plain"].file())
    (path := tmp_path / "bot.yml").write_bytes(exported(old))
    Editor(page, studio.import_flow(FLOWS / "add-memory.yml")[0])
    page.get_by_role("button", name="Preview", exact=True).click()
    with page.expect_response("**/files/upload*"):
        page.locator("input[type=file]").first.set_input_files(path)
    page.screenshot(path=tmp_path / "form.png")
    with page.expect_response("**/workflows/draft/run") as run:
        page.get_by_text("Run", exact=True).last.click()
    run.value.finished()
    reply = page.get_by_test_id("chat-answer-container").last
    expect(reply).to_contain_text("Added a manager")
    (link := reply.get_by_role("link", name=re.compile("with-memory"))).scroll_into_view_if_needed()
    page.screenshot(path=tmp_path / "report.png")
    result = page.request.get(link.get_attribute("href")).body()
    assert package.PLUGIN in str(yaml.safe_load(result)["dependencies"])
    path.write_bytes(result)

    Editor(page, old)
    page.get_by_role("button", name=re.compile("Help desk")).first.click()
    page.get_by_text("More", exact=True).last.click()
    page.get_by_text("Import DSL", exact=True).click()
    page.locator("#fileUploader").set_input_files(path)
    with page.expect_response("**/check-dependencies") as missing:
        page.get_by_role("button", name="Overwrite and Import").click()
    assert missing.value.json() == {"leaked_dependencies": []}
    old.publish().say("mina", INTRODUCTION)
    old.say("mina", QUESTION)
    assert "ZK-9090" in str(models.requests[ANSWERER][-2:])


def test_the_console_takes_a_file_and_hands_one_back(browser, endpoint, studio, tmp_path):  # noqa: F811
    (path := tmp_path / "bot.yml").write_bytes(BOTS["a classifier"].file())
    with browser.new_page(base_url=endpoint["url"], locale="en") as page:
        page.goto("")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("link", name="Add memory to a bot").click()
        page.get_by_label("DSL file").set_input_files(path)
        page.screenshot(path=tmp_path / "form.png")
        page.get_by_role("button", name="Add memory").click()
        expect(page.get_by_role("heading", name="What changed")).to_be_visible(timeout=60_000)
        page.screenshot(path=tmp_path / "report.png", full_page=True)
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").click()
        result = download.value.path().read_bytes()
    assert not imported(studio, result).publish().say("mina", "Hello (other)").errors
