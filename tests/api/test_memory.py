import inspect
import json
import re
import subprocess
import sys
import uuid
from functools import partial
from itertools import product

import pytest
import yaml

import memory_ledger
from ledger_cli.plugin_files import tool_declarations
from memory_ledger import InputError, Memory, UserMemory
from memory_ledger.log.records import Turn
from tests.test_docs import ROOT, examples


@pytest.mark.parametrize("example", examples("python-api.md", "python"), ids=lambda _: "")
def test_the_manuals_examples_run(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {})


def test_every_public_name_is_in_the_manual():
    page = (ROOT / "docs/python-api.md").read_text("utf-8")
    assert [name for name in memory_ledger.__all__ if f"`{name}`" not in page] == []


def test_nothing_above_the_door_reaches_through_it():
    """The linter sees imports. This sees a log or a store taken from an object of the API."""
    folders = ("memory_ledger/plugin", "memory_ledger/console", "memory_ledger/evaluation")
    files = (f for top in (*folders, "tools", "ledger_cli") for f in (ROOT / top).rglob("*.*"))
    sources = {f.name: f.read_text("utf-8") for f in files if f.suffix in (".py", ".html")}
    reach = re.compile(r"\.ledger\(|(?<!self)(?<!cls)\._(ledger|store|mem0|places|state)\b")
    assert [name for name, source in sources.items() if reach.search(source)] == []


@pytest.mark.parametrize(
    ("tool", "method"),
    [
        ("recall", UserMemory.recall),
        ("remember", UserMemory.remember),
        ("merge_core_memory", UserMemory.merge),
        ("forget", UserMemory.forget),
    ],
)
def test_its_defaults_are_the_tools(tool, method):
    declared = {p["name"]: p.get("default") for p in tool_declarations()[tool]["parameters"]}
    shared = {
        name: parameter.default
        for name, parameter in inspect.signature(method).parameters.items()
        if name in declared and parameter.default is not parameter.empty
        if "{{#sys." not in str(declared[name])  # only Dify has these variables
    }
    assert len(shared) > 3
    typed = {name: yaml.safe_load(str(declared[name] or "")) or None for name in shared}
    assert {name: default or None for name, default in shared.items()} == typed


def test_it_runs_on_postgresql_without_difys_sdk_or_gevent(on_postgres):
    program = """if True:
        import sys
        from memory_ledger import Memory
        Memory.open(sys.argv[1]).user("mina").remember("My kayak is red.")
        print(Memory.open(sys.argv[1]).user("mina").recall("kayak").results[0]["text"])
        print({"dify_plugin", "gevent"} & sys.modules.keys())
    """
    command = [sys.executable, "-c", program, on_postgres["database_url"]]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == "My kayak is red.\nset()\n"


def test_it_shares_a_store_with_the_plugin(bot, on_postgres):
    bot.host.authorize(on_postgres)
    bot.say("My kayak is red.")
    mina = Memory.open(on_postgres["database_url"], namespace=bot.app).user("mina")
    mina.remember("My bike is blue.")
    assert mina.export() == bot.export()
    assert bot.texts() == ["My kayak is red.", "My bike is blue."]


def test_it_shares_a_file_with_the_command_line(tmp_path):
    with Memory.open(path := tmp_path / "new folder" / "memory.db") as memory:
        memory.user("me").remember(facts=["Owns a kayak"])
    shown = subprocess.check_output(
        [sys.executable, "-m", "ledger_cli", "show", "--json", "--store", path], cwd=ROOT
    )
    assert json.loads(shown)["data"]["facts"][0]["text"] == "Owns a kayak"


@pytest.mark.parametrize(
    "location", ["mysql://127.0.0.1/db", "sqlite:///x", "://", ROOT / "docs"], ids=range(4)
)
def test_a_location_that_is_no_store_is_refused(location):
    with pytest.raises(InputError, match="`location`"):
        Memory.open(location)


@pytest.mark.parametrize("user_id", ["", " ", None, "x" * 513], ids=range(4))
def test_a_user_needs_a_name(user_id):
    with pytest.raises(InputError, match="`user_id`"):
        Memory.open().user(user_id)


@pytest.mark.parametrize("number", [-1, 0.001, "30", 10**12])
@pytest.mark.parametrize(
    ("method", "parameter"),
    [
        *product(["sweep", "recall", "remember"], ["retention_days", "retention_kb"]),
        *product(["merge", "remember"], ["forget_grace_days"]),
        *product(["forget", "own"], ["grace_days"]),
    ],
)
def test_a_limit_that_makes_no_sense_is_refused_and_erases_nothing(method, parameter, number):
    """Elsewhere -1 often means no limit."""
    (mina := (memory := Memory.open()).user("mina")).remember("My kayak is red.")
    whole = {"sweep": memory.sweep, "own": mina.own}
    call = whole.get(method) or partial(getattr(mina, method), "kayak")
    with pytest.raises(InputError, match=f"`{parameter}`: must be a whole number from 0"):
        call(**{parameter: number})
    assert mina.recall("kayak").results


def test_a_text_in_place_of_a_list_is_one_item_and_not_its_letters():
    mina = Memory.open(secret_patterns="EMP-[0-9]+").user("mina")
    (turn,) = mina.remember("My PC is EMP-20931.").ids
    assert [item["text"] for item in mina.forget(ids=turn).items] == ["My PC is [secret]."]


@pytest.mark.parametrize("own_id", [7, uuid.UUID(int=7)], ids=["number", "uuid"])
def test_a_programs_own_ids_are_taken_as_text(own_id):
    memory = Memory.open()
    memory.user(own_id).remember("I love tea.", None, chat=own_id, turn_id=own_id)
    user = memory.user(str(own_id))
    assert user.recall("tea").results[0]["id"] == f"{own_id}:user"
    assert memory.user("copy").import_(user.export()) == 1
    assert user.forget(ids=[own_id], dry_run=True).forgotten == 1
    assert user.forget(chat=own_id).forgotten == 1


@pytest.mark.parametrize(
    ("method", "wrong"),
    [
        ("remember", {"time": "2026-01-01"}),
        ("remember", {"chat": ["a"]}),
        ("remember", {"dialogue_count": "3"}),
        ("remember", {"dialogue_count": -1}),
        ("recall", {"max_chars": "4000"}),
        ("recall", {"max_chars": -5}),
        ("recall", {"recent_turns": -1}),
        ("recall", {"query": b"tea"}),
        ("rollback", {"version": None}),
    ],
)
def test_a_wrong_argument_is_named_and_stores_nothing(method, wrong):
    user = Memory.open().user("mina")
    with pytest.raises(InputError) as caught:
        getattr(user, method)(*["Hello"] if method == "remember" else [], **wrong)
    assert [caught.value.parameter] == list(wrong)
    assert not user.is_stored()


def test_ids_that_were_stored_as_numbers_still_open(tmp_path):
    """Release 0.2.0 stored a program's ids as they came."""
    memory = Memory.open()
    turn = Turn("7:user", 1_700_000_000, "user", "I love tea.", chat=8, exchange=7)
    memory.user("mina").ledger().append(lambda _: [turn])
    assert memory.user("mina").recall("tea").results
    assert memory.user("copy").import_(memory.user("mina").export()) == 1
    memory.backup(tmp_path / "all")
    assert Memory.open().restore(tmp_path / "all").records == 2
