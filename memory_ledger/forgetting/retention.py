"""How long a namespace keeps memory, and how much of it for each user."""

import time
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from operator import attrgetter
from typing import Any

from memory_ledger.base.errors import StorageFullError, StorageUnavailableError, UserFullError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting import hiding, timetable
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.places import DAY, Places
from memory_ledger.forgetting.selection import Selection
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.origins import origins
from memory_ledger.log.records import Hiding
from memory_ledger.log.state import MemoryState
from memory_ledger.log.teams import SHARED
from memory_ledger.store.json_values import JsonJournal
from memory_ledger.store.stores import Store

_JOURNAL = "retention"
# Erasing reads all of a user's log, so it is done in batches rather than on every turn.
_TRIM_TO = 0.8


@dataclass(frozen=True)
class Policy:
    days: int = 0
    kilobytes: int = 0
    set_on: str = ""
    """The tool that set it."""
    next_round: int = 0
    """When all the namespace's users are next looked at."""
    after: str = ""
    """The key of the last user whom that round has reached."""

    def __bool__(self) -> bool:
        return bool(self.days or self.kilobytes)

    def overridden(self, days: int | None, kilobytes: int | None, tool: str = "") -> "Policy":
        days = self.days if days is None else days
        kilobytes = self.kilobytes if kilobytes is None else kilobytes
        is_same = (days, kilobytes) == (self.days, self.kilobytes)
        return self if is_same else Policy(days, kilobytes, tool)


class Policies(dict[str, Policy]):
    @classmethod
    def read(cls, store: Store) -> "Policies":
        table = JsonJournal(store.journals, _JOURNAL).read()
        if store.former:
            with suppress(StorageUnavailableError):  # a user who has moved is served without it
                table = JsonJournal(store.former.journals, _JOURNAL).read() | table
        return cls({name: Policy(**held) for name, held in table.items()})

    def of(self, namespace: str) -> Policy:
        """Shared memories follow their users' namespace, unless they have a policy of their own."""
        return self.get(namespace, self.get(namespace.removesuffix(SHARED), Policy()))


def _revise(store: Store, name: str, before: Policy, **changes: Any) -> None:
    """`before` stands in for a policy that only the former store holds."""
    JsonJournal(store.journals, _JOURNAL).revise(
        lambda table: table | {name: table.get(name, asdict(before)) | changes}
    )


def policy_for(
    ledger: Ledger, tool: str, days: int | None = None, kilobytes: int | None = None
) -> Policy:
    """The namespace's policy, after storing any limit that is given. 0 lifts one."""
    namespace = ledger.owner.namespace
    held = Policies.read(ledger.store).of(namespace)
    if (policy := held.overridden(days, kilobytes, tool)) != held:
        _revise(ledger.store, namespace, held, **asdict(policy))
        timetable.look_again()
    elif held and held.set_on == tool and days is kilobytes is None:
        ledger.warn(Message("forgetting.limit_still_holds"))
    return policy


def note_progress(store: Store, namespace: str, policy: Policy, after: str) -> None:
    """A blank `after` ends the round."""
    next_round = policy.next_round if after else int(time.time()) + DAY
    _revise(store, namespace, policy, after=after, next_round=next_round)


def expire(ledger: Ledger, policy: Policy, *, at_once: bool = False) -> bool:
    """Hides what the policy ends. Unless `at_once`, its erasure may wait for the end of the day.

    Returns whether there was anything.
    """
    if not policy:
        return False
    now = int(time.time())
    state, size = ledger.look(lambda at: (ledger.state_at(at), at.head.size))
    ends = _too_old(state, policy.days, now) | dict.fromkeys(_too_many(state, policy, size), 0)
    erase_at = now if at_once else (min(ends.values(), default=0) // DAY + 1) * DAY
    if ids := {each for each in ends if state.erase_at.get(each, erase_at + 1) > erase_at}:
        terms = Hiding("", now, erase_at=erase_at, cause="expired")
        hiding.hide(ledger, lambda latest: Selection.of(latest, ids), terms)
        timetable.schedule(ledger)
    return bool(ends)


def unexpired(ledger: Ledger) -> Ledger:
    """For whatever reads a log on which no Recall has just run, to hide what the limit ends."""
    expire(up_to_date(ledger), Policies.read(ledger.store).of(ledger.owner.namespace))
    return ledger


def making_room[T](places: Places, policy: Policy, write: Callable[[], T]) -> T:
    """If there is no room for the write, erase what has expired and try it again."""
    try:
        return write()
    except (StorageFullError, UserFullError):
        if not (expire(places.ledger, policy, at_once=True) and places.erase_due(int(time.time()))):
            raise
    return write()


def _too_old(state: MemoryState, days: int, now: int) -> dict[str, int]:
    """By id, when each entry and profile item expired."""
    if not days:
        return {}
    cutoff = now - days * DAY
    old = state.timeline[: bisect_left(state.timeline, cutoff, key=attrgetter("time"))]
    latest = {origin.id: origin.revision for origin in origins(state)}
    # What the builder set, such as a plan, stays for as long as the user does.
    is_active = len(old) < len(state.timeline)
    times = {entry.id: entry.time for entry in old} | {
        item: revision.time
        for item, revision in latest.items()
        if revision.time < cutoff and not (is_active and revision.cause == "operator")
    }
    return {each: at + days * DAY for each, at in times.items()}


def _too_many(state: MemoryState, policy: Policy, size: int) -> list[str]:
    if not 0 < policy.kilobytes * 1024 < size:
        return []
    characters, oldest = sum(len(entry.text) for entry in state.entries), []
    excess = characters * (1 - _TRIM_TO * policy.kilobytes * 1024 / size)
    for entry in state.timeline[:-2]:  # never the exchange that was just stored
        if excess <= 0:
            break
        oldest.append(entry.id)
        excess -= len(entry.text)
    return oldest
