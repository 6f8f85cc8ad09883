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


@pytest.fixture
def builder(bot):
    """In Preview, where sys.user_id is the caller's own id."""
    return bot.but(user=bot.end_user, in_preview=True)


def notices_of_a_turn(bot, recall=None, merge=None, remember=None):
    turn = {"user_message": "I fly in March.", "turn_id": str(uuid.uuid4())}
    recalled = bot.recall(turn["user_message"], fail_safe=True, **turn | (recall or {}))
    later = bot.but(user="")
    merged = later.call("merge_core_memory", **turn | {"proposal": "NONE"} | (merge or {}))
    stored = later.call("remember", **turn | {"assistant_message": "Ok"} | (remember or {}))
    return recalled["notice"] + merged["receipt"] + stored["receipt"]


SILENT_MISTAKES = [
    ("Namespace", {"recall": {"namespace": "support"}, "remember": {"namespace": "suport"}}),
    ("Namespace", {"remember": {"namespace": "support"}}),
    ("Namespace", {"merge": {"namespace": "support"}}),
    ("User ID", {"remember": {"user_id": "somebody"}}),
    ("Namespace", {"recall": {"namespace": "chat-1"}}),
    ("answer", {"remember": {"assistant_message": ""}}),
    ("sys.query", {"remember": {"assistant_message": "I fly in March."}}),
    ("Proposal", {"merge": {"proposal": " "}}),
    ("across chats", {"merge": {"persist": False}}),
    ("shared memory", {"remember": {"share_tag": "#team"}}),
    ("Use Mem0", {"recall": {"mem0_user_id": "mina"}}),
]


@pytest.mark.parametrize(("field", "mistake"), SILENT_MISTAKES)
def test_a_valid_setting_that_defeats_memory_is_told_in_preview_only(bot, builder, field, mistake):
    shown = notices_of_a_turn(builder, **mistake)
    assert shown.count("⚠") == 1
    assert field in shown
    assert not notices_of_a_turn(bot.but(end_user=str(uuid.uuid4())), **mistake)


@pytest.mark.parametrize("picked", ["conversation_id", "app_id", "query", "workflow_run_id"])
def test_preview_tells_of_a_user_id_that_is_its_neighbour_in_the_picker(host, tmp_path, picked):
    flow = (FLOWS / "memory-chatbot.yml").read_text().replace("sys.user_id#", f"sys.{picked}#")
    (path := tmp_path / "flow.yml").write_text(flow)
    shown = Chat(host, path, str(uuid.uuid4()), in_preview=True).say("I fly in March.").answer
    assert f"“User ID” holds the value of sys.{picked}" in shown


def test_a_sound_turn_has_no_notice_also_with_a_second_recall(builder):
    assert not notices_of_a_turn(builder, {"namespace": "a"}, remember={"namespace": "a"})
    builder.recall("x", namespace="a", turn_id="t1")
    builder.recall("x", namespace="b", turn_id="t1")
    assert not builder.but(user="").say("x", "Ok", namespace="b", turn_id="t1")["receipt"]


@pytest.mark.parametrize(
    "mistake",
    [
        {"remember": {"time": "今"}},
        {"remember": {"retention_days": "a year"}},
        {"remember": {"evidence": "{broken", "forget_grace_days": 0.5}},
        {"merge": {"current": "No stored memory matches."}},
        {"recall": {"forget_grace_days": 0.5}},
    ],
)
def test_after_recall_a_wrong_setting_costs_no_turn(builder, mistake):
    assert "⚠" in notices_of_a_turn(builder, **mistake)
    assert builder.texts() == ["I fly in March.", "Ok"]


def test_a_wrong_schema_keeps_the_turn_and_the_manager_out(host, builder):
    builder.recall("I'm Mina.", schema="名前、アレルギー", fail_safe=True, turn_id="t1")
    stored = builder.say("I'm Mina.", "Hi", manager_model=selector("manager"), turn_id="t1")
    assert (stored["saved"], builder.profile()) == (2, {})
    assert "manager" not in host.models.prompts


def test_a_node_that_cannot_go_on_says_why_in_preview_and_fails_elsewhere(bot, builder):
    assert "Profile fields" in notices_of_a_turn(builder, merge={"schema": "名前、アレルギー"})
    assert builder.texts() == ["I fly in March.", "Ok"]
    with pytest.raises(ToolError, match="looks like"):
        notices_of_a_turn(bot.but(end_user=str(uuid.uuid4())), merge={"schema": "名前、アレルギー"})


def test_a_wrong_time_is_refused_where_it_would_misdate_old_chats(bot):
    assert bot.refused("remember", user_message="Hi", time="今").startswith("`time`")
    bot.recall("x", turn_id="t1")
    old = {"messages": messages(["Hi"]), "time": "今", "turn_id": "t1"}
    assert bot.refused("remember", **old).startswith("`time`")


