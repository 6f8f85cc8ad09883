"""Rows from CSV, TSV and xlsx, a line at a time."""

import csv
import re
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.readers.allowance import Allowance
from memory_ledger.readers.archives import Opener
from memory_ledger.readers.rows import Place, Row, column_name

type Line = tuple[int, list[Any]]
type Sheet = Callable[[], Iterator[Line]]
"""Each call reads it from the top."""

_SEPARATORS = ["\t", ",", ";", "|"]
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?\s*?(?=[\r\n])', re.IGNORECASE)
_HEADER_SEARCH = 60
_MOST_COLUMNS = 16_384  # as in Excel
_LOADED_ELEMENT = 5  # costs as much as so many in a grid
_TABLE_RULE = re.compile(r"[\s:-]*-{3,}[\s:-]*")
_FORMULA_GUARD = re.compile(r"^'(?=[\t\r\n]|\s*[-=+@＝＋－＠])")
_NOT_XLSX = (zipfile.BadZipFile, KeyError, ValueError, OSError, SyntaxError, zlib.error)
csv.field_size_limit(limits.FILE_BYTES)


def delimited_sheet(head: str, lines: Callable[[], Iterator[str]], allowance: Allowance) -> Sheet:
    import clevercsv  # slow to import, and a chat never needs it

    if declared := _DECLARED_SEPARATOR.match(head):
        separator = declared[1]
    else:
        dialect = clevercsv.Sniffer().sniff(head.replace("\0", ""), _SEPARATORS)
        separator = (dialect and dialect.delimiter) or "\t"  # a single column has none

    def counted() -> Iterator[str]:
        separators = 0
        for number, line in enumerate(lines()):
            allowance.reach("cells", lines, separators := separators + line.count(separator))
            yield line[declared.end() :] if declared and not number else line

    def split(**options: Any) -> Iterator[Line]:
        cells = csv.reader(counted(), delimiter=separator, skipinitialspace=True, **options)
        number = 0
        try:
            for number, line in enumerate(allowance.counting("rows", lines, cells), start=1):
                allowance.check("columns", len(line), _MOST_COLUMNS)
                yield number, line
        except csv.Error as error:
            if "expected after" in str(error) or (separator == "\t" and options.get("strict")):
                raise
            problem = Message("readers.open_quote", where=Place("row", number + 1))
            raise InputError(allowance.parameter, problem) from None

    try:
        deque(split(strict=True), maxlen=0)
    except csv.Error:
        # Tab-separated files are often written with no quoting at all.
        return partial(split, quoting=csv.QUOTE_NONE if separator == "\t" else csv.QUOTE_MINIMAL)
    return split


def xlsx_sheets(opener: Opener, allowance: Allowance) -> dict[str, Sheet]:
    import openpyxl  # slow to import, and rarely needed

    unreadable = InputError(allowance.parameter, Message("readers.not_xlsx"))

    def lines(sheet: Any) -> Iterator[Line]:
        sheet.reset_dimensions()  # some writers record a wrong size
        rows, cells = allowance.counting("rows", sheet, sheet.iter_rows(values_only=True)), 0
        try:
            for number, row in enumerate(rows, start=1):
                if row:
                    allowance.reach("cells", sheet, cells := cells + len(row))
                    yield number, list(row)
        except _NOT_XLSX:
            raise unreadable from None

    try:
        _check_workbook(opener, allowance)
        book = openpyxl.load_workbook(opener(), read_only=True, data_only=True)
    except _NOT_XLSX:
        raise unreadable from None
    return {sheet.title: partial(lines, sheet) for sheet in book if sheet.sheet_state == "visible"}


