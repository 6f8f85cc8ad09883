"""The list of users, and the search among them and within one."""

import re
import time
from datetime import datetime

import pytest

from memory_ledger import Memory
from memory_ledger.log.cards import Card
from memory_ledger.plugin.settings import Settings
from memory_ledger.store.head import CARD
from memory_ledger.store.journal import Edit
from memory_ledger.store.register import Owner, Register
from tests.support.bot import days_ago, messages
from tests.support.endpoint import words_of
from tests.support.storage import WatchedStorage


def listed(operator, **query):
    return re.findall(r"user=([\w-]+)", operator.scanned("/users", **query).text)


def chat_at_length(user, turns=300):
    user.remember(messages=messages(f"{n} 日目の話です。{n**40}" * 5 for n in range(turns)))


@pytest.mark.parametrize("is_long", [False, True], ids=["a short log", "a long log"])
def test_any_name_that_a_user_gave_finds_them(memory, operator, is_long):
    for name in ("Mina Okada", "Minnie"):
        memory.user("renamed").set_field("user_name", name)
    memory.user("spaced").set_field("user_name", "佐藤　花子")
    memory.user("split").set_fields({"family_name": "鈴木", "given_name": "一郎"})
    memory.user("imported").remember("こんにちは。ヤマダタロウと申します。")
    memory.user("noted").remember("Hello.", facts=["Full name is José Álvarez"])
    memory.user("signed").remember(messages=[{"role": "user", "name": "Ravi", "content": "Hi."}])
    memory.user("employed").set_field("user_role", "buyer at Acme")
    memory.user("stranger").remember("I met Okada and 佐藤 today.", "I'm Ravi's bot.")
    for user_id in memory.users() * is_long:
        chat_at_length(memory.user(user_id))
    for typed, user_id in (
        ("okada mina", "renamed"),
        ("Minnie Okada", "renamed"),
        ("佐藤花子", "spaced"),
        ("花子 佐藤", "spaced"),
        ("鈴木一郎", "split"),
        ("やまだ たろう", "imported"),
        ("jose alvarez", "noted"),
        ("ＲＡＶＩ", "signed"),
        ("acme", "employed"),
    ):
        assert listed(operator, q=typed) == [user_id], typed
    assert "Minnie renamed Mina Okada" in words_of(operator.scanned("/users", q="okada"))


def test_names_and_ids_match_together_with_the_names_first(memory, operator):
    for user_id, name in (("0ada1", "Ravi"), ("7f3", "Adam"), ("9c1", "Ada"), ("ada", "Bo")):
        memory.user(user_id).set_field("user_name", name)
    assert listed(operator, q="Ada") == ["ada", "9c1", "7f3", "0ada1"]
    assert listed(operator, q="%") == []


def test_nobody_is_found_only_once_everyone_was_looked_at(bot, memory, operator):
    many = {Owner(bot.app, f"user-{n}"): 1 for n in range(12)}
    Register(memory._store.journals).record(many, {})
    slow = Owner(bot.app, "user-0").key  # longer than a first step
    bot.host.storage.hook = lambda _, key, proceed: (time.sleep(slow in key), proceed())[1]
    first = operator.read("/users", q="okada")
    bot.host.storage.hook = lambda _, key, proceed: proceed()
    assert ("Still searching" in first, "Nobody found" in first) == (True, False)
    assert "Nobody found" in words_of(operator.scanned("/users", q="okada"))


def test_the_last_chat_comes_first_on_every_page(memory, operator):
    days = [(7 * n) % 30 + 1 for n in range(30)]
    for number, day in enumerate(days):
        memory.user(f"u{number}").remember("Hello.", time=datetime(2026, 3, day))
    expected = [f"u{days.index(day)}" for day in range(30, 0, -1)]
    assert listed(operator) + listed(operator, page=2) == expected
    memory.user(expected[-1]).remember("Back again.")
    assert listed(operator)[0] == expected[-1]


def test_a_card_costs_the_same_however_long_the_log():
    def cold_calls(turns, then=lambda user: None):
        user = Settings({}).memory(storage := WatchedStorage(), "shop", print).user("mina")
        user.set_field("user_name", "Mina")
        chat_at_length(user, turns)
        then(user)
        memory = Settings({}).memory(storage, "shop", print)
        for _ in range(2):  # a card that is lacking is made by the first
            memory._store.journals.forget(user.owner.key)
            storage.calls.clear()
            assert memory.census().card(user.owner).name == "Mina"
        return len(storage.calls)

    assert cold_calls(3000) == cold_calls(3000, lambda user: user.pause()) <= cold_calls(1)


