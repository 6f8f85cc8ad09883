import gzip
import json
import random
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from ledger_cli.cli import main
from memory_ledger import InputError, Memory, Restoration, StorageError
from memory_ledger.admin.backups import backup
from memory_ledger.base.errors import StorageFullError
from memory_ledger.forgetting import marks as erasure_marks
from memory_ledger.plugin.settings import Settings
from memory_ledger.store.register import Owner
from tests.support.bot import messages
from tests.support.storage import WatchedStorage


def contents(memory):
    return {
        (each.namespace, each.user_id): memory.within(each.namespace).user(each.user_id).export()
        for each in memory.census().users
    }


def outcomes(restoration):
    return {outcome: users for outcome, users in restoration.users.items() if users}


@pytest.fixture
def memory():
    memory = Memory.open(namespace="shop")
    mina = memory.user("mina")
    mina.remember("My kayak is Brindlewick.", "Noted.", facts=["Owns a kayak"])
    mina.remember("My locker code is 8812.")
    mina.forget("locker code", mode="hide")
    mina.set_field("user_role", "nurse")
    memory.within("支援").user("ravi\n/🐶").remember("Our boat leaks.", shared_memory="club")
    return memory


@pytest.fixture
def file(memory, tmp_path):
    memory.backup(path := tmp_path / "memory.backup")
    return path


def test_it_moves_between_the_three_stores(memory, file, on_postgres, tmp_path):
    dify = Settings({}).memory(WatchedStorage(), "local", print)
    for store in (dify, Memory.open(on_postgres["database_url"]), Memory.open(tmp_path / "x.db")):
        assert outcomes(store.restore(file, dry_run=True)) == {"new": 3}
        assert contents(store) == {}
        assert outcomes(store.restore(file)) == {"new": 3}
        assert outcomes(store.restore(file)) == {"unchanged": 3}
        assert contents(store) == contents(memory)
        store.backup(file)
    assert file.stat().st_mode & 0o077 == 0


def test_newer_memory_stays(memory, file):
    (fresh := Memory.open(namespace="shop")).user("mina").set_field("user_role", "pilot")
    memory.user("mina").set_field("user_role", "pilot")
    for store in (memory, fresh):
        store.user("mina").remember("My bike is blue.")
        store.restore(file)
        assert store.restore(file).records == 0
        assert store.user("mina").profile() == {"user_role": "pilot"}
        context = store.user("mina").recall("my bike, kayak or locker").context
        assert [word in context for word in ("blue", "Brindlewick", "8812")] == [True, True, False]


def test_a_later_backup_brings_an_earlier_copy_up_to_date(memory, file):
    (copy := Memory.open()).restore(file)
    memory.user("mina").set_field("user_role", "pilot")
    memory.backup(file)
    assert outcomes(copy.restore(file)) == {"completed": 1, "unchanged": 2}
    assert contents(copy) == contents(memory)


def test_so_do_a_later_export_and_a_second_fork(memory):
    mina, copy = memory.user("mina"), memory.within("imported").user("mina")
    for role in ("pilot", "luthier"):
        mina.set_field("user_role", role)
        copy.import_(mina.export())
        mina.fork("forked")
        assert copy.history() == memory.within("forked").user("mina").history() == mina.history()


@pytest.mark.parametrize(
    ("target", "left_out"),
    [({"everything": True}, [("shop", "mina", "erased")]), ({"query": "Brindlewick"}, [])],
    ids=["everything", "one thing"],
)
def test_what_was_erased_since_stays_erased_even_after_a_move(
    memory, file, tmp_path, target, left_out
):
    memory.user("mina").forget(**target)
    memory.user("mina").remember("Hello again.")
    memory.backup(later := tmp_path / "later.backup")
    (moved := Memory.open()).restore(later)
    assert contents(moved) == contents(memory)
    for store in (memory, moved):
        assert store.restore(file).left_out == left_out
        assert "Brindlewick" not in str(contents(store))


