"""A sweep: all the upkeep that waits for a user's next chat, done for those who do not return."""

import time
from collections.abc import Callable, Iterable
from typing import TypedDict

from memory_ledger.admin import due
from memory_ledger.admin.retention import Retention, apply_retention
from memory_ledger.admin.transfer import follow_predecessor
from memory_ledger.admin.workspace import owners_in
from memory_ledger.base.errors import StorageError
from memory_ledger.log.ledger import Ledger
from memory_ledger.mem0.client import Mem0
from memory_ledger.mem0.sync import Mem0Sync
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


def sweep(ledgers: Iterable[Ledger], retention: Retention, now: int, mem0: Mem0 | None) -> Swept:
    deadline = time.monotonic() + _SWEEP_SECONDS
    report: Swept = {"users": 0, "removed": 0, "failed": [], "continue_after": ""}
    for ledger in ledgers:
        user_id = ledger.owner.user_id
        try:
            follow_predecessor(ledger)
            if ledger.state().erase_at:
                report["removed"] += due.erase_due(ledger, now)
                due.schedule(ledger)
            report["removed"] += apply_retention(ledger, retention, now, strictly=True)
            if mem0 and any(d.state == "retract" for d in ledger.state().deliveries.values()):
                Mem0Sync(mem0.client(), ledger).forget()
            ledger.edit(_packing)
            tidy(ledger)
            report["users"] += 1
        except StorageError as error:
            report["failed"].append(user_id)
            ledger.warn(f"The user {user_id!r} was skipped. {error}")
        if time.monotonic() > deadline:
            report["continue_after"] = user_id
            ledger.warn(f"Time ran out. Sweep again with `after_user` set to {user_id!r}.")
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
        warn(f"The sweep could not finish tidying up. Run it again. {error}")


def _packing(snapshot: Snapshot) -> tuple[Edit | None, None]:
    streams = {
        name: list(snapshot.chunks(name))
        for name, pages in snapshot.head.streams.items()
        if sum(page.length < 64 * 1024 for page in pages) >= _SMALL_PAGES_WORTH_PACKING
    }
    return Edit(replace={**streams}, past_quota=True) if streams else None, None
