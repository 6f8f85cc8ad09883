"""Memory that several users write to: a team's, a project's, a customer account's."""

from contextlib import suppress
from dataclasses import replace

from memory_ledger.admin.transfer import follow_predecessor
from memory_ledger.base import limits
from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.language.matching import Phrase
from memory_ledger.log.erasure import erase
from memory_ledger.log.forget import Rows, Target
from memory_ledger.log.ledger import Ledger, state_of
from memory_ledger.log.records import Contribution, Record, derive_id
from memory_ledger.log.remember import Batch
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.values import wording
from memory_ledger.store.journal import Snapshot
from memory_ledger.store.register import Owner

SHARED = "#shared"
"""Ends the namespace of shared memories, so that no user can pose as one by their choice of id."""


def shared_ledger(user: Ledger, name: str) -> Ledger:
    limits.check_size("shared_memory", len(name), limits.ID_CHARS)
    return replace(user, owner=Owner(user.owner.namespace + SHARED, name.strip()))


def contribute(user: Ledger, name: str, batch: Batch) -> tuple[Ledger, Batch]:
    """Where and how to store the batch. The user's own log notes it first, so that no crash leaves
    words that their author's erasure cannot find."""
    shared = shared_ledger(user, name)
    note = Contribution(derive_id("c", shared.owner.user_id), batch.seconds, shared.owner.user_id)

    def decide(state: MemoryState) -> tuple[list[Record], str]:
        is_noted = note.shared_memory in state.shared_memories
        return [] if is_noted else [note], wording(state.profile.get("user_name"))

    own_name = user.add(decide)
    follow_predecessor(shared)
    turns = [replace(t, name=t.name or own_name) if t.role == "user" else t for t in batch.turns]
    return shared, replace(batch, turns=turns, author=user.owner.user_id)


def _noted(snapshot: Snapshot) -> set[str] | None:
    names = state_of(snapshot).shared_memories
    return None if snapshot.losses else names


def erase_contributions(user: Ledger, target: Target, *, dry_run: bool) -> Rows:
    """Erase what the target covers of the user's own entries in shared memories."""
    rows: Rows = []
    phrase = Phrase(target.query, framing=False)
    names = None
    with suppress(DamagedRecordError):
        names = user.look(_noted)
    if names is None:  # some notes may be lost, so look in all of them
        namespace = user.owner.namespace + SHARED
        names = {owner.user_id for owner in user.register.sizes() if owner.namespace == namespace}
    for name in sorted(names):
        shared = shared_ledger(user, name)
        follow_predecessor(shared)
        own = (entry for entry in shared.state().entries if entry.author == user.owner.user_id)
        ids = [e.id for e in own if target.everything or e.id in target.ids or phrase.is_in(e.text)]
        rows += erase(shared, Target(ids=ids), dry_run=dry_run) if ids else []
    return rows
