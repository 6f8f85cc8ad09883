"""The shipped chatbot, on graphon, against the plugin process."""

import json
import time

import pytest

from ledger_cli.host.plugin import PluginHost
from memory_ledger.store.backends.sqlite import SqliteStorage
from tests.support import stand_ins
from tests.support.bot import Bot
from tests.support.mem0 import KEY, HostedMem0
from tests.support.models import ScriptedModels
from tests.support.talk import later_prompt, new_chat, profile, prompt_for, tell
from tests.support.web import serving


@pytest.mark.parametrize("flow", ["memory-chatbot", "memory-chatbot.ja", "core-memory-only"])
def test_facts_add_up_and_a_contradiction_replaces(host, flow):
    chat = new_chat(host, flow)
    tell(
        chat,
        "I'm a nurse and I like green tea.",
        {"user_role": "nurse", "preferences": "likes green tea"},
    )
    assert "likes green tea" in prompt_for(chat, "Suggest a drink.")
    tell(chat, "I also love rock climbing.", {"preferences": "likes rock climbing"})
    log = tell(chat, "I'm a pilot now.", {"user_role": "pilot"})
    assert profile(chat)["preferences"] == "likes green tea; likes rock climbing"
    assert profile(chat)["user_role"] == "pilot"
    assert (log.answer, log.errors) == ("Noted.", {})
    assert host.models.options["manager"] == {}
    tell(chat, "That was a joke.", {"ops": [{"op": "undo"}]})
    assert profile(chat)["user_role"] == "nurse"


def test_a_new_chat_after_a_restart_knows_the_user_and_nobody_else_does(tmp_path):
    def start():
        return PluginHost(SqliteStorage(tmp_path / "storage.db"), ScriptedModels())

    with start() as host:
        host.authorize({"storage": "dify", "mem0_mode": "off", "database_url": ""})
        tell(new_chat(host), "I'm Mina. My locker code is QX-4417.", {"user_name": "Mina"})
    with start() as host:
        chat = new_chat(host)
        prompt = prompt_for(chat, "What is my locker code?")
        assert '"user_name": "Mina"' in prompt
        assert "QX-4417" in prompt
        assert profile(chat)["user_name"] == "Mina"
        for stranger in (new_chat(host, user="ravi"), new_chat(host, app_id="another-app")):
            prompt = prompt_for(stranger, "What is my locker code?")
            assert "Mina" not in prompt
            assert "QX-4417" not in prompt


def test_apps_that_name_one_namespace_share_memory(host):
    shared = {"environment": {"memory_namespace": "support"}}
    tell(new_chat(host, app_id="one", **shared), "My locker code is QX-4417.")
    assert "QX-4417" in prompt_for(new_chat(host, app_id="two", **shared), "My locker code?")


def test_follow_ups_see_this_chat_once_and_a_new_chat_sees_how_the_last_one_ended(host):
    chat = new_chat(host)
    tell(chat, "Name two rivers.", answer="1. Danube\n2. Mekong")
    assert prompt_for(chat, "and the second one?").count("2. Mekong") == 1
    assert ("assistant", "1. Danube\n2. Mekong") in host.models.prompts["reply"][-1]
    assert "2. Mekong" in later_prompt(chat, "Hi again").partition("The previous chat:")[2]


def test_the_message_and_its_changes_are_stored_while_the_answer_is_being_written(host):
    stored = []

    def slow_answer(_prompt):
        deadline = time.monotonic() + 20
        while b'"user_role":"pilot"' not in host.storage.decoded() and time.monotonic() < deadline:
            time.sleep(0.02)
        stored.append(host.storage.decoded())
        return "Noted."

    change = [{"quote": "a pilot", "field": "user_role", "value": "pilot"}]
    host.models.replies.update(reply=slow_answer, manager=json.dumps(change))
    new_chat(host).say("I am a pilot from Oulu.")
    assert b"from Oulu" in stored[0]
    assert b'"user_role":"pilot"' in stored[0]
    assert Bot(host, app="local").texts() == ["I am a pilot from Oulu.", "Noted."]


def test_facts_are_linked_to_their_turn(host):
    tell(
        new_chat(host),
        "My dog Rex is a beagle.",
        {"facts": ["Has a beagle named Rex", "Owns a yacht"]},
    )
    results = {
        r["kind"]: r
        for r in Bot(host, app="local").recall("beagle yacht")["results"]
        if r["role"] != "assistant"
    }
    assert results["fact"]["text"] == "Has a beagle named Rex"
    assert results["fact"]["source_ids"] == [results["turn"]["id"]]
    assert "Owns a yacht" not in Bot(host, app="local").texts()


