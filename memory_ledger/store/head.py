"""A head is one version of a journal: the list of immutable pages that hold its streams."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from memory_ledger.base.errors import DamagedRecordError
from memory_ledger.store import codec


class Page(NamedTuple):
    version: int  # of the commit that wrote it
    number: int  # within that commit
    length: int  # of its content
    size: int  # as stored

    @property
    def key(self) -> str:
        return f"{self.version}.p{self.number}"


@dataclass(frozen=True)
class Head:
    version: int = 0
    streams: Mapping[str, tuple[Page, ...]] = field(default_factory=dict)
    epoch: int = 0
    """Goes up when a stream is rewritten. Within an epoch, streams only grow."""
    receipts: tuple[str, ...] = ()
    """Random tokens of the latest commits, by which a writer recognises its own."""
    notes: Mapping[str, Any] = field(default_factory=dict)
    abandoned: int = 0
    """Later versions that are claimed but not written. Observed on reading, never stored."""

    @property
    def next_version(self) -> int:
        return self.version + self.abandoned + 1

    @property
    def pages(self) -> set[Page]:
        return {page for pages in self.streams.values() for page in pages}

    @property
    def size(self) -> int:
        return sum(page.size for pages in self.streams.values() for page in pages)

    def extends(self, older: "Head") -> bool:
        """Whether all that was read under `older` is still the start of these streams."""
        return bool(older.receipts) and (
            self.epoch == older.epoch and older.receipts[-1] in self.receipts
        )

    def encode(self) -> bytes:
        # Columns compress far better than rows, and every commit writes a head.
        columns = {name: list(zip(*pages, strict=True)) for name, pages in self.streams.items()}
        fields = {
            "epoch": self.epoch,
            "receipts": self.receipts,
            "notes": self.notes,
            "streams": columns,
        }
        return codec.seal(json.dumps(fields, separators=(",", ":")).encode())

    @classmethod
    def decode(cls, key: str, version: int, stored: bytes) -> "Head":
        try:
            fields = json.loads(codec.unseal(key, stored))
            streams = {
                name: tuple(map(Page._make, zip(*columns, strict=True)))
                for name, columns in fields["streams"].items()
            }
            return cls(
                version, streams, fields["epoch"], tuple(fields["receipts"]), fields["notes"]
            )
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise DamagedRecordError(key, error) from None
