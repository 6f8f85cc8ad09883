"""Erases what is due for users who do not return.

A plugin has no timer. So other users' turns visit a few at a time, and so can a scheduled flow.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from memory_ledger.base.errors import StorageError
from memory_ledger.forgetting import erasure, retention, timetable, trial_work
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.places import DAY, Places
from memory_ledger.forgetting.retention import Policies, Policy
from memory_ledger.forgetting.timetable import ERASURES, HOUR, Timetable
from memory_ledger.log.teams import SHARED
from memory_ledger.store.register import Owner, Register

_USERS_A_TURN = 3


def visit(places: Places, policy: Policy) -> int:
    """All that is due for one user. Returns how many items were erased."""
    ledger, now = up_to_date(places.ledger), int(time.time())
    retention.expire(ledger, policy, at_once=True)
    state = ledger.state()
    erased = places.erase_due(now) if state.erase_at or state.owes_mem0_a_deletion else 0
    state = ledger.state()
    # A request's record keeps the rest of its turn from being stored, so it stays a while.
    if erasure.is_spent(state) and all(r.time < now - HOUR for r in state.requests):
        erasure.clear_if_spent(ledger)
        timetable.schedule(ledger)
    return erased


def look_around(places: Places) -> None:
    """During a turn: once an hour, and then on every turn for as long as anything is due."""
    ledger = places.ledger
    where = (ledger.store.journals.backend.label, ledger.owner.namespace)
    with timetable.lock:
        if timetable.nothing_due.get(where):
            return
        timetable.nothing_due[where] = True
    with suppress(StorageError):
        visited = list(islice(round_of(places, but=ledger.owner), _USERS_A_TURN))
        with timetable.lock:
            timetable.nothing_due[where] = len(visited) < _USERS_A_TURN


def round_of(
    places: Places, but: Owner | None = None
) -> Iterator[tuple[Owner, int | StorageError]]:
    """Visits whoever is due, in any namespace, and yields what each visit came to.

    It can be left after any of them: the next round goes on from there.
    """
    store, now = places.ledger.store, int(time.time())
    for each in store.lineage:
        trial_work.erase_expired(each.journals, now)
    tables = [Timetable(each.journals, ERASURES) for each in store.lineage]
    policies = Policies.read(store)
    due = [(table, key) for table in tables for key in table.due(now) if not but or key != but.key]
    rounds = {name: p for name, p in policies.items() if p and p.next_round <= now}
    listed = (owner for each in store.lineage for owner in Register(each.journals).sizes())
    owners = {owner.key: owner for owner in listed} if due or rounds else {}

    def attempt(owner: Owner) -> tuple[Owner, int | StorageError]:
        other = Places(replace(places.ledger.quiet(), owner=owner), places.mem0)
        try:
            return owner, visit(other, policies.of(owner.namespace))
        except StorageError as error:
            return owner, error

    for table, key in due:
        # Put off first, so that one user's fault never blocks the rest.
        table.note(key, now + DAY if key in owners else 0)
        if key in owners:
            owner, outcome = attempt(owners[key])
            if isinstance(outcome, int):
                timetable.schedule(replace(places.ledger, owner=owner), with_mem0=bool(places.mem0))
                if table is not tables[0]:
                    table.note(key, 0)
            yield owner, outcome
    for name, policy in rounds.items():
        for key in sorted(k for k, o in owners.items() if o.namespace in (name, name + SHARED)):
            if key > policy.after:
                retention.note_progress(store, name, policy, key)
                yield attempt(owners[key])
        retention.note_progress(store, name, policy, "")
