"""Mends a damaged memory: keeps every readable record, and says what was lost."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from memory_ledger.base.clock import iso
from memory_ledger.base.messages import Message
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import Record, decode
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit, Snapshot
from memory_ledger.store.snapshot import LOST


@dataclass(frozen=True)
class Repaired:
    damaged: bool
    kept: int
    """How many records are readable."""
    lost: list[str]
    summary: str


def repair(ledger: Ledger, *, dry_run: bool = False) -> Repaired:
    if ledger.predecessor:
        repair(ledger.predecessor, dry_run=dry_run)
    if not dry_run:
        ledger.account.find()
    journals, quiet = ledger.store.journals, ledger.quiet()
    journals.forget(ledger.owner.key)

    def decide(snapshot: Snapshot) -> tuple[Edit | None, _Survey]:
        survey = _Survey(snapshot)
        revise = {name: _readable if name == LOG else bytes for name in snapshot.head.streams}
        edit = Edit(revise={LOG: _readable, **revise}, notes={LOST: None}, erasing=True)
        return edit if survey.lost else None, survey

    survey = quiet.look(_Survey) if dry_run else quiet.edit(decide)
    if not dry_run:
        ledger.register.flag("damaged", ledger.owner.key, on=False)
        if (head := ledger.account.tidy()).streams:
            ledger.account.relist(head)
    if not survey.lost:
        return Repaired(False, survey.kept, [], Message("admin.whole", kept=survey.kept))
    summary = Message(
        "admin.repairable" if dry_run else "admin.repaired", kept=survey.kept, lost=survey.lost
    )
    return Repaired(True, survey.kept, survey.lost, summary)


class _Survey:
    def __init__(self, snapshot: Snapshot) -> None:
        self.kept = 0
        self.lost: list[str] = []
        head, last_time, gap = snapshot.head, None, 0
        pages = head.streams.get(LOG, ())
        contents = zip((page.length for page in pages), snapshot.contents(pages), strict=True)
        for length, content in chain(contents, [(len(head.tail), head.tail)]):
            records = list(_records(content))
            if gap and records:
                self._lose(gap, last_time, records[0][1].time)
                gap = 0
            gap += length - sum(len(line) for line, _ in records)
            self.kept += len(records)
            last_time = records[-1][1].time if records else last_time
        if gap or head.damaged:
            self._lose(0 if head.damaged else gap, last_time, None)
        for name in head.streams.keys() - {LOG}:
            if sum(map(len, snapshot.chunks(name))) < head.length(name):
                self.lost.append(Message("admin.lost_embeddings"))
        named = {page.key for page in head.pages}
        if earlier := [key for key in head.notes.get(LOST, ()) if key not in named]:
            self.lost.append(Message("admin.lost_values", keys=earlier))

    def _lose(self, length: int, after: int | None, before: int | None) -> None:
        what = (
            Message("admin.lost_bytes", length=length) if length else Message("admin.lost_records")
        )
        bounds = {word: iso(at) for word, at in (("after", after), ("before", before)) if at}
        key = f"admin.stored_{'_'.join(bounds)}"
        self.lost.append(Message(key, what=what, **bounds) if bounds else what)


def _records(content: bytes) -> Iterator[tuple[bytes, Record]]:
    for line in content.splitlines(keepends=True):
        try:
            (record,) = decode(line)
        except (ValueError, TypeError, KeyError, AttributeError):
            continue
        yield line, record


def _readable(content: bytes) -> bytes:
    return b"".join(line for line, _ in _records(content))