def test_a_refused_turn_ends_and_so_blocks_no_workflow(bot):
    for user, chat in (("", "c1"), ("mina", "c2")):
        notices_of_a_turn(bot.but(user=user, chat=chat))
    bot.but(chat="c3").recall("x", turn_id="t3")
    assert bot.but(user="", app="tool", chat="").manage("usage")["turns"] == 2


def test_a_tool_that_follows_no_turn_takes_nothing_from_one_under_way(bot):
    for user in ("mina", "ken"):
        bot.but(user=user, chat=user).recall("x", turn_id=user, **EMBED)
    history = json.dumps(messages(["I fly in March.", "When do I fly?"]))
    planned = bot.but(app="trial", chat="").call("run_trial", history=history)
    assert planned["status"] == "complete"
    assert bot.host.models.embedded == [["x"], ["x"]]


@pytest.mark.parametrize("zone", ["asia/tokyo", "Ａｓｉａ／Ｔｏｋｙｏ", "JST", "＋９", "utc+09:00"])
def test_a_time_zone_is_read_however_it_was_typed(bot, zone):
    assert bot.recall("x", timezone=zone, now="2026-03-14T20:00Z")["today"] == "2026-03-15 Sun"


@pytest.mark.parametrize(
    ("word", "saved"), [("はい", 0), ("是", 0), ("ＴＲＵＥ", 0), ("いいえ", 1)]
)
def test_a_switch_takes_the_words_that_its_own_options_show(bot, word, saved):
    bot.recall("Hello", memory_off=word, turn_id="t1")
    assert bot.say("Hello", turn_id="t1")["saved"] == saved


def test_broken_json_is_located_in_the_builders_language(bot):
    schema = '{"type": "object",\n "properties": {"city" {}}}'
    refusal = bot.refused("recall", query="x", schema=schema, timezone="Asia/Tokyo")
    assert "2 行目" in refusal
    assert "Expecting" not in refusal


def test_a_later_nodes_notice_names_it(builder):
    shown = notices_of_a_turn(builder, remember={"timezone": "東京"})
    assert "“Remember”" in shown


def test_a_full_memory_is_told_once_and_so_is_the_answer_that_it_lost(host, builder):
    host.credentials["user_limit_mb"] = 1
    builder.call("remember", messages=messages(f"{n} " + "x" * 100_000 for n in range(9)))
    shown = notices_of_a_turn(builder, remember={"assistant_message": "y" * 190_000})
    assert [shown.count(part) for part in ("⚠", "%", "1 MiB")] == [2, 1, 1]


def test_run_this_step_says_that_it_runs_no_recall_whatever_else_is_under_way(builder):
    for user in ("1", "2"):
        builder.but(user=user, app="another", chat=user).recall("x", turn_id=user)
    alone = builder.but(user="", chat="")
    assert "Run this step" in alone.refused("remember", user_message="Hi")


def test_preview_tells_of_a_bot_that_has_no_remember(builder):
    def notice(n):
        said = {"user_message": f"Note {n}", "turn_id": f"t{n}"}
        return builder.but(chat=f"c{n}").recall("x", **said)["notice"]

    assert not notice(1)
    assert "“Remember”" in notice(2)
    builder.but(chat="c2").say("Note 2", "Ok", turn_id="t2")
    assert not notice(3) + notice(4)  # Stop is no mistake


def test_run_this_step_is_not_taken_for_a_tool_of_a_stopped_chat(builder):
    builder.but(app="stopped").recall("x", turn_id=str(uuid.uuid4()))
    alone = builder.but(user="", chat="")
    assert "Run this step" in alone.refused("remember", user_message="Hi", turn_id="2")
    assert alone.say("Hi", turn_id=str(uuid.uuid4()))["saved"] == 1
    assert builder.but(app="stopped").texts() == ["Hi"]


@pytest.mark.parametrize(
    ("chat", "turn_id", "own_id"),
    [("", "1", False), ("", "1", True), ("", str(uuid.UUID(int=1)), True), ("c", "1", True)],
    ids=["a step, then another user", "a step", "a workflow's test run", "a stopped Preview"],
)
def test_an_earlier_try_does_not_block_an_agent_in_preview(builder, chat, turn_id, own_id):
    builder.but(user="mina", app="other", chat=chat).recall("x", turn_id=turn_id)
    builder = builder if own_id else builder.but(user="ken")
    builder.recall("x", turn_id=str(uuid.uuid4()))
    agent = Caller(None, None, builder.end_user)
    assert builder.host.call("archival_memory_insert", {"content": "Has a cat"}, agent)["saved"]
    assert builder.texts() == ["Has a cat"]
