"""Opens a file or pasted text as JSON or as sheets of cells, judging by content alone."""

import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import IO, Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.readers.allowance import longest_piece
from memory_ledger.readers.decoding import PADDING, decode, encoding_of, not_text, text_of
from memory_ledger.readers.json_stream import json_values
from memory_ledger.readers.sheets import Sheet, delimited_sheet, xlsx_sheets
from memory_ledger.readers.unpacking import ZIP, Opener, head_of, unpack

_JSON_START = re.compile(r"""(?:\s|(?://|#).*)*+(\{|\[\s*[\[{\]"'\d])""")
FENCED = re.compile(r"\s*```\w*\r?\n(.*)\n```\s*", re.DOTALL)
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_HEAD_CHARS = 20_000


@dataclass
class JsonDocument:
    values: Iterable[tuple[str, Any]]
    """Top-level values, or a top-level list's items, each after its place, such as "line 3"."""


@dataclass
class Workbook:
    sheets: list[Sheet]


@dataclass(eq=False)
class File:
    """One file, which can be read many times and is never held as a whole text."""

    parameter: str
    limit: int
    opener: Opener = io.BytesIO
    name: str = ""
    """Its path, if it came in a zip."""
    beside: Mapping[str, "File"] = field(default_factory=dict, repr=False)
    """All of that zip's files."""
    encoding: str = ""
    parsed: Any = None

    @cached_property
    def head(self) -> str:
        """The start of its text, if it is text."""
        if self.parsed is not None or head_of(self.opener).startswith((ZIP, _OLD_EXCEL)):
            return ""
        with self._text() as text:
            return text.read(_HEAD_CHARS).lstrip("\ufeff").rstrip(PADDING)

    def lines(self) -> Iterator[str]:
        longest = longest_piece(self.limit)
        with self._text() as text:
            for line in iter(partial(text.readline, longest + 1), ""):
                limits.check_size(self.parameter, len(line), longest, "characters_in_a_line")
                yield line.lstrip("\ufeff").rstrip(PADDING)

    def items(self) -> Iterator[Any]:
        """Its JSON values, as `JsonDocument` has them."""
        document = self.document()
        return (
            (value for _, value in document.values)
            if isinstance(document, JsonDocument)
            else iter(())
        )

    def document(self) -> JsonDocument | Workbook:
        if isinstance(self.parsed, list):
            return JsonDocument((f"item {n}", item) for n, item in enumerate(self.parsed, start=1))
        if self.parsed is not None:
            return JsonDocument([("line 1", self.parsed)])
        return JsonDocument(self._values()) if _JSON_START.match(self.head) else self._workbook

    @cached_property
    def _workbook(self) -> Workbook:
        if (start := head_of(self.opener)).startswith(ZIP):
            return Workbook(xlsx_sheets(self.opener, self.parameter, self.limit))
        if start.startswith(_OLD_EXCEL):
            raise InputError(
                self.parameter, "is an old or protected Excel file. Save it as xlsx or CSV."
            )
        if "\0" in self.head and not self.encoding:
            raise not_text(self.parameter)
        if not self.head.strip():
            raise InputError(self.parameter, "is empty.")
        return Workbook([delimited_sheet(self.head, self.lines, self.parameter)])

    def _values(self) -> Iterator[tuple[str, Any]]:
        with self._text() as text:
            yield from json_values(text, self.parameter, longest_piece(self.limit))

    @cached_property
    def _encoding(self) -> str:
        return self.encoding or encoding_of(self.opener)

    def _text(self) -> AbstractContextManager[IO[str]]:
        return text_of(self.opener, self._encoding, self.parameter)


def open_files(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> list[File]:
    """`source` is a file's bytes, pasted text, or a value that another node has already parsed."""
    if isinstance(source, bytes) and not source[:20].lstrip(BOM_UTF8 + b" \r\n").startswith(b"```"):
        files: dict[str, File] = {}
        for name, opener in unpack(source, parameter, limit).items():
            files[name] = File(
                f"{parameter}, {name}" if name else parameter, limit, opener, name, files
            )
        return list(files.values())
    if not isinstance(source, str | bytes):
        return [File(parameter, limit, parsed=source)]
    text = decode(source, parameter) if isinstance(source, bytes) else source.lstrip("\ufeff")
    limits.check_size(parameter, len(text), limit)
    data = (fenced[1] if (fenced := FENCED.fullmatch(text)) else text).encode(errors="replace")
    return [File(parameter, limit, partial(io.BytesIO, data), encoding="utf-8")]


def open_file(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> File:
    file, *others = open_files(source, parameter, limit)
    if others:
        names = ", ".join(file.beside)[:200]
        raise InputError(parameter, f"is a zip of several files ({names}). Give one of them.")
    return file


def open_document(
    source: Any, parameter: str, limit: int = limits.FILE_BYTES
) -> JsonDocument | Workbook:
    return open_file(source, parameter, limit).document()
