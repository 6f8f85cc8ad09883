"""Work across users: listing them, their use of storage, and sweeping."""

import time
from collections import Counter
from collections.abc import Iterable
from typing import NotRequired, TypedDict

from memory_ledger.base.errors import StorageError
from memory_ledger.log.ledger import Ledger, state_of
from memory_ledger.log.records import Turn
from memory_ledger.operations.retention import Retention, apply_retention
from memory_ledger.operations.transfer import follow_predecessor
from memory_ledger.store.opening import Store
from memory_ledger.store.register import Owner, Register

_SWEEP_SECONDS = 240  # well inside Dify's limit on a tool call


_NAMESPACES_NAMED = 10


class Usage(TypedDict):
    bytes: int
    turns: int
    facts: int
    hidden: int
    versions: int
    users: int
    total_bytes: NotRequired[int]
    quota_bytes: NotRequired[int]
    namespaces: NotRequired[dict[str, int]]


class Swept(TypedDict):
    users: int
    removed: int
    failed: list[str]
    continue_after: str


def owners_in(store: Store) -> list[Owner]:
    """Everyone, with those who have yet to follow from the former store."""
    stores = filter(None, (store, store.former))
    return sorted({owner for each in stores for owner in Register(each.journals).sizes()})


def where_to_look(owners: Iterable[Owner]) -> str:
    counts = Counter(owner.namespace for owner in owners)
    if not counts:
        return "Nothing is stored in any other, either."
    names = ", ".join(repr(name) for name, _ in counts.most_common(_NAMESPACES_NAMED))
    return (
        f"Look in {names}: put the name in `namespace`. A bot with no namespace of its own uses "
        "its app's id, which is in the app's address."
    )


def warn_if_empty(ledger: Ledger, *, discreetly: bool) -> None:
    """An action on the wrong user or namespace would otherwise look like a success."""
    if ledger.look(lambda at: at.head.streams):
        return
    namespace, user_id = ledger.owner.namespace, ledger.owner.user_id
    everyone = [] if discreetly else owners_in(ledger.store)
    if elsewhere := [owner for owner in everyone if owner.user_id == user_id]:
        advice = where_to_look(elsewhere)
    elif discreetly or any(owner.namespace == namespace for owner in everyone):
        advice = "Check `user_id`: `list_users` shows the ids that have some."
    else:
        advice = f"Nor has anyone else. {where_to_look(everyone)}"
    ledger.warn(f"The user {user_id!r} has no memory in the namespace {namespace!r}. {advice}")


def usage(ledger: Ledger) -> Usage:
    size, state = ledger.look(lambda at: (at.head.size, state_of(at)))
    sizes = ledger.register.sizes()
    report: Usage = {
        "bytes": size,
        "turns": sum(isinstance(entry, Turn) for entry in state.visible()),
        "facts": len(state.facts()),
        "hidden": len(state.hidden) + len(state.hidden_items),
        "versions": len(state.revisions),
        "users": len(sizes),
    }
    if ledger.store.quota:
        by_namespace: Counter[str] = Counter()
        for owner, owner_size in sizes.items():
            by_namespace[owner.namespace] += owner_size
        total = ledger.register.total()
        ledger.warn_of_quota(total)
        report |= {
            "total_bytes": total,
            "quota_bytes": ledger.store.quota,
            "namespaces": dict(by_namespace),
        }
    return report


def sweep(ledgers: Iterable[Ledger], retention: Retention, now: int) -> Swept:
    deadline = time.monotonic() + _SWEEP_SECONDS
    report: Swept = {"users": 0, "removed": 0, "failed": [], "continue_after": ""}
    for ledger in ledgers:
        user_id = ledger.owner.user_id
        try:
            follow_predecessor(ledger)
            report["removed"] += apply_retention(ledger, retention, now, sweeping=True)
            report["users"] += 1
        except StorageError as error:
            report["failed"].append(user_id)
            ledger.warn(f"The user {user_id!r} was skipped. {error}")
        if time.monotonic() > deadline:
            report["continue_after"] = user_id
            ledger.warn(f"Time ran out. Sweep again with `after_user` set to {user_id!r}.")
            break
    return report
