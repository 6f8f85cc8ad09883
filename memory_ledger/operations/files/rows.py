"""Turns any document into rows: flat mappings with normalised column names."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

from memory_ledger.base.errors import InputError
from memory_ledger.base.pacing import paced
from memory_ledger.language import pack
from memory_ledger.language.terms import fold
from memory_ledger.operations.files.documents import JsonDocument, Line, Workbook

_HEADER_SEARCH = 30
_MAX_NESTING = 8
_TABLE_RULE = re.compile(r"[\s:-]*-{3,}[\s:-]*")
_INVISIBLE = "\ufeff\u200b"


class Row(NamedTuple):
    where: str
    """How an error names it, such as "row 7"."""
    cells: dict[str, Any]
    parent: str = ""
    """The conversation that it was nested under."""

    def first(self, names: Collection[str]) -> Any:
        """The value under the first of these names that is filled."""
        return next(
            (value for name in names if (value := self.cells.get(name)) not in (None, "")), None
        )


@lru_cache(maxsize=1024)
def column_names(meaning: str, keys: str) -> tuple[str, ...]:
    """The keys that programs give a column, then what people call it in each language."""
    return (*keys.split(), *pack.words(f"column.{meaning}"))


def column_name(written: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID$)", " ", written.strip(_INVISIBLE))
    return re.sub(r"[\s_-]+", "_", fold(spaced).strip(" \t\r\n?*:\"'"))


def rows_of(
    document: JsonDocument | Workbook, parameter: str, known: Collection[str]
) -> Iterator[Row]:
    """`known` column names help to tell a header from a title, and a row from a wrapper."""
    if isinstance(document, Workbook):
        yield from _sheet_rows(document, parameter, known)
        return
    top = list(islice(document.values, 2))
    if len(top) == 1 and _maps_ids_to_values(lone := top[0][1], known):
        yield from (Row(repr(key), {"id": key, "value": value}) for key, value in lone.items())
        return
    for line, value in paced(chain(top, document.values)):
        is_row = isinstance(value, dict) and not _nested(value, known)
        yield from paced(_json_rows(value, f"line {line}" if is_row else "", "", parameter, known))


def _maps_ids_to_values(value: Any, known: Collection[str]) -> bool:
    """Such as {"q1": true, "q2": false}."""
    return (
        isinstance(value, dict)
        and not _has_known(value, known, 1)
        and not any(isinstance(item, dict | list) for item in value.values())
    )


def _nested(value: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The members that hold rows, if this object is a wrapper rather than a row."""
    names = {
        column_name(str(key)) for key, item in value.items() if not isinstance(item, dict | list)
    }
    lists = {k: v for k, v in value.items() if isinstance(v, list) and v and isinstance(v[0], dict)}
    tables = {k: v for k, v in lists.items() if _has_known(v[0], known, 2)}
    if tables and not names & {"question", "content"}:
        return tables
    if names.intersection(known):
        return {}
    return lists or {k: v for k, v in value.items() if isinstance(v, dict)}


def _has_known(row: dict[str, Any], known: Collection[str], at_least: int) -> bool:
    return sum(column_name(str(key)) in known for key in row) >= at_least


def _json_rows(
    value: Any, where: str, parent: str, parameter: str, known: Collection[str], depth: int = 0
) -> Iterator[Row]:
    if depth > _MAX_NESTING:
        raise InputError(parameter, "is nested too deeply. Give a list of rows.")
    if isinstance(value, list):
        for number, item in enumerate(value, start=1):
            place = f"{where} item {number}".lstrip()
            yield from _json_rows(item, place, parent, parameter, known, depth + 1)
    elif not isinstance(value, dict):
        yield Row(where, {"value": value}, parent)
    elif nested := _nested(value, known):
        own = next((str(v) for k, v in value.items() if str(k).lower().endswith("id")), "")
        for key, item in nested.items():
            place = f"{where} {key!r}".lstrip()
            if isinstance(item, dict) and not _nested(item, known):
                yield Row(place, {"id": key, **_flat(item)}, parent)
            else:
                under = own or (str(key) if len(nested) > 1 else parent)
                yield from _json_rows(item, place, under, parameter, known, depth + 1)
    else:
        yield Row(where, _flat(value), parent)


def _flat(value: dict[str, Any], above: str = "") -> dict[str, Any]:
    cells: dict[str, Any] = {}
    for key, item in value.items():
        name = above + column_name(str(key))
        if isinstance(item, dict) and name.count(".") < _MAX_NESTING:
            cells |= _flat(item, f"{name}.")
        else:
            cells[name] = item
    return cells


def _is_filled(cell: Any) -> bool:
    return cell is not None and bool(str(cell).strip())


def _names(cells: list[Any]) -> list[str]:
    return [column_name(str(cell)) if _is_filled(cell) else "" for cell in cells]


def _header(lines: list[Line], known: Collection[str]) -> tuple[int, int]:
    """(how many known names it has, its place): the best-named of the top lines, else the widest."""
    top = [set(_names(cells)) - {""} for _, cells in lines[:_HEADER_SEARCH]]
    widest = max(map(len, top))
    wide = [place for place, names in enumerate(top) if 2 * len(names) > widest]
    place = max(wide, key=lambda at: len(top[at].intersection(known)))
    if not top[place].intersection(known):
        place = next(at for at in wide if len(top[at]) == widest)
    return len(top[place].intersection(known)), place


def _sheet_rows(workbook: Workbook, parameter: str, known: Collection[str]) -> Iterator[Row]:
    sheets = [
        [line for line in sheet if any(map(_is_filled, line[1]))] for sheet in workbook.sheets
    ]
    lines = max(filter(None, sheets), key=lambda s: (_header(s, known)[0], len(s)), default=None)
    if lines is None:
        raise InputError(parameter, "is empty.")
    place = _header(lines, known)[1]
    names = _names(lines[place][1])
    # A repeated name, such as two judges' columns, must not hide the first.
    header = [
        f"{name}_{n + 1}" if name and name in names[:n] else name for n, name in enumerate(names)
    ]
    for number, cells in paced(lines[place + 1 :]):
        filled = [str(cell) for cell in cells if _is_filled(cell)]
        is_remark = len(filled) == 1 and filled[0].startswith("# ")
        repeats_header = column_name(filled[0]) in names and _names(cells) == names
        if is_remark or repeats_header or all(map(_TABLE_RULE.fullmatch, filled)):
            continue
        if any(map(_is_filled, cells[len(header) :])):
            raise InputError(
                parameter,
                f"row {number} has more cells than the header. Put quotes around any text that "
                "contains the separator.",
            )
        padded = [*cells, *[None] * (len(header) - len(cells))]
        yield Row(
            f"row {number}",
            {name: cell for name, cell in zip(header, padded, strict=False) if name},
        )
