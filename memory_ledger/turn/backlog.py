"""The messages that the manager has yet to handle, as the user pressed Stop or the manager failed."""

from dataclasses import replace

from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.proposal import Proposal
from memory_ledger.profile.quotes import is_quoted
from memory_ledger.profile.values import wording

_ENTRIES_LOOKED_AT = 60
_MOST = 3
_ATTEMPTS = 3  # a message that the provider refuses must not fail every later turn


def pending(state: MemoryState, turn_id: str) -> list[Turn]:
    """The oldest first. A flow stores the answer after the merge, so an answered one is done."""
    revised = {revision.exchange for revision in state.revisions[-_ENTRIES_LOOKED_AT:]}

    def waits(turn: Turn) -> bool:
        failures = state.manager_failures[turn.exchange]
        is_done = (
            turn.exchange in state.caught_up or turn.exchange in revised or state.facts_from([turn])
        )
        is_due = 0 < failures < _ATTEMPTS or (not failures and state.is_unanswered(turn))
        return is_due and not is_done and turn.id not in state.hidden

    latest = (e for e in state.entries[-_ENTRIES_LOOKED_AT:] if isinstance(e, Turn))
    return [t for t in latest if t.role == "user" and t.exchange != turn_id and waits(t)][-_MOST:]


def split(proposal: Proposal, earlier: str, message: str) -> tuple[Proposal, Proposal]:
    """The changes that quote the earlier message alone, and the rest."""

    def parts[T](changes: list[T]) -> tuple[list[T], list[T]]:
        quotes = [
            wording(c.get("quote")) if isinstance(c, dict) else getattr(c, "quote", "")
            for c in changes
        ]
        is_earlier = [
            is_quoted(quote, earlier) and not is_quoted(quote, message) for quote in quotes
        ]
        pairs = list(zip(changes, is_earlier, strict=True))
        return [c for c, taken in pairs if taken], [c for c, taken in pairs if not taken]

    ops, facts, ended = parts(proposal.ops), parts(proposal.facts), parts(proposal.ended)
    rest = replace(proposal, ops=ops[1], facts=facts[1], ended=ended[1])
    return Proposal(ops=ops[0], facts=facts[0], ended=ended[0]), rest
