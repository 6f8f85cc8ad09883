"""A merge that stores nothing, for a profile that a flow carries in a variable."""

from dataclasses import asdict, replace
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.forgetting.requests import ForgetRequest
from memory_ledger.language.requests import SAYING_NO, request_in
from memory_ledger.log.records import Revision
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.draft import Situation
from memory_ledger.profile.history import Step, changed_values
from memory_ledger.profile.items import drop_items
from memory_ledger.profile.merge import merge
from memory_ledger.profile.proposal import Proposal
from memory_ledger.profile.quotes import Conversation
from memory_ledger.profile.values import as_text, filled
from memory_ledger.turn.commit import Change, report
from memory_ledger.turn.results import Merged

_STEPS_CARRIED = 10


def merge_in_variable(change: Change, proposal: Proposal, history: Any) -> Merged:
    """`history` goes out with the result, and comes back with the next call."""
    before, steps, exchange = filled(change.current or {}), _read_steps(history), change.exchange
    said = Conversation(exchange.message)
    draft = merge(proposal, Situation(change.schema, before, before, said, steps, change.max_chars))
    state = MemoryState(exchange.secrets)
    state.add(Revision("carried", 0, before, "import"))
    settled = ForgetRequest(state, exchange, proposal, draft).settle()
    selection = settled.selection if settled else None
    after = selection.profile if selection else draft.profile
    if values := changed_values(before, after):
        cause = "forget" if selection and selection.items else draft.cause
        steps.append(Step({name: before.get(name) for name in values}, values, cause))
    carried = steps[-_STEPS_CARRIED:]
    for n, step in enumerate(carried):
        if selection:
            kept = [drop_items(side, selection.remainder)[0] for side in (step.before, step.after)]
            carried[n] = replace(step, before=kept[0], after=kept[1])
    merged = replace(report(draft, after), version=len(steps), manager_problem=proposal.problem)
    merged.history = as_text(list(map(asdict, carried)))
    if settled:  # with nothing stored, no yes can follow a question, and nothing waits to be erased
        is_question = settled.receipt.outcome.startswith("confirm")
        receipt = Receipt("forget_failed") if is_question else replace(settled.receipt, erase_at=0)
        merged.receipt = receipt.text(exchange)
    elif request_in(exchange.message, ("undo_forgetting", *SAYING_NO)):
        merged.receipt = Receipt("not_changed").text(exchange)
    for refusal in draft.refusals:
        exchange.ledger.warn(refusal)
    return merged


def _read_steps(history: Any) -> list[Step]:
    try:
        return [Step(dict(s["before"]), dict(s["after"]), str(s["cause"])) for s in history or ()]
    except (TypeError, KeyError, ValueError):
        raise InputError("history", Message("turn.not_a_history")) from None
