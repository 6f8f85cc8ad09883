"""What was erased stays erased through a restore or a move, and nothing else is left out."""

from datetime import UTC, datetime, timedelta

import pytest

from memory_ledger import Memory, Restoration
from memory_ledger.plugin.settings import Settings
from tests.support.storage import StorageFault, WatchedStorage


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup"


def on(storage, credentials=()):
    return Settings(dict(credentials)).memory(storage, "shop", print)


def test_a_user_who_is_erased_while_a_restore_runs_stays_erased(file):
    memory = on(WatchedStorage())
    for user in ("ann", "bob"):
        memory.user(user).remember(f"The kayak of {user} is Brindlewick.")
    memory.backup(file)

    def lines():
        header, *rest = file.read_bytes().splitlines(keepends=True)
        yield header
        memory.user("ann").forget(everything=True)
        yield from rest

    memory.continue_restore(Restoration(), lines(), is_last=True, dry_run=False)
    assert ["Brindlewick" in memory.user(u).export() for u in ("ann", "bob")] == [False, True]


def test_an_erasure_that_failed_half_way_holds_against_a_backup(file):
    ann = (memory := on(storage := WatchedStorage())).user("ann")
    ann.remember("My kayak is Brindlewick.")
    ann.remember("I like tea.")
    memory.backup(file)

    def refuse_to_delete_pages(operation, key, proceed):
        if operation == "delete" and key.startswith(ann.owner.key) and key.endswith(".p0"):
            raise StorageFault("delete failed")
        return proceed()

    storage.hook = refuse_to_delete_pages
    with pytest.raises(StorageFault):
        ann.forget("Brindlewick")
    storage.come_back()
    ann.forget("Brindlewick")
    memory.restore(file)
    assert (b"Brindlewick" in storage.decoded(), "tea" in ann.export()) == (False, True)


@pytest.mark.parametrize("target", [{"everything": True}, {"query": "Brindlewick"}])
def test_an_erasure_while_back_on_difys_storage_reaches_postgresql(on_postgres, target):
    dify = on(storage := WatchedStorage()).user("ann")
    dify.remember("My kayak is Brindlewick.")
    assert "Brindlewick" in on(storage, on_postgres).user("ann").recall("kayak").context
    dify.forget(**target)
    assert "Brindlewick" not in on(storage, on_postgres).user("ann").recall("kayak").context


def test_one_members_erasure_costs_a_team_only_that_note(file):
    full, behind = Memory.open(), Memory.open()
    for memory in (full, behind):
        memory.user("ann").remember("The kayak is Brindlewick.", turn_id="t", shared_memory="club")
    full.user("bob").remember("The boathouse is green.", shared_memory="club")
    full.backup(file)
    behind.user("ann").forget("Brindlewick")
    behind.restore(file)
    found = behind.user("cy").recall("kayak boathouse", shared_memory="club").context
    assert ("Brindlewick" in found, "green" in found) == (False, True)


@pytest.mark.parametrize("chat", ["long", "next"])
def test_after_a_restore_the_newest_message_is_still_the_last(file, chat):
    lost, new, start = Memory.open(), Memory.open(), datetime.now(UTC) - timedelta(40)
    for day in range(30):
        lost.user("ann").remember(f"Old {day}", "Yes.", chat="long", time=start + timedelta(day))
    lost.backup(file)
    new.user("ann").remember("Newest", "Yes.", chat="long")
    new.restore(file)
    recalled = new.user("ann").recall(chat=chat, recent_turns=3)
    shown = recalled.recent if chat == "long" else recalled.last_chat
    assert shown.rfind("Newest") > shown.rfind("Old")
