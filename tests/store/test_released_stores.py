"""Stores that release 0.1.0 wrote, in format 1. Each holds what that release exported from it."""

import gzip
import json
import re
import shutil
import zlib
from pathlib import Path

import psycopg
import pytest

from ledger_cli.cli import main
from memory_ledger import Memory
from memory_ledger.store.register import Owner
from tests.support.models import EMBED
from tests.support.postgres import stored_bytes
from tests.support.storage import WatchedStorage

STORES = Path(__file__).parents[1] / "data/released/stores"
PROFILE = {
    "user_name": "Mina",
    "user_role": "midwife",
    "preferences": "takes Zolpiquin; likes 緑茶",
}


def fixture(name):
    return json.loads(gzip.decompress((STORES / f"{name}.json.gz").read_bytes()))


def dify_values():
    return {key: bytes.fromhex(value) for key, value in fixture("dify")["values"].items()}


@pytest.fixture(params=["dify", "postgres"])
def released(request, host):
    """The exports, and a function that returns every stored byte."""
    stored = fixture(request.param)
    if request.param == "dify":
        host.storage = WatchedStorage(dify_values())
        return stored["exports"], host.storage.decoded
    host.authorize(request.getfixturevalue("on_postgres"))
    url = host.credentials["database_url"]
    with psycopg.connect(url) as connection:
        for table in ("heads", "pages"):
            connection.cursor().executemany(
                f"INSERT INTO memory_ledger_{table} VALUES (%s, %s, decode(%s, 'hex'))",
                stored[table],
            )
    return stored["exports"], lambda: stored_bytes(url)


def test_it_opens_whole(bot, released):
    for name, export in released[0].items():
        app, user = name.split("/")
        assert bot.but(app=app, user=user).manage("export")["records"] == export["records"]
    mina = bot.but(app="shop")
    assert (mina.profile(), len(mina.manage("history"))) == (PROFILE, 2)
    assert mina.manage("list_users") == ["mina", "ravi"]
    assert mina.found("Quillfeather") == []
    assert mina.call("forget", query="Quillfeather", mode="restore")["forgotten"] == 1
    assert mina.found("beagle", **EMBED)[0] == "My beagle is called Rex 🐶"
    assert bot.host.models.embedded == [["beagle"]]  # every stored vector was found


def test_it_takes_writes_and_erasures(bot, released):
    mina, stored = bot.but(app="shop"), released[1]
    before = mina.texts()
    for text in ("Still writable", "And again"):
        assert mina.say(text)["warnings"] == []
    mina.but(user="newcomer").say("Hello")
    assert mina.texts() == [*before, "Still writable", "And again"]
    assert mina.manage("list_users") == ["mina", "newcomer", "ravi"]
    mina.call("forget", query="Zolpiquin")
    assert b"Zolpiquin" not in stored()
    assert mina.found("beagle")[0] == "My beagle is called Rex 🐶"
    mina.call("forget", everything=True)
    assert not any(word in stored() for word in (b"Parcel", b"midwife", b"Quillfeather"))
    assert mina.but(app="clinic").found("appointment")


def test_an_erasure_reaches_what_that_release_failed_to_delete(bot):
    name = Owner("shop", "mina").key
    page = b"ML\x01" + zlib.compress(b"I take Zolpiquin\n")
    left = {f"{name}.16.claim": b"1", f"{name}.16.door": b"1", f"{name}.16.p1": page}
    bot.host.storage = storage = WatchedStorage(dify_values() | left)
    bot.but(app="shop").call("forget", query="Zolpiquin")
    assert not left.keys() & storage.dump().keys()
    assert bot.but(app="shop").found("beagle")[0] == "My beagle is called Rex 🐶"


def test_its_export_imports_whole(bot):
    export = fixture("dify")["exports"]["shop/mina"]
    bot.manage("import", data=json.dumps(export))
    assert bot.manage("export")["records"] == export["records"]
    assert (bot.profile(), bot.found("Quillfeather")) == (PROFILE, [])


def test_the_command_lines_file_opens_takes_writes_and_erases(tmp_path, capsys):
    path = shutil.copy(STORES / "memory.db", tmp_path)
    whose = ["--store", path, "--namespace", "shop", "--user", "mina", "--json"]
    assert main(["export", *whose]) == 0
    exported = json.loads(capsys.readouterr().out)
    assert exported["records"] == fixture("dify")["exports"]["shop/mina"]["records"]
    assert main(["forget", "Zolpiquin", *whose]) == 0
    with Memory.open(path, namespace="shop") as memory:
        assert memory.user("mina").remember("Still writable").saved == 1
        assert "Zolpiquin" not in memory.user("mina").export()
        assert memory.users() == ["mina", "ravi"]


def test_once_written_to_it_is_closed_to_the_release_before(bot):
    """That release reads the root, and refuses its version, unless it finds the door it knows."""
    bot.host.storage = storage = WatchedStorage(dify_values())
    bot.but(app="shop").say("Hello")
    name = Owner("shop", "mina").key
    assert storage.dump()[f"{name}.root"].startswith(b"ML\x03")
    left = storage.dump().keys() & dify_values().keys()
    assert not [key for key in left if re.fullmatch(rf"{name}\.\d+\.(door|head|claim)", key)]
    assert bot.but(app="shop").manage("export")["version"] == 3


def test_a_warm_recall_of_it_takes_three_calls(bot):
    bot.host.storage = storage = WatchedStorage(dify_values())
    for _ in range(2):
        storage.calls.clear()
        assert bot.but(app="shop").found("beagle")
    assert len(storage.calls) == 3
