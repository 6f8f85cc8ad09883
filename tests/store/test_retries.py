"""Failed storage calls: which are tried again, and what a repeat must not undo."""

import pytest

from memory_ledger.base.errors import StorageFullError, StorageUnavailableError
from memory_ledger.store.backends import retries
from tests.support.storage import WatchedStorage


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(retries, "_PAUSES", (0, 0, 0, 0))


def with_failing_sets(
    times, *, stores=False, error=lambda: StorageUnavailableError("Dify", "down")
):
    storage, left = WatchedStorage(), iter(range(times))

    def hook(operation, key, proceed):
        if operation != "set" or next(left, None) is None:
            return proceed()
        if stores:
            proceed()
        raise error()

    storage.hook = hook
    return storage


def sets(storage):
    return sum(call[0] == "set" for call in storage.calls)


def test_a_short_outage_is_ridden_out():
    storage = with_failing_sets(4)
    retries.RetryingStorage(storage).set("k", b"v")
    assert storage.dump() == {"k": b"v"}


def test_retries_inside_retries_do_not_multiply():
    storage = WatchedStorage()

    def down(*_):
        raise StorageUnavailableError("Dify", "down")

    storage.hook = down
    with pytest.raises(StorageUnavailableError):
        retries.RetryingStorage(storage).get("k")
    assert [call[0] for call in storage.calls] == ["get", *["exist"] * 5]


@pytest.mark.parametrize(
    ("stores", "is_unseen", "is_sure", "attempts"),
    [(True, True, True, 1), (False, True, True, 2), (False, False, False, 1)],
)
def test_a_head_is_not_written_again_once_a_rival_may_have_deleted_it(
    stores, is_unseen, is_sure, attempts
):
    storage = with_failing_sets(1, stores=stores)
    assert (
        retries.RetryingStorage(storage).set_once("k", b"v", is_unseen=lambda: is_unseen) is is_sure
    )
    assert sets(storage) == attempts


def test_a_value_passes_the_quota_only_if_the_server_kept_it():
    kept = retries.RetryingStorage(with_failing_sets(9, stores=True, error=StorageFullError))
    assert not kept.hit_quota
    kept.set("k", b"v", past_quota=True)
    assert kept.hit_quota
    with pytest.raises(StorageFullError):
        retries.RetryingStorage(with_failing_sets(9, error=StorageFullError)).set(
            "k", b"v", past_quota=True
        )
