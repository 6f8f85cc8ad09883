"""Cells from CSV, TSV and xlsx, a line at a time."""

import csv
import re
import zipfile
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.pacing import paced
from memory_ledger.readers.allowance import longest_piece
from memory_ledger.readers.unpacking import Opener

type Line = tuple[int, list[Any]]
type Sheet = Callable[[], Iterator[Line]]
"""Each call reads it from the top."""

_SEPARATORS = ["\t", ",", ";", "|"]
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?\s*?(?=[\r\n])', re.IGNORECASE)
_NOT_XLSX = (zipfile.BadZipFile, KeyError, ValueError, OSError, SyntaxError)
csv.field_size_limit(longest_piece(limits.FILE_BYTES))


def delimited_sheet(head: str, lines: Callable[[], Iterator[str]], parameter: str) -> Sheet:
    import clevercsv  # slow to import, and a chat never needs it

    if declared := _DECLARED_SEPARATOR.match(head):
        separator = declared[1]
    else:
        dialect = clevercsv.Sniffer().sniff(head.replace("\0", ""), _SEPARATORS)
        separator = (dialect and dialect.delimiter) or "\t"  # a single column has none

    def split(**options: Any) -> Iterator[Line]:
        text = lines()
        body = chain([next(text, "")[declared.end() if declared else 0 :]], text)
        cells = csv.reader(body, delimiter=separator, skipinitialspace=True, **options)
        number = 0
        try:
            for number, line in enumerate(paced(cells), start=1):
                yield number, line
        except csv.Error as error:
            if "expected after" in str(error) or (separator == "\t" and options.get("strict")):
                raise
            raise InputError(
                parameter, f"row {number + 1} opens a quote that never closes."
            ) from None

    try:
        deque(split(strict=True), maxlen=0)
    except csv.Error:
        # Tab-separated files are often written with no quoting at all.
        return partial(split, quoting=csv.QUOTE_NONE if separator == "\t" else csv.QUOTE_MINIMAL)
    return split


def xlsx_sheets(opener: Opener, parameter: str, limit: int) -> list[Sheet]:
    import openpyxl  # slow to import, and rarely needed

    unreadable = InputError(parameter, "is not a readable xlsx file. Save it as xlsx or CSV.")

    def lines(sheet: Any) -> Iterator[Line]:
        sheet.reset_dimensions()  # some writers record a wrong size
        try:
            yield from enumerate(map(list, paced(sheet.iter_rows(values_only=True))), start=1)
        except _NOT_XLSX:
            raise unreadable from None

    try:
        parts = zipfile.ZipFile(opener()).infolist()
        limits.check_size(parameter, sum(p.file_size for p in parts), limit, "unpacked_bytes")
        # Only the grids are streamed. The text in their cells is loaded at once.
        loaded = sum(p.file_size for p in parts if "worksheets/" not in p.filename)
        limits.check_size(parameter, loaded, limit // 5, "unpacked_bytes")
        book = openpyxl.load_workbook(opener(), read_only=True, data_only=True)
    except _NOT_XLSX:
        raise unreadable from None
    return [partial(lines, sheet) for sheet in book if sheet.sheet_state == "visible"]
