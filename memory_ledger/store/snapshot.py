"""Reads one version of a journal, taking from the process's cache all that it can."""

import threading
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import batched
from typing import Protocol, cast

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.base.pacing import paced
from memory_ledger.store import codec
from memory_ledger.store.backend import Backend, SupersededError
from memory_ledger.store.head import LOG, Head, Page

LOST = "lost"
"""In the head's notes: the keys of damaged values."""

_PAGES_PER_READ = 32
_LOSSES_NAMED = 20
# By the bytes that a load is over. They bound the memory that simultaneous cold starts take, and a
# load waits only for others of about its size.
_LANES = {size: threading.Semaphore(2) for size in (2**22, 2**20, 2**18)}


class View(Protocol):
    """State derived from one stream."""

    def feed(self, content: bytes) -> None:
        """Take the next whole entries of the stream."""

    @property
    def weight(self) -> int:
        """About how many bytes of memory it holds."""


@dataclass
class _Follower:
    view: View
    offset: int = 0


@dataclass
class Loaded:
    """What the process has read within one epoch."""

    followers: dict[str, _Follower] = field(default_factory=dict)
    open_pages: dict[Page, bytes] = field(default_factory=dict)
    damaged: set[Page] = field(default_factory=set)

    @property
    def weight(self) -> int:
        views = sum(follower.view.weight for follower in list(self.followers.values()))
        return views + sum(map(len, list(self.open_pages.values())))

    def keep_open(self, pages: Container[Page]) -> None:
        self.open_pages = {page: kept for page, kept in self.open_pages.items() if page in pages}

    def feed(self, stream: str, offset: int, entries: Sequence[bytes]) -> None:
        """Pass on what was just appended at `offset`, which saves reading it back."""
        if (follower := self.followers.get(stream)) and follower.offset == offset:
            for some in paced(batched(entries, 256)):
                follower.view.feed(content := b"".join(some))
                follower.offset += len(content)


class Snapshot:
    """Valid inside `Journal.read` or `Journal.write`. Of a damaged page it gives what is whole."""

    def __init__(
        self, name: str, head: Head, backend: Backend, loaded: Loaded, held: ExitStack
    ) -> None:
        self.name, self.head, self.backend = name, head, backend
        self._loaded, self._held = loaded, held
        self._loading = False

    @property
    def losses(self) -> list[str]:
        """The keys of values found damaged, so far in this snapshot or since the last repair."""
        keys = [*self.head.notes.get(LOST, ()), *(p.key for p in sorted(self._loaded.damaged))]
        keys += [f"{self.head.version}.p0"] if self.head.damaged else []
        return list(dict.fromkeys(keys))[:_LOSSES_NAMED]

    def view[V: View](self, stream: str, create: Callable[[], V], *, queue: bool = True) -> V:
        """The stream's view, brought up to date by reading only what it has not seen.

        A large load waits for others, unless it is one that they may be waiting for.
        """
        self._loading |= not queue
        followers = self._loaded.followers
        follower = followers.get(stream) or followers.setdefault(stream, _Follower(create()))
        try:
            for content, end in self._runs(stream, follower.offset):
                if content:
                    follower.view.feed(content)
                follower.offset = end
        except (ValueError, TypeError, KeyError) as error:
            del followers[stream]
            raise DamagedRecordError(f"{self.name} ({stream})", repr(error)[:200]) from None
        return cast(V, follower.view)

    def chunks(self, stream: str) -> Iterator[bytes]:
        """The stream in runs of whole entries."""
        return (content for content, _ in self._runs(stream, 0) if content)

    def _runs(self, stream: str, offset: int) -> Iterator[tuple[bytes, int]]:
        """What follows `offset`, each run with the offset at which it ends."""
        unseen: list[Page] = []
        start = 0
        for page in self.head.streams.get(stream, ()):
            if not unseen and offset >= start + page.length:
                start += page.length
            else:
                unseen.append(page)
        size = sum(page.length for page in unseen)
        if not self._loading and (lane := next((v for k, v in _LANES.items() if size > k), None)):
            self._loading = self._held.enter_context(lane)
        for page, content in paced(zip(unseen, self.contents(unseen), strict=True)):
            yield content[max(offset - start, 0) :], start + page.length
            start += page.length
        if stream == LOG:
            yield self.head.tail[max(offset - start, 0) :], start + len(self.head.tail)

    def contents(self, pages: Sequence[Page]) -> Iterator[bytes]:
        open_pages = self._loaded.open_pages
        last = {kept[-1] for name, kept in self.head.streams.items() if kept and name != LOG}
        for some in batched(pages, _PAGES_PER_READ):
            wanted = [page for page in some if page not in open_pages]
            values = self.backend.read_pages(self.name, wanted) if wanted else []
            if None in values and self._is_superseded():
                raise SupersededError
            stored = dict(zip(wanted, values, strict=True))
            for page in some:
                content = self._opened(page, stored[page]) if page in stored else open_pages[page]
                if page in last:
                    open_pages[page] = content
                yield content

    def _is_superseded(self) -> bool:
        return self.backend.read_head(self.name, self.head).version != self.head.version

    def _opened(self, page: Page, stored: bytes | None) -> bytes:
        content, is_whole = codec.readable_start(stored or b"")
        if is_whole and len(content) == page.length:
            return content
        self._loaded.damaged.add(page)
        is_text = not is_whole and page in self.head.streams.get(LOG, ())
        return codec.whole_lines(content) if is_text else b""
