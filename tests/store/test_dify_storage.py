"""Faults, quota and cost on Dify's storage."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from ledger_cli.errors import HostError, ToolError
from ledger_cli.host.plugin import PluginHost
from memory_ledger.store.codec import FORMAT_VERSION
from tests.support.bot import Bot, messages
from tests.support.models import EMBED, ScriptedModels
from tests.support.storage import StorageFault, WatchedStorage

ACTIONS = {
    "first write": lambda bot: bot.but(user="new").say("Hello", turn_id="n"),
    "remember": lambda bot: bot.say("More words", "More", turn_id="t9", facts=["A fact"]),
    "merge": lambda bot: bot.merge({"user_role": "pilot", "preferences": "likes jazz"}),
    "erase": lambda bot: bot.call("forget", query="Zolpiquin"),
}


def state_of(bot):
    return bot.texts(), bot.profile(), bot.but(user="new").texts()


def breaking(at, fault):
    """Fails call number `at`. A kill is every call from there on never arriving."""
    calls = count()

    def hook(operation, key, proceed):
        number = next(calls)
        if number < at or (number > at and fault != "kill"):
            return proceed()
        if fault == "after":
            proceed()
        raise StorageFault("load data failed")

    return hook


@pytest.mark.parametrize("fault", ["before", "after", "kill"])
@pytest.mark.parametrize("action", ACTIONS.values(), ids=ACTIONS)
def test_a_fault_at_any_call_leaves_the_old_state_or_the_new(bot, action, fault):
    bot.turn("t1", "I take Zolpiquin", {"preferences": "takes Zolpiquin"})
    bot.say("I like tea")
    start, old = bot.host.storage.dump(), state_of(bot)
    bot.host.storage.calls.clear()
    action(bot)
    calls = len(bot.host.storage.calls)
    new, tidy = state_of(bot), len(bot.host.storage.dump())
    for at in range(calls + 6):
        bot.host.storage = storage = WatchedStorage(start)
        storage.hook, acknowledged = breaking(at, fault), False
        try:
            acknowledged = action(bot)
        except ToolError as error:
            assert error.kind == "StorageUnavailableError"  # noqa: PT017 (it need not fail)
        storage.come_back()
        assert state_of(bot) in ([new] if acknowledged else [old, new])
        action(bot)
        assert state_of(bot) == new
        assert (b"Zolpiquin" in storage.decoded()) == ("Zolpiquin" in str(new))
        bot.but(user="new" if new[2] else bot.user).say("This write finishes any tidying")
        assert sum(not key.startswith("register") for key in storage.dump()) <= tidy - 4


def test_a_process_killed_in_mid_write(bot):
    bot.say("before")
    storage = bot.host.storage
    with PluginHost(storage) as doomed:

        def kill_before_the_head(operation, key, proceed):
            if operation == "set" and key.endswith(".head"):
                doomed.process.kill()
                raise StorageFault("gone")
            return proceed()

        storage.hook = kill_before_the_head
        with pytest.raises(HostError, match="process ended"):
            Bot(doomed).say("never acknowledged")
    storage.come_back()
    bot.say("after")
    assert bot.texts() == ["before", "after"]
    assert b"never acknowledged" not in storage.decoded()


@pytest.fixture(scope="module")
def rival():
    with PluginHost() as host:
        yield Bot(host)


def test_a_writer_stalled_at_any_call_and_overtaken_loses_nothing(bot, rival):
    for at in range(24):
        storage = bot.host.storage = rival.host.storage = WatchedStorage()
        bot.say("first")
        calls, stalled, resume = count(), threading.Event(), threading.Event()

        def stall(operation, key, proceed, at=at, calls=calls, stalled=stalled, resume=resume):
            if not stalled.is_set() and next(calls) == at:
                stalled.set()
                resume.wait(30)
            return proceed()

        storage.hook = stall
        with ThreadPoolExecutor(1) as pool:
            slow = pool.submit(bot.say, "slow")
            slow.add_done_callback(lambda _, stalled=stalled: stalled.set())
            stalled.wait(30)
            overtaking = [f"quick {n}" for n in range(1 + at % 3)]
            for text in overtaking:
                rival.say(text)
            resume.set()
            assert slow.result()["saved"] == 1
        assert sorted(rival.texts()) == sorted(bot.texts()) == ["first", *overtaking, "slow"]


def test_stale_reads_lose_nothing(bot, rival):
    """Every key reads as the first value it ever had, as if Dify's cache were never cleared."""
    storage, cache = bot.host.storage, {}
    rival.host.storage = storage

    def stale(operation, key, proceed):
        if operation == "get":
            return cache[key] if key in cache else cache.setdefault(key, proceed())
        return (operation == "exist" and key in cache) or proceed()

    storage.hook = stale
    for number in range(12):
        (rival if number % 3 else bot).say(f"turn {number}")
    assert bot.texts() == rival.texts() == [f"turn {number}" for number in range(12)]


