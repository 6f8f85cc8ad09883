"""Decides which pages an edit writes.

A small append replaces the stream's last page with a longer one until that is full. So a chat
turn writes a bounded amount, and the number of pages follows bytes, not turns.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from memory_ledger.store import codec
from memory_ledger.store.head import Head, Page

LOG = "log"
"""The stream of records. Any other stream holds vectors."""

# Stored sizes. With a head, one page of each kind stays within 32 KiB a write.
_FULL_LOG_PAGE = 8 * 1024
_FULL_VECTOR_PAGE = 16 * 1024
_BULK_PAGE_CONTENT = 256 * 1024


@dataclass
class Layout:
    version: int
    streams: dict[str, tuple[Page, ...]]
    stored: dict[Page, bytes] = field(default_factory=dict)
    open_pages: dict[Page, bytes] = field(default_factory=dict)

    def add(self, stream: str, content: bytes, stored: bytes) -> None:
        page = Page(self.version, len(self.stored), len(content), len(stored))
        self.streams[stream] = (*self.streams.get(stream, ()), page)
        self.stored[page] = stored
        self.open_pages.pop(self.streams[stream][-2:][0], None)
        self.open_pages[page] = content


def lay_out(
    base: Head,
    append: Mapping[str, Sequence[bytes]],
    replace: Mapping[str, Sequence[bytes]],
    read: Callable[[Sequence[Page]], bytes],
) -> Layout:
    kept = {stream: pages for stream, pages in base.streams.items() if stream not in replace}
    layout = Layout(base.next_version, kept)
    for stream, entries in {**replace, **append}.items():
        full = _FULL_LOG_PAGE if stream == LOG else _FULL_VECTOR_PAGE
        pages = kept.get(stream, ())
        if entries and pages and pages[-1].size < full and sum(map(len, entries)) < 4 * full:
            content = read(pages[-1:]) + b"".join(entries)
            if len(stored := codec.seal(content)) <= full:
                layout.streams[stream] = pages[:-1]
                layout.add(stream, content, stored)
                continue
        for content in _bulk_pages(entries):
            layout.add(stream, content, codec.seal(content))
    return layout


def _bulk_pages(entries: Sequence[bytes]) -> Iterator[bytes]:
    content = bytearray()
    for entry in entries:
        if content and len(content) + len(entry) > _BULK_PAGE_CONTENT:
            yield bytes(content)
            content.clear()
        content += entry
    if content:
        yield bytes(content)
