"""Files of a few KiB that would take minutes or gigabytes to read. Each is refused by a limit."""

import gzip
import io
import json
import tracemalloc
import zipfile

import openpyxl
import pytest

from memory_ledger import InputError, Memory
from memory_ledger.admin.backups import lines
from memory_ledger.readers.histories import read_history_file
from tests.readers.packing import zipped

LIMIT = 2_000_000
"""It allows 20,000 rows, 200,000 cells and 100,000 parts."""
SHEET = "role,content\nuser,Tea\n"


def workbook(more="", after="</row></sheetData>", **parts):
    book = openpyxl.Workbook()
    book.active.append(["role", "content"])
    book.active.append(["user", "Tea"])
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as old:
        files = {name: old.read(name).decode() for name in old.namelist()}
    longer = after.replace("</row>", f"</row>{more}")
    return zipped({name: text.replace(after, longer) for name, text in files.items()} | parts)


SWELLING = {
    "empty objects": (json.dumps({"messages": [{}] * 30_000}), "100,000 parts"),
    "after a long value": (json.dumps(["x" * 530_000, [[]] * 30_000]), "100,000 parts"),
    "Python's spelling": (str({"content": "a", "seen": [1] * 15_000}), "not valid JSON"),
    "blank messages": ('{"content":""}\n' * 21_000, "20,000 rows"),
    "blank messages in one value": (json.dumps({"a": [{"content": ""}] * 21_000}), "20,000 rows"),
    "blank lines": (SHEET + "\n" * 21_000, "20,000 rows"),
    "lines in one cell": (SHEET + 'user,"' + "\n" * 110_000 + '"', "100,000 lines"),
    "separators": ("sep=,\n" + SHEET + "," * 210_000, "200,000 cells"),
    "columns": ("sep=,\n" + SHEET + "," * 17_000, "16,384 columns"),
    "a wide header": ("sep=,\ncontent" + "," * 999 + "\na" * 300, "200,000 cells"),
    "a far row": (workbook('<row r="30000"/>'), "20,000 rows"),
    "far columns": (workbook('<row><c r="XFD3"/></row>' * 20), "200,000 cells"),
    "empty cells": (workbook(f"<row>{'<c/>' * 1000}</row>" * 110), "100,000 XML"),
    "a crowded row": (workbook(f"<row>{'<c/>' * 110_000}</row>"), "100,000 XML"),
    "many files": (zipped({f"{n}.csv": SHEET + "\n" * 8000 for n in range(3)}), "20,000 rows"),
    "many workbooks": (
        zipped({f"{n}.xlsx": workbook(" " * 900_000) for n in range(3)}),
        "2,000,000 bytes",
    ),
    "zips in zips": (zipped({"a": zipped({"b": zipped({"c.csv": SHEET})})}), "not a readable"),
}


@pytest.mark.parametrize("name", SWELLING)
def test_a_history_is_refused_by_the_limit_that_it_passes(name):
    source, complaint = SWELLING[name]
    with pytest.raises(InputError, match=complaint):
        read_history_file(source, "file", LIMIT)


def test_a_row_of_more_cells_than_excel_has_is_no_xlsx():
    with pytest.raises(InputError, match="not a readable xlsx"):
        read_history_file(workbook(f"<row>{'<c/>' * 400_000}</row>"), "file")


def test_marks_in_text_and_in_other_values_are_no_parts():
    rows = [{"content": '{,"[' * 40_000}, *[{"content": "a", "seen": [[]] * 20_000}] * 4]
    (history,) = read_history_file(json.dumps(rows), "file", LIMIT).histories
    assert history.messages[0]["content"] == rows[0]["content"]


def test_an_export_of_empty_objects_is_refused():
    data = gzip.compress(b'{"format":"memory-ledger","records":[' + b"{}," * 1_400_000 + b"{}]}")
    with pytest.raises(InputError, match="5,242,880 parts"):
        Memory.open().user("mina").import_(data)


def test_a_backup_of_empty_objects_is_refused_before_they_are_made(tmp_path):
    opening, chain = lines.written(lines.Opening(time=1), "")
    whose = {"namespace": "a", "user_id": "b", "profile_in_mem0": False}
    piece = lines.Piece(**whose, number=0, read_at=1, records=lines.packed([b"{}\n" * 300_000]))
    (file := tmp_path / "backup").write_bytes(opening + lines.written(piece, chain)[0])
    memory = Memory.open()
    tracemalloc.start()
    try:
        with pytest.raises(InputError):
            memory.restore(file)
        assert tracemalloc.get_traced_memory()[1] < 10 * 2**20
    finally:
        tracemalloc.stop()
