"""Writes a backup, one user at a time, while the chats go on."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import batched

from memory_ledger.admin.backups import lines
from memory_ledger.admin.census import Census, labels_in
from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.pacing import paced
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.marks import all_marks
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Fact, Record, Turn, encode
from memory_ledger.mem0.mirror import NOTE
from memory_ledger.store.stores import Store

# Before compression. Even a piece that does not compress then fits Dify Cloud's requests.
_PIECE_BYTES = 1_500_000
_MARKS_A_LINE = 10_000


@dataclass
class Backup:
    """How far a backup has come. It is all that is needed to continue it, in any process."""

    users: int = 0
    remaining: int = 0
    damaged: list[tuple[str, str]] = field(default_factory=list)
    """Namespace and id of those who could not be read whole."""
    is_finished: bool = False
    last_key: str = ""
    checksum: str = ""


def continue_backup(store: Store, backup: Backup, secrets: Secrets) -> Iterator[bytes]:
    """Yields the file's next bytes. After each yield, `backup` says where to go on from."""

    def written(*batch: lines.Line) -> bytes:
        content = bytearray()
        for line in batch:
            text, backup.checksum = lines.written(line, backup.checksum)
            content += text
        return bytes(content)

    everyone = Census(store, secrets).users
    owners = {key: owner for owner in everyone if (key := owner.key) > backup.last_key}
    backup.remaining = len(owners)
    if not backup.checksum:
        marks = batched(all_marks(store).items(), _MARKS_A_LINE)
        erasures = (lines.Erasures(marks=dict(some)) for some in marks)
        yield written(lines.Opening(time=int(time.time()), labels=labels_in(store)), *erasures)
    for key in sorted(owners):
        owner = owners[key]
        pieces, is_whole = _pieces(Ledger(store, owner, secrets=secrets))
        gap = lines.Gap(namespace=owner.namespace, user_id=owner.user_id, pieces=len(pieces))
        backup.users += bool(pieces)
        backup.damaged += [] if is_whole else [(owner.namespace, owner.user_id)]
        backup.last_key, backup.remaining = key, backup.remaining - 1
        yield written(*pieces) if is_whole else written(*pieces, gap)
    backup.is_finished = True
    yield written(lines.Closing())


def _pieces(ledger: Ledger) -> tuple[list[lines.Piece], bool]:
    """All that is readable of a user, and whether that is all."""
    read_at = time.time()
    try:
        up_to_date(ledger)
        records, notes, losses = ledger.look(
            lambda at: (list(ledger.state_at(at).records), at.head.notes, at.losses)
        )
    except DamagedRecordError:
        return [], False
    pieces = [
        lines.Piece(
            namespace=ledger.owner.namespace,
            user_id=ledger.owner.user_id,
            number=number,
            read_at=read_at,
            profile_in_mem0=NOTE in notes,
            records=lines.packed(some),
        )
        for number, some in enumerate(_portions(records))
    ]
    return pieces, not losses


def _portions(records: list[Record]) -> Iterator[list[bytes]]:
    """Of several, the first has all but the turns and facts. So the profile is restored in one
    commit, and what is hidden is hidden before its text arrives."""
    sizes = [len(encode(record)) for record in paced(records)]
    if sum(sizes) <= _PIECE_BYTES:
        yield from [list(map(encode, records))] if records else ()
        return
    portion, room = [encode(r) for r in records if not isinstance(r, Turn | Fact)], 0
    for record, size in zip(paced(records), sizes, strict=True):
        if isinstance(record, Turn | Fact):
            if size > room:
                yield portion
                portion, room = [], _PIECE_BYTES
            portion.append(encode(record))
            room -= size
    yield portion
