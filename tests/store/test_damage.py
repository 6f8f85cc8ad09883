"""One stored value is lost or cut short, whichever it is."""

import json
import random

import psycopg
import pytest

from ledger_cli.cli import main
from memory_ledger import Memory
from memory_ledger.store import codec
from memory_ledger.store.backends.sqlite import SqliteStorage
from memory_ledger.store.register import Owner
from tests.support.models import EMBED
from tests.support.postgres import query, stored_bytes
from tests.support.released import dify_values
from tests.support.storage import start_cold

MINA = Owner("app-1", "mina").key
HARMS = {
    "missing": lambda value: None,
    "cut short": lambda value: value[: len(value) * 3 // 4],
    "altered": lambda value: value[:-1] + bytes([value[-1] ^ 1]),
}


def fill(bot):
    """Pages of the log from before and after the last spare, vectors, and a tail."""
    words = random.Random(1)
    bot.but(user="ravi").say("Hello from Ravi")
    bot.say("My beagle is Rex", **EMBED)
    for number in range(11):
        said = f"Zolpiquin {number} {words.randbytes(2200).hex()}"
        bot.say(said, time=f"2026-03-{number + 1:02}")
    bot.say("Zolpiquin is the last word", time="2026-03-20")
    return bot.texts()


def harmed(values, key, harm):
    return {k: v for k, v in (values | {key: HARMS[harm](values[key])}).items() if v is not None}


def check_served_and_repaired(bot, texts):
    """Returns whether any text was lost."""
    export = bot.call("manage_memory", action="export")
    left = [row["text"] for row in json.loads(export["data"])["records"]]
    assert left == [text for text in texts if text in left]
    assert len(left) >= len(texts) - 5
    bot.say("Still writable")
    assert left == texts or ("damaged" in export["warnings"][0] and bot.recall("x")["warnings"])
    repaired = bot.manage("repair")
    assert (repaired["kept"], repaired["damaged"]) == (len(left) + 1, bool(repaired["lost"]))
    assert repaired["damaged"] or left == texts
    assert bot.texts() == [*left, "Still writable"]
    assert "damaged" not in str(bot.recall("beagle", **EMBED)["warnings"])
    assert not bot.manage("repair")["damaged"]
    return left != texts


def check_erased(bot, stored):
    bot.call("forget", everything=True)
    assert not any(word in stored() for word in (b"Zolpiquin", b"beagle"))
    assert bot.say("A fresh start")["warnings"] == []
    assert bot.texts() == ["A fresh start"]
    assert bot.but(user="ravi").texts() == ["Hello from Ravi"]


@pytest.mark.parametrize("harm", HARMS)
def test_any_one_value_of_a_users(bot, harm):
    texts, values, losses = fill(bot), bot.host.storage.dump(), 0
    for key in (key for key in values if key.startswith(MINA)):
        start_cold(bot, harmed(values, key, harm))
        losses += check_served_and_repaired(bot, texts)
        storage = start_cold(bot, harmed(values, key, harm))
        check_erased(bot, storage.decoded)
        assert max(len(v) for k, v in storage.dump().items() if k.startswith(MINA)) < 800
    assert losses >= 3


@pytest.mark.parametrize("harm", ["missing", "cut short"])
def test_any_one_row_of_a_users_on_postgresql(bot, on_postgres, harm):
    bot.host.authorize(on_postgres)
    url, texts = on_postgres["database_url"], fill(bot)
    tables = {t: query(url, f"SELECT * FROM memory_ledger_{t}") for t in ("heads", "pages")}

    def put_back(spoiled):
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("TRUNCATE memory_ledger_heads, memory_ledger_pages")
            bot.manage("usage")  # which empties the cache
            for table, rows in tables.items():
                rows = [(*r[:2], HARMS[harm](r[2])) if r is spoiled else r for r in rows]
                connection.cursor().executemany(
                    f"INSERT INTO memory_ledger_{table} VALUES (%s, %s, %s)",
                    [row for row in rows if row[2] is not None],
                )

    losses = 0
    for row in (row for rows in tables.values() for row in rows if row[0] == MINA):
        put_back(row)
        losses += check_served_and_repaired(bot, texts)
        put_back(row)
        check_erased(bot, lambda: stored_bytes(url))
    assert losses >= 3


@pytest.mark.parametrize("harm", ["missing", "cut short"])
def test_any_one_value_that_users_share(bot, harm):
    words = random.Random(2)
    users = sorted(words.randbytes(250).hex() for _ in range(40))  # enough for pages
    for user in users:
        bot.but(user=user).say("Hello")
    values = bot.host.storage.dump()
    shared = [key for key in values if key.startswith(("register", "meter"))]
    assert len(shared) >= 8
    for key in shared:
        start_cold(bot, harmed(values, key, harm))
        assert bot.but(user=users[0]).say("Again")["warnings"] == []
        assert bot.but(user="zoe").say("New")["warnings"] == []
        listed = bot.call("manage_memory", action="list_users")
        assert (json.loads(listed["data"]), listed["warnings"]) == ([*users, "zoe"], [])


def test_a_register_that_is_out_of_reach_blocks_no_chat_and_catches_up(bot):
    storage = bot.host.storage

    def without_register(operation, key, proceed):
        assert not key.startswith("register")
        return proceed()

    storage.hook = without_register
    assert "list of users" in bot.say("Hello")["warnings"][0]
    storage.come_back()
    bot.say("Again")
    assert (bot.manage("list_users"), bot.texts()) == (["mina"], ["Hello", "Again"])


def test_a_register_that_lost_names_says_so_and_gets_them_back(bot):
    for user in ("mina", "ravi"):
        bot.but(user=user).say("Hello")
    values = bot.host.storage.dump()
    start_cold(bot, {k: v for k, v in values.items() if not k.startswith("register.1000")})
    assert "may be missing" in bot.call("manage_memory", action="list_users")["warnings"][0]
    bot.but(user="ravi").say("Back again")
    bot.manage("repair")
    listed = bot.call("manage_memory", action="list_users")
    assert (listed["data"], listed["warnings"]) == ('["mina", "ravi"]', [])


@pytest.mark.parametrize("harm", ["missing", "cut short"])
@pytest.mark.parametrize("part", [".root", ".head", ".door", ".p0"])
def test_a_damaged_memory_of_format_1_can_be_erased(bot, part, harm):
    values, mina = dify_values(1), bot.but(app="shop")
    name = Owner("shop", "mina").key
    key = next(key for key in values if key.startswith(name) and key.endswith(part))
    storage = start_cold(mina, harmed(values, key, harm))
    mina.call("forget", everything=True)
    assert not any(word in storage.decoded() for word in (b"Zolpiquin", b"Parcel", b"midwife"))
    assert mina.say("A fresh start")["warnings"] == []
    assert mina.but(user="ravi").texts()


def test_erasing_one_thing_also_drops_what_cannot_be_checked_for_it(bot):
    fill(bot)
    values = bot.host.storage.dump()
    key = max(values, key=lambda key: len(values[key]) * key.endswith(".p1"))
    storage = start_cold(bot, harmed(values, key, "altered"))
    assert "damaged" in bot.call("forget", query="walrus")["warnings"][0]
    assert key not in storage.dump()
    assert key.partition(".")[2] in bot.manage("repair")["summary"]


def test_a_process_that_cached_the_lost_head_sees_a_later_erasure(tmp_path):
    path = tmp_path / "memory.db"
    with Memory.open(path) as warm, Memory.open(path) as cold:
        warm.user("mina").remember("I take Zolpiquin")
        file = SqliteStorage(path)
        file.delete(next(k for k in file.dump() if k.endswith(".p0") and "register" not in k))
        file.close()
        cold.user("mina").forget(everything=True)
        assert "Zolpiquin" not in warm.user("mina").export()


def test_the_command_repairs_and_says_when_the_lost_records_were_stored(tmp_path, capsys):
    path, words = tmp_path / "memory.db", random.Random(3)
    with Memory.open(path) as memory:
        for day in (1, 2, 3):
            said = {"role": "user", "content": words.randbytes(14000).hex()}
            for user in ("mina", "ravi"):
                memory.user(user).remember(messages=[said | {"time": f"2026-03-0{day}"}])
    file = SqliteStorage(path)
    for key in [key for key in file.dump() if key.endswith("001.p1") and "register" not in key]:
        file.set(key, codec.seal(b"")[:5])
    file.close()
    with Memory.open(path) as memory:
        assert memory.user("ravi").repair(dry_run=True).damaged
        assert memory.census().flagged("damaged") == [memory.user("ravi").owner]
    assert main(["repair", "--store", str(path), "--user", "mina"]) == 0
    said = capsys.readouterr().out
    assert "2 record(s) were kept" in said
    assert "after 2026-03-01T00:00:00+00:00 and before 2026-03-03T00:00:00+00:00" in said
    assert "Also repaired: ravi" in said
    with Memory.open(path) as memory:
        assert memory.census().flagged("damaged") == []
