"""A merge that stores nothing, for a profile that a flow carries in a variable."""

from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import Any

from memory_ledger.api.results import Merged
from memory_ledger.base.errors import InputError
from memory_ledger.log.merging import MergeRequest, MergeResult, receipt_for, result_of
from memory_ledger.log.reach import Reach
from memory_ledger.log.records import Revision
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.editing import drop_items
from memory_ledger.profile.history import Step, changed_values
from memory_ledger.profile.merge import merge
from memory_ledger.profile.proposal import read_proposal
from memory_ledger.profile.quotes import Conversation
from memory_ledger.profile.schema import schema_from
from memory_ledger.profile.situation import Situation
from memory_ledger.profile.values import Profile, filled

_STEPS_CARRIED = 10


def merge_carried(
    proposal: str,
    current: Profile | None,
    history: Any,
    warn: Callable[[str], None],
    *,
    user_message: str,
    schema: Any,
    max_profile_chars: int,
) -> Merged:
    """`history` goes out with the result, and comes back with the next call."""
    fields, now = schema_from(schema), datetime.now(UTC)
    read = read_proposal(proposal, fields.top_names)
    request = MergeRequest(read, fields, current, user_message, max_profile_chars, now)
    result = _merge(request, history)
    for refusal in result.refusals:
        warn(refusal)
    return Merged.of(result, request)


def _merge(request: MergeRequest, history: Any) -> MergeResult:
    before, steps = filled(request.current or {}), _read_steps(history)
    conversation = Conversation(request.user_message)
    situation = Situation(request.schema, before, before, conversation, steps, request.max_chars)
    outcome = merge(request.proposal, situation)
    state = MemoryState()
    state.add(Revision("carried", 0, before, "import"))
    reach = Reach(state, outcome.forget, request.schema, outcome.profile)
    selection = reach.selection(outcome.profile, ())
    if values := changed_values(before, selection.profile):
        cause = "forget" if selection.items else outcome.cause
        steps.append(Step({name: before.get(name) for name in values}, values, cause))
    result = result_of(before, selection.profile, outcome, [])
    result.receipt = receipt_for(outcome, reach.subjects() if reach.current_items() else [])
    for step in steps[-_STEPS_CARRIED:]:
        kept = [drop_items(side, selection.remainder)[0] for side in (step.before, step.after)]
        result.history.append(asdict(replace(step, before=kept[0], after=kept[1])))
    result.version = len(steps)
    return result


def _read_steps(history: Any) -> list[Step]:
    try:
        return [Step(dict(s["before"]), dict(s["after"]), str(s["cause"])) for s in history or ()]
    except (TypeError, KeyError, ValueError):
        raise InputError(
            "history", "is not what this tool returned. Pass its `history` output, or nothing."
        ) from None
