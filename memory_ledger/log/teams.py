"""Memory that several users write to: a team's, a project's, a customer account's."""

from contextlib import suppress
from dataclasses import replace

from memory_ledger.base import limits
from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.log.admission import Batch
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Contribution, Record, derive_id
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.values import as_words
from memory_ledger.store.register import Owner

SHARED = "#shared"
"""Ends the namespace of shared memories, so that no user can pose as one by their choice of id."""


def shared_ledger(user: Ledger, name: str) -> Ledger:
    limits.check_size("shared_memory", len(name), limits.ID_CHARS)
    return replace(user, owner=Owner(user.owner.namespace + SHARED, name.strip()))


def contribution(user: Ledger, shared: Ledger, batch: Batch) -> Batch:
    """The batch as the shared memory stores it. The user's own log notes it first, so that no
    crash leaves words that their author's erasure cannot find."""
    note = Contribution(derive_id("c", shared.owner.user_id), batch.seconds, shared.owner.user_id)

    def decide(state: MemoryState) -> tuple[list[Record], str]:
        is_noted = note.shared_memory in state.shared_memories
        return [] if is_noted else [note], as_words(state.profile.get("user_name"))

    own_name = user.add(decide)
    turns = [replace(t, name=t.name or own_name) if t.role == "user" else t for t in batch.turns]
    return replace(batch, turns=turns, author=user.owner.user_id, for_mem0="")


def written_to(user: Ledger) -> list[Ledger]:
    """The shared memories that may hold the user's words."""
    names = None
    with suppress(DamagedRecordError):
        state, losses = user.look(lambda at: (user.state_at(at), at.losses))
        names = None if losses else state.shared_memories
    if names is None:  # some notes may be lost, so any of them may
        namespace = user.owner.namespace + SHARED
        names = {owner.user_id for owner in user.register.sizes() if owner.namespace == namespace}
    return [shared_ledger(user, name) for name in sorted(names)]
