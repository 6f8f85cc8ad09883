"""Reads a backup into a store. It only adds, so newer memory stays and a repeat changes nothing."""

import time
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from memory_ledger.admin.backups import lines
from memory_ledger.admin.census import labels_in, set_labels
from memory_ledger.base.errors import DamagedRecordError, InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.forgetting import erasure, marks, timetable
from memory_ledger.forgetting.former_store import up_to_date
from memory_ledger.forgetting.remains import scrubbed
from memory_ledger.forgetting.selection import Selection
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.copies import missing_records
from memory_ledger.log.ledger import Appending, Ledger
from memory_ledger.log.masks import masked
from memory_ledger.log.records import (
    Delivery,
    Fact,
    Hiding,
    Record,
    Revision,
    Turn,
    encode,
    item_ids,
    without_items,
)
from memory_ledger.mem0.mirror import NOTE
from memory_ledger.store.accounts import reading_of
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.register import Owner
from memory_ledger.store.stores import Store

OUTCOMES = ("new", "completed", "unchanged", "erased", "damaged", "missing")
"""What becomes of a user. The last three are left out, or restored in part: all of theirs
was erased after the backup, they are damaged in the store, or they were when the backup was made."""

_NAMED = 100
_NEVER_EXPIRED = 2**62  # for what is marked only by its id
_BYTES_BESIDE_RECORDS = 400  # of a new user: their head, and their line in the register
_FILLS_AT_MOST = 0.99
_BEYOND_THE_BOOKS = 1.05


@dataclass
class Restoration:
    """What a restore has done, or would do. It is all that is needed to continue it."""

    made_at: int = 0
    """0 for an export."""
    users: dict[str, int] = field(default_factory=lambda: dict.fromkeys(OUTCOMES, 0))
    left_out: list[tuple[str, str, str]] = field(default_factory=list)
    """Namespace, id and outcome, of the first hundred."""
    erased_at: dict[str, float] = field(default_factory=dict)
    """By namespace, when the user who is to be brought back was erased; 0 where they were not."""
    records: int = 0
    bytes: int = 0
    """About how much storage those take."""
    may_undo_erasures: bool = False
    """The store's record of erasures is damaged."""
    is_finished: bool = False
    lines: int = 0
    checksum: str = ""
    last_outcome: str = ""

    @property
    def brought_back(self) -> list[str]:
        """The namespaces in which that user is."""
        return [namespace for namespace, at in self.erased_at.items() if at]

    def count(self, owner: Owner, outcome: str, *, continued: bool = False) -> None:
        if continued and outcome in ("unchanged", self.last_outcome):
            return
        if continued and self.last_outcome == "new" and outcome == "completed":
            return
        if continued:
            self.users[self.last_outcome] -= 1
        self.users[outcome] += 1
        self.last_outcome = outcome
        if outcome in OUTCOMES[3:] and len(self.left_out) < _NAMED:
            self.left_out.append((owner.namespace, owner.user_id, outcome))


