"""The export format: one user's records as a JSON document."""

import json
from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError, NewerFormatError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.log.copying import portable
from memory_ledger.log.records import KINDS, Delivery, Hiding, Record, to_json
from memory_ledger.log.state import MemoryState
from memory_ledger.readers.documents import FENCED, open_file
from memory_ledger.readers.parts import parsed_within
from memory_ledger.store.codec import FORMAT_VERSION
from memory_ledger.store.register import Owner

FORMAT = "memory-ledger"
_TIMES = range(-(2**32), 2**35)


def export(state: MemoryState, owner: Owner) -> str:
    records = [to_json(record) for record in paced(portable(state))]
    document = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "namespace": owner.namespace,
        "user_id": owner.user_id,
    }
    return json.dumps(document | {"records": records}, ensure_ascii=False)


def read_export(source: Any, parameter: str) -> tuple[list[Record], Owner]:
    """The records, and whose they are. An earlier release's export leaves that blank.

    From a file's bytes, its text, or a node's outputs as Dify's Last run copies them.
    """
    if isinstance(source, bytes):
        source = open_file(source, parameter).text()
    document = _unwrapped(source, parameter)
    is_export = isinstance(document, dict) and document.get("format") == FORMAT
    if not (
        is_export
        and isinstance(document.get("records"), list)
        and isinstance(document.get("version"), int)
    ):
        raise InputError(parameter, Message("admin.not_an_export"))
    if document["version"] > FORMAT_VERSION:
        raise NewerFormatError(document["version"], FORMAT_VERSION)
    owner = Owner(*(str(document.get(name, "")) for name in ("namespace", "user_id")))
    records = read_records(document["records"], parameter)
    return [record for record in records if not isinstance(record, Delivery)], owner


@cache
def _adapter(kind: str) -> TypeAdapter[Record]:
    return TypeAdapter(KINDS[kind])


def read_records(rows: Iterable[Any], parameter: str) -> list[Record]:
    records: list[Record] = []
    for number, row in enumerate(paced(rows), start=1):
        try:
            records.append(record := _adapter(row["kind"]).validate_python(row))
            _check(record, row)
        except (ValidationError, KeyError, TypeError, ValueError):
            raise InputError(parameter, Message("admin.damaged_record", number=number)) from None
    return records


def _check(record: Record, row: dict[str, Any]) -> None:
    if record.time not in _TIMES or not row.keys() <= {"kind", *(f.name for f in fields(record))}:
        raise ValueError
    if isinstance(record, Hiding):
        TypeAdapter(dict[str, tuple[list[str], Any, bool]]).validate_python(record.items)


def _unwrapped(value: Any, parameter: str) -> Any:
    if isinstance(value, dict) and "format" not in value:
        return _unwrapped(value.get("data"), parameter)
    if not isinstance(value, str):
        return value
    limits.check_size(parameter, len(value), limits.FILE_BYTES)
    if not (text := value.lstrip("\ufeff").strip()):
        raise InputError(parameter, Message("admin.empty_export"))
    text = (fenced[1].strip() if (fenced := FENCED.fullmatch(text)) else text).removesuffix(",")
    if text.startswith('{\\"'):  # the output's value, selected between its quotes
        text = f'"{text}"'
    elif text.startswith('"data"'):  # its line
        text = f"{{{text}}}"
    try:
        parsed = parsed_within(text, parameter, limits.FILE_BYTES)
    except ValueError as error:
        raise InputError(parameter, Message("admin.part_of_an_export", cause=error)) from None
    return _unwrapped(parsed, parameter)
