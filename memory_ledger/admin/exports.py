"""One user's export, as a tool gives it and as people hand it back."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from memory_ledger.admin.backups import lines
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.literals import parse_literal
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.log.copies import portable
from memory_ledger.log.records import Record, to_json
from memory_ledger.log.state import MemoryState
from memory_ledger.store.register import Owner

FORMAT = lines.FORMAT


def export(state: MemoryState, owner: Owner) -> str:
    records = [to_json(record) for record in paced(portable(state))]
    return json.dumps(lines.HEADER | vars(owner) | {"records": records}, ensure_ascii=False)


def read_export(source: Any, parameter: str) -> tuple[list[Record], Owner]:
    """The records, and whose they are. An earlier release's export leaves that blank.

    From a file's bytes, its text, or a node's outputs as Dify's Last run copies them.
    """
    if isinstance(source, bytes):
        from memory_ledger.readers.documents import open_file  # a chat loads no reader

        source = open_file(source, parameter).text()
    if isinstance(source, str) and lines.is_backup(source[:200]):
        raise InputError(parameter, Message("admin.is_a_backup"))
    with suppress(ValueError):
        if isinstance(piece := lines.read(_unwrapped(source, parameter), "")[0], lines.Piece):
            return piece.read(parameter), Owner(piece.namespace, piece.user_id)
    raise InputError(parameter, Message("admin.not_an_export"))


def as_written(texts: Iterator[bytes], parameter: str) -> Iterator[bytes]:
    """A file's lines for a restore. An export that was saved another way is one line again."""
    first = next(filter(bytes.strip, texts), b"")
    if not first or _is_as_written(first):
        return chain([first], texts)
    from memory_ledger.readers.documents import open_file

    content = bytearray(first)
    for text in texts:
        content += text
        limits.check_size(parameter, len(content), limits.FILE_BYTES, "bytes")
    with suppress(InputError):
        whole = open_file(bytes(content), parameter).text()
        if not lines.is_backup(whole[:200]):
            return iter([json.dumps(_unwrapped(whole, parameter)).encode()])
    raise InputError(parameter, Message("admin.not_a_backup"))


def _is_as_written(first: bytes) -> bool:
    if lines.is_backup(first[:200].decode(errors="replace")):
        return True
    with suppress(ValueError, RecursionError):
        return isinstance(values := lines.parsed(first), dict) and "format" in values
    return False


def _unwrapped(value: Any, parameter: str) -> Any:
    if isinstance(value, dict) and "format" not in value:
        return _unwrapped(value.get("data"), parameter)
    if not isinstance(value, str):
        return value
    from memory_ledger.readers.documents import FENCED

    limits.check_size(parameter, len(value), limits.FILE_BYTES)
    if not (text := value.lstrip("\ufeff").strip()):
        raise InputError(parameter, Message("admin.empty_export"))
    text = (fenced[1].strip() if (fenced := FENCED.fullmatch(text)) else text).removesuffix(",")
    if text.startswith('{\\"'):  # the output's value, selected between its quotes
        text = f'"{text}"'
    elif text.startswith('"data"'):  # its line
        text = f"{{{text}}}"
    try:
        parsed = parse_literal(text)
    except ValueError as error:
        raise InputError(parameter, Message("admin.part_of_an_export", cause=error)) from None
    return _unwrapped(parsed, parameter)
