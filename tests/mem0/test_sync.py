"""Mem0 through the plugin process. The hosted service is a double; the self-hosted one is real."""

import json
import threading

import pytest

from ledger_cli.errors import ToolError
from memory_ledger.plugin.settings import Settings
from tests.support.mem0 import KEY, HostedMem0, local_memory, self_hosted
from tests.support.postgres import free_port
from tests.support.storage import WatchedStorage
from tests.support.web import openai_endpoint, serving

ON = {"use_mem0": True}


@pytest.fixture
def mem0(host):
    with serving(service := HostedMem0()) as url:
        host.authorize({"mem0_mode": "platform", "mem0_url": url, "mem0_api_key": KEY})
        service.requests.clear()
        yield service


def test_nothing_is_sent_unless_a_node_asks(bot, mem0):
    bot.turn("t1", "I'm a nurse", {"user_role": "nurse", "facts": ["Is a nurse"]})
    bot.call("forget", everything=True)
    assert mem0.requests == []


def test_turns_are_queued_facts_are_saved_and_neither_goes_twice(bot, mem0):
    for expected in ("queued", "saved"):
        assert bot.say("I have a beagle", "Nice", turn_id="t1", **ON)["mem0"] == expected
    assert bot.call("remember", facts=["Has a beagle"], turn_id="t1", **ON)["mem0"] == "saved"
    assert mem0.texts() == ["Extracted: I have a beagle", "Has a beagle"]
    found = bot.found("beagle", **ON)
    assert sorted(found) == [
        "Extracted: I have a beagle",
        "Has a beagle",
        "I have a beagle",
        "Nice",
    ]


def test_a_fresh_installation_gets_the_profile_back(bot, mem0):
    bot.merge({"user_name": "Mina", "preferences": "likes tea"}, **ON)
    bot.merge({"user_role": "nurse"}, **ON)
    assert len(mem0.memories) == 1
    bot.host.storage = WatchedStorage()
    mem0.interfere = lambda request: (503, {})
    bot.merge({"preferences": "likes jazz"}, **ON)
    mem0.interfere = lambda request: None
    restored = json.loads(bot.recall("hello", **ON)["core_memory"])
    assert (restored["user_name"], restored["user_role"]) == ("Mina", "nurse")
    assert restored["preferences"] == "likes jazz; likes tea"


def test_forget_reaches_mem0_or_says_that_it_could_not(bot, mem0):
    bot.say("I take Zolpiquin", **ON)
    bot.say("I like tea", **ON)
    bot.merge({"preferences": ["takes Zolpiquin", "likes tea"]}, **ON)
    mem0.interfere = lambda request: (
        (500, {"detail": "oops"}) if request.method == "DELETE" else None
    )
    assert "NOT deleted" in bot.call("forget", query="Zolpiquin")["warnings"][0]
    assert "Zolpiquin" not in str(bot.recall("pills", **ON).outputs)
    mem0.interfere = lambda request: None
    assert bot.call("forget", query="Zolpiquin")["warnings"] == []
    assert "Zolpiquin" not in str(mem0.texts())
    assert len(mem0.memories) == 2
    assert "queued the deletion" in bot.call("forget", everything=True)["warnings"][0]
    assert (mem0.memories, bot.manage("list_users")) == ([], [])


@pytest.mark.parametrize("target", [{"query": "Zolpiquin"}, {"everything": True}])
def test_a_turn_that_mem0_extracts_after_the_erasure_goes_in_a_sweep(bot, mem0, target):
    mem0.is_slow = True
    bot.say("I take Zolpiquin", **ON)
    assert "NOT deleted yet" in str(bot.call("forget", **target)["warnings"])
    bot.manage("sweep")
    mem0.finish()
    assert mem0.texts() == ["Extracted: I take Zolpiquin"]
    assert bot.found("Zolpiquin", **ON) == []
    memory = Settings(bot.host.credentials).memory(bot.host.storage, bot.app, print)
    assert memory.census().flagged("owed_to_mem0") == [memory.user("mina").owner]
    bot.manage("sweep")
    assert (mem0.texts(), bot.manage("list_users")) == ([], [])
    assert memory.census().flagged("owed_to_mem0") == []


def test_what_mem0_failed_to_store_is_not_called_saved_and_is_sent_again(bot, mem0):
    mem0.interfere = lambda request: (200, {"event_id": "e", "status": "FAILED"})
    assert bot.say("one", **ON)["mem0"] == "pending"
    mem0.interfere, mem0.is_slow = lambda request: None, True
    bot.say("two", **ON)
    mem0.finish("FAILED")
    mem0.is_slow = False
    assert "failed to store" in bot.say("three", **ON)["warnings"][0]
    assert mem0.texts() == [f"Extracted: {word}" for word in ("three", "one", "two")]


def test_a_copy_that_mem0_has_merged_away_is_deleted_too(bot, mem0):
    bot.say("I take Zolpiquin", **ON)
    mem0.memories[0]["merged"] = True
    bot.call("forget", query="Zolpiquin")
    assert mem0.memories == []


def test_what_is_hidden_here_does_not_come_back_from_mem0(bot, mem0):
    bot.say("I take Zolpiquin", **ON)
    bot.call("forget", query="Zolpiquin", mode="hide")
    assert bot.found("Zolpiquin", **ON) == []


