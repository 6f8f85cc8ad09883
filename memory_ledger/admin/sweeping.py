"""A sweep: all the upkeep that waits for a user's next chat, done for those who do not return."""

import time
from collections.abc import Callable, Iterable
from typing import TypedDict

from memory_ledger.admin.workspace import owners_in
from memory_ledger.base.errors import StorageError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting import patrol
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.retention import Policy
from memory_ledger.log.ledger import Ledger
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.register import Register
from memory_ledger.store.stores import Store

_SWEEP_SECONDS = 240  # well inside Dify's limit on a tool call
_SMALL_PAGES_WORTH_PACKING = 16


class Swept(TypedDict):
    users: int
    removed: int
    failed: list[str]
    continue_after: str


def erase_due(places: Places) -> Swept:
    deadline = time.monotonic() + _SWEEP_SECONDS
    report: Swept = {"users": 0, "removed": 0, "failed": [], "continue_after": ""}
    for owner, outcome in patrol.round_of(places):
        if isinstance(outcome, StorageError):
            report["failed"].append(owner.user_id)
            places.ledger.warn(Message("admin.user_skipped", user=owner.user_id, error=outcome))
        else:
            report["users"] += 1
            report["removed"] += outcome
        if time.monotonic() > deadline:
            places.ledger.warn(Message("admin.time_up"))
            break
    return report


def sweep(users: Iterable[Places], policy: Policy) -> Swept:
    deadline = time.monotonic() + _SWEEP_SECONDS
    report: Swept = {"users": 0, "removed": 0, "failed": [], "continue_after": ""}
    for places in users:
        ledger, user_id = places.ledger, places.ledger.owner.user_id
        try:
            report["removed"] += patrol.visit(places, policy)
            ledger.edit(_packing)
            tidy(ledger)
            report["users"] += 1
        except StorageError as error:
            report["failed"].append(user_id)
            ledger.warn(Message("admin.user_skipped", user=user_id, error=error))
        if time.monotonic() > deadline:
            report["continue_after"] = user_id
            ledger.warn(Message("admin.sweep_again", user=user_id))
            break
    return report


def tidy(ledger: Ledger) -> None:
    """Delete what interrupted writers left, and take a user who has nothing off the list."""
    for each in filter(None, (ledger, ledger.predecessor)):
        each.account.tidy()


def tidy_the_rest(store: Store, shared_namespace: str, warn: Callable[[str], None]) -> None:
    """Shared memories, erased users who had a writer stalled at the time, and the register."""
    try:
        for owner in owners_in(store):
            if owner.namespace == shared_namespace:
                tidy(Ledger(store, owner, warn))
        for each in filter(None, (store, store.former)):
            register = Register(each.journals)
            for key in register.flagged("leaving"):
                if not each.journals.tidy(key).overtaken:
                    register.flag("leaving", key, on=False)
            register.tidy()
    except StorageError as error:
        warn(Message("admin.untidy", error=error))


def _packing(snapshot: Snapshot) -> tuple[Edit | None, None]:
    streams = {
        name: list(snapshot.chunks(name))
        for name, pages in snapshot.head.streams.items()
        if sum(page.length < 64 * 1024 for page in pages) >= _SMALL_PAGES_WORTH_PACKING
    }
    return Edit(replace={**streams}) if streams else None, None
