"""Opens what was downloaded: a plain file, a gzipped one, or a zip of several."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import IO, cast

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced

type Opener = Callable[[], IO[bytes]]

ZIP, _GZIP = b"PK\x03\x04", b"\x1f\x8b"
_DATA = {".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".txt", ".xlsx", ".gz", ""}
_MOST_FILES = 50_000
# zipfile raises RuntimeError for a password, or for a method that it lacks.
_DAMAGE = (OSError, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError, ValueError)


def unpack(data: bytes, parameter: str, limit: int) -> dict[str, Opener]:
    """The data files by name, checked to be whole and within `limit` together. None is held."""
    size = 0
    try:
        files = {name: _unzipped(opener) for name, opener in paced(_members(data, parameter))}
        for opener in files.values():
            with opener() as stream:
                for chunk in paced(iter(partial(stream.read, 2**20), b"")):
                    if (size := size + len(chunk)) > limit:
                        raise InputError(parameter, Message("readers.unpacked", limit=limit))
    except _DAMAGE:
        kind = "gzip" if data.startswith(_GZIP) else Message("readers.xlsx_or_zip")
        raise InputError(parameter, Message("readers.damaged_archive", kind=kind)) from None
    if not files:
        raise InputError(parameter, Message("readers.no_data_files"))
    return files


def head_of(opener: Opener) -> bytes:
    with opener() as stream:
        return stream.read(8)


def _members(data: bytes, parameter: str) -> Iterator[tuple[str, Opener]]:
    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(ZIP) else None
    if not archive or "[Content_Types].xml" in archive.namelist():  # an xlsx is a zip too
        yield "", partial(io.BytesIO, data)
        return
    if len(names := sorted(archive.namelist())) > _MOST_FILES:
        raise InputError(parameter, Message("readers.too_many_files", most=_MOST_FILES))
    for name in names:
        path = PurePosixPath(name)
        is_hidden = any(part.startswith((".", "__MACOSX")) for part in path.parts)
        if path.suffix.lower() in _DATA and not (is_hidden or name.endswith("/")):
            yield name, partial(archive.open, name)


def _unzipped(opener: Opener) -> Opener:
    if head_of(opener).startswith(_GZIP):
        return lambda: cast(IO[bytes], gzip.GzipFile(fileobj=opener()))
    return opener
