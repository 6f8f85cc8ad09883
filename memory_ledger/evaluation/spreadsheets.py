"""CSV files for a builder to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from memory_ledger.base.pacing import paced


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """With a BOM, so that Excel reads it as UTF-8."""
    with io.TextIOWrapper(data := io.BytesIO(), "utf-8-sig", "replace", newline="") as text:
        csv.writer(text).writerows([_inert(str(cell)) for cell in row] for row in paced(rows))
        text.flush()
        return data.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if _is_formula(text) else text


def as_typed(cell: str) -> str:
    """A cell of one of these files that has been given back."""
    return cell[1:] if cell.startswith("'") and _is_formula(cell[1:]) else cell


def _is_formula(text: str) -> bool:
    return text.lstrip().startswith(tuple("=+-@＝＋－＠"))
