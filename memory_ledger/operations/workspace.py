"""Work across users: listing them, their use of storage, and sweeping."""

import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from memory_ledger.base.errors import StorageError
from memory_ledger.log.ledger import Ledger, state_of
from memory_ledger.log.records import Turn
from memory_ledger.operations.retention import Retention, apply_retention
from memory_ledger.store.register import Owner

_SWEEP_SECONDS = 240  # well inside Dify's limit on a tool call


def users_of(ledger: Ledger) -> list[Owner]:
    """Everyone in the ledger's namespace, with those who have yet to follow from Dify's storage."""
    stores = filter(None, (ledger, ledger.predecessor))
    owners = {owner for store in stores for owner in store.register.sizes()}
    return sorted(owner for owner in owners if owner.namespace == ledger.owner.namespace)


def usage(ledger: Ledger) -> dict[str, Any]:
    size, state = ledger.look(lambda at: (at.head.size, state_of(at)))
    sizes = ledger.register.sizes()
    report: dict[str, Any] = {
        "bytes": size,
        "turns": sum(isinstance(entry, Turn) for entry in state.visible()),
        "facts": len(state.facts()),
        "hidden": len(state.hidden) + len(state.hidden_items),
        "versions": len(state.revisions),
        "users": len(sizes),
    }
    if ledger.quota:
        by_namespace: Counter[str] = Counter()
        for owner, owner_size in sizes.items():
            by_namespace[owner.namespace] += owner_size
        total = ledger.register.total()
        ledger.warn_of_quota(total)
        report |= {
            "total_bytes": total,
            "quota_bytes": ledger.quota,
            "namespaces": dict(by_namespace),
        }
    return report


def sweep(
    any_ledger: Ledger,
    open_ledger: Callable[[Owner], Ledger],
    retention: Retention,
    now: int,
    after: str,
) -> dict[str, Any]:
    """Visit the namespace's users in order of id, starting past `after`."""
    deadline = time.monotonic() + _SWEEP_SECONDS
    report: dict[str, Any] = {"users": 0, "removed": 0, "failed": [], "continue_after": ""}
    for owner in (owner for owner in users_of(any_ledger) if owner.user_id > after):
        try:
            report["removed"] += apply_retention(open_ledger(owner), retention, now, sweeping=True)
            report["users"] += 1
        except StorageError as error:
            report["failed"].append(owner.user_id)
            any_ledger.warn(f"The user {owner.user_id!r} was skipped. {error}")
        if time.monotonic() > deadline:
            report["continue_after"] = owner.user_id
            any_ledger.warn(
                f"Time ran out. Sweep again with `after_user` set to {owner.user_id!r}."
            )
            break
    return report
