"""Requests that destroy nothing, which code carries out unaided: pause, resume and undo."""

from dataclasses import replace
from functools import partial

from memory_ledger.forgetting import erasure
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.forgetting.requests import FORGOT
from memory_ledger.forgetting.selection import Selection
from memory_ledger.language import cues
from memory_ledger.language.requests import FORGETTING, SAYING_NO, is_reply, request_in
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.records import Record, Request
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.proposal import Proposal, names_this_chat
from memory_ledger.profile.quotes import is_quoted

_OUTCOMES = {"pause": "paused", "off_record": "off_record"}


def obey(places: Places, exchange: Exchange, proposal: Proposal) -> Receipt | None:
    """None if the message asks for none of these."""
    ledger, message, pause = places.ledger, exchange.message, proposal.pause
    asked = request_in(message, ("undo_forgetting", "resume", *SAYING_NO))
    if not asked and pause and is_quoted(pause.quote, message):
        asked = "off_record" if names_this_chat(pause) else "pause"
        # It was stored before the manager read it, and may hold what is to be off the record.
        if ids := {turn.id for turn in ledger.state().exchange(exchange.id)}:
            erasure.erase(ledger, partial(Selection.of, ids=ids))
    if asked == "off_record" and not exchange.chat:
        return Receipt("not_changed")
    if asked in SAYING_NO:
        if _forgets_too(message, proposal) and _holds(asked, exchange):
            return Receipt(_OUTCOMES[asked])  # the forgetting stays the latest request
        return note(exchange, _OUTCOMES[asked])
    undoes, resumes = is_reply("undoes", message), is_reply("resumes", message)
    if not (asked or undoes or resumes):
        return None
    earlier = exchange.earlier_attempt(state := ledger.state())
    is_off = state.is_off_in(exchange.chat) or (earlier and earlier.outcome == "resumed")
    if is_off and (asked == "resume" or resumes):
        return note(exchange, "resumed")
    if asked == "undo_forgetting" or (undoes and _follows_forgetting(state, exchange)):
        is_back = (earlier and earlier.outcome == "restored") or _undo(places, state)
        return note(exchange, "restored" if is_back else "nothing_to_restore")
    return note(exchange, "resumed") if asked else None


def is_all(receipt: Receipt, message: str, proposal: Proposal) -> bool:
    """Whether the message that got this receipt from `obey` has no more to merge."""
    return receipt.outcome not in _OUTCOMES.values() or not _forgets_too(message, proposal)


def stop_at_once(exchange: Exchange) -> None:
    """Before any model runs, as the user may press Stop. A later node gives the receipt."""
    asked = request_in(exchange.message, SAYING_NO)
    if asked and not _holds(asked, exchange):
        note(replace(exchange, id=""), _OUTCOMES[asked])


def note(exchange: Exchange, outcome: str, *, withheld: bool = True) -> Receipt:
    def decide(state: MemoryState) -> tuple[list[Record], Receipt]:
        earlier = exchange.earlier_attempt(state)
        is_noted = earlier and (earlier.exchange, earlier.outcome) == (exchange.id, outcome)
        return [] if is_noted else [exchange.request(outcome, withheld=withheld)], Receipt(outcome)

    return exchange.ledger.add(decide)


def _forgets_too(message: str, proposal: Proposal) -> bool:
    """Beside a request to stop, whose "don't remember" is no ground for forgetting."""
    is_proposed = proposal.forget and cues.said("forgetting", message)
    return bool(is_proposed or request_in(message, FORGETTING))


def _holds(asked: str, exchange: Exchange) -> bool:
    state = exchange.ledger.state()
    return state.is_paused if asked == "pause" else exchange.chat in state.off_the_record


def _follows_forgetting(state: MemoryState, exchange: Exchange) -> bool:
    last = exchange.last_request(state)
    if last and last.outcome == "restored":
        return last is exchange.earlier_attempt(state)
    return bool(last and last.outcome in FORGOT and exchange.follows(state, last))


def _undo(places: Places, state: MemoryState) -> bool:
    """The latest forgetting; or if that has been undone, the latest that is still hidden."""
    made: list[Request] = [r for r in state.requests if r.outcome in (*FORGOT, "restored")]
    if made and made[-1].outcome == "restored":
        hiding = {each.exchange for each in state.hidden_by.values()}
        made = [r for r in made if r.outcome in FORGOT and r.exchange in hiding]
    asked_in = {made[-1].exchange, *made[-1].ids} if made else set()
    return bool(asked_in and places.restore(lambda _row, by: by.exchange in asked_in).rows)
