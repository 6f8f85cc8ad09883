import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from memory_ledger import InputError, Memory
from memory_ledger.api.importing import import_history, is_export
from memory_ledger.base.errors import UserFullError
from memory_ledger.base.messages import Wording
from memory_ledger.plugin.settings import Settings
from tests.readers.packing import zipped
from tests.support.storage import WatchedStorage

TWO_USERS = "user,question,answer,time\nann,Tea?,Green.,2026-03-04 21:00\nbo,Rice?,Brown.,\n"
NOON = 1_772_625_600  # 2026-03-04 12:00 UTC


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def memory(warnings):
    return Memory.open(on_warning=warnings.append)


def stored(memory):
    return {u: [e.text for e in memory.user(u).ledger().state().entries] for u in memory.users()}


def test_many_users_become_many_memories_once(memory):
    imported = import_history(memory, TWO_USERS, now=datetime.now(ZoneInfo("Asia/Tokyo")))
    assert imported.summary == (
        "Format: table of messages. Read 2 users, 2 chats, 4 turns. Saved 4 new item(s) for 2 users."
    )
    assert import_history(memory, TWO_USERS).saved == 0
    assert stored(memory) == {"ann": ["Tea?", "Green."], "bo": ["Rice?", "Brown."]}
    assert memory.user("ann").ledger().state().entries[0].time == NOON


def test_the_summary_is_in_its_readers_language(memory):
    assert Wording("ja").of(import_history(memory, TWO_USERS, "bo").summary) == (
        "形式：発言の表。読み込み：ユーザー 1 人、会話 1 件、発言 2 件。"
        "除外：ユーザー 1 人、会話 1 件、発言 2 件。新しく 2 件を保存しました（bo）。"
    )


@pytest.mark.parametrize(
    "data",
    [b'content\n"memory-ledger"\n', zipped({"a-photo": bytes(range(256)), "chat.csv": TWO_USERS})],
    ids=["it names the product", "beside a file that is no text"],
)
def test_a_chat_is_not_taken_for_an_export(data):
    assert not is_export(data, "file", 10**6)


def test_a_user_id_takes_only_their_own_part(memory):
    assert import_history(memory, TWO_USERS, "bo").skipped.message == "1 user, 1 chat, 2 turns"
    with pytest.raises(InputError, match=r"not one of the file's 2 users \(ann, bo\)"):
        import_history(memory, TWO_USERS, "cy")
    assert stored(memory) == {"bo": ["Rice?", "Brown."]}


def test_rows_of_no_user_reach_no_users_memory(memory, warnings):
    with pytest.raises(InputError, match="does not say whose"):
        import_history(memory, "content\nTea?\n")
    import_history(memory, TWO_USERS + ",Beans?,,\n")
    assert "Beans?" not in str(stored(memory))
    assert warnings == ["1 item(s) name no user, and were skipped."]


def test_a_bad_last_row_stores_nothing(memory):
    with pytest.raises(InputError, match="over the limit of 512"):
        import_history(memory, f"user,name,content\nann,,Tea?\nbo,{'x' * 600},Rice?\n")
    assert stored(memory) == {}


def test_mem0s_facts_keep_their_dates(memory):
    facts = [
        {"id": n, "memory": f"Owns {n} hens", "user_id": "ann", "created_at": NOON + n}
        for n in (2, 3)
    ]
    assert [import_history(memory, facts).saved for _ in range(2)] == [2, 0]
    assert [fact.time for fact in memory.user("ann").ledger().state().facts()] == [
        NOON + 2,
        NOON + 3,
    ]


def test_an_export_of_another_user_is_imported_with_a_warning(bot):
    bot.say("My kayak is red.")
    export = bot.export()
    moved = bot.but(app="app-2").call("manage_memory", action="import", data=export)
    assert moved["warnings"] == []
    taken = bot.but(app="app-2", user="ravi").call("manage_memory", action="import", data=export)
    assert json.loads(taken["data"]) == {"imported": 1, "namespace": "app-2", "user_id": "ravi"}
    assert taken["warnings"] == [
        "This export is of the user 'mina' in the namespace 'app-1', "
        "and is now in the memory of 'ravi' in 'app-2'."
    ]


def test_an_import_that_meets_a_limit_says_how_much_it_saved():
    storage = WatchedStorage()
    small, large = (Settings({"user_limit_mb": mb}).memory(storage, "app", print) for mb in "19")
    rows = [{"content": f"{n} " + "tea " * 150} for n in range(2500)]
    with pytest.raises(UserFullError, match=r"saved 1,000 new .* 1,000 of .* 2,500.* 1 MiB for"):
        import_history(small, rows, "ann")
    assert len(stored(small)["ann"]) == 1000
    assert import_history(large, rows, "ann").saved == 1500
