"""What is left of a log's records, and of its vectors, without the things that are erased."""

from collections.abc import Callable, Collection
from dataclasses import replace

from memory_ledger.language.secrets import Secrets
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.masks import masked
from memory_ledger.log.records import (
    Delivery,
    Fact,
    Hiding,
    Record,
    Request,
    Revision,
    Supersession,
    Turn,
    decode,
    encode,
    new_delivery,
)
from memory_ledger.log.state import MemoryState
from memory_ledger.log.vectors import keeping_vectors_of
from memory_ledger.profile.items import Remainder, drop_items
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot


def scrubbed(
    stored: Record, gone: Collection[str], remainder: Remainder, secrets: Secrets
) -> Record | None:
    def kept(ids: list[str]) -> list[str]:
        return [each for each in ids if each not in gone]

    match stored:
        case Turn() | Fact() if stored.id in gone:
            return None
        case Fact():
            return replace(stored, sources=kept(stored.sources))
        case Revision():
            shown = masked(stored, secrets).values  # items are known by what is shown of them
            values = dict.fromkeys(shown) | drop_items(shown, remainder)[0]
            return stored if values == shown else replace(stored, values=values)
        case Hiding():
            items = {key: item for key, item in stored.items.items() if key not in gone}
            left = replace(stored, ids=kept(stored.ids), earlier=kept(stored.earlier), items=items)
            return left if left.ids or left.earlier or items or left.seats else None
        case Supersession() if stored.successor in gone:
            return scrubbed(replace(stored, successor=""), gone, remainder, secrets)
        case Supersession() | Delivery():
            return replace(stored, ids=ids) if (ids := kept(stored.ids)) else None
        case Request():
            return replace(stored, ids=kept(stored.ids))
    return stored


def without(ledger: Ledger, at: Snapshot, gone: Collection[str], remainder: Remainder) -> Edit:
    """Takes out the entries, their vectors and profile items, and owes Mem0 their deletion."""
    state = ledger.state_at(at)
    revise = rewriting(lambda record: scrubbed(record, gone, remainder, ledger.secrets))
    vectors = keeping_vectors_of(at, (e for e in state.entries if e.id not in gone))
    owed = [encode(record) for record in retractions(state, gone)]
    return Edit({LOG: owed}, revise={LOG: revise, **vectors}, erasing=True)


def rewriting(change: Callable[[Record], Record | None]) -> Callable[[bytes], bytes]:
    def revised(content: bytes) -> bytes:
        records = decode(content)
        kept = [left for record in records if (left := change(record))]
        return content if kept == records else b"".join(map(encode, kept))

    return revised


def retractions(state: MemoryState, gone: Collection[str]) -> list[Record]:
    groups: dict[tuple[str, int], list[str]] = {}
    for entry_id in gone:
        if delivery := state.deliveries.get(entry_id):
            time = delivery.time if delivery.event else state.records[-1].time
            groups.setdefault((delivery.event, time), []).append(entry_id)
    return [new_delivery(ids, "retract", time, event) for (event, time), ids in groups.items()]
