"""Reads chat histories: any of `formats`, or a plain table of messages."""

from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.readers import formats, transcripts
from memory_ledger.readers.documents import open_files
from memory_ledger.readers.history import Collector, Reading
from memory_ledger.readers.registry import reader_of, readers_in, reading_as
from memory_ledger.readers.rows import first_few


def read_history_file(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> Reading:
    """`source` is a file's bytes, which may be zipped or gzipped, its text, or parsed JSON."""
    readers, into = readers_in(formats), Collector(parameter, limit)
    files = [(file, reader_of(file, readers)) for file in open_files(source, parameter, limit)]
    # An app's zip also holds its settings and lists of people, which are no tables of messages.
    is_from_app = any(reader for _, reader in files)
    names: dict[str, None] = {}
    unread: list[str] = []
    refusal = InputError(parameter, Message("readers.no_messages"))
    for file, claimant in files:
        if is_from_app and not claimant:
            unread.append(file.name)
            continue
        reader, into.where = claimant or transcripts, file.parameter
        try:
            with reading_as(reader, file):
                reader.read(file, into)
            names[reader.NAME] = None
        except transcripts.NotATranscriptError as error:
            unread.append(file.name)
            refusal = error
    if unread:
        left = Message("readers.unread_files", count=len(unread), names=first_few(unread))
        into.warnings.append(left)
    reading = into.reading(Message("readers.several", items=list(names)))
    if reading.histories:
        return reading
    if is_from_app:
        raise InputError(parameter, Message("readers.known_but_empty", format=reading.format))
    known = sorted((reader.NAME for reader in readers), key=str.lower)
    problem = Message("readers.give_a_history", problem=refusal.problem, formats=known)
    raise InputError(refusal.parameter, problem)