def test_builders_can_read_their_own_memories_but_no_id_is_a_wildcard(bot, mem0):
    mem0.keep("alice", "Prefers window seats")
    assert bot.found("flight", mem0_user_id="alice", **ON) == ["Prefers window seats"]
    assert bot.manage("list_mem0", mem0_user_id="alice")[0]["memory"] == "Prefers window seats"
    assert "cannot be blank or contain *" in bot.refused(
        "recall", query="x", mem0_user_id="*", **ON
    )
    bot.but(user="*").call("forget", everything=True, namespace="*", **ON)
    assert mem0.texts() == ["Prefers window seats"]
    assert not any("*" in f"{request.query}{request.body}" for request in mem0.requests)


def test_a_missed_write_is_sent_later_and_only_once(bot, mem0):
    def lose_the_answer(request):
        mem0.route(request)
        return 502, {"detail": f"bad gateway for {KEY}"}

    for number, mem0.interfere in enumerate([lose_the_answer, lambda request: (500, {})]):
        missed = bot.call("remember", facts=[f"Fact {number}"], **ON)
        assert (missed["saved"], missed["mem0"]) == (1, "pending")
        assert KEY not in missed.text + bot.export()
    mem0.interfere = lambda request: None
    bot.call("remember", facts=["Fact 2"], **ON)
    assert mem0.texts() == ["Fact 0", "Fact 2", "Fact 1"]


def test_a_silent_mem0_costs_a_warning(bot, mem0):
    bot.say("I like tea")
    released = threading.Event()
    mem0.interfere = lambda request: released.wait(60) and None
    found = bot.recall("tea", **ON)
    released.set()
    assert "did not answer in time" in found["warnings"][0]
    assert "I like tea" in found["context"]
    assert len(mem0.requests) == 1


@pytest.mark.parametrize("outage", ["error", "silence"])
def test_a_slow_self_hosted_mem0_gets_each_turn_once_and_the_fresh_one_first(bot, outage):
    """Small talk leaves no memory, so a listing never shows that it has arrived."""
    extracting, released, is_down = [], threading.Event(), True

    def respond(request):
        if is_down and outage == "error":
            return 503, {}
        if request.method == "POST" and not is_down:
            extracting.append(request.body["messages"][0]["content"])
        if request.method == "POST" or is_down:
            released.wait(60)
        return 200, {"results": []}

    with serving(respond) as url:
        is_down = False
        bot.host.authorize({"mem0_mode": "self_hosted", "mem0_url": url, "mem0_api_key": KEY})
        is_down = True
        missed = bot.say("Hello", "Hi", **ON)
        is_down = False
        later = [bot.say(text, "Fine", **ON) for text in ("How are you?", "Thanks", "Bye")]
        released.set()
    assert (missed["mem0"], later[-1]["mem0"], later[-1]["warnings"]) == ("pending", "queued", [])
    assert extracting == ["How are you?", "Hello", "Thanks", "Bye"]


def test_a_rate_limit_is_respected(bot, mem0):
    mem0.interfere = lambda request: (429, {}, {"Retry-After": "120"})
    for user in ("mina", "ravi"):
        assert "rate limit" in bot.but(user=user).say("Hello", **ON)["warnings"][0]
    assert len(mem0.requests) == 1


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"mem0_api_key": "m0-wrong"}, "refused “Mem0 API key”"),
        ({"mem0_api_key": ""}, "“Mem0 API key”: is empty"),
        ({"mem0_api_key": "m0-wrong\nkey"}, "cannot hold"),
        ({"mem0_mode": "self_hosted", "mem0_url": ""}, "“Mem0 URL”"),
        ({"mem0_url": f"http://127.0.0.1:{free_port()}"}, "could not be reached"),
        ({"mem0_mode": "cloud"}, "“Mem0”: must be one of"),
    ],
    ids=range(6),
)
def test_saving_credentials_names_the_fault_but_not_the_key(host, mem0, change, complaint):
    with pytest.raises(ToolError, match=complaint) as caught:
        host.authorize(host.credentials | change)
    assert "m0-" not in str(caught.value) + str(caught.value.__notes__)


def test_the_self_hosted_dialect_against_a_real_memory(bot, tmp_path):
    extraction = json.dumps({"memory": [{"id": "0", "text": "Owns a beagle named Rex"}]})
    with (
        openai_endpoint(lambda body: extraction) as models,
        serving(self_hosted(memory := local_memory(tmp_path, models))) as url,
    ):
        bot.host.authorize({"mem0_mode": "self_hosted", "mem0_url": url, "mem0_api_key": KEY})
        saved = bot.say("Rex chewed my shoes", "Oh no", time="2024-03-01", **ON)
        assert (saved["mem0"], saved["warnings"]) == ("saved", [])
        bot.call("remember", facts=["Drives an old car"], **ON)
        bot.merge({"user_name": "Mina"}, **ON)
        assert {"Owns a beagle named Rex", "Rex chewed my shoes"} <= set(bot.found("puppy", **ON))
        assert bot.but(user="*").found("puppy", **ON) == []
        bot.call("forget", query="shoes")
        assert [item["memory"] for item in bot.manage("list_mem0")] == ["Drives an old car"]
        bot.host.storage = WatchedStorage()
        found = bot.recall("automobile", **ON)
        assert ("Mina" in found["core_memory"], "Drives an old car" in found["context"]) == (
            True,
            True,
        )
        (warning,) = bot.call("forget", everything=True, **ON)["warnings"]
        assert "last ten messages" in warning
        (kept,) = memory.db.connection.execute("SELECT content FROM messages WHERE role = 'user'")
        assert kept == ("Rex chewed my shoes",)  # if this fails, the warning is out of date
        assert bot.manage("list_mem0") == []
