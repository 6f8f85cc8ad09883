"""The one format of exports and backups: lines of JSON, which docs/storage-format.md describes.

A backup has a piece for each user, between an opening and a closing. An export is a piece alone.
"""

import base64
import hashlib
import io
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from memory_ledger.base.errors import InputError, NewerFormatError
from memory_ledger.base.literals import MOST_PARTS, is_crowded, parts_at
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.log.records import KINDS, Delivery, Hiding, Record
from memory_ledger.store.codec import FORMAT_VERSION

FORMAT = "memory-ledger"
HEADER = {"format": FORMAT, "version": FORMAT_VERSION}
"""With which a file's first line begins."""
_FORMATS = (FORMAT, "memory-ledger-backup")  # the second is in backups of format 2
_MOST_UNPACKED = 64 * 2**20
_TIMES = range(-(2**32), 2**35)


class Opening(BaseModel):
    kind: Literal["opening"] = "opening"
    time: int
    labels: dict[str, str] = {}


class Erasures(BaseModel):
    kind: Literal["erasures"] = "erasures"
    marks: dict[str, float]


class Piece(BaseModel):
    """One user's records, or for a large user some of them."""

    kind: Literal["piece"] = "piece"
    namespace: str = ""
    user_id: str = ""
    """Both are blank in an export of format 1 or 2."""
    number: int = 0
    read_at: float = 0
    """An export has none, so that the same memory gives the same file."""
    profile_in_mem0: bool = False
    records: list[Any] | str
    """As they are in an export, which people read; packed in a backup."""

    @property
    def is_export(self) -> bool:
        return not self.read_at

    def read(self, parameter: str) -> list[Record]:
        records: list[Record] = []
        rows = _unpacked(self.records) if isinstance(self.records, str) else self.records
        for number, row in enumerate(paced(rows), start=1):
            try:
                records.append(_record(row))
            except (AttributeError, KeyError, TypeError, ValueError):
                problem = Message("admin.damaged_record", number=number)
                raise InputError(parameter, problem) from None
        return [r for r in records if not (self.is_export and isinstance(r, Delivery))]


class Gap(BaseModel):
    """A user who could not be read whole."""

    kind: Literal["gap"] = "gap"
    namespace: str
    user_id: str
    pieces: int
    """How many of the lines before it hold what was readable."""


class Closing(BaseModel):
    kind: Literal["closing"] = "closing"


type Line = Opening | Erasures | Piece | Gap | Closing
_LINE: TypeAdapter[Line] = TypeAdapter(
    Annotated[Opening | Erasures | Piece | Gap | Closing, Field(discriminator="kind")]
)


def packed(encoded_records: Iterable[bytes]) -> str:
    return base64.b64encode(zlib.compress(b"".join(encoded_records))).decode()


def _unpacked(records: str) -> Iterator[Any]:
    unpacker = zlib.decompressobj()
    content = unpacker.decompress(base64.b64decode(records), _MOST_UNPACKED)
    if not unpacker.eof:
        raise ValueError
    return map(parsed, io.BytesIO(content))


def parsed(line: bytes) -> Any:
    if is_crowded(text := line.decode("utf-8-sig")) and parts_at(text, 0, MOST_PARTS) > MOST_PARTS:
        raise ValueError
    return json.loads(text)


def written(line: Line, chain: str) -> tuple[bytes, str]:
    """The line, and its checksum, which also covers the checksum before it."""
    values = ({} if chain else HEADER) | line.model_dump()
    chain = _checksum(values, chain)
    return json.dumps(values | {"sum": chain}).encode() + b"\n", chain


def read(values: Any, chain: str) -> tuple[Line, str]:
    """Raises ValueError if the line is damaged, or does not follow `chain`."""
    if not isinstance(values, dict):
        raise ValueError
    if not chain:
        if values.get("format") not in _FORMATS or not isinstance(values.get("version"), int):
            raise ValueError
        if values["version"] > FORMAT_VERSION:
            raise NewerFormatError(values["version"], FORMAT_VERSION)
        if isinstance(values.get("records"), list):  # one line is whole if it parses
            return Piece.model_validate(values | {"read_at": 0}), "export"
    if values.pop("sum", None) != (chain := _checksum(values, chain)):
        raise ValueError
    return _LINE.validate_python(values), chain


def is_backup(start: str) -> bool:
    """From the start of a file."""
    return f'"{FORMAT}' in start and '"kind": "opening"' in start


def _checksum(values: dict[str, Any], chain: str) -> str:
    return hashlib.sha256(json.dumps([chain, values], sort_keys=True).encode()).hexdigest()[:16]


@cache
def _adapter(kind: str) -> TypeAdapter[Record]:
    return TypeAdapter(KINDS[kind])


def _record(row: Any) -> Record:
    # Format 2 holds a program's own ids as they came.
    numbers = {key: str(row[key]) for key in ("chat", "exchange") if type(row.get(key)) is int}
    record = _adapter(row["kind"]).validate_python(row | numbers)
    if record.time not in _TIMES or not row.keys() <= {"kind", *(f.name for f in fields(record))}:
        raise ValueError
    if isinstance(record, Hiding):
        TypeAdapter(dict[str, tuple[list[str], Any, bool]]).validate_python(record.items)
    return record
