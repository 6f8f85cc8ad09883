"""Turns any document into rows: flat mappings with normalised column names."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

from memory_ledger.base.errors import InputError
from memory_ledger.base.pacing import paced
from memory_ledger.language import pack
from memory_ledger.language.terms import fold
from memory_ledger.readers.documents import JsonDocument, Workbook
from memory_ledger.readers.sheets import Line, Sheet

_HEADER_SEARCH = 60
_MAX_NESTING = 8
_TABLE_RULE = re.compile(r"[\s:-]*-{3,}[\s:-]*")
_OWN_TEXT = {"question", "content", "query"}  # what such a row lists are its sources or feedback
_SUMMARY = re.compile(
    r"^(by|per)_|(^|_)(summary|summaries|totals?|overall|aggregates?|stats|statistics|metrics|meta|metadata|config)$"
)
_INVISIBLE = "\ufeff\u200b"


class Row(NamedTuple):
    where: str
    """How an error names it, such as "row 7"."""
    cells: dict[str, Any]
    parent: str = ""
    """The conversation that it was nested under."""
    above: Mapping[str, Any] = {}
    """The plain members of the objects that it was nested in."""

    def first(self, names: Collection[str]) -> Any:
        """The value under the first of these names that is filled."""
        return next(
            (value for name in names if (value := self.cells.get(name)) not in (None, "")), None
        )


@lru_cache(maxsize=1024)
def column_names(meaning: str, keys: str) -> tuple[str, ...]:
    """The keys that programs give a column, then what people call it in each language."""
    return (*keys.split(), *pack.words(f"column.{meaning}"))


@lru_cache(maxsize=1024)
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
    values = iter(document.values)
    top = list(islice(values, 2))
    if len(top) == 1 and top[0][0].startswith("line") and _maps_ids_to_values(top[0][1], known):
        yield from (Row(repr(key), {"id": key, "value": value}) for key, value in top[0][1].items())
        return
    for where, value in paced(chain(top, values)):
        is_whole = len(top) == 1 and isinstance(value, dict) and _nested(value, known)
        yield from paced(_json_rows(value, Row("" if is_whole else where, {}), parameter, known))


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
    if tables and not names & _OWN_TEXT:
        return _without_summaries(tables)
    if names.intersection(known):
        return {}
    return _without_summaries(lists or {k: v for k, v in value.items() if isinstance(v, dict)})


def _without_summaries(members: dict[str, Any]) -> dict[str, Any]:
    rows = {
        key: item for key, item in members.items() if not _SUMMARY.search(column_name(str(key)))
    }
    return rows or members


def _has_known(row: dict[str, Any], known: Collection[str], at_least: int) -> bool:
    return sum(column_name(str(key)) in known for key in row) >= at_least


def _json_rows(
    value: Any, at: Row, parameter: str, known: Collection[str], depth: int = 0
) -> Iterator[Row]:
    if depth > _MAX_NESTING:
        raise InputError(parameter, "is nested too deeply. Give a list of rows.")
    if isinstance(value, list):
        for number, item in enumerate(value, start=1):
            place = at._replace(where=f"{at.where} item {number}".lstrip())
            yield from _json_rows(item, place, parameter, known, depth + 1)
    elif not isinstance(value, dict):
        yield at._replace(cells={"value": value})
    elif nested := _nested(value, known):
        own = next((str(v) for k, v in value.items() if str(k).lower().endswith("id")), "")
        plain = {k: v for k, v in value.items() if not isinstance(v, dict | list)}
        above = {**at.above, **flat(plain)}
        for key, item in nested.items():
            where = f"{at.where} {key!r}".lstrip()
            if isinstance(item, dict) and not _nested(item, known):
                yield Row(where, {"id": key, **flat(item)}, at.parent, above)
            else:
                under = own or (str(key) if len(nested) > 1 else at.parent)
                yield from _json_rows(
                    item, Row(where, {}, under, above), parameter, known, depth + 1
                )
    else:
        yield at._replace(cells=flat(value))


def flat(value: dict[str, Any], above: str = "") -> dict[str, Any]:
    """Nested members are named by their dotted paths."""
    cells: dict[str, Any] = {}
    for key, item in value.items():
        name = above + column_name(str(key))
        if isinstance(item, dict) and name.count(".") < _MAX_NESTING:
            cells |= flat(item, f"{name}.")
        else:
            cells[name] = item
    return cells


def _is_filled(cell: Any) -> bool:
    return cell is not None and bool(str(cell).strip())


def _names(cells: list[Any]) -> list[str]:
    return [column_name(str(cell)[:200]) if _is_filled(cell) else "" for cell in cells]


def _filled_lines(sheet: Sheet) -> Iterator[Line]:
    return (line for line in sheet() if any(map(_is_filled, line[1])))


def _header(sheet: Sheet, known: Collection[str]) -> tuple[int, int]:
    """(how many known names it has, its place): the best-named of the top lines, else the widest."""
    lines = list(islice(_filled_lines(sheet), _HEADER_SEARCH))
    top = [set(_names(cells)) - {""} for _, cells in lines]
    if not top:
        return -1, 0
    widest = max(map(len, top))
    named = [len(names.intersection(known)) for names in top]
    wide = [at for at, names in enumerate(top) if 2 * len(names) > widest or named[at] > 1]
    place = max(wide, key=named.__getitem__)
    if not named[place]:
        return 0, next(at for at in wide if len(top[at]) == widest)
    # Of two tables with a gap between them, the upper is a summary of the lower.
    for at in wide:
        follows_gap = at > place and lines[at][0] > lines[at - 1][0] + 1
        if follows_gap and named[at] == named[place] > 1 and top[at] != top[place]:
            place = at if at < len(lines) - (at - place) else place
    return named[place], place


def _sheet_rows(workbook: Workbook, parameter: str, known: Collection[str]) -> Iterator[Row]:
    headers = [(_header(sheet, known), sheet) for sheet in workbook.sheets]
    best = max((named for (named, _), _ in headers), default=-1)
    if best < 0:
        raise InputError(parameter, "is empty.")
    tied = [(place, sheet) for (named, place), sheet in headers if named == best]
    place, sheet = max(tied, key=lambda t: sum(1 for _ in _filled_lines(t[1])) if tied[1:] else 0)
    lines = islice(_filled_lines(sheet), place, None)
    names = _names(next(lines)[1])
    # A repeated name, such as two judges' columns, must not hide the first.
    header = [
        f"{name}_{n + 1}" if name and name in names[:n] else name for n, name in enumerate(names)
    ]
    for number, cells in lines:
        filled = [str(cell) for cell in cells if _is_filled(cell)]
        is_remark = len(filled) == 1 and filled[0].startswith("# ")
        repeats_header = column_name(filled[0][:200]) in names and _names(cells) == names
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
