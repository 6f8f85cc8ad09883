"""A sweep: all the upkeep that waits for a user's next chat, done for those who do not return."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypedDict

from memory_ledger.admin.census import Census
from memory_ledger.base.errors import StorageError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting import patrol
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.retention import Policy
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.teams import SHARED
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.register import Owner, Register

type _Visit = tuple[Owner, int | StorageError]

_SWEEP_SECONDS = 240  # well inside Dify's limit on a tool call
_SMALL_PAGES_WORTH_PACKING = 16


class Swept(TypedDict):
    users: int
    removed: int
    failed: list[str]
    continue_after: str


def erase_due(places: Places) -> Swept:
    swept = _tally(patrol.round_of(places), places.ledger.warn)
    if swept["continue_after"]:  # a round notes its own place
        places.ledger.warn(Message("admin.time_up"))
    return swept | {"continue_after": ""}


def sweep(places: Places, user_ids: Iterable[str], policy: Policy) -> Swept:
    """Of these users, in the namespace of `places`."""

    def visit(user_id: str) -> _Visit:
        ledger = replace(places.ledger, owner=replace(places.ledger.owner, user_id=user_id))
        try:
            removed = patrol.visit(Places(ledger, places.mem0), policy)
            ledger.update(_packing)
            _tidy(ledger)
        except StorageError as error:
            return ledger.owner, error
        return ledger.owner, removed

    swept = _tally(map(visit, user_ids), warn := places.ledger.warn)
    try:
        if swept["continue_after"]:
            warn(Message("admin.sweep_again", user=swept["continue_after"]))
        else:
            _tidy_the_rest(places.ledger)
    except StorageError as error:
        warn(Message("admin.untidy", error=error))
    return swept


def _tally(visits: Iterable[_Visit], warn: Callable[[str], None]) -> Swept:
    """Until the time is up."""
    deadline = time.monotonic() + _SWEEP_SECONDS
    swept = Swept(users=0, removed=0, failed=[], continue_after="")
    for owner, outcome in visits:
        if isinstance(outcome, StorageError):
            swept["failed"].append(owner.user_id)
            warn(Message("admin.user_skipped", user=owner.user_id, error=outcome))
        else:
            swept["users"] += 1
            swept["removed"] += outcome
        if time.monotonic() > deadline:
            return swept | {"continue_after": owner.user_id}
    return swept


def _tidy(ledger: Ledger) -> None:
    """Delete what interrupted writers left, and take a user who has nothing off the list."""
    for each in filter(None, (ledger, ledger.predecessor)):
        each.account.tidy()


def _tidy_the_rest(ledger: Ledger) -> None:
    """Shared memories, erased users who had a writer stalled at the time, and the register."""
    for owner in Census(ledger.store, ledger.secrets).users:
        if owner.namespace == ledger.owner.namespace + SHARED:
            _tidy(replace(ledger, owner=owner))
    for store in ledger.store.lineage:
        register = Register(store.journals)
        for key in register.flagged("leaving"):
            if not store.journals.tidy(key).overtaken:
                register.flag("leaving", key, on=False)
        register.tidy()


def _packing(snapshot: Snapshot) -> Edit | None:
    streams = {
        name: list(snapshot.chunks(name))
        for name, pages in snapshot.head.streams.items()
        if sum(page.length < 64 * 1024 for page in pages) >= _SMALL_PAGES_WORTH_PACKING
    }
    return Edit(replace={**streams}) if streams else None
