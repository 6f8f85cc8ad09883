"""Stores the user's message before any model runs, since the WebApp's Stop ends a run at once.

It takes the place of the branch of the chat that Regenerate or Edit has taken off screen.
"""

from memory_ledger.forgetting.hiding import hiding_records
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.selection import Selection
from memory_ledger.forgetting.switches import stop_at_once
from memory_ledger.language.requests import is_reply, may_ask_to_forget, request_in
from memory_ledger.log.exchange import Exchange
from memory_ledger.log.origins import Origin, origins
from memory_ledger.log.records import Hiding, Record, Supersession, Turn, item_ids, new_id
from memory_ledger.log.state import MemoryState
from memory_ledger.log.versions import reverted
from memory_ledger.profile.history import steps_of

_BURST_SECONDS = 2


def open_turn(places: Places, exchange: Exchange) -> None:
    stop_at_once(exchange)
    message, terms = exchange.message, Hiding("", exchange.seconds, cause="replaced")
    # A request may name the very thing, so one that might be waits for the manager.
    is_plain = not (
        may_ask_to_forget(message) or request_in(message) or is_reply("undoes", message)
    )

    def decide(state: MemoryState) -> tuple[list[Record], set[str]]:
        if state.exchange(exchange.id):
            return [], set()
        branch = _branch(state, exchange)
        records = _replacing(state, branch, terms) if branch else []
        if is_plain and message.strip() and not exchange.is_unrecorded(state):
            records.append(exchange.early_turn())
        return records, {turn.exchange for turn in branch if state.shared_memories}

    if replaced := places.ledger.add(decide):
        places.hide_notes_from(replaced, terms)


def _branch(state: MemoryState, exchange: Exchange) -> list[Turn]:
    later = (turn for turn in state.chat(exchange.chat) if 0 < exchange.place <= turn.place)
    branch = [turn for turn in later if turn.id not in state.hidden]
    return [] if branch and _is_in_burst(state, exchange) else branch


def _is_in_burst(state: MemoryState, exchange: Exchange) -> bool:
    """Dify orders a chat by the second, so it may count an API user's quick messages as 1, 2, 4, 4.

    They may also overtake each other. Either way a place is left empty, as Edit leaves none.
    """
    chat, place = exchange.chat, exchange.place
    said = [t for t in state.chat(chat) if t.role == "user" and not state.is_replaced(t.exchange)]
    before = [turn for turn in said if turn.place < place]
    if not (rival := next((turn for turn in reversed(said) if turn.place == place), None)):
        return all(state.is_unanswered(turn) for turn in said if turn.place > place)
    withheld = {r.exchange for r in state.requests if r.chat == chat and r.withheld}
    has_gap = len(withheld | {turn.exchange for turn in before}) < place - 1
    beside = [turn.time for turn in before[-1:]]
    beside += [exchange.seconds] if state.is_unanswered(rival) else []
    is_quick = any(abs(rival.time - time) <= _BURST_SECONDS for time in beside)
    return has_gap and is_quick and rival.text != exchange.message


def _replacing(state: MemoryState, branch: list[Turn], terms: Hiding) -> list[Record]:
    """Hides the turns and what was drawn from them alone, and brings back what they outdated."""
    turns, exchanges = {turn.id for turn in branch}, {turn.exchange for turn in branch}
    facts = {fact.id for fact in state.facts_from(branch) if turns.issuperset(fact.sources)}
    facts |= {note.id for note in state.notes_from(branch)}
    profile = state.profile
    for step in reversed(steps_of(state.revisions)):
        if step.exchange in exchanges and step.cause in ("merge", "undo"):
            profile = reverted(state, profile, step)[0]
    items = item_ids(state.profile) - item_ids(profile)
    # One that the branch only brought back is an earlier value again, and a further Edit may need it.
    items -= {o.id for o in origins(state) if o.id in items and _stands(state, o, exchanges)}
    selection = Selection.of(state, turns | facts | items)
    selection.profile = profile
    records = hiding_records(state, selection, terms)
    if outdated := [i for i, by in state.superseded.items() if by.exchange in exchanges]:
        records.append(Supersession(new_id(), terms.time, outdated, restore=True))
    return records


def _stands(state: MemoryState, origin: Origin, replaced: set[str]) -> bool:
    """Whether what gave the item stays in memory."""
    cause, exchange = origin.revision.cause, origin.revision.exchange
    is_hidden = any(turn.id in state.hidden for turn in state.exchange(exchange))
    return cause not in ("replace", "restore") and not (exchange in replaced or is_hidden)