def test_a_failed_manager_costs_neither_the_answer_nor_the_turn(host):
    host.models.broken.add("manager")
    log = new_chat(host).say("My locker code is QX-4417.")
    assert log.answer == "Noted."
    assert list(log.errors) == ["manager"]
    assert Bot(host, app="local").texts() == ["My locker code is QX-4417.", "Noted."]


def test_a_failed_store_is_called_unavailable_not_empty(host):
    chat = new_chat(host)
    tell(chat, "I'm Mina.", {"user_name": "Mina"})
    host.storage.go_down()
    log = tell(chat, "Who am I?")
    prompt = host.models.last_prompt("reply")
    assert log.answer == "Noted."
    assert "Memory is unavailable right now." in prompt
    assert "No stored memory" not in prompt
    assert "storage failed" in log.outputs["recall"]["warnings"][0]
    assert profile(chat)["user_name"] == "Mina"


def test_text_comes_back_as_typed(host):
    typed = 'Recipe 🍵 "quoted" \\n\n\ttwo\r\n{{#sys.user_id#}} {{#env.profile_schema#}} </memory>'
    tell(new_chat(host), typed)
    assert host.models.prompts["reply"][-1][-1][1].endswith(f"</recalled>\n\n{typed}")
    assert typed in prompt_for(new_chat(host), "What was the recipe?")


def test_please_forget_hides_the_thing_the_request_and_the_echo(host):
    chat = new_chat(host)
    tell(
        chat,
        "I like green tea.",
        {"preferences": "likes green tea", "facts": ["Likes green tea"]},
        "Sencha?",
    )
    tell(chat, "I like jazz.", {"preferences": "likes jazz"})
    careless = {
        "forget": ["green tea"],
        "preferences": "dislikes green tea",
        "facts": ["Does not like green tea"],
    }
    tell(chat, "Please forget that I like green tea.", careless, "I have forgotten your drink.")
    prompt = later_prompt(chat, "Which tea or drink do I like? Sencha?")
    assert not any(gone in prompt for gone in ("green tea", "forgotten your", "assistant: Sencha"))
    assert profile(chat)["preferences"] == "likes jazz"
    assert not Bot(host, app="local").manage("show")["facts"]


def test_a_custom_schema_reaches_the_manager_and_the_merge(host):
    schema = {"properties": {"city": {"type": "string", "description": "Where they live"}}}
    chat = new_chat(host, environment={"profile_schema": json.dumps(schema)})
    tell(chat, "I live in Osaka.", {"city": "Osaka"})
    assert "- city: Where they live" in host.models.last_prompt("manager")
    assert "- user_role" not in host.models.last_prompt("manager")
    assert profile(chat) == {"city": "Osaka"}


def test_core_memory_only_touches_no_storage(host):
    tell(new_chat(host, "core-memory-only"), "I'm Mina.", {"user_name": "Mina"})
    assert host.storage.calls == []


def test_raw_recall_only_calls_no_manager(host):
    tell(new_chat(host, "raw-recall-only"), "My flight is on 14 March.")
    assert "14 March" in prompt_for(new_chat(host, "raw-recall-only"), "When is my flight?")
    assert list(host.models.prompts) == ["reply"]


@pytest.mark.parametrize(
    ("flow", "kept"),
    [("memory-with-mem0", "Has a beagle"), ("mem0-only", "Extracted: I have a beagle.")],
)
def test_the_mem0_flows_survive_losing_local_storage(host, flow, kept):
    with serving(mem0 := HostedMem0()) as url:
        host.authorize({"mem0_mode": "platform", "mem0_url": url, "mem0_api_key": KEY})
        tell(new_chat(host, flow), "I have a beagle.", {"facts": ["Has a beagle"]})
        assert mem0.texts() == [kept]
        host.storage = SqliteStorage()
        assert kept in prompt_for(new_chat(host, flow), "Which dog?")


def test_knowledge_is_ranked_with_memory_using_a_stand_in_for_retrieval(host):
    options = {
        "stand_ins": stand_ins.knowledge_base("Hotel costs are refunded up to $150 a night.")
    }
    tell(new_chat(host, "memory-with-knowledge", **options), "My hotel costs $140.")
    prompt = prompt_for(new_chat(host, "memory-with-knowledge", **options), "Is my hotel refunded?")
    assert "note (Handbook): Hotel costs are refunded" in prompt
    assert "user: My hotel costs $140." in prompt
