"""One contract for both stores."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from ledger_cli.host.plugin import PluginHost
from tests.support.bot import Bot, messages
from tests.support.models import EMBED
from tests.support.storage import WatchedStorage


@pytest.fixture(params=["dify", "postgres"])
def credentials(request, host):
    if request.param == "postgres":
        host.credentials = request.getfixturevalue("on_postgres")
    return host.credentials


@pytest.fixture(scope="module")
def spare_processes():
    with ExitStack() as stack:
        yield [stack.enter_context(PluginHost()) for _ in range(2)]


@pytest.fixture
def replicas(host, credentials, spare_processes):
    """Three processes on one store."""
    for spare in spare_processes:
        spare.storage, spare.models, spare.credentials = host.storage, host.models, credentials
    return [Bot(each) for each in (host, *spare_processes)]


def test_each_process_sees_the_others_writes_and_erasures(replicas):
    one, two, three = replicas
    assert two.found("beagle") == []
    one.say("My beagle is Rex", **EMBED)
    two.merge({"user_name": "Mina"})
    assert three.found("puppy", **EMBED) == ["My beagle is Rex"]
    assert one.profile() == {"user_name": "Mina"}
    two.call("forget", query="beagle")
    assert three.found("beagle", **EMBED) == []
    one.call("forget", everything=True)
    two.say("A fresh start")
    assert (three.texts(), three.profile()) == (["A fresh start"], {})


def test_many_pages_read_back_in_order(replicas):
    words = random.Random(1)
    texts = [f"{n} '; DROP TABLE x; -- \0 {words.randbytes(900).hex()}" for n in range(40)]
    for number, text in enumerate(texts):
        replicas[number % 2].say(text)
    assert replicas[2].texts() == texts


@pytest.mark.parametrize("processes", [1, 3])
def test_eight_chats_writing_at_once_lose_nothing(replicas, processes):
    delays = random.Random(2)

    def slowly(operation, key, proceed):
        time.sleep(delays.choice([0] * 30 + [0.001] * 9 + [0.03]))
        return proceed()

    replicas[0].host.storage.hook = slowly

    def chat(number):
        bot = replicas[number % processes].but(chat=f"chat-{number}")
        for turn in range(4):
            assert bot.say(f"said {number}.{turn}", turn_id=f"{number}.{turn}")["saved"] == 1
            assert (
                bot.merge({"preferences": f"item {100 + number}{turn}"}, current="{}")["status"]
                == "updated"
            )
            assert f"said {number}.{turn}" in bot.texts()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(chat, range(8)))
    for bot in replicas:
        assert (
            len(bot.texts())
            == len(bot.profile()["preferences"].split("; "))
            == len(bot.manage("history"))
            == 32
        )


def test_new_users_arriving_at_once_are_all_listed(replicas):
    users = [f"user-{n:02}" for n in range(12)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: replicas[n % 3].but(user=users[n]).say("Hello"), range(12)))
    assert replicas[0].manage("list_users") == users


def test_retention_is_off_by_default_and_a_sweep_reaches_dormant_users(bot, credentials):
    dormant = bot.but(user="dormant")
    elsewhere = bot.but(app="app-2")
    for each in (bot, dormant, elsewhere):
        each.say("ancient words", time="2001-01-01", facts=["An ancient fact"])
        each.merge({"user_name": "Mina"})
    bot.say("fresh words")
    assert bot.manage("sweep")["removed"] == 0
    assert bot.manage("sweep", retention_days=30) == {
        "users": 2,
        "removed": 4,
        "failed": [],
        "continue_after": "",
    }
    assert bot.texts() == ["fresh words"]
    assert (dormant.texts(), dormant.profile()) == ([], {"user_name": "Mina"})
    assert len(elsewhere.texts()) == 2
    elsewhere.say("more words", retention_days=30)
    assert elsewhere.texts() == ["more words"]


def test_retention_by_size_drops_the_oldest(bot, credentials):
    words = random.Random(3)
    texts = [words.randbytes(500).hex() for _ in range(60)]
    bot.call("remember", messages=messages(texts), retention_kb=10)
    kept = bot.texts()
    assert 5 < len(kept) < 30
    assert kept == texts[-len(kept) :]
    assert bot.manage("usage")["bytes"] <= 10 * 1024


def test_two_workspaces_with_the_same_names_share_no_cache(bot):
    workspaces = {name: WatchedStorage() for name in ("first", "second")}
    for name, bot.host.storage in workspaces.items():
        bot.say(f"secret of the {name}")
    for name, bot.host.storage in [*workspaces.items()] * 2:
        assert bot.found("secret") == [f"secret of the {name}"]


def test_a_sweep_erases_what_is_due(bot, credentials):
    bot.say("I take Zolpiquin", time="2020-01-01")
    asked = {"user_message": "Please forget Zolpiquin", "turn_id": "t", "time": "2020-01-02"}
    assert bot.merge({"forget": ["Zolpiquin"]}, forget_grace_days=7, **asked)["hidden"]
    assert "Zolpiquin" in bot.export()
    assert bot.manage("sweep")["removed"] == 1
    assert "Zolpiquin" not in bot.export()
