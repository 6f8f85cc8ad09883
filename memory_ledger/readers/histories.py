"""Reads chat histories: any of `formats`, or a plain table of messages."""

from types import ModuleType
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.readers import formats, transcripts
from memory_ledger.readers.collecting import Collector
from memory_ledger.readers.documents import File, open_files
from memory_ledger.readers.history import History as History
from memory_ledger.readers.history import Reading
from memory_ledger.readers.registry import names_of, reader_of, readers_in, reading_as


def read_histories(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> list[History]:
    return read_history_file(source, parameter, limit).histories


def read_history_file(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> Reading:
    """`source` is a file's bytes, which may be zipped or gzipped, its text, or parsed JSON."""
    readers, into = readers_in(formats), Collector(parameter, limit)
    files = [(file, reader_of(file, readers)) for file in open_files(source, parameter, limit)]
    # An app's zip also holds its settings and lists of people, which are no tables of messages.
    is_from_app = any(reader for _, reader in files)
    names: dict[str, None] = {}
    unread, problem = [], "has no messages."
    for file, reader in files:
        try:
            if reader or not is_from_app:
                names[_read(file, reader or transcripts, into)] = None
            else:
                unread.append(file.name)
        except transcripts.NotATranscriptError as error:
            unread.append(file.name)
            problem = f"is in no format that can be read: {file.name} {error.problem}"
    if unread:
        into.warn(
            f"Other files in the zip ({len(unread):,}) were not read: {', '.join(unread)[:200]}."
        )
    reading = into.reading(", ".join(names))
    if reading.histories:
        return reading
    if is_from_app:
        raise InputError(parameter, f"is in the format of {reading.format}, but has no messages.")
    raise InputError(
        parameter,
        f"{' '.join(problem.split())} Give a table with the columns `role` and `content`, or `user` "
        f"and `assistant`, or one of these as it was exported: {names_of(readers)}.",
    )


def _read(file: File, reader: ModuleType, into: Collector) -> str:
    into.where = file.parameter
    with reading_as(reader, file):
        reader.read(file, into)
    return str(reader.NAME)
