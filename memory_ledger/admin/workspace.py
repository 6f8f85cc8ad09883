"""Questions across users: who they are, and the room that they take."""

from collections import Counter
from collections.abc import Iterable
from typing import NotRequired, TypedDict

from memory_ledger.base.messages import Message
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Turn
from memory_ledger.store.accounts import quota_warning, reading_of, sizes_in
from memory_ledger.store.head import LOG
from memory_ledger.store.register import Owner
from memory_ledger.store.stores import Store

_NAMESPACES_NAMED = 10


class Usage(TypedDict):
    bytes: int
    text_bytes: int
    turns: int
    facts: int
    hidden: int
    versions: int
    users: int
    limit_bytes: NotRequired[int]
    total_bytes: NotRequired[int]
    quota_bytes: NotRequired[int]
    namespaces: NotRequired[dict[str, int]]


def everyones_sizes(store: Store) -> dict[Owner, int]:
    """With those who have yet to follow from the former store."""
    return (sizes_in(store.former) if store.former else {}) | sizes_in(store)


def owners_in(store: Store) -> list[Owner]:
    return sorted(everyones_sizes(store))


def where_to_look(owners: Iterable[Owner]) -> str:
    counts = Counter(owner.namespace for owner in owners)
    if not counts:
        return Message("admin.nothing_elsewhere")
    names = [repr(name) for name, _ in counts.most_common(_NAMESPACES_NAMED)]
    return Message("admin.look_in", names=names)


def warn_if_empty(ledger: Ledger, *, discreetly: bool) -> None:
    """An action on the wrong user or namespace would otherwise look like a success."""
    if ledger.look(lambda at: at.head.streams):
        return
    namespace, user_id = ledger.owner.namespace, ledger.owner.user_id
    everyone = [] if discreetly else owners_in(ledger.store)
    if elsewhere := [owner for owner in everyone if owner.user_id == user_id]:
        advice = where_to_look(elsewhere)
    elif discreetly or any(owner.namespace == namespace for owner in everyone):
        advice = Message("admin.check_user_id")
    else:
        advice = Message("admin.nor_anyone", advice=where_to_look(everyone))
    ledger.warn(Message("admin.no_memory", user=user_id, namespace=namespace, advice=advice))


def usage(ledger: Ledger) -> Usage:
    head, state = ledger.look(lambda at: (at.head, ledger.state_at(at)))
    sizes = sizes_in(ledger.store)
    report: Usage = {
        "bytes": head.size,
        "text_bytes": head.length(LOG),
        "turns": sum(isinstance(entry, Turn) for entry in state.visible()),
        "facts": len(state.facts()),
        "hidden": len(state.hidden) + len(state.hidden_items),
        "versions": len(state.revisions),
        "users": len(sizes),
    }
    if ledger.store.user_limit:
        report["limit_bytes"] = ledger.store.user_limit
    if ledger.store.quota:
        by_namespace, reading = Counter[str](), reading_of(ledger.store)
        for owner, size in sizes.items():
            by_namespace[owner.namespace] += size
        if warning := quota_warning(ledger.store.quota, reading):
            ledger.warn(warning)
        report |= {
            "total_bytes": reading.total,
            "quota_bytes": ledger.store.quota.limit,
            "namespaces": dict(by_namespace),
        }
    return report
