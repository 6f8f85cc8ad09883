"""The rows of a results file: an evaluation tool's, or any table with a row for each question."""

import re
from collections.abc import Collection
from types import ModuleType
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.language import pack
from memory_ledger.language.spelling import fold
from memory_ledger.readers.allowance import Allowance
from memory_ledger.readers.documents import open_file
from memory_ledger.readers.questions import ID_COLUMNS, QUESTION_COLUMNS, cell_text
from memory_ledger.readers.registry import reader_of, readers_in, reading_as
from memory_ledger.readers.results import formats
from memory_ledger.readers.rows import Row

_IDENTIFYING = (*ID_COLUMNS, *QUESTION_COLUMNS)
_TOTALS = frozenset(pack.words("total"))


def result_rows(
    source: Any, parameter: str, known: Collection[str]
) -> tuple[ModuleType | None, list[Row]]:
    """The reader of the tool that wrote the file, if any, and its rows."""
    file = open_file(source, parameter)
    kept = Allowance(parameter, limits.FILE_BYTES).rows
    if reader := reader_of(file, readers_in(formats)):
        with reading_as(reader, file.parameter):
            rows = list(kept(reader.read(file)))
    else:
        rows = list(kept(file.rows(known)))
    if not rows:
        raise InputError(parameter, Message("readers.no_rows"))
    return reader, _without_summary(rows)


def _without_summary(rows: list[Row]) -> list[Row]:
    """Totals stand before or after the rows, and are of no one question."""
    start, end = 0, len(rows)
    usual = rows[end // 2].cells
    while start < end and _is_summary(rows[start], usual):
        start += 1
    while start < end and _is_summary(rows[end - 1], usual):
        end -= 1
    return rows[start:end] or rows


def _is_summary(row: Row, usual: dict[str, Any]) -> bool:
    label = next(filter(None, map(cell_text, row.cells.values())), "")
    identifying = [name for name in _IDENTIFYING if cell_text(usual.get(name))]
    own = [text for name in identifying if (text := cell_text(row.cells.get(name)))]
    if fold(label[:50]).strip(" :") in _TOTALS:
        return set(own) <= {label}
    # A row that has only lost its id still has most of the other columns, and is an error.
    is_other_shape = 2 * len(row.cells.keys() - usual.keys()) >= len(row.cells)
    filled, usually = (
        sum(bool(cell_text(c)) for c in each.values()) for each in (row.cells, usual)
    )
    is_only_figures = not re.search(r"[^\W\d]", "".join(map(cell_text, row.cells.values())))
    is_mean = is_only_figures and filled < usually - 1
    return bool(identifying and not own and (is_other_shape or is_mean))
