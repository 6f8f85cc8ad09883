"""Rows: flat mappings with normalised column names, and how to find them in any JSON."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.language import pack
from memory_ledger.language.spelling import fold

_MAX_NESTING = 8
_OWN_TEXT = {"question", "content", "query"}  # what such a row lists are its sources or feedback
_SUMMARY = re.compile(
    r"^(by|per)_|(^|_)(summary|summaries|totals?|overall|aggregates?|stats|statistics|metrics|meta|metadata|config)$"
)
_INVISIBLE = "\ufeff\u200b"


@dataclass(frozen=True, slots=True)
class Place:
    """Such as "row 7". Every row has one, so it is put into words only for an error."""

    kind: str
    at: int | str
    within: "Place | None" = None

    @property
    def message(self) -> Message:
        own = Message(f"readers.place.{self.kind}", at=self.at)
        return Message("readers.several", items=[self.within, own]) if self.within else own


class Row(NamedTuple):
    where: Place | None
    cells: dict[str, Any]
    parent: str = ""
    """The conversation that it was nested under."""
    above: Mapping[str, Any] = {}
    """The plain members of the objects that it was nested in, or the `title` above a sheet."""

    def first(self, names: Collection[str]) -> Any:
        """The value under the first of these names that is filled."""
        return _first(self.cells, names)

    def inherited(self, names: Collection[str]) -> Any:
        """Likewise, from `above`."""
        return _first(self.above, names)


def _first(cells: Mapping[str, Any], names: Collection[str]) -> Any:
    return next((value for name in names if (value := cells.get(name)) not in (None, "")), None)


@lru_cache(maxsize=1024)
def column_names(meaning: str, keys: str) -> tuple[str, ...]:
    """The keys that programs give a column, then what people call it in each language."""
    return (*keys.split(), *pack.words(f"column.{meaning}"))


@lru_cache(maxsize=1024)
def column_name(written: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID$)", " ", written.strip(_INVISIBLE))
    return re.sub(r"[\s_-]+", "_", fold(spaced).strip(" \t\r\n?*:\"'"))


def first_few(names: Iterable[str]) -> list[str]:
    """Of a file's own names, as many as an error should quote."""
    return [name[:60] for name in islice(names, 20)]


def json_rows(
    values: Iterator[tuple[Place, Any]], parameter: str, known: Collection[str]
) -> Iterator[Row]:
    top = list(islice(values, 2))
    if len(top) == 1 and top[0][0].kind == "line" and _maps_ids_to_values(top[0][1], known):
        yield from (Row(Place("key", k), {"id": k, "value": v}) for k, v in top[0][1].items())
        return
    if len(top) == 1 and (columns := _by_column(top[0][1], known)):
        for number, cells in enumerate(zip(*columns.values(), strict=True), start=1):
            yield Row(Place("item", number), flat(dict(zip(columns, cells, strict=True))))
        return
    for where, value in chain(top, values):
        is_whole = len(top) == 1 and isinstance(value, dict) and _nested(value, known)
        yield from _json_rows(value, Row(None if is_whole else where, {}), parameter, known)


def _by_column(value: Any, known: Collection[str]) -> dict[str, list[Any]]:
    """A data frame's columns: each a list, or as pandas writes it, an object keyed by row number."""
    if not isinstance(value, dict) or len(value) < 2 or not _has_known(value, known, 1):
        return {}
    first, columns = next(iter(value.values())), {}
    for name, cells in value.items():
        if isinstance(first, dict) and isinstance(cells, dict) and cells.keys() == first.keys():
            columns[name] = [cells[key] for key in first if str(key).isdecimal()]
        elif isinstance(cells, list) and not any(isinstance(cell, dict) for cell in cells):
            columns[name] = cells
        if not columns.get(name) or len(columns[name]) != len(next(iter(columns.values()))):
            return {}
    return columns


def _maps_ids_to_values(value: Any, known: Collection[str]) -> bool:
    """Such as {"q1": true, "q2": false}."""
    return (
        isinstance(value, dict)
        and not _has_known(value, known, 1)
        and not any(isinstance(item, dict | list) for item in value.values())
    )


def _nested(value: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The members that hold rows, if this object is a wrapper rather than a row."""
    names = set(plain_members(value))
    lists = {k: v for k, v in value.items() if isinstance(v, list) and v and isinstance(v[0], dict)}
    tables = {k: v for k, v in lists.items() if _has_known(v[0], known, 2)}
    if tables and not names & _OWN_TEXT:
        return _without_summaries(tables)
    if names.intersection(known):
        return {}
    return _without_summaries(lists or {k: v for k, v in value.items() if isinstance(v, dict)})


def _without_summaries(members: dict[str, Any]) -> dict[str, Any]:
    return {k: v for k, v in members.items() if not _SUMMARY.search(column_name(str(k)))} or members


def _has_known(row: dict[str, Any], known: Collection[str], at_least: int) -> bool:
    return sum(column_name(str(key)) in known for key in row) >= at_least


def _json_rows(
    value: Any, at: Row, parameter: str, known: Collection[str], depth: int = 0
) -> Iterator[Row]:
    if depth > _MAX_NESTING:
        raise InputError(parameter, Message("readers.too_deep"))
    if isinstance(value, list):
        for number, item in enumerate(value, start=1):
            place = at._replace(where=Place("item", number, at.where))
            yield from _json_rows(item, place, parameter, known, depth + 1)
    elif not isinstance(value, dict):
        yield at._replace(cells={"value": value})
    elif nested := _nested(value, known):
        own, above = id_in(value), {**at.above, **plain_members(value)}
        for key, item in nested.items():
            where = Place("key", key, at.where)
            if isinstance(item, dict) and not _nested(item, known):
                yield Row(where, {"id": key, **flat(item)}, at.parent, above)
            else:
                under = Row(where, {}, own or (str(key) if len(nested) > 1 else at.parent), above)
                yield from _json_rows(item, under, parameter, known, depth + 1)
    else:
        yield at._replace(cells=flat(value))


def id_in(value: dict[str, Any]) -> str:
    return next((str(v) for k, v in value.items() if str(k).lower().endswith("id")), "")


def plain_members(value: dict[str, Any]) -> dict[str, Any]:
    return flat({k: v for k, v in value.items() if not isinstance(v, dict | list)})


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
