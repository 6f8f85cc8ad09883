"""The lines of a backup file. docs/storage-format.md describes them."""

import base64
import hashlib
import io
import json
import zlib
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from memory_ledger.base.errors import InputError, NewerFormatError
from memory_ledger.base.limits import FILE_BYTES
from memory_ledger.base.messages import Message
from memory_ledger.readers.parts import check_parts, is_crowded
from memory_ledger.store.codec import FORMAT_VERSION

FORMAT = "memory-ledger-backup"
_MOST_UNPACKED = 64 * 2**20


class Opening(BaseModel):
    kind: Literal["opening"] = "opening"
    format: str = FORMAT
    version: int = FORMAT_VERSION
    time: int


class Erasures(BaseModel):
    kind: Literal["erasures"] = "erasures"
    marks: dict[str, float]


class Piece(BaseModel):
    """One user's records, or for a large user some of them."""

    kind: Literal["piece"] = "piece"
    namespace: str
    user_id: str
    number: int
    read_at: float
    profile_in_mem0: bool
    records: str

    def rows(self) -> Iterator[Any]:
        unpacker = zlib.decompressobj()
        content = unpacker.decompress(base64.b64decode(self.records), _MOST_UNPACKED)
        if not unpacker.eof:
            raise ValueError
        for line in io.BytesIO(content):
            if is_crowded(text := line.decode(), FILE_BYTES):
                check_parts(text, 0, "file", FILE_BYTES)
            yield json.loads(text)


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


def written(line: Line, chain: str) -> tuple[bytes, str]:
    """The line, and its checksum, which also covers the checksum before it."""
    fields = line.model_dump()
    chain = _checksum(fields, chain)
    return json.dumps(fields | {"sum": chain}).encode() + b"\n", chain


def read(text: bytes, chain: str) -> tuple[Line, str]:
    """Raises ValueError if the line is damaged, or does not follow `chain`."""
    if not chain and FORMAT.encode() not in text:
        raise InputError("file", Message("admin.not_a_backup"))
    fields = json.loads(text)
    if not isinstance(fields, dict):
        raise ValueError
    if not chain and isinstance(version := fields.get("version"), int) and version > FORMAT_VERSION:
        raise NewerFormatError(version, FORMAT_VERSION)
    if fields.pop("sum", None) != (chain := _checksum(fields, chain)):
        raise ValueError
    return _LINE.validate_python(fields), chain


def _checksum(fields: dict[str, Any], chain: str) -> str:
    return hashlib.sha256(json.dumps([chain, fields], sort_keys=True).encode()).hexdigest()[:16]
