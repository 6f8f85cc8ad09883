"""Who is in a store, in every namespace, from the register alone."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from memory_ledger.operations.workspace import everyones_sizes
from memory_ledger.store.booking import total_in
from memory_ledger.store.opening import Store
from memory_ledger.store.register import Register


class Listed(NamedTuple):
    namespace: str
    user_id: str
    bytes: int
    """As booked, which is coarse."""


class Namespace(NamedTuple):
    name: str
    users: int
    bytes: int


@dataclass(frozen=True)
class Census:
    users: list[Listed]
    total_bytes: int
    quota_bytes: int | None
    trend: dict[str, int]
    """The total on recent days, by ISO date."""

    @property
    def namespaces(self) -> list[Namespace]:
        """The most populous first."""
        sizes: Counter[str] = Counter()
        for user in self.users:
            sizes[user.namespace] += user.bytes
        counts = Counter(user.namespace for user in self.users)
        return [Namespace(name, users, sizes[name]) for name, users in counts.most_common()]


def take_census(store: Store) -> Census:
    """With those who have yet to follow from the former store."""
    sizes = everyones_sizes(store)
    users = sorted(Listed(owner.namespace, owner.user_id, size) for owner, size in sizes.items())
    total = total_in(store) if store.quota else sum(sizes.values())
    quota = store.quota.limit if store.quota else None
    return Census(users, total, quota, Register(store.journals).trend())
