"""The list of users, and the books kept beside it."""

import random
from itertools import count

import pytest

from memory_ledger import Memory
from memory_ledger.store.accounts import Account, sizes_in
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit
from memory_ledger.store.journals import Journals
from memory_ledger.store.register import SHORT_KEY, Owner, Register
from memory_ledger.store.stores import Store, dify_store
from tests.support.journals import process
from tests.support.storage import WatchedStorage

MINA, RAVI = Owner("shop", "mina"), Owner("shop", "ravi")


@pytest.fixture
def journals():
    return process(WatchedStorage())


@pytest.fixture
def register(journals):
    register = Register(journals)
    register.record({MINA: 1000, RAVI: 2000}, {})
    return register


def head_of(journals):
    return journals.read("register", lambda now: now.head)


def test_recent_sizes_count_for_listed_users_only(register):
    recent = {MINA.key[:SHORT_KEY]: 5000, "0" * SHORT_KEY: 9000}
    assert register.sizes(recent) == {MINA: 5000, RAVI: 2000}
    total = register.record({}, recent)["total"]
    assert 7000 < total < 7500
    assert register.sizes()[MINA] == 5000
    assert list(register.trend().values())[-1] == total


def test_a_removal_is_called_off_by_recording_that_users_size(register):
    tickets = {owner: register.begin_removal(owner) for owner in (MINA, RAVI)}
    register.record({MINA: 1000}, {})
    for owner, ticket in tickets.items():
        register.remove(owner, ticket, {})
    assert (register.lists(MINA), register.lists(RAVI)) == (True, False)
    assert not any(ticket in register.notes().values() for ticket in tickets.values())


def test_a_user_who_writes_at_any_call_of_their_own_erasure_stays_listed():
    for at in count():
        storage, calls = WatchedStorage(), count()
        eraser, writer = (Memory(Store(process(storage))) for _ in range(2))
        eraser.user("mina").remember("Before")

        def overtake(operation, key, proceed, at=at, calls=calls, storage=storage, writer=writer):
            if next(calls) == at:
                storage.come_back()
                writer.user("mina").remember("Meanwhile")
            return proceed()

        storage.hook = overtake
        eraser.user("mina").forget(everything=True)
        if next(calls) <= at:
            break
        assert eraser.users() == ["mina"] * ("Meanwhile" in eraser.user("mina").export())
    assert at > 20


def test_no_write_runs_inside_another_and_a_first_write_decides_once(monkeypatch):
    write, writing, decided = Journals.write, [], []

    def alone(journals, name, *arguments):
        assert not writing, f"{name} inside {writing}"
        writing.append(name)
        try:
            return write(journals, name, *arguments)
        finally:
            writing.pop()

    def decide(snapshot):
        decided.append(snapshot.head.version)
        return Edit(append={LOG: [random.randbytes(40_000).hex().encode() + b"\n"]}), None

    monkeypatch.setattr(Journals, "write", alone)
    store = dify_store(WatchedStorage(), 2**30, 0)
    account = Account(store, MINA, pytest.fail)
    for writes in (1, 2):
        account.write(decide)
        assert sizes_in(store)[MINA] == pytest.approx(46_000 * writes, rel=0.05)
    assert len(decided) == 2
    account.write(lambda _: (Edit(replace={LOG: []}, erasing=True), None))
    assert sizes_in(store) == {}


def test_what_is_known_already_is_not_written(journals, register):
    version = head_of(journals).version
    register.record({MINA: 1000}, {})
    register.flag("damaged", MINA.key, on=False)
    assert head_of(journals).version == version


def test_it_does_not_grow_with_the_number_of_changes(journals):
    register, owners = Register(journals), [Owner("shop", f"u{n}") for n in range(100)]
    lengths = []
    for size in range(1000, 1030):
        register.record(dict.fromkeys(owners, size), {})
        lengths.append(head_of(journals).length(LOG))
    assert lengths[1] == 2 * lengths[0]
    assert max(lengths) < 10 * lengths[0]
    assert register.sizes() == dict.fromkeys(owners, 1029)


def test_a_flag_goes_for_one_user_and_stays_for_the_others(register):
    for owner in (MINA, RAVI):
        register.flag("damaged", owner.key, on=True)
    register.flag("damaged", MINA.key, on=False)
    assert register.flagged("damaged") == [RAVI.key]
