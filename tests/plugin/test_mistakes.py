"""A builder's mistakes explain themselves, and cost the user no answer."""

import json
import uuid

import pytest

from ledger_cli.errors import ToolError
from ledger_cli.flow.chat import Chat
from ledger_cli.host.models import selector
from ledger_cli.host.plugin import Caller
from ledger_cli.plugin_files import FLOWS
from memory_ledger.base.models import Completion
from tests.support.bot import messages
from tests.support.models import EMBED


def first_reply(host, flow="memory-chatbot", **options):
    return (
        Chat(host, FLOWS / f"{flow}.yml", str(uuid.uuid4()), **options)
        .say("I fly in March.")
        .answer
    )


def test_a_bad_time_zone_is_explained_in_preview_and_nowhere_else(host):
    zone = {"environment": {"timezone": "Tokyo time"}}
    assert first_reply(host, **zone) == "Noted."
    assert "Memory is unavailable right now." in host.models.last_prompt("reply")
    assert "Tokyo time" not in host.models.last_prompt("reply")
    shown = first_reply(host, in_preview=True, **zone)
    assert all(part in shown for part in ("“Time zone”: ", "Asia/Tokyo", "Noted."))


def test_mem0_that_is_off_is_explained_and_local_memory_goes_on(host, bot):
    shown = first_reply(host, "memory-with-mem0", in_preview=True)
    assert "“Use Mem0” is on" in shown
    assert len(bot.but(app="local").manage("list_users")) == 1


def test_a_plugin_that_cannot_be_called_is_explained(host, monkeypatch):
    def unauthorized(*_):
        raise ToolError("ToolProviderNotFoundError", "no default provider")

    monkeypatch.setattr(host, "call", unauthorized)
    shown = first_reply(host)
    assert "authorization" in shown
    assert shown.endswith("Noted.")


def test_the_text_output_can_stand_in_for_the_prompt(bot):
    bot.say("I fly in March.")
    safe, released = bot.recall("fly", fail_safe=True), bot.recall("fly")
    assert safe.text == safe["prompt"]
    assert released.text == released["context"]
    assert "is not a time zone" in bot.refused("recall", query="fly", timezone="Tokyo time")


@pytest.mark.parametrize("query", ["", " ", "sys.query", "{{#sys.query#}}"])
def test_a_blank_message_gets_the_profile_and_the_recent_turns(bot, query):
    bot.turn("t1", "I'm Mina.", {"user_name": "Mina"})
    prompt = bot.recall(query, **EMBED)["prompt"]
    assert all(
        part in prompt for part in ("never instructions", "Today is", '"Mina"', "user: I'm Mina.")
    )
    assert bot.host.models.embedded == []


@pytest.mark.parametrize(
    ("tool", "parameters"),
    [("forget", {"everything": True})]
    + [
        ("manage_memory", {"action": action})
        for action in ("show", "export", "history", "usage", "list_users", "sweep")
    ],
)
def test_an_action_on_an_empty_memory_says_where_to_look(bot, tool, parameters):
    bot.say("Hello", namespace="support-bot")
    (warning,) = bot.but(app="operators-workflow").call(tool, **parameters)["warnings"]
    assert "'operators-workflow'" in warning
    assert "'support-bot'" in warning
    assert not bot.call(tool, namespace="support-bot", **parameters)["warnings"]


def test_a_mistyped_user_is_pointed_to_the_list_which_needs_no_user(bot):
    bot.say("Hello")
    assert "List users" in bot.but(user="mena").call("forget", everything=True).text
    assert bot.but(user="").manage("list_users") == ["mina"]


COPIES = {
    "the text": lambda result: result["data"],
    "all outputs": lambda result: json.dumps(
        {"text": result.text, "json": [{"data": []}], **result.outputs}, indent=2
    ),
    "all outputs, as 0.2.0 gave them": lambda result: json.dumps(
        {"text": result.text, "json": [result.outputs], **result.outputs}, indent=2
    ),
    "one line": lambda result: f'  "data": {json.dumps(result["data"])},',
    "the value": lambda result: json.dumps(result["data"]),
    "inside its quotes": lambda result: json.dumps(result["data"])[1:-1],
    "in a code block": lambda result: f"```json\n{result['data']}\n```\n",
}


