"""Who is in a store, in every namespace, and the room that they take."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, NamedTuple

from memory_ledger.base.errors import DamagedRecordError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting import retention
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.places import DAY
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.cards import Card, card_at, lacks_card
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.masks import masked_value
from memory_ledger.log.records import Turn
from memory_ledger.store.accounts import quota_warning, reading_of, sizes_in
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit
from memory_ledger.store.json_values import JsonJournal
from memory_ledger.store.register import Flag, Owner, Register
from memory_ledger.store.stores import Store

_LABELS = "labels"
_NAMESPACES_NAMED = 10


class Namespace(NamedTuple):
    name: str
    users: int
    bytes: int


class Census:
    """From the register and from users' cards, so it loads no long log."""

    def __init__(self, store: Store, secrets: Secrets) -> None:
        self._store, self._secrets, self._register = store, secrets, Register(store.journals)
        self.quota_bytes = store.quota.limit if store.quota else None

    @cached_property
    def sizes(self) -> dict[Owner, int]:
        """As booked, which is coarse. With those who have yet to follow from the former store."""
        former = self._store.former
        return (sizes_in(former) if former else {}) | sizes_in(self._store)

    @cached_property
    def users(self) -> list[Owner]:
        return sorted(self.sizes)

    @cached_property
    def namespaces(self) -> list[Namespace]:
        """The most populous first."""
        counts, sizes = Counter(user.namespace for user in self.users), Counter[str]()
        for user, size in self.sizes.items():
            sizes[user.namespace] += size
        return [Namespace(name, users, sizes[name]) for name, users in counts.most_common()]

    @cached_property
    def total_bytes(self) -> int:
        return reading_of(self._store).total

    def days_left(self) -> int | None:
        """Until the quota is full, if the store is seen to grow."""
        return self._store.quota.days_left(reading_of(self._store)) if self._store.quota else None

    def trend(self) -> dict[str, int]:
        """The total on recent days, by ISO date."""
        return self._register.trend() | {datetime.now(UTC).date().isoformat(): self.total_bytes}

    def flagged(self, flag: Flag) -> list[Owner]:
        """As far as a call or a sweep has noticed."""
        keys = set(self._register.flagged(flag))
        return [user for user in self.users if user.key in keys] if keys else []

    def is_incomplete(self) -> bool:
        """The register was damaged, and may have lost names."""
        return self._register.is_incomplete()

    def card(self, user: Owner) -> Card:
        """A long log is read whole only if it lacks its card, or holds something that has expired."""
        ledger = Ledger(self._store, user, secrets=self._secrets)
        policy = self._policies.of(user.namespace)

        def read() -> tuple[Card, bool, int]:
            return ledger.look(
                lambda at: (card_at(at, ledger.state_at), lacks_card(at), at.head.size)
            )

        try:
            up_to_date(ledger)
            card, is_lacking, size = read()
            is_too_old = policy.days and card.since < time.time() - policy.days * DAY
            if (is_too_old or 0 < policy.kilobytes * 1024 < size) and retention.expire(
                ledger, policy
            ):
                card, is_lacking, _ = read()
        except DamagedRecordError:
            return Card(is_damaged=True)
        if is_lacking:
            with suppress(StorageError):
                ledger.update(lambda at: Edit() if lacks_card(at) else None)
        # The rules may have changed since the card was made.
        return Card(**masked_value(vars(card), ledger.secrets))

    @cached_property
    def _policies(self) -> retention.Policies:
        return retention.Policies.read(self._store)


def labels_in(store: Store) -> dict[str, str]:
    """What operators call the namespaces, most of which are apps' ids.

    A label that was removed is blank, so that neither a backup nor the former store renews it.
    """
    held = JsonJournal(store.journals, _LABELS).read()
    return (labels_in(store.former) if store.former else {}) | held


def set_labels(store: Store, labels: Mapping[str, str]) -> None:
    JsonJournal(store.journals, _LABELS).revise(lambda held: {**held, **labels})


def where_to_look(users: Iterable[Owner]) -> str:
    counts = Counter(user.namespace for user in users)
    names = [repr(name) for name, _ in counts.most_common(_NAMESPACES_NAMED)]
    return Message("admin.look_in", names=names) if names else Message("admin.nothing_elsewhere")


def no_memory(owner: Owner, everyone: list[Owner] | None) -> str:
    """An action on the wrong user or namespace would otherwise look like a success."""
    if elsewhere := [user for user in everyone or () if user.user_id == owner.user_id]:
        advice = where_to_look(elsewhere)
    elif everyone is None or any(user.namespace == owner.namespace for user in everyone):
        advice = Message("admin.check_user_id")
    else:
        advice = Message("admin.nor_anyone", advice=where_to_look(everyone))
    return Message("admin.no_memory", user=owner.user_id, namespace=owner.namespace, advice=advice)


def usage(ledger: Ledger) -> dict[str, Any]:
    head, state = ledger.look(lambda at: (at.head, ledger.state_at(at)))
    census = Census(store := ledger.store, ledger.secrets)
    report: dict[str, Any] = {
        "bytes": head.size,
        "text_bytes": head.length(LOG),
        "turns": sum(isinstance(entry, Turn) for entry in state.visible()),
        "facts": len(state.facts()),
        "hidden": len(state.hidden) + len(state.hidden_items),
        "versions": len(state.revisions),
        "users": len(census.sizes),
    }
    if store.user_limit:
        report["limit_bytes"] = store.user_limit
    if store.quota:
        if warning := quota_warning(store.quota, reading := reading_of(store)):
            ledger.warn(warning)
        sizes = {namespace.name: namespace.bytes for namespace in census.namespaces}
        report |= {
            "total_bytes": reading.total,
            "quota_bytes": store.quota.limit,
            "namespaces": sizes,
        }
    return report
