"""Requests that destroy nothing, which code carries out unaided: pause, resume and undo."""

from dataclasses import replace
from functools import partial

from memory_ledger.forgetting import erasing
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.forgetting.selection import Selection
from memory_ledger.language import cues
from memory_ledger.language.requests import FORGETTING, SAYING_NO, request_in, resumes, undoes
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Record, Request
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.proposal import Proposal
from memory_ledger.profile.quotes import is_quoted
from memory_ledger.turn.exchange import Exchange
from memory_ledger.turn.forget_requests import FORGOT, THIS_CHAT

_OUTCOMES = {"pause": "paused", "off_record": "off_record"}


def obey(places: Places, exchange: Exchange, proposal: Proposal) -> Receipt | None:
    """None if the message asks for none of these."""
    message, pause = exchange.message, proposal.pause
    asked = request_in(message, ("undo_forgetting", "resume", *SAYING_NO))
    if not asked and pause and is_quoted(pause.quote, message):
        asked = "off_record" if str(pause.value).lower() in THIS_CHAT else "pause"
        _erase_own_turn(places.ledger, exchange)
    if asked == "off_record" and not exchange.chat:
        return Receipt("not_changed")
    if asked in SAYING_NO:
        if forgets_too(message, proposal) and _holds(asked, places.ledger.state(), exchange):
            return Receipt(_OUTCOMES[asked])  # the forgetting stays the latest request
        return note(places.ledger, exchange, _OUTCOMES[asked])
    if not (asked or undoes(message) or resumes(message)):
        return None
    state = places.ledger.state()
    earlier = exchange.earlier_attempt(state)
    is_off = state.is_off_in(exchange.chat) or (earlier and earlier.outcome == "resumed")
    if is_off and (asked == "resume" or resumes(message)):
        return note(places.ledger, exchange, "resumed")
    if asked == "undo_forgetting" or (undoes(message) and _follows_forgetting(state, exchange)):
        return _undo(places, exchange)
    return note(places.ledger, exchange, "resumed") if asked else None


def forgets_too(message: str, proposal: Proposal) -> bool:
    """Beside a request to stop, whose "don't remember" is no ground for forgetting."""
    is_proposed = proposal.forget and cues.said("forgetting", message)
    return bool(is_proposed or request_in(message, FORGETTING))


def stop_at_once(ledger: Ledger, exchange: Exchange) -> None:
    """Before any model runs, as the user may press Stop. A later node gives the receipt."""
    asked = request_in(exchange.message, SAYING_NO)
    if asked and not _holds(asked, ledger.state(), exchange):
        note(ledger, replace(exchange, id=""), _OUTCOMES[asked])


def _holds(asked: str, state: MemoryState, exchange: Exchange) -> bool:
    return state.is_paused if asked == "pause" else exchange.chat in state.off_the_record


def _erase_own_turn(ledger: Ledger, exchange: Exchange) -> None:
    """It was stored before the manager read it, and may hold what is to be off the record."""
    state = ledger.state()
    if ids := {turn.id for turn in state.exchange(exchange.id)}:
        erasing.erase(ledger, partial(Selection.of, ids=ids), Selection.of(state, ids))


def note(ledger: Ledger, exchange: Exchange, outcome: str, *, withheld: bool = True) -> Receipt:
    def decide(state: MemoryState) -> tuple[list[Record], Receipt]:
        earlier = exchange.earlier_attempt(state)
        is_noted = earlier and (earlier.exchange, earlier.outcome) == (exchange.id, outcome)
        return [] if is_noted else [exchange.request(outcome, withheld=withheld)], Receipt(outcome)

    return ledger.add(decide)


def _follows_forgetting(state: MemoryState, exchange: Exchange) -> bool:
    last = exchange.last_request(state)
    if last and last.outcome == "restored":
        return last is exchange.earlier_attempt(state)
    return bool(last and last.outcome in FORGOT and exchange.follows(state, last))


def _undo(places: Places, exchange: Exchange) -> Receipt:
    state = places.ledger.state()
    if (earlier := exchange.earlier_attempt(state)) and earlier.outcome == "restored":
        return note(places.ledger, exchange, "restored")
    if not (request := _last_to_undo(state)):
        return note(places.ledger, exchange, "nothing_to_restore")
    asked_in = {request.exchange, *request.ids}
    back = places.restore(lambda _row, hiding: hiding.exchange in asked_in)
    for each in asked_in:
        exchange.screen.forgotten.pop(each, None)
    return note(places.ledger, exchange, "restored" if back.rows else "nothing_to_restore")


def _last_to_undo(state: MemoryState) -> Request | None:
    """The latest forgetting; or if that has been undone, the latest that is still hidden."""
    forgot = [request for request in state.requests if request.outcome in FORGOT]
    hiding = {each.exchange for each in state.hidden_by.values()}
    is_undone = bool(forgot) and any(
        request.outcome == "restored"
        for request in state.requests[state.requests.index(forgot[-1]) :]
    )
    candidates = (
        [request for request in forgot if request.exchange in hiding] if is_undone else forgot
    )
    return candidates[-1] if candidates else None
