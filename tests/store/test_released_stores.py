"""What each earlier release stored, exported and backed up."""

import json
import shutil

import pytest

from ledger_cli.cli import main
from memory_ledger import Memory
from memory_ledger.log.masks import masked_value
from memory_ledger.store.codec import FORMAT_VERSION
from tests.support.models import EMBED
from tests.support.postgres import stored_bytes
from tests.support.released import STORES, dify_values, fixture, load_postgres
from tests.support.storage import WARM_RECALL_CALLS, WatchedStorage

SINCE_FORMAT_2 = pytest.mark.parametrize("version", range(2, FORMAT_VERSION))
PROFILE = {
    "user_name": "Mina",
    "user_role": "midwife",
    "preferences": "takes Zolpiquin; likes 緑茶",
}


@pytest.fixture(params=range(1, FORMAT_VERSION))
def version(request):
    return request.param


@pytest.fixture(params=["dify", "postgres"])
def released(request, host, version):
    """The exports, and a function that returns every stored byte."""
    exports = fixture(request.param, version)["exports"]
    if request.param == "dify":
        host.storage = WatchedStorage(dify_values(version))
        return exports, host.storage.decoded
    credentials = request.getfixturevalue("on_postgres")
    load_postgres(credentials["database_url"], version)
    host.authorize(credentials)
    return exports, lambda: stored_bytes(credentials["database_url"])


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


@SINCE_FORMAT_2
def test_team_notes_open_and_go_with_their_author(bot, released):
    mina, ravi = bot.but(app="shop"), bot.but(app="shop", user="ravi")
    assert "The kiln is free on Fridays" in ravi.found("kiln", shared_memory="studio")
    mina.call("forget", everything=True)
    assert b"kiln" not in released[1]()
    assert mina.found("glaze", shared_memory="studio") == ["The glaze is in the blue cupboard"]


@SINCE_FORMAT_2
def test_a_backup_restores_whole(version):
    memory = Memory.open(namespace="shop")
    assert memory.restore(STORES / f"{version}/memory.backup").left_out == []
    for name, export in fixture("dify", version)["exports"].items():
        namespace, user = name.split("/")
        restored = json.loads(memory.within(namespace).user(user).export())
        # A restore writes anew, and so masks the secrets that format 2 stored.
        assert restored["records"] == masked_value(export["records"], memory.secrets)
    assert memory.users() == ["mina", "ravi"]
    assert "kiln" in memory.user("ravi").recall("kiln", shared_memory="studio").context


def test_its_export_imports_whole(bot, version):
    export = fixture("dify", version)["exports"]["shop/mina"]
    bot.manage("import", data=json.dumps(export))
    assert bot.manage("export")["records"] == export["records"]
    assert (bot.profile(), bot.found("Quillfeather")) == (PROFILE, [])


def test_the_command_lines_file_opens_takes_writes_and_erases(tmp_path, capsys, version):
    path = shutil.copy(STORES / f"{version}/memory.db", tmp_path)
    whose = ["--store", path, "--namespace", "shop", "--user", "mina", "--json"]
    assert main(["export", *whose]) == 0
    exported = json.loads(capsys.readouterr().out)
    assert exported["records"] == fixture("dify", version)["exports"]["shop/mina"]["records"]
    assert main(["forget", "Zolpiquin", *whose]) == 0
    with Memory.open(path, namespace="shop") as memory:
        assert memory.user("mina").remember("Still writable").saved == 1
        assert "Zolpiquin" not in memory.user("mina").export()
        assert memory.users() == ["mina", "ravi"]


def test_a_warm_recall_of_it_takes_no_more_calls(bot, version):
    bot.host.storage = storage = WatchedStorage(dify_values(version))
    for _ in range(2):
        storage.calls.clear()
        assert bot.but(app="shop").found("beagle")
    assert len(storage.calls) <= WARM_RECALL_CALLS