def _check_workbook(opener: Opener, allowance: Allowance) -> None:
    """Only the grids are streamed, a row at a time. The rest, with their text, is loaded at once."""
    archive, elements, in_row = zipfile.ZipFile(opener()), 0, 0
    parts = archive.infolist()
    allowance.reach("bytes", opener, sum(part.file_size for part in parts))
    loaded = sum(part.file_size for part in parts if "worksheets/" not in part.filename)
    limits.check_size(allowance.parameter, loaded, allowance.limit // 5, "unpacked_bytes")
    for part in parts:
        weight = 1 if "worksheets/" in part.filename else _LOADED_ELEMENT
        with archive.open(part) as stream:
            for chunk in paced(iter(partial(stream.read, 2**18), b"")):
                opened = chunk.count(b"<") - chunk.count(b"</")
                allowance.reach("elements", opener, elements := elements + weight * opened)
                in_row = 0 if weight > 1 or b"row>" in chunk else in_row + opened
                if in_row > 10 * _MOST_COLUMNS:
                    raise zipfile.BadZipFile  # far more than a row has room for


def _is_filled(cell: Any) -> bool:
    return cell is not None and bool(str(cell).strip())


def _names(cells: list[Any]) -> list[str]:
    return [column_name(str(cell)[:200]) if _is_filled(cell) else "" for cell in cells]


def _filled_lines(sheet: Sheet) -> Iterator[Line]:
    return (line for line in sheet() if any(map(_is_filled, line[1])))


class _Header(NamedTuple):
    known: int
    """How many of its names are."""
    place: int
    names: set[str]


def _header(sheet: Sheet, known: Collection[str]) -> _Header | None:
    """The best-named of the top lines, else the widest."""
    lines = list(islice(_filled_lines(sheet), _HEADER_SEARCH))
    if not (top := [set(_names(cells)) - {""} for _, cells in lines]):
        return None
    widest = max(map(len, top))
    named = [len(names.intersection(known)) for names in top]
    wide = [at for at, names in enumerate(top) if 2 * len(names) > widest or named[at] > 1]
    place = max(wide, key=lambda at: (named[at], not named[at] and len(top[at])))
    # Of two tables with a gap between them, the upper is a summary of the lower.
    for at in wide:
        follows_gap = at > place and lines[at][0] > lines[at - 1][0] + 1
        if follows_gap and named[at] == named[place] > 1 and top[at] != top[place]:
            place = at if at < len(lines) - (at - place) else place
    return _Header(named[place], place, top[place])


def sheet_rows(
    sheets: dict[str, Sheet], known: Collection[str], allowance: Allowance
) -> Iterator[Row]:
    """Of the best-named sheet, or the longest such, and of all that have its columns."""
    headers = {title: found for title in sheets if (found := _header(sheets[title], known))}
    if not headers:
        raise InputError(allowance.parameter, Message("readers.empty"))
    most = max(header.known for header in headers.values())
    tied = [title for title in headers if headers[title].known == most]
    best = max(tied, key=lambda t: sum(1 for _ in _filled_lines(sheets[t])) if tied[1:] else 0)
    alike = [title for title in tied if headers[title].names == headers[best].names]
    for title in alike:
        within = Place("key", title) if alike[1:] else None
        yield from _rows(sheets[title], headers[title].place, within, allowance)


def _rows(
    sheet: Sheet, header_at: int, within: Place | None, allowance: Allowance
) -> Iterator[Row]:
    lines = _filled_lines(sheet)
    title = " ".join(str(cell) for _, cells in islice(lines, header_at) for cell in cells)
    names, above = _names(next(lines)[1]), {"title": title}
    # A repeated name, such as two judges' columns, must not hide the first.
    header = [f"{n}_{at + 1}" if n and n in names[:at] else n for at, n in enumerate(names)]
    for count, (number, cells) in enumerate(lines, start=1):
        allowance.check("cells", count * len(header))  # short rows are filled out
        filled, where = [str(c) for c in cells if _is_filled(c)], Place("row", number, within)
        is_remark = len(filled) == 1 and filled[0].startswith("# ")
        repeats_header = column_name(filled[0][:200]) in names and _names(cells) == names
        if is_remark or repeats_header or all(map(_TABLE_RULE.fullmatch, filled)):
            continue
        if any(map(_is_filled, cells[len(header) :])):
            raise InputError(allowance.parameter, Message("readers.extra_cells", where=where))
        yield Row(where, {n: cell for n, cell in zip_longest(header, cells) if n}, above=above)


def guarded(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if _FORMULA_GUARD.match(f"'{cell}") else cell


def unguarded(cell: Any) -> Any:
    """As it was typed, before Dify or a trial wrote it to a CSV file."""
    return _FORMULA_GUARD.sub("", cell) if isinstance(cell, str) else cell