def test_one_erasure_costs_a_restore_only_what_was_erased(memory, file):
    earlier = memory.user("mina").export()
    memory.user("mina").remember("My bike is blue.")
    memory.backup(file)
    (mina := (behind := Memory.open(namespace="shop")).user("mina")).import_(earlier)
    mina.forget("Brindlewick")
    assert outcomes(behind.restore(file)) == {"new": 2, "completed": 1}
    assert ("blue" in mina.export(), "Brindlewick" in mina.export()) == (True, False)


def test_one_user_who_was_erased_by_mistake_is_brought_back_on_request(memory, file):
    memory.user("mina").fork("other")
    memory.backup(file)
    before = contents(memory)
    memory.forget_everywhere("mina")
    memory.within("支援").user("ravi\n/🐶").forget(everything=True)
    assert memory.restore(file, bring_back="mina", dry_run=True).users["new"] == 2
    assert (memory.restore(file).records, contents(memory)) == (0, {})
    assert sorted(memory.restore(file, bring_back="mina").brought_back) == ["other", "shop"]
    assert contents(memory) == {who: held for who, held in before.items() if who[1] == "mina"}
    memory.user("mina").forget("Brindlewick")
    again = memory.restore(file, bring_back="mina")
    assert (again.brought_back, again.records) == ([], 0)


def test_what_they_had_erased_before_the_mistake_stays_erased(memory, file):
    (mina := memory.user("mina")).forget("Brindlewick")
    mina.forget(everything=True)
    memory.restore(file, bring_back="mina")
    assert ("nurse" in mina.export(), "Brindlewick" in mina.export()) == (True, False)


def test_so_does_an_earlier_life_of_theirs(memory, file, tmp_path, monkeypatch):
    (mina := memory.user("mina")).forget(everything=True)
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 60)
    mina.set_field("user_role", "pilot")
    memory.backup(later := tmp_path / "later")
    mina.forget(everything=True)
    memory.restore(later, bring_back="mina")
    assert memory.restore(file).left_out == [("shop", "mina", "erased")]
    assert mina.profile() == {"user_role": "pilot"}


@pytest.mark.parametrize("piece_bytes", [10**6, 200], ids=["whole", "in pieces"])
def test_forget_everything_in_a_chat_is_taken_back_too(memory, file, monkeypatch, piece_bytes):
    monkeypatch.setattr(backup, "_PIECE_BYTES", piece_bytes)
    memory.backup(file)
    time.sleep(1)  # a request is dated to the second
    mina = memory.user("mina")
    asked = "Please forget everything about me"
    ops = json.dumps([{"quote": asked, "forget": "everything"}])
    mina.merge(ops, user_message=asked, turn_id="t", chat="c", forget_grace_days=0)
    assert memory.restore(file).left_out == [("shop", "mina", "erased")]
    checked = memory.restore(file, bring_back="mina", dry_run=True)
    assert memory.restore(file, bring_back="mina").records == checked.records > 0
    assert "Brindlewick" in mina.recall("my kayak").context
    assert mina.profile() == {"user_role": "nurse"}


def test_a_user_erased_before_a_move_is_brought_back_for_good(file, on_postgres):
    dify = Settings({}).memory(storage := WatchedStorage(), "shop", print)
    dify.restore(file)
    dify.forget_everywhere("mina")
    Settings(on_postgres).memory(storage, "shop", print).restore(file, bring_back="mina")
    mina = Settings(on_postgres).memory(storage, "shop", print).user("mina")
    assert "Brindlewick" in mina.recall("my kayak").context


def test_a_misspelt_id_to_bring_back_restores_nothing(file):
    with pytest.raises(InputError, match="no user with the id 'nina'"):
        (fresh := Memory.open()).restore(file, bring_back="nina")
    assert contents(fresh) == {}


def test_an_export_is_a_backup_of_one_user(memory, tmp_path):
    (file := tmp_path / "mina.json").write_text(export := memory.user("mina").export(), "utf-8")
    assert outcomes((fresh := Memory.open()).restore(file)) == {"new": 1}
    assert contents(fresh) == {("shop", "mina"): export}
    memory.user("mina").forget(everything=True)
    assert outcomes(memory.restore(file)) == {"erased": 1}
    memory.restore(file, bring_back="mina")
    assert memory.user("mina").export() == export
    with pytest.raises(InputError, match="exists, and is not a backup"):
        memory.backup(file)


