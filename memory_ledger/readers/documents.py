"""Opens a file or pasted text as JSON or as sheets of cells, judging by content alone."""

import io
import re
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import IO, Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.readers.allowance import Allowance
from memory_ledger.readers.archives import ZIP, Opener, head_of, unpack
from memory_ledger.readers.json_stream import json_values
from memory_ledger.readers.rows import Place, Row, first_few, json_rows
from memory_ledger.readers.sheets import Sheet, delimited_sheet, sheet_rows, xlsx_sheets

FENCED = re.compile(r"\s*```\w*\r?\n(.*)\n```\s*", re.DOTALL)
# A chat or a note may start with a bracket too, as in "[15:04] Ann" or "{name}, hello".
_JSON_START = re.compile(
    r"""(?:\s|(?://|\#).*)*+
    (?: [\[\s]*+ \{ \s* (?: ["'}] | \w+\s*: | //|\# | $ )
      | \[ [\[\s]*+ (?: "(?:[^"\\]|\\.)*+"? | '[^']*+' ) \s* (?: [,\]] | $ )
      | \[ [\[\]\s\d.,]*+ $ )""",
    re.VERBOSE,
)
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_PADDING = "\0\x1a"  # what some old programs leave at the end of a file
_HEAD_CHARS, _JUDGED_BYTES = 20_000, 2**24
# Unicode, and what Excel writes in Western, Japanese, Chinese, Korean and Cyrillic locales.
# A short file also fits many encodings that nobody uses.
_ENCODINGS = [
    *"utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32".split(),
    *"cp1252 cp932 gb18030 cp950 cp949 cp1251".split(),
]


@dataclass(eq=False)
class File:
    """One file, which can be read many times without being held as a whole text."""

    allowance: Allowance
    opener: Opener = io.BytesIO
    name: str = ""
    """Its path, if it came in a zip."""
    beside: Mapping[str, "File"] = field(default_factory=dict, repr=False)
    """All of that zip's files."""
    parsed: Any = None
    _is_counted: bool = False

    @property
    def parameter(self) -> str:
        return self.allowance.parameter

    @cached_property
    def head(self) -> str:
        """The start of its text, if it is text."""
        is_text = self.parsed is None and not head_of(self.opener).startswith((ZIP, _OLD_EXCEL))
        return self.text(_HEAD_CHARS) if is_text else ""

    def text(self, most: int = -1) -> str:
        with self._stream() as stream:
            return stream.read(most).lstrip("\ufeff").rstrip(_PADDING)

    def lines(self) -> Iterator[str]:
        longest = self.allowance.most("characters")
        with self._stream() as stream:
            lines = iter(partial(stream.readline, longest + 1), "")
            for line in self.allowance.counting("lines", self.name, lines):
                limits.check_size(self.parameter, len(line), longest, "characters_in_a_line")
                yield line.lstrip("\ufeff").rstrip(_PADDING)

    @property
    def is_json(self) -> bool:
        return self.parsed is not None or bool(_JSON_START.match(self.head))

    def items(self) -> Iterator[Any]:
        """Its top-level JSON values, or a top-level list's items."""
        return (value for _, value in self._values())

    def rows(self, known: Collection[str]) -> Iterator[Row]:
        """`known` column names help to tell a header from a title, and a row from a wrapper."""
        if not self.is_json:
            return sheet_rows(self._sheets, known, self.allowance)
        if not self._is_counted:  # far quicker than making the rows, so a refusal comes early
            deque(self._values(), maxlen=0)
            self._is_counted = True
        rows = json_rows(self._values(), self.parameter, known)
        return self.allowance.counting("rows", self.name, rows)

    @cached_property
    def first(self) -> dict[str, Any]:
        """If it is JSON, its first object."""
        with suppress(InputError):  # a chat's text may look like broken JSON
            if isinstance(first := next(self.items(), None), dict):
                return first
        return {}

    def has(self, *keys: str) -> bool:
        return self.first.keys() >= set(keys)

    def first_in(self, key: str) -> dict[str, Any]:
        """The first object in the list under that key."""
        items = self.first.get(key)
        return items[0] if isinstance(items, list) and items and isinstance(items[0], dict) else {}

    def columns(self, known: Collection[str]) -> set[str]:
        """A sheet's header, or the keys of the first object."""
        with suppress(InputError, StopIteration):  # or like broken CSV
            return set(self.first if self.is_json else next(self.rows(known)).cells)
        return set()

    def _values(self) -> Iterator[tuple[Place, Any]]:
        if isinstance(self.parsed, list):
            yield from ((Place("item", n), item) for n, item in enumerate(self.parsed, start=1))
        elif self.parsed is not None:
            yield Place("line", 1), self.parsed
        elif self.is_json:
            with self._stream() as stream:
                values = json_values(stream, self.allowance)
                yield from self.allowance.counting("rows", self.name, values)

    @cached_property
    def _sheets(self) -> dict[str, Sheet]:
        if (start := head_of(self.opener)).startswith(ZIP):
            return xlsx_sheets(self.opener, self.allowance)
        if start.startswith(_OLD_EXCEL):
            raise InputError(self.parameter, Message("readers.old_excel"))
        return {"": delimited_sheet(self.head, self.lines, self.allowance)}

    @cached_property
    def _encoding(self) -> str:
        import chardet  # slow to import, and a chat never needs it

        with self.opener() as stream:
            data = stream.read(_JUDGED_BYTES)
        found = chardet.detect(data, max_bytes=_JUDGED_BYTES, include_encodings=_ENCODINGS)
        return found["encoding"] or "utf-8"  # None for colour codes, or a start such as "BM25"

    @contextmanager
    def _stream(self) -> Iterator[IO[str]]:
        try:
            with io.TextIOWrapper(self.opener(), self._encoding, newline="") as stream:
                yield stream
        except UnicodeError:
            raise InputError(self.parameter, Message("readers.not_text")) from None


def open_files(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> list[File]:
    """`source` is a file's bytes, pasted text, or a value that another node has already parsed."""
    allowance = Allowance(parameter, limit)
    if isinstance(source, bytes):
        files: dict[str, File] = {}
        for name, opener in unpack(source, parameter, limit).items():
            named = replace(allowance, parameter=Parameter(parameter, name))
            files[name] = File(named, opener, name, files)
        if not source[:20].lstrip(BOM_UTF8 + b" \r\n").startswith(b"```"):
            return list(files.values())
        source = files[""].text()
    if not isinstance(source, str):
        return [File(allowance, parsed=source)]
    limits.check_size(parameter, len(text := source.lstrip("\ufeff")), limit)
    data = (fenced[1] if (fenced := FENCED.fullmatch(text)) else text).encode(
        "utf-8-sig", "replace"
    )
    return [File(allowance, partial(io.BytesIO, data))]


def open_file(source: Any, parameter: str, limit: int = limits.FILE_BYTES) -> File:
    file, *others = open_files(source, parameter, limit)
    if others:
        raise InputError(parameter, Message("readers.several_files", names=first_few(file.beside)))
    return file
