"""A journal: named byte streams that grow, kept as compressed pages and cached in the process."""

import random
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, Protocol, cast

from memory_ledger.base.errors import DamagedRecordError, StorageBusyError
from memory_ledger.store import codec
from memory_ledger.store.backend import Backend, Commit, SupersededError
from memory_ledger.store.head import Head, Page
from memory_ledger.store.paging import lay_out

_RECEIPTS_KEPT = 48
_PATIENCE_SECONDS = 90
_READS_BEFORE_DAMAGED = 4
_WAITS_FOR_A_RIVAL = 2
_PAGES_PER_READ = 32
_LARGE_LOAD_BYTES = 2**18
_large_loads = threading.Semaphore(2)  # bounds the memory that simultaneous cold starts take


class View(Protocol):
    """State derived from one stream."""

    def feed(self, content: bytes) -> None:
        """Take the next whole entries of the stream."""

    @property
    def weight(self) -> int:
        """About how many bytes of memory it holds."""


@dataclass
class Edit:
    append: dict[str, Sequence[bytes]] = field(default_factory=dict)
    replace: dict[str, Sequence[bytes]] = field(default_factory=dict)
    """Streams to rewrite whole; an empty one is removed."""
    notes: Mapping[str, Any] = field(default_factory=dict)
    erasing: bool = False


@dataclass
class _Follower:
    view: View
    offset: int = 0


class Journal:
    """What the process knows of one journal. Backends come per call, as Dify's sessions do."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.head = Head()
        self._lock = threading.RLock()
        self._followers: dict[str, _Follower] = {}
        self._open_pages: dict[Page, bytes] = {}

    @property
    def weight(self) -> int:
        views = sum(follower.view.weight for follower in list(self._followers.values()))
        return 8192 + views + sum(map(len, list(self._open_pages.values())))

    def read[T](self, backend: Backend, look: Callable[["Snapshot"], T]) -> T:
        """Run `look` on the current state. It runs again if a writer deletes a page meanwhile."""
        return self._retry(backend, lambda snapshot, _attempt: look(snapshot))

    def write[T](
        self, backend: Backend, decide: Callable[["Snapshot"], tuple[Edit | None, T]]
    ) -> T:
        """Commit what `decide` asks for, atomically. It decides again if a rival commits first."""
        tried: dict[str, tuple[Edit, T]] = {}  # by receipt: what settles that commit, its result

        def attempt(snapshot: Snapshot, number: int) -> T:
            base = snapshot.head
            if base.abandoned and number < _WAITS_FOR_A_RIVAL:
                raise SupersededError
            adopted = [receipt for receipt in base.receipts if receipt in tried]
            edit, result = tried[adopted[0]] if adopted else decide(snapshot)
            # While a later version is claimed, its writer may yet discard this head; and our
            # own unconfirmed commit has not deleted its predecessors. A commit settles both.
            if edit or base.abandoned or tried:
                receipt = secrets.token_hex(4)
                edit = edit or Edit()
                tried[receipt] = (Edit(erasing=edit.erasing), result)
                self._commit(snapshot, edit, receipt)
            return result

        return self._retry(backend, attempt)

    def _retry[T](self, backend: Backend, attempt: Callable[["Snapshot", int], T]) -> T:
        with self._lock:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            number = damaged = 0
            while time.monotonic() < deadline:
                started = time.monotonic()
                try:
                    self._move_to(backend.read_head(self.name, self.head))
                    with ExitStack() as held:
                        return attempt(Snapshot(self, backend, held), number)
                except SupersededError:
                    pass
                except DamagedRecordError:
                    # A value that is being written can read as a torn one.
                    damaged += 1
                    if damaged == _READS_BEFORE_DAMAGED:
                        raise
                number += 1
                took = max(time.monotonic() - started, 0.005)
                time.sleep(random.uniform(0.5, 1) * min(took * 1.6**number, 2))
            raise StorageBusyError

    def _move_to(self, head: Head) -> None:
        if not head.extends(self.head):
            self._followers, self._open_pages = {}, {}
        last = {pages[-1] for pages in head.streams.values()}
        self._open_pages = {page: kept for page, kept in self._open_pages.items() if page in last}
        self.head = head

    def _commit(self, snapshot: "Snapshot", edit: Edit, receipt: str) -> None:
        base = snapshot.head
        layout = lay_out(base, edit.append, edit.replace, snapshot.content)
        head = Head(
            version=base.next_version,
            streams=layout.streams,
            epoch=base.epoch + bool(edit.replace),
            receipts=(*base.receipts, receipt)[-_RECEIPTS_KEPT:],
            notes={**base.notes, **edit.notes},
        )
        snapshot.backend.commit(self.name, Commit(base, head, layout.stored, edit.erasing))
        self._move_to(head)
        self._open_pages |= layout.open_pages
        for stream, entries in edit.append.items():
            follower = self._followers.get(stream)
            if follower and follower.offset == sum(p.length for p in base.streams.get(stream, ())):
                content = b"".join(entries)
                follower.view.feed(content)
                follower.offset += len(content)


class Snapshot:
    """One version of a journal, valid inside `Journal.read` or `Journal.write`."""

    def __init__(self, journal: Journal, backend: Backend, held: ExitStack) -> None:
        self.head = journal.head
        self.backend = backend
        self._journal = journal
        self._held = held
        self._loading = False

    def view[V: View](self, stream: str, create: Callable[[], V]) -> V:
        """The stream's view, brought up to date by reading only what it has not seen."""
        followers = self._journal._followers
        follower = followers.get(stream) or followers.setdefault(stream, _Follower(create()))
        try:
            for content in self.chunks(stream, follower.offset):
                follower.view.feed(content)
                follower.offset += len(content)
        except (ValueError, TypeError, KeyError) as error:
            del followers[stream]
            raise DamagedRecordError(f"{self._journal.name} ({stream})", repr(error)) from None
        return cast(V, follower.view)

    def chunks(self, stream: str, offset: int = 0) -> Iterator[bytes]:
        """The stream from `offset` on, in runs of whole entries."""
        unseen: list[Page] = []
        for page in self.head.streams.get(stream, ()):
            if not unseen and offset >= page.length:
                offset -= page.length
            else:
                unseen.append(page)
        if not self._loading and sum(page.length for page in unseen) > _LARGE_LOAD_BYTES:
            self._loading = self._held.enter_context(_large_loads)
        for start in range(0, len(unseen), _PAGES_PER_READ):
            yield self.content(unseen[start : start + _PAGES_PER_READ])[offset:]
            offset = 0

    def content(self, pages: Sequence[Page]) -> bytes:
        name, open_pages = self._journal.name, self._journal._open_pages
        missing = [page for page in pages if page not in open_pages]
        try:
            stored = self.backend.read_pages(name, missing) if missing else []
        except SupersededError:
            if self.backend.read_head(name, self.head).version == self.head.version:
                raise DamagedRecordError(name, "one of its pages is missing") from None
            raise
        found = dict(open_pages)
        for page, value in zip(missing, stored, strict=True):
            found[page] = codec.unseal(f"{name}.{page.key}", value)
            if len(found[page]) != page.length:
                raise DamagedRecordError(f"{name}.{page.key}", "its length is wrong")
        last = {stream[-1] for stream in self.head.streams.values()}
        open_pages |= {page: found[page] for page in missing if page in last}
        return b"".join(found[page] for page in pages)
