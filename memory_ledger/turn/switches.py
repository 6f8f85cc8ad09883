"""Requests that destroy nothing, which code carries out unaided: pause, resume and undo."""

from memory_ledger.forgetting.executor import Places
from memory_ledger.forgetting.receipt import Receipt
from memory_ledger.language.requests import request_in, undoes
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Record, Request
from memory_ledger.log.state import MemoryState
from memory_ledger.profile.proposal import Op
from memory_ledger.profile.quotes import is_quoted
from memory_ledger.turn.exchange import Exchange
from memory_ledger.turn.forget_requests import FORGOT, THIS_CHAT

_OUTCOMES = {"pause": "paused", "off_record": "off_record", "resume": "resumed"}


def obey(places: Places, exchange: Exchange, pause: Op | None) -> Receipt | None:
    """None if the message asks for none of these. `pause` is the manager's reading of it."""
    asked = request_in(exchange.message)
    if not asked and pause and is_quoted(pause.quote, exchange.message):
        asked = "off_record" if str(pause.value).lower() in THIS_CHAT else "pause"
    if asked == "off_record" and not exchange.chat:
        return Receipt("not_changed")
    if asked in _OUTCOMES:
        return note(places.ledger, exchange, _OUTCOMES[asked])
    is_bare_undo = undoes(exchange.message) and _follows_forgetting(places.ledger.state(), exchange)
    return _undo(places, exchange) if asked == "undo_forgetting" or is_bare_undo else None


def note(ledger: Ledger, exchange: Exchange, outcome: str) -> Receipt:
    def decide(state: MemoryState) -> tuple[list[Record], Receipt]:
        earlier = exchange.earlier_attempt(state)
        is_noted = earlier and (earlier.exchange, earlier.outcome) == (exchange.id, outcome)
        return [] if is_noted else [exchange.request(outcome)], Receipt(outcome)

    return ledger.add(decide)


def _follows_forgetting(state: MemoryState, exchange: Exchange) -> bool:
    last, before = exchange.last_request(state), state.exchange_before(exchange.chat, exchange.id)
    if last and last.outcome == "restored":
        return last is exchange.earlier_attempt(state)
    return bool(last and last.outcome in FORGOT and all(turn.time <= last.time for turn in before))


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
