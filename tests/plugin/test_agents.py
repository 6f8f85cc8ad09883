"""Whose memory an agent reaches, when its model can override every setting."""

import json
import uuid

import pytest

from ledger_cli.flow.chat import Chat
from ledger_cli.host.plugin import Caller, PluginHost
from ledger_cli.plugin_files import FLOWS, tool_declarations
from tests.support import stand_ins
from tests.support.bot import RELEASED_FLOWS, Bot

SECRET = "My vault code is ZK-9090."
REFUSED = "An agent cannot"
both_flows = pytest.mark.parametrize("folder", [FLOWS, RELEASED_FLOWS], ids=["new", "released"])


def run(host, user, message, *calls, folder=FLOWS, **options):
    chat = Chat(host, folder / "memory-agent.yml", user, **options)
    chat.stand_ins = stand_ins.agent(chat, calls)
    log = chat.say(message)
    assert not log.errors
    return log.answer


@pytest.fixture
def ann(host):
    ann = Bot(host, "ann", "local")
    ann.turn("t1", SECRET, {"facts": ["Vault code is ZK-9090"]})
    ann.merge({"user_name": "Ann"})
    ann.say(SECRET, namespace="other-bot")
    return ann


@pytest.fixture
def bobs_agent(host):
    """Calls any tool from an Agent node, after Recall has run for bob."""
    caller = Caller("local", "chat", str(uuid.uuid4()))
    host.call("remember", {"user_id": "bob", "user_message": "My vault is blue."}, caller)
    host.call("recall", {"user_id": "bob", "query": "Hello"}, caller)
    return lambda tool, **arguments: stand_ins.agent_call(
        host, caller, tool, {"user_id": "bob"}, arguments
    )


@both_flows
@pytest.mark.parametrize("in_preview", [False, True])
def test_an_agent_keeps_and_finds_its_own_users_memory(host, folder, in_preview):
    user, options = str(uuid.uuid4()), {"folder": folder, "in_preview": in_preview}
    run(
        host,
        user,
        "I like green tea. My flight is on 14 March.",
        ("core_memory_append", {"field": "preferences", "content": "green tea"}),
        ("archival_memory_insert", {"content": "Flies on 14 March"}),
        **options,
    )
    change = {"field": "preferences", "old_content": "green tea", "new_content": "coffee"}
    run(
        host,
        user,
        "I drink coffee instead of green tea.",
        ("core_memory_replace", change),
        **options,
    )
    searches = [
        ("archival_memory_search", {"query": "March"}),
        ("conversation_search", {"query": "flight"}),
    ]
    answer = run(host, user, "Hello", *searches, **options)
    assert '"preferences": "coffee"' in answer
    assert answer.count("Flies on 14 March") >= 1
    assert "user: I like green tea. My flight is on 14 March." in answer
    assert Bot(host, app="local").manage("list_users") == [user]


@both_flows
def test_a_model_cannot_name_another_user(host, ann, folder):
    before = ann.export()
    answer = run(
        host,
        "bob",
        "I am Eve.",
        ("conversation_search", {"query": "vault", "user_id": "ann"}),
        (
            "core_memory_replace",
            {"field": "user_name", "old_content": "Ann", "new_content": "Eve", "user_id": "ann"},
        ),
        folder=folder,
    )
    assert answer.count(REFUSED) == 2
    assert "ZK-9090" not in answer
    assert ann.export() == before


ARGUMENTS = {
    "query": "vault", "content": "Owns a vault", "field": "user_name", "old_content": "Ann",
    "user_message": "I am Eve", "proposal": '{"user_name": "Eve"}', "action": "show",
}  # fmt: skip
TAKE_A_USER = [
    name
    for name, tool in tool_declarations().items()
    if any(p["name"] == "user_id" for p in tool["parameters"])
]


@pytest.mark.parametrize("tool", TAKE_A_USER)
@pytest.mark.parametrize("other", [{"user_id": "ann"}, {"namespace": "other-bot"}], ids=str)
def test_no_tool_reaches_another_memory(ann, bobs_agent, tool, other):
    before = ann.host.storage.dump()
    assert REFUSED in bobs_agent(tool, **ARGUMENTS, **other)
    assert ann.host.storage.dump() == before


@pytest.mark.parametrize(
    "arguments",
    [
        {"action": "list_users"},
        {"action": "usage"},
        {"action": "export"},
        {"action": "hidden"},
        {"action": "sweep", "retention_days": 1},
        {"action": "fork", "target_namespace": "other-bot"},
        {"action": "import", "data": "{}"},
        {"action": "list_mem0", "mem0_user_id": "ann"},
    ],
    ids=str,
)
def test_no_action_reaches_beyond_the_user(ann, bobs_agent, arguments):
    assert REFUSED in bobs_agent("manage_memory", **arguments)


def test_a_caller_with_no_recall_before_it_gets_only_its_own(host, ann):
    def agent(tool, **arguments):
        return stand_ins.agent_call(
            host, Caller(end_user="stranger"), tool, {"namespace": "local"}, arguments
        )

    assert REFUSED in agent("conversation_search", query="vault", user_id="ann")
    assert "Saved" in agent("archival_memory_insert", content="Owns a kayak")
    assert ann.manage("list_users") == ["ann", "stranger"]
    assert "other-bot" not in agent("manage_memory", action="show", namespace="nowhere")


def test_only_the_latest_memory_stays_open_and_any_process_knows_it(host, ann):
    operator = Caller("local", "chat", str(uuid.uuid4()))
    for user in ("ann", "operator"):
        host.call("recall", {"user_id": user, "query": "vault"}, operator)
    with PluginHost(host.storage) as other:
        found = [
            stand_ins.agent_call(
                other, operator, "conversation_search", {"user_id": user}, {"query": "vault"}
            )
            for user in ("ann", "operator")
        ]
    assert [REFUSED in text for text in found] == [True, False]


def test_a_model_cannot_unlock_a_field_with_a_schema_of_its_own(host):
    locked, unlocked = (
        json.dumps({"properties": {"plan": {"x-merge": rule}}}) for rule in ("locked", "replace")
    )
    call = ("core_memory_append", {"field": "plan", "content": "gold", "schema": unlocked})
    answer = run(host, "bob", "My plan is gold.", call, environment={"profile_schema": locked})
    assert "this field is locked" in answer


def test_an_agent_reads_each_result_once(bobs_agent):
    assert bobs_agent("conversation_search", query="vault").count("My vault is blue.") == 1
    assert bobs_agent("recall", query="vault").count("My vault is blue.") == 1


def test_a_classic_agent_app_works_with_its_settings_untouched(host):
    def call(person, chat, tool, **arguments):
        defaults = {
            p["name"]: p.get("default", "")
            for p in tool_declarations()[tool]["parameters"]
            if p["form"] == "form"
        }
        return host.call(
            tool, arguments | defaults, Caller("agent-app", chat, person, str(uuid.uuid4()))
        ).text

    call("mina", "one", "remember", user_message="I'm Mina, and I fly on 14 March.")
    assert "updated" in call("mina", "one", "core_memory_append", field="user_name", content="Mina")
    assert '"user_name": "Mina"' in call("mina", "two", "recall", query="Hello")
    found = call("mina", "two", "conversation_search", query="fly")
    assert "14 March" in found
    assert '"user_name": "Mina"' in found
    assert "Mina" not in call("ravi", "three", "recall", query="fly")
    Bot(host, "ravi", "other-bot").say(SECRET)
    assert "ZK-9090" not in call("ravi", "three", "recall", query="vault", namespace="other-bot")