SAVED = {
    "indented": lambda value: json.dumps(value, indent=2).encode(),
    "sorted": lambda value: b"\r\n" + json.dumps(value, indent="\t", sort_keys=True).encode(),
    "UTF-16": lambda value: json.dumps(value, indent=2, ensure_ascii=False).encode("utf-16"),
    "Shift_JIS": lambda value: json.dumps(value, ensure_ascii=False).encode("cp932"),
    "gzipped": lambda value: gzip.compress(json.dumps(value).encode()),
    "from Last run": lambda value: json.dumps({"data": json.dumps(value)}).encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_an_export_restores_however_it_was_saved(memory, tmp_path, save):
    memory.user("mina").remember("来週の火曜日に、京都で新しいカヤックを受け取る予定です。")
    export = memory.user("mina").export()
    (file := tmp_path / "mina.json").write_bytes(save(json.loads(export)))
    (fresh := Memory.open()).restore(file)
    assert contents(fresh) == {("shop", "mina"): export}


def test_a_file_at_the_wrong_door_is_sent_to_the_right_one(memory, file):
    with pytest.raises(InputError, match="is a backup of the whole store"):
        memory.user("mina").import_(file.read_bytes())
    file.write_text('{"format": "memory-ledger", "version": 2, "records": []}')
    with pytest.raises(InputError, match="does not say whose"):
        memory.restore(file)


def test_labels_travel_in_a_backup_and_replace_no_newer_one(memory, file):
    memory.set_label("Shop bot")
    memory.within("支援").set_label("サポート")
    memory.backup(file)
    (fresh := Memory.open(namespace="shop")).set_label("")
    fresh.restore(file)
    assert fresh.labels() == {"支援": "サポート"}


def test_an_erasure_on_difys_storage_holds_after_switching_to_postgresql(file, on_postgres):
    dify = Settings({}).memory(storage := WatchedStorage(), "shop", print)
    dify.restore(file)
    dify.forget_everywhere("mina")
    switched = Settings(on_postgres).memory(storage, "shop", print)
    assert switched.restore(file).left_out == [("shop", "mina", "erased")]


def test_a_damaged_record_of_erasures_is_not_passed_over_in_silence(file):
    storage, warnings = WatchedStorage(), []
    dify = Settings({}).memory(storage, "shop", warnings.append)
    erasure_marks.adopt(dify._store, {f"{n**9:032x}": 1 for n in range(5000)})
    largest, value = max(storage.dump().items(), key=lambda stored: len(stored[1]))
    storage.set(largest, value[:50])
    assert dify.restore(file, dry_run=True).may_undo_erasures
    assert "may bring back what was erased" in warnings[0]


def test_a_large_user_comes_back_in_pieces_also_after_an_interruption(memory, file, monkeypatch):
    monkeypatch.setattr(backup, "_PIECE_BYTES", 500)
    mina = memory.user("mina")
    for number in range(9):
        mina.remember(messages=messages([f"Number {number} " * 20]))
        mina.set_field("user_role", f"role {number}")
    memory.backup(file)
    lines = file.read_bytes().splitlines()
    assert len(lines) > 12
    for cut in range(1, len(lines)):
        report, copy = Restoration(), Memory.open(namespace="shop", on_warning=lambda _: None)
        copy.continue_restore(report, lines[:cut], is_last=False, dry_run=False)
        assert "8812" not in copy.user("mina").recall("locker code").context
        assert sum(copy.restore(file).users.values()) == 3
        assert copy.user("mina").profile() == {"user_role": "role 8"}
        records = (json.loads(user.export())["records"] for user in (mina, copy.user("mina")))
        assert sorted(next(records), key=str) == sorted(next(records), key=str)


SPOILED = {
    "no last line": lambda lines: lines[:-1],
    "half a line": lambda lines: [*lines[:-2], lines[-2][:90]],
    "a line lost": lambda lines: lines[:2] + lines[3:],
    "a name changed": lambda lines: [line.replace(b'"mina"', b'"nina"') for line in lines],
    "more after it": lambda lines: lines + lines,
    "a list": lambda lines: [*lines[:-1], b"[1]"],
    "empty": lambda lines: [],
    "no first line": lambda lines: lines[1:],
    "half an export": lambda lines: [Memory.open().user("x").export().encode()[:-9]],
    "two exports": lambda lines: [Memory.open().user("x").export().encode()] * 2,
    "half an indented export": lambda lines: [b"{", b'"format": "memory-ledger",', b'"records": ['],
    "indented": lambda lines: [json.dumps(json.loads(line), indent=1).encode() for line in lines],
    "a table": lambda lines: [b"role,content", b"user,Hello"],
    "not text": lambda lines: [bytes(range(256))],
}


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
def test_a_spoiled_file_is_refused_before_anything_is_written(file, spoil):
    file.write_bytes(b"\n".join(spoil(file.read_bytes().splitlines())))
    with pytest.raises(InputError, match=r"cut short|not a backup"):
        Settings({}).memory(storage := WatchedStorage(), "local", print).restore(file)
    assert storage.dump() == {}


def test_a_file_that_went_through_windows_still_restores(memory, file):
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    (copy := Memory.open()).restore(file)
    assert contents(copy) == contents(memory)


def test_a_backup_that_would_not_fit_is_refused_first(memory, file):
    noise = random.Random(1)
    memory.user("large").remember(
        messages=messages(noise.randbytes(90_000).hex() for _ in range(15))
    )
    memory.backup(file)
    with pytest.raises(InputError, match=r"needs 1\.\d MiB, and the quota has 1\.0 MiB left"):
        Settings({"quota_mb": 1}).memory(storage := WatchedStorage(), "x", print).restore(file)
    assert storage.dump() == {}


@pytest.mark.parametrize("size", [1500, 20_000])
def test_a_full_store_is_backed_up_and_fits_the_same_quota_again(file, size):
    def limited():
        return Settings({"quota_mb": 1}).memory(WatchedStorage(quota=2**20), "x", lambda _: None)

    full, noise = limited(), random.Random(1)
    with suppress(StorageFullError):
        for number in count():
            full.user(f"user {number}").remember(noise.randbytes(size).hex())
    full.backup(file)
    (copy := limited()).restore(file)
    assert contents(copy) == contents(full)
    assert copy.census().total_bytes > 0.95 * 2**20


def test_a_failed_backup_leaves_the_last_one(file):
    def fail_at_a_user(operation, key, proceed):
        if key.startswith(Owner("shop", "mina").key):
            raise StorageError
        return proceed()

    dify, before = Settings({}).memory(storage := WatchedStorage(), "x", print), file.read_bytes()
    dify.restore(file)
    storage.hook = fail_at_a_user
    with pytest.raises(StorageError):
        dify.backup(file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_the_commands(memory, file, monkeypatch, capsys):
    def run(*arguments, code=0):
        assert main([*map(str, arguments), "--store", "store.db"]) == code
        return "".join(capsys.readouterr())

    monkeypatch.chdir(file.parent)
    assert "3 user(s) restored whole" in run("restore", file)
    run("fork", "other", "--user", "mina", "--namespace", "shop")
    assert "Backed up 4 user(s)" in run("backup", "second.backup")
    assert "is not a backup" in run("backup", "store.db", code=2)
    assert "cannot be written" in run("backup", Path("no/such/folder"), code=2)
    assert "needs --everything" in run("forget", "kayak", "--all-namespaces", code=2)
    everywhere = ("forget", "--user", "mina", "--everything", "--all-namespaces")
    assert run(*everywhere) == "other: 5 item(s) were erased.\nshop: 5 item(s) were erased.\n"
    assert "no memory in any namespace" in run(*everywhere, code=3)
    assert "2 user(s) left out" in run("restore", "second.backup")
    assert "mina was brought back in" in run("restore", "second.backup", "--bring-back", "mina")
    assert "was not erased whole" in run("restore", "second.backup", "--bring-back", "mina")
    assert "no user with the id" in run("restore", "second.backup", "--bring-back", "nina", code=2)
