"""Opens a file or pasted text as JSON or as a sheet of cells, judging by content alone."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.literals import parse_literal
from memory_ledger.base.pacing import paced
from memory_ledger.operations.files.decoding import decode, unpacked

type Line = tuple[int, list[Any]]

_SEPARATORS = ["\t", ",", ";", "|"]
_JSON_START = re.compile(r"""(?:\s|(?://|#).*)*+(\{|\[\s*[\[{\]"'\d])""")
_FENCED = re.compile(r"\s*```\w*\r?\n(.*)\n```\s*", re.DOTALL)
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?\s*?(?=[\r\n])', re.IGNORECASE)
_BETWEEN_VALUES = re.compile(r"(?:[\s,\ufeff]|(?://|#).*)*+")
csv.field_size_limit(limits.FILE_BYTES)


@dataclass
class JsonDocument:
    values: Iterator[tuple[int, Any]]
    """Top-level values with their line numbers: one for JSON, many for JSON Lines."""


@dataclass
class Workbook:
    sheets: list[list[Line]]


def open_document(
    source: Any, parameter: str, limit: int = limits.FILE_BYTES
) -> JsonDocument | Workbook:
    """`source` is a file's bytes, pasted text, or a value that another node has already parsed."""
    if isinstance(source, bytes):
        data = unpacked(source, parameter, limit)
        if data.startswith(b"PK\x03\x04"):
            return Workbook(_xlsx_sheets(data, parameter))
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise InputError(
                parameter, "is an old or protected Excel file. Save it as xlsx or CSV."
            )
        source = decode(data, parameter)
    if not isinstance(source, str):
        return JsonDocument(iter([(1, source)]))
    limits.check_size(parameter, len(source), limit)
    text = source.lstrip("\ufeff")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if not text.strip():
        raise InputError(parameter, "is empty.")
    if _JSON_START.match(text):
        return JsonDocument(_json_values(text, parameter))
    return Workbook([_delimited_lines(text, parameter)])


def _json_values(text: str, parameter: str) -> Iterator[tuple[int, Any]]:
    decoder = json.JSONDecoder(strict=False)
    line, counted, position = 1, 0, 0
    while (position := _BETWEEN_VALUES.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, position), position
        try:
            value, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            try:
                value, position = parse_literal(text[position:][: limits.BATCH_CHARS]), len(text)
            except ValueError:
                raise InputError(
                    parameter, f"is not valid JSON ({error}). Correct it there."
                ) from None
        yield line, value


def _delimited_lines(text: str, parameter: str) -> list[Line]:
    import clevercsv  # slow to import, and a chat never needs it

    if declared := _DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        dialect = clevercsv.Sniffer().sniff(text[:20_000].replace("\0", ""), _SEPARATORS)
        separator = (dialect and dialect.delimiter) or "\t"  # a single column has none
    try:
        return list(paced(_split(text, separator, strict=True)))
    except csv.Error as error:
        if "end of data" not in str(error) or separator == "\t":
            # Tab-separated files are often written with no quoting at all.
            quoted = separator != "\t"
            return list(paced(_split(text, separator, quoted=quoted)))
        last = max(number for number, _ in _split(text, separator))
        raise InputError(parameter, f"row {last} opens a quote that never closes.") from None


def _split(
    text: str, separator: str, *, strict: bool = False, quoted: bool = True
) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    return enumerate(reader, start=1)


def _xlsx_sheets(data: bytes, parameter: str) -> list[list[Line]]:
    import openpyxl  # slow to import, and rarely needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
        limits.check_size(parameter, size, 4 * limits.FILE_BYTES, "bytes when unpacked")
        sheets = []
        for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some writers record a wrong size
                rows = enumerate(sheet.iter_rows(values_only=True), start=1)
                sheets.append([(number, list(cells)) for number, cells in paced(rows)])
    except (zipfile.BadZipFile, KeyError, ValueError, OSError, SyntaxError):
        raise InputError(
            parameter, "is not a readable xlsx file. Save it as xlsx or CSV."
        ) from None
    return sheets
