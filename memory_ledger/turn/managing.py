"""A manager's part in a turn: asking it, reading its reply, and committing what code accepts."""

from dataclasses import replace
from datetime import UTC

from memory_ledger.base import limits
from memory_ledger.base.clock import local_time
from memory_ledger.base.errors import ServiceError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.base.models import LanguageModel
from memory_ledger.base.replies import find_json
from memory_ledger.forgetting.erasing import mask_stored, up_to_date
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.language.requests import request_in
from memory_ledger.language.secrets.labels import opens_a_lock
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.masking import masked, masked_value
from memory_ledger.log.records import Backlog, Record, Turn, new_id
from memory_ledger.log.state import MemoryState
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.profile.proposal import Proposal, read_proposal
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import as_text
from memory_ledger.search.recall import Search, recall
from memory_ledger.turn import backlog, forget_requests, manager_prompt, showing, switches
from memory_ledger.turn.change import Change, MergeResult
from memory_ledger.turn.exchange import Exchange
from memory_ledger.turn.merging import merged
from memory_ledger.turn.prompts import FAILED as FAILED

_HAS_FAILED = Message("turn.manager_failed")
NO_MANAGER = Proposal(problem=Message("turn.no_manager"))
_SHORTEST_SECRET = 4


def ask(ledger: Ledger, exchange: Exchange, manager: LanguageModel, schema: ProfileSchema) -> str:
    """As the chatbot's flow does."""
    found = recall(
        ledger, Search(exchange.message, exchange.now, chat=exchange.chat, turn_id=exchange.id)
    )
    if not manager_prompt.is_needed(found.state, exchange):
        return "NONE"
    try:
        prompt = manager_prompt.manager_prompt(*manager_prompt.texts(found, exchange, schema))
        return manager.complete(prompt).text[: limits.PROPOSAL_CHARS]
    except ServiceError as error:
        ledger.warn(Message("turn.manager_error", cause=error))
        return FAILED


def read_reply(reply: str, exchange: Exchange, schema: ProfileSchema) -> tuple[Exchange, Proposal]:
    """Both without the secrets that the reply points at, or repeats."""
    if reply.strip() == FAILED:
        return exchange, Proposal(problem=_HAS_FAILED)
    proposal = read_proposal(reply, schema.top_names)
    pointed = [s for s in proposal.secrets if len(s) >= _SHORTEST_SECRET and s in exchange.message]
    pointed = [each for each in pointed if not opens_a_lock(each, exchange.message)]
    exchange, value = exchange.hiding_secrets(*pointed), find_json(reply)
    if (safe := masked_value(value, exchange.secrets)) != value:
        proposal = replace(read_proposal(as_text(safe), schema.top_names), secrets=pointed)
    return exchange, proposal


def settle(places: Places, change: Change, mem0: Mem0Sync | None) -> MergeResult:
    """A request about memory gets a receipt even if the store fails."""
    try:
        up_to_date(places.ledger)
        if mem0:
            mem0.restore_profile()
        result = _commit(places, replace(change, for_mem0=bool(mem0)))
    except StorageError as error:
        if not (change.is_whole_turn and (asked := request_in(change.exchange.message))):
            raise
        # The answer may say that it is done, so silence would be a lie.
        receipt = Receipt("cannot_forget" if asked.startswith("forget") else "not_changed")
        result = MergeResult(
            "failed", {}, reason=error.message, refusals=[error.message], receipt=receipt
        )
    for refusal in result.refusals:
        if refusal != NO_MANAGER.problem:
            places.ledger.warn(refusal)
    if change.own_page and change.is_whole_turn:
        asked_for = (places.ledger, change.exchange, change.proposal, change.own_page)
        shown = showing.offer(*asked_for, is_alone=not result.receipt)
        result.receipt = _followed_by(result.receipt, shown)
    return result


def _commit(places: Places, change: Change) -> MergeResult:
    ledger, exchange = places.ledger, change.exchange
    receipt = switches.obey(places, exchange, change.proposal) if change.is_whole_turn else None
    has_stopped = receipt and receipt.outcome in ("paused", "off_record")
    if receipt and not (has_stopped and switches.forgets_too(exchange.message, change.proposal)):
        state = ledger.state()
        reason = Message("turn.about_memory")
        return MergeResult(
            "unchanged", state.profile, [], reason, [], len(state.revisions), receipt=receipt
        )
    if change.proposal.secrets:
        _mask_early_turn(ledger, exchange)
    catches_up = change.proposal is not NO_MANAGER and change.is_whole_turn

    def decide(state: MemoryState) -> tuple[list[Record], MergeResult | tuple[Change, MergeResult]]:
        waiting = backlog.pending(state, exchange.id) if catches_up else []
        waiting = [] if exchange.is_unrecorded(state) else waiting
        if waiting and not change.proposal.problem:
            own, rest = backlog.split(change.proposal, waiting[0].text, exchange.message)
            records, result = merged(state, _for_earlier(change, waiting[0], own))
            done = Backlog(new_id(), exchange.seconds, [waiting[0].exchange], done=True)
            return [*records, done], (replace(change, proposal=rest), result)
        records, result = merged(state, change)
        is_stored = any(t.role == "user" for t in (*state.exchange(exchange.id), *change.turns))
        if change.proposal.problem and catches_up and is_stored and not result.settlement:
            ids = [exchange.id, *(turn.exchange for turn in waiting)]
            records += (
                [] if exchange.is_unrecorded(state) else [Backlog(new_id(), exchange.seconds, ids)]
            )
        return records, result

    earlier: list[MergeResult] = []
    while isinstance(result := ledger.add(decide), tuple):
        change, caught_up = result
        earlier.append(caught_up)
    for each in earlier:
        result.stored.new += each.stored.new
        result.stored.owed += each.stored.owed
        result.refusals += each.refusals
        result.changes[:0] = each.changes
        result.status = "updated" if each.changes else result.status
        result.reason = Message("turn.and_earlier", reason=result.reason, earlier=each.reason)
    if result.settlement:
        result.receipt = forget_requests.follow_through(places, exchange, result.settlement)
    result.receipt = _followed_by(result.receipt, receipt)
    return result


def _followed_by(first: Receipt | None, last: Receipt | None) -> Receipt | None:
    return replace(first, then=_followed_by(first.then, last)) if first else last


def _for_earlier(change: Change, turn: Turn, proposal: Proposal) -> Change:
    said_at = local_time(turn.time, change.exchange.now.tzinfo or UTC)
    exchange = Exchange(
        turn.text, said_at, turn.chat, turn.exchange, secrets=change.exchange.secrets
    )
    return replace(change, exchange=exchange, proposal=proposal, turns=(), is_whole_turn=False)


def _mask_early_turn(ledger: Ledger, exchange: Exchange) -> None:
    stored = ledger.state().exchange(exchange.id)
    if ids := [turn.id for turn in stored if masked(turn, exchange.secrets) is not turn]:
        mask_stored(ledger, ids, exchange.secrets)