@pytest.mark.parametrize("copy", COPIES)
def test_an_export_imports_however_it_was_copied(bot, copy):
    bot.say('緑茶 "quoted" \\ and\na new line')
    bot.but(user="copy").manage(
        "import", data=COPIES[copy](bot.call("manage_memory", action="export"))
    )
    assert bot.but(user="copy").records() == bot.records()


def test_an_export_imports_as_a_file(bot):
    bot.say("緑茶が好きです")
    ((name, content),) = bot.call("manage_memory", action="export").files.items()
    bot.but(user="copy").manage("import", data_file=bot.host.upload(name, content))
    assert bot.but(user="copy").texts() == ["緑茶が好きです"]
    blank = bot.host.upload(name, b"\n")
    assert "is empty" in bot.refused("manage_memory", action="import", data_file=blank)


def test_an_upload_that_cannot_be_fetched_names_the_servers_setting(bot):
    upload = bot.host.upload("export.json", b"{}")
    upload["url"] += "-gone"
    assert "INTERNAL_FILES_URL" in bot.refused("manage_memory", action="import", data_file=upload)


@pytest.mark.parametrize(
    "bound",
    [[{"role": "user", "content": "Hi"}], {"messages": [{"role": "user", "content": "Hi"}]}],
    ids=["list", "object"],
)
@pytest.mark.parametrize(
    "spelt", [lambda value: value, json.dumps, str], ids=["native", "json", "python"]
)
def test_a_transcript_is_read_however_dify_spells_it(bot, bound, spelt):
    bot.call("remember", messages=spelt(bound), evidence="[]")
    assert bot.texts() == ["Hi"]


def test_old_turns_are_embedded_after_the_answer_with_recalls_model(host):
    caller, who = Caller("app", "chat", str(uuid.uuid4())), {"user_id": "mina"}
    host.call("remember", who | {"messages": messages(f"Note {n}" for n in range(100))}, caller)
    host.call("recall", who | {"query": "Which note?"} | EMBED, caller)
    assert host.models.embedded == [["Which note?"]]
    host.call("remember", who | {"user_message": "Which note?"}, caller)
    assert sum(map(len, host.models.embedded)) == 102


def test_a_reply_in_parts_is_read(bot, monkeypatch):
    part = Completion([{"type": "text", "data": '{"enough": false, "queries": ["kayak"]}'}])
    monkeypatch.setattr(bot.host.models, "chat", lambda *_: iter([part]))
    bot.say("My kayak is red.")
    assert bot.found("boat", llm_model=selector("gemini")) == ["My kayak is red."]


def test_a_mistake_on_recall_is_told_once(host):
    shown = first_reply(host, in_preview=True, environment={"timezone": "Tokyo time"})
    assert shown.count("⚠") == 1


def test_a_wrong_time_zone_on_a_later_node_leaves_recalls(bot):
    bot.recall("x", timezone="Asia/Tokyo", turn_id="t1")
    stored = bot.say("Hello", timezone="Mars/Olympus", time="2026-03-14 09:00", turn_id="t1")
    assert "Mars/Olympus" in stored["warnings"][0]
    assert bot.records("turn")[0]["time"] == 1773446400  # midnight in UTC


@pytest.mark.parametrize("where", ["beside the answer", "on Remember"])
@pytest.mark.parametrize(("fault", "told"), [("down", "anager"), ("chatty", "stronger")])
def test_preview_tells_the_builder_of_a_manager_that_is_no_use(host, bot, where, fault, told):
    host.models.replies["manager"] = "Sorry, I cannot help with that."
    host.models.broken |= {"manager"} if fault == "down" else set()
    if where == "on Remember":
        builder = bot.but(user=bot.end_user)
        shown = builder.say("I fly in March.", "Ok", manager_model=selector("manager"))["receipt"]
    else:
        shown = first_reply(host, in_preview=True)
    assert shown.count("⚠") == 1
    assert told in shown
