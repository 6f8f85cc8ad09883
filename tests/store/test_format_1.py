"""The migration of a journal that release 0.1.0 left on Dify's storage."""

import re
import zlib
from contextlib import suppress
from itertools import count

import pytest

from memory_ledger.store.register import Owner
from tests.support.journals import append, commit, process, read, read_with_losses
from tests.support.released import dify_values
from tests.support.simulation import Simulation
from tests.support.storage import StorageFault, WatchedStorage, start_cold

MINA = Owner("shop", "mina").key
OLD_KEY = re.compile(rf"{MINA}\.(\d{{1,3}}\.(door|head|claim)|old\.root)")


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _seconds: None)


def interrupted(values, interruption):
    """For each storage call of a first read: the storage, and the read if it got through."""
    for number in count():
        storage, calls = WatchedStorage(values), count()

        def hook(operation, key, proceed, storage=storage, calls=calls, number=number):
            if next(calls) == number:
                storage.come_back()
                interruption(storage)
            return proceed()

        storage.hook, seen = hook, None
        with suppress(StorageFault):
            seen = read_with_losses(process(storage), MINA)
        if next(calls) <= number:
            assert number
            return
        yield storage, seen


def kill(_storage):
    raise StorageFault


def test_a_kill_at_any_step_loses_nothing_and_an_erasure_then_leaves_nothing():
    log = read(process(WatchedStorage(dify_values(1))), MINA)
    assert b"Zolpiquin" in log
    for storage, _ in interrupted(dify_values(1), kill):
        assert read_with_losses(process(storage), MINA) == (log, [])
        streams = process(storage).read(MINA, lambda now: now.head.streams)
        commit(process(storage), MINA, replace=dict.fromkeys(streams, ()), erasing=True)
        assert b"Zolpiquin" not in storage.decoded()
        assert not any(map(OLD_KEY.fullmatch, storage.dump()))


@pytest.mark.parametrize("is_old", [True, False])
def test_a_rival_who_writes_at_any_step_loses_nothing(is_old):
    """A journal whose first writer died looks like an old one at first."""
    request = b"ML\x03" + zlib.compress(b"0 1000000000 abc")
    values = dify_values(1) if is_old else {f"{MINA}.1.fence": b"1", f"{MINA}.root": request}
    log = read(process(WatchedStorage(values)), MINA)

    def write_twice(storage):
        for line in (b"1\n", b"2\n"):
            append(process(storage), line, MINA)

    for storage, seen in interrupted(values, write_twice):
        assert seen in [(log, []), (log + b"1\n2\n", [])]
        assert read_with_losses(process(storage), MINA) == (log + b"1\n2\n", [])


class Upgrade(Simulation):
    """The busier user begins with Mina's old journal."""

    def __init__(self, seed):
        super().__init__(seed)
        name = Owner(self._namespace, "ann").key
        self._values |= {k.replace(MINA, name): v for k, v in dify_values(1).items() if MINA in k}

    def _read(self, memory, user):
        export = memory.user("ann").export()
        assert "beagle" in export or any(not word for word, _ in self._models["ann"].erasures)
        return super()._read(memory, user)


def test_writers_that_race_stall_and_die_while_it_migrates_keep_the_guarantees():
    for seed in range(20):
        Upgrade(seed).run(calls_each=3)


def test_it_opens_at_a_full_quota(bot):
    values = dify_values(1)
    bot.host.storage = WatchedStorage(values)
    bot.host.storage.quota = sum(map(len, values.values()))
    assert bot.but(app="shop").found("beagle")[0] == "My beagle is called Rex 🐶"


def test_an_erasure_reaches_what_that_release_failed_to_delete(bot):
    page = b"ML\x01" + zlib.compress(b"I take Zolpiquin\n")
    left = {f"{MINA}.16.claim": b"1", f"{MINA}.16.door": b"1", f"{MINA}.16.p1": page}
    bot.host.storage = storage = WatchedStorage(dify_values(1) | left)
    bot.but(app="shop").call("forget", query="Zolpiquin")
    assert not left.keys() & storage.dump().keys()
    assert bot.but(app="shop").found("beagle")[0] == "My beagle is called Rex 🐶"


def test_once_opened_it_is_closed_to_that_release(bot):
    """That release reads the root, and refuses its version, unless it finds the door it knows."""
    storage = start_cold(bot, dify_values(1))
    assert bot.but(app="shop").manage("export")["version"] == 3
    assert storage.dump()[f"{MINA}.root"].startswith(b"ML\x03")
    assert not any(map(OLD_KEY.fullmatch, storage.dump()))
