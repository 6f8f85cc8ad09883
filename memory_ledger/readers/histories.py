"""Reads chat histories: any of `formats`, or a plain table of messages."""

from collections import defaultdict
from types import ModuleType
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.readers import formats, transcripts
from memory_ledger.readers.documents import File, open_files
from memory_ledger.readers.history import Collector, Reading
from memory_ledger.readers.registry import reader_of, readers_in, reading_as
from memory_ledger.readers.rows import first_few


def read_history_file(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> Reading:
    """`source` is a file's bytes, which may be zipped or gzipped, its text, or parsed JSON."""
    readers, into = readers_in(formats), Collector(parameter, limit)
    claimed: dict[ModuleType, list[File]] = defaultdict(list)
    for file in open_files(source, parameter, limit):
        claimed[reader_of(file, readers) or transcripts].append(file)
    others = claimed.pop(transcripts, [])
    # An app's zip also holds its settings and lists of people, which are no tables of messages.
    unread = [file.name for file in others if claimed]
    refusal = InputError(parameter, Message("readers.no_messages"))
    for reader, files in (claimed or {transcripts: others}).items():
        if hasattr(reader, "read_together"):
            into.where = parameter
            with reading_as(reader, parameter):
                reader.read_together(files, into)
            continue
        for file in files:
            into.where = file.parameter
            try:
                with reading_as(reader, file.parameter):
                    reader.read(file, into)
            except transcripts.NotATranscriptError as error:
                unread.append(file.name)
                refusal = error
    if unread:
        into.warn("unread_files", count=len(unread), names=first_few(unread))
    names = [reader.NAME for reader in claimed or [transcripts]]
    reading = into.reading(Message("readers.several", items=names))
    if reading.histories:
        return reading
    if claimed:
        raise InputError(parameter, Message("readers.known_but_empty", format=reading.format))
    known = sorted((reader.NAME for reader in readers), key=str.lower)
    problem = Message("readers.give_a_history", problem=refusal.problem, formats=known)
    raise InputError(refusal.parameter, problem)