@dataclass
class Restorer:
    store: Store
    report: Restoration
    dry_run: bool
    secrets: Secrets
    bring_back: str = ""
    """The id of one user who is to be restored although they were erased."""

    def take(self, texts: Iterable[bytes]) -> None:
        """The file's next lines."""
        for text in filter(bytes.strip, texts):
            line, records = self._read(text)
            match line:
                case lines.Opening():
                    self.report.made_at, own = line.time, labels_in(self.store)
                    lacking = {name: each for name, each in line.labels.items() if name not in own}
                    set_labels(self.store, {} if self.dry_run else lacking)
                case lines.Erasures() if not self.dry_run:
                    marks.adopt(self.store, line.marks)
                case lines.Piece():
                    owner = Owner(line.namespace.strip(), line.user_id.strip())
                    outcome = self._restore(owner, line, records)
                    self.report.count(owner, outcome, continued=line.number > 0)
                    self.report.is_finished = line.is_export
                case lines.Gap():
                    owner = Owner(line.namespace, line.user_id)
                    self.report.count(owner, "missing", continued=line.pieces > 0)
                case lines.Closing():
                    self.report.is_finished = True

    def conclude(self) -> None:
        """Call it after the last line."""
        if not self.report.is_finished:
            raise InputError("file", Message("admin.cut_short"))
        if self.bring_back and not self.report.erased_at:
            raise InputError("file", Message("admin.not_in_backup", user=self.bring_back))
        self.report.may_undo_erasures = marks.are_damaged(self.store)
        if self.dry_run and self.store.quota and self.report.bytes:
            room = max(_FILLS_AT_MOST * self.store.quota.limit - reading_of(self.store).total, 0)
            if self.report.bytes > room:
                sizes = {"needed": self.report.bytes / 2**20, "room": room / 2**20}
                raise InputError("file", Message("admin.no_room", **sizes))

    def _read(self, text: bytes) -> tuple[lines.Line, list[Record]]:
        report = self.report
        report.lines += 1
        if not report.checksum and lines.FORMAT.encode() not in text:
            raise InputError("file", Message("admin.not_a_backup"))
        try:
            line, report.checksum = lines.read(lines.parsed(text), report.checksum)
            return line, line.read("file") if isinstance(line, lines.Piece) else []
        except (ValueError, RecursionError, zlib.error):
            raise InputError("file", Message("admin.changed_at", line=report.lines)) from None

    def _restore(self, owner: Owner, piece: lines.Piece, records: list[Record]) -> str:
        if not (owner.namespace and owner.user_id):
            raise InputError("file", Message("admin.nameless_export"))
        ledger = Ledger(_without_margins(self.store), owner, secrets=self.secrets)
        records = [masked(record, self.secrets) for record in paced(records)]
        times, now = _times(records), time.time()
        read_at = piece.read_at or max([1, *(r.time for r in records if r.time <= now)])
        lifted = (
            self._lift_erasure(owner, read_at, records) if owner.user_id == self.bring_back else {}
        )

        def erased() -> set[str] | None:
            """None for all of it. Asked afresh, since users go on erasing during a restore."""
            marked = marks.Marks.read(self.store, owner)
            if lifted and self.dry_run:
                marked = marks.Marks(owner, [marks.all_marks(self.store) | lifted])
            return None if marked.wiped_at() >= read_at else marked.erased_since(read_at, times)

        if (gone := erased()) is None:
            return "erased"
        kept = (scrubbed(record, gone, without_items(gone), self.secrets) for record in records)
        records = [record for record in kept if record] if gone else records

        def decide(snapshot: Snapshot) -> tuple[Edit | None, tuple[str, list[Record]]]:
            state = ledger.state_at(snapshot)
            if snapshot.losses:
                return None, ("damaged", [])
            # What the store itself knows of Mem0 is newer.
            knows_mem0 = state.deliveries or lifted
            offered = [r for r in records if not (knows_mem0 and isinstance(r, Delivery))]
            if lifted:  # an erasure by chat leaves the profile's versions in place, but empty
                emptied = {revision.id for revision in state.revisions}
                offered = [replace(r, id=f"{r.id}+") if r.id in emptied else r for r in offered]
            if not (lacking := missing_records(state, offered, int(time.time()))):
                return None, ("unchanged", [])
            edit = Appending(append={LOG: list(map(encode, paced(lacking)))}, records=lacking)
            if piece.profile_in_mem0 and NOTE not in snapshot.head.notes:
                edit.notes = {NOTE: ""}  # so that an erasure still reaches that copy
            return edit, ("completed" if state.records else "new", lacking)

        try:
            up_to_date(ledger)
            outcome, added = ledger.look(decide)[1] if self.dry_run else ledger.edit(decide)
        except DamagedRecordError:
            return "damaged"
        if not added:
            return outcome
        self.report.records += len(added)
        self.report.bytes += len(zlib.compress(b"".join(map(encode, added))))
        if outcome == "new" and not piece.number:
            self.report.bytes += _BYTES_BESIDE_RECORDS
        if self.dry_run:
            return outcome
        # An erasure marks first. So either it is marked by now, or it will find what was added.
        if (since := erased()) != gone:
            ids = _times(added).keys() if since is None else since - gone
            choose = partial(Selection.of, ids=ids)
            erasure.erase(ledger, choose, choose(ledger.state()))
        if since != gone or ledger.state().erase_at:
            timetable.schedule(ledger)
        return "erased" if since is None else outcome

    def _lift_erasure(self, owner: Owner, read_at: float, held: list[Record]) -> dict[str, float]:
        """Takes back the marks of a whole user's erasure, and returns them as they now are.

        What the user had erased before it stays marked. So does any life that they had before these
        records began.
        """
        marked = marks.Marks.read(self.store, owner)
        wiped_at = marked.wiped_at() if marked.wiped_at() >= read_at else 0
        if not (erased_at := self.report.erased_at.setdefault(owner.namespace, wiped_at)):
            return {}
        # "Forget everything" in a chat marks each item as well, once its grace days are over.
        lifted = {
            marks.of_id(owner, i): 0.0 for i in _times(held) if marked.erased_at(i) >= erased_at
        }
        began = min(read_at, marked.wiped_at() + 1, *(record.time for record in held))
        lifted |= {marks.of_everything(owner): began - 1, owner.key: 0}
        for store in () if self.dry_run else filter(None, (self.store, self.store.former)):
            marks.adopt(store, lifted, even_if_earlier=True)
        return lifted


def _times(records: list[Record]) -> dict[str, int]:
    """By id, of each entry and profile item, and of each that is only referred to."""
    times: dict[str, int] = {}
    for record in records:
        if isinstance(record, Turn | Fact):
            times[record.id] = record.time
        elif isinstance(record, Revision):
            times |= dict.fromkeys(item_ids(record.values), _NEVER_EXPIRED)
        elif isinstance(record, Hiding):
            times |= {i: _NEVER_EXPIRED for i in (*record.ids, *record.items) if i not in times}
    return times


def _without_margins(store: Store) -> Store:
    """The check has found room for all of it. Chats are stopped earlier, by rounded figures and a
    limit for each user, and those would cut short the restore of a store that was full."""
    quota = store.quota and replace(store.quota, limit=int(_BEYOND_THE_BOOKS * store.quota.limit))
    return replace(store, quota=quota, user_limit=0)
