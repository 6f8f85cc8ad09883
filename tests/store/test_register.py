"""The list of users, and the books kept beside it."""

import pytest

from memory_ledger.store.head import LOG
from memory_ledger.store.register import SHORT_KEY, Owner, Register
from tests.support.journals import append, process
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


def test_a_user_who_has_written_again_is_not_unlisted(journals, register):
    append(journals, b"{}\n", MINA.key)
    for owner in (MINA, RAVI):
        register.remove(owner, {})
    assert (register.lists(MINA), register.lists(RAVI)) == (True, False)


def test_what_is_known_already_is_written_only_to_stop_a_removal(journals, register):
    version = head_of(journals).version
    register.record({MINA: 1000}, {})
    register.flag("damaged", MINA.key, on=False)
    assert head_of(journals).version == version
    register.record({MINA: 1000}, {}, surely=True)
    assert head_of(journals).version == version + 1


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
