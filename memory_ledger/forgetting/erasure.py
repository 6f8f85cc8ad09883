"""Erasing in one log, which writes anew the pages that held the text and deletes the old ones."""

from collections.abc import Iterable
from functools import partial

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.messages import Message
from memory_ledger.forgetting import marks
from memory_ledger.forgetting.former_store import erase_there_too
from memory_ledger.forgetting.remains import retractions, rewriting, without
from memory_ledger.forgetting.selection import Chooser, Rows, Selection, Target
from memory_ledger.forgetting.selector import select
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.masks import masked
from memory_ledger.log.records import Record, Request, Turn, encode
from memory_ledger.log.state import MemoryState
from memory_ledger.store.accounts import LISTED
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.snapshot import LOST


def erase(ledger: Ledger, choose: Chooser, chosen: Selection | None = None) -> Rows:
    """`chosen` is what `choose` gave a moment ago. Writers may have added to it since."""
    planned = chosen or choose(ledger.state())

    def decide(at: Snapshot) -> tuple[Edit | None, Selection | None]:
        state = ledger.state_at(at)
        fresh = planned if planned.is_of(state) else choose(state)
        if fresh.ids != planned.ids:
            return None, fresh
        if at.head.streams and (planned.ids or at.losses):  # what cannot be read may hold the text
            return without(ledger, at, planned.ids, planned.remainder), None
        # Even this deletes what an interrupted erasure left.
        return Edit(erasing=True) if at.head.streams else None, None

    with marks.marking(ledger.store, _mark(ledger, planned)):
        erase_there_too(ledger, planned)
        fresh = ledger.edit(decide)
    return erase(ledger, choose, fresh) if fresh else planned.rows()


def _mark(ledger: Ledger, selection: Selection) -> list[str]:
    """Marks what one time can stand for, and returns the keys for the rest."""
    owner, entries = ledger.owner, selection.entries
    expired = entries.keys() & selection.hidden_as("expired")
    wide = {
        marks.of_expiry(owner): [entries[each].time for each in expired],
        marks.of_everything(owner): [h.time for h in selection.hidden_as("everything").values()],
    }
    marks.adopt(ledger.store, {key: max(times) for key, times in wide.items() if times})
    keys = [marks.of_id(owner, each) for each in selection.ids - expired]
    return [*keys, marks.of_last_expiry(owner)] if expired else keys


def erase_everything(ledger: Ledger, *, gone_from_mem0: bool) -> Rows:
    with marks.marking(ledger.store, [marks.of_everything(ledger.owner)]):
        if ledger.predecessor:
            _empty(ledger.predecessor, gone_from_mem0)
        return _empty(ledger, gone_from_mem0)


def _empty(ledger: Ledger, gone_from_mem0: bool) -> Rows:
    is_listed = ledger.account.find()

    def decide(at: Snapshot) -> tuple[Edit | None, Rows]:
        try:
            state, is_readable = ledger.state_at(at), True
        except DamagedRecordError:
            state, is_readable = MemoryState(ledger.secrets), False
        if at.losses or not is_readable:
            ledger.warn(Message("forgetting.damaged"))
        owed = [] if gone_from_mem0 else retractions(state, state.deliveries)
        edit = _leaving_only(at, [*_choices(state), *owed])
        rows = select(state, Target(everything=True)).rows()
        return edit if at.head.version or is_listed else None, rows

    return ledger.edit(decide)


def _leaving_only(at: Snapshot, records: list[Record]) -> Edit:
    streams = dict.fromkeys(at.head.streams, ()) | {LOG: [encode(record) for record in records]}
    return Edit(replace={**streams}, notes={LOST: None, LISTED: None}, erasing=True)


def _choices(state: MemoryState) -> list[Request]:
    """A user who has said no must not be remembered again because they were erased."""
    paused = [r for r in state.requests if r.outcome == "paused" and state.is_paused][-1:]
    chats = {r.chat: r for r in state.requests if r.outcome == "off_record"}
    return paused + [chats[chat] for chat in sorted(state.off_the_record)]


def is_spent(state: MemoryState) -> bool:
    """Whether nothing is left but the bookkeeping of what has been erased."""
    has_values = any(v is not None for each in state.revisions for v in each.values.values())
    is_owing = any(delivery.state != "retracted" for delivery in state.deliveries.values())
    holds_something = state.entries or state.hidden_items or state.shared_memories
    return not (holds_something or has_values or is_owing) and len(state.records) > len(
        _choices(state)
    )


def clear_if_spent(ledger: Ledger) -> None:
    """Takes a user of whom nothing is left off the list of users."""
    for each in filter(None, (ledger.predecessor, ledger)):
        each.update(partial(_clearing, each))


def _clearing(ledger: Ledger, at: Snapshot) -> Edit | None:
    state = ledger.state_at(at)
    is_to_clear = is_spent(state) and not at.losses
    return _leaving_only(at, [*_choices(state)]) if is_to_clear else None


def mask_stored(ledger: Ledger, turns: Iterable[Turn], secrets: Secrets) -> None:
    """For messages that were stored before the manager pointed at their secret."""
    if ids := {turn.id for turn in turns if masked(turn, secrets) is not turn}:
        revise = rewriting(lambda record: masked(record, secrets) if record.id in ids else record)
        ledger.update(lambda _: Edit(revise={LOG: revise}, erasing=True))