def test_an_outage_is_an_error_not_an_empty_memory(bot):
    bot.say("I like tea")
    bot.host.storage.go_down()
    assert "storage failed" in bot.refused("recall", query="tea")
    assert "storage failed" in bot.but(user="unknown").refused("recall", query="tea")


@pytest.mark.parametrize("suffix", [".p0", ".head", ".root"])
def test_a_damaged_record_is_reported_and_never_overwritten(bot, suffix):
    bot.say("I like tea")
    stored = bot.host.storage.dump()
    key = next(key for key in stored if key.endswith(suffix) and not key.startswith("register"))
    stored[key] = stored[key][:-3]
    bot.host.storage = WatchedStorage()
    bot.recall("this empties the cache")
    bot.host.storage = WatchedStorage(stored)
    assert f"{key} is damaged" in bot.refused("recall", query="tea")
    assert f"{key} is damaged" in bot.refused("remember", user_message="More")
    assert bot.host.storage.dump() == stored
    if suffix == ".p0":
        assert "damaged" in bot.call("forget", everything=True)["warnings"][0]
        assert bot.say("A fresh start")["saved"] == 1


def test_a_newer_format_is_refused(bot):
    bot.say("I like tea")
    newer = b"ML" + bytes([FORMAT_VERSION + 1])
    stored = {k: v.replace(b"ML\x01", newer) for k, v in bot.host.storage.dump().items()}
    bot.host.storage = WatchedStorage(stored)
    assert "Upgrade the Memory Ledger plugin" in bot.refused("remember", user_message="More")
    assert bot.host.storage.dump() == stored


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_memory_of_every_released_format_opens_whole(bot, version):
    fixture = json.loads(
        (Path(__file__).parents[1] / f"data/format-{version}.json").read_text("utf-8")
    )
    bot.host.storage = WatchedStorage({k: bytes.fromhex(v) for k, v in fixture["storage"].items()})
    assert bot.manage("export")["records"] == fixture["export"]["records"]
    assert bot.profile() == fixture["profile"]
    assert bot.manage("list_users") == ["mina", "ravi"]
    assert bot.found("puppy", **EMBED)[0] == "My beagle is called Rex 🐶"
    assert bot.host.models.embedded == [["puppy"]]
    assert bot.say("Still writable")["saved"] == 1
    bot.but(user="copy").manage("import", data=json.dumps(fixture["export"]))
    assert bot.but(user="copy").profile() == fixture["profile"]


@pytest.mark.parametrize(("quota", "told"), [(2**20, True), (2**18, False)])
def test_a_full_quota_names_the_remedy_and_leaves_a_way_out(bot, quota, told):
    bot.host.storage = WatchedStorage(quota=quota)
    bot.host.credentials = {"quota_mb": "1"} if told else {}
    bot.say("I like tea")
    words, shares = random.Random(4), {}
    with suppress(ToolError):
        while True:
            share = sum(map(len, bot.host.storage.dump().values())) / quota
            shares[share] = bool(
                bot.say(f"bulk{len(shares)} {words.randbytes(20_000).hex()}")["warnings"]
            )
    if told:
        assert all(
            warned == (share > 0.8) for share, warned in shares.items() if abs(share - 0.8) > 0.02
        )
        assert any(shares.values())
    error = bot.refused("remember", user_message=words.randbytes(40_000).hex())
    assert "quota is full" in error
    assert "PostgreSQL" in error
    assert bot.found("tea") == ["I like tea"]
    assert len(bot.texts()) == len(shares) + 1
    assert bot.call("forget", query="tea")["forgotten"] == 1
    bot.call("forget", everything=True)
    assert bot.say(words.randbytes(40_000).hex())["saved"] == 1


def test_storage_traffic_is_bounded(bot):
    words = random.Random(5)
    vocabulary = [words.randbytes(3).hex() for _ in range(500)]
    storage, texts = bot.host.storage, []
    for number in range(150):
        texts += [" ".join(words.choices(vocabulary, k=30)) for _ in range(2)]
        storage.calls.clear()
        bot.but(chat=f"chat-{number}").say(*texts[-2:], turn_id=words.randbytes(16).hex(), **EMBED)
        assert sum(call[2] for call in storage.calls if call[0] == "set") <= 32 * 1024
    assert sum(map(len, storage.dump().values())) <= sum(map(len, texts)) + 256 * len(texts)
    bot.recall(texts[1], **EMBED)  # the first also notes the node's settings, for the console
    storage.calls.clear()
    bot.recall(texts[0], **EMBED)
    assert len(storage.calls) <= 4
    with PluginHost(storage, ScriptedModels()) as cold:
        storage.calls.clear()
        Bot(cold).recall(texts[0], **EMBED)
        assert len(storage.calls) < 25


def test_a_sweep_packs_small_pages(bot):
    words = random.Random(6)
    for _ in range(20):
        bot.call("remember", messages=messages([words.randbytes(6000).hex()]))
    before, export = len(bot.host.storage.dump()), bot.export()
    bot.manage("sweep")
    assert len(bot.host.storage.dump()) < before - 15
    assert bot.export() == export