@pytest.mark.parametrize("mode", ["hide", "erase"])
def test_a_forgotten_name_leaves_the_card(bot, memory, operator, mode):
    mina = memory.user("mina")
    mina.remember("I'm Mina Quillfeather.")
    for name in ("Mina Quillfeather", "Minnie"):
        mina.set_field("user_name", name)
    chat_at_length(mina)
    for number in range(9):  # past the writing of a spare
        mina.remember(f"And {number}.")
    assert listed(operator, q="quillfeather") == ["mina"]
    mina.forget("Quillfeather", mode=mode)
    assert (b"Quillfeather" in bot.host.storage.decoded()) == (mode == "hide")
    assert (listed(operator, q="quillfeather"), listed(operator, q="minnie")) == ([], ["mina"])


def test_a_kept_card_is_what_the_log_adds_up_to():
    mina = (memory := Memory.open()).user("mina")
    for step in (
        lambda: chat_at_length(mina),
        lambda: mina.remember("I'm Mina.", "Hello.", facts=["Has a cat"]),
        lambda: mina.set_field("user_role", "nurse"),
        lambda: mina.set_field("user_role", ""),
        lambda: mina.forget("cat", mode="hide"),
        mina.pause,
        mina.resume,
        lambda: mina.forget("cat", mode="restore"),
        lambda: mina.forget(everything=True),
    ):
        step()
        assert memory.census().card(mina.owner) == Card.of(mina.ledger().state())


@pytest.mark.parametrize(
    "reshape",
    [lambda card: {k: v for k, v in card.items() if k != "since"}, lambda card: card | {"age": 1}],
    ids=["a field too few", "a field too many"],
)
def test_a_card_that_another_release_wrote_is_made_anew(reshape):
    mina = (memory := Memory.open()).user("mina")
    mina.remember("I'm Mina.", time=datetime(2020, 1, 1))
    chat_at_length(mina)
    memory._store.journals.write(
        mina.owner.key, lambda at: (Edit(notes={CARD: reshape(at.head.notes[CARD])}), None)
    )
    mina.remember("Hello again.")
    assert memory.census().card(mina.owner) == Card.of(mina.ledger().state())


def test_one_users_chats_and_facts_are_searched_but_not_what_is_hidden(bot, mina, operator):
    bot.say(
        f"{'前置き。' * 60}ﾌﾟﾘﾝﾀｰが壊れました。",
        "プリンターの型番は？",
        facts=["プリンターが故障中"],
    )
    bot.say("プリンターの暗証は内緒です。")
    bot.but(user="ravi").say("プリンターを買いました。")
    bot.call("forget", query="内緒", mode="hide")
    page = operator.post("/user/find", {"words": "プリンター"}, **mina)
    assert re.findall("<mark>(.*?)</mark>", page.text) == ["プリンター", "プリンター", "ﾌﾟﾘﾝﾀｰ"]
    assert "3 matches" in words_of(page)
    assert "1 match " in words_of(operator.post("/user/find", {"words": "型番 プリンター"}, **mina))


def test_staff_are_shown_nothing_that_has_expired(bot, mina, reader):
    bot.say("My locker is 5213", time=days_ago(40), facts=["Locker is 5213"])
    bot.but(user="ravi").recall("Hello", retention_days=30)
    assert "5213" not in reader.read("/user/facts", **mina) + reader.read("/user/chats", **mina)


@pytest.mark.parametrize("turns", [0, 300], ids=["a short log", "a long log"])
def test_a_name_that_has_expired_finds_nobody(bot, memory, operator, turns):
    memory.user("mina").remember("I'm Mina Okada.", time=datetime.fromisoformat(days_ago(40)))
    memory.user("mina").remember("Hello.")
    if turns:
        chat_at_length(memory.user("mina"), turns)
    assert listed(operator, q="okada") == ["mina"]
    bot.but(user="ravi").recall("Hello", retention_days=30)
    assert listed(operator, q="okada") == []


def test_the_list_masks_by_a_pattern_that_is_newer_than_the_card(bot, host, operator):
    bot.call("remember", messages=messages(f"Long message {n} " * 100 for n in range(80)))
    bot.manage("set_field", field="user_role", value="member KX-99812")
    host.authorize({"secret_patterns": r"KX-\d+"})
    assert "member [secret]" in operator.read("/users", q="member")


def test_the_list_names_a_user_whose_name_came_after_many_other_fields(bot, operator):
    bot.manage("set_field", value={f"crm_{n}": "x" for n in range(12)})
    bot.manage("set_field", field="user_name", value="Okada")
    assert "Okada" in operator.read("/users")
