"""Bytes to text, in the encodings that editors and spreadsheets write."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.readers.unpacking import Opener, unpack

PADDING = "\0\x1a"
"""What some old programs leave at the end of a file."""

# Unicode, and what Excel writes in Western, Japanese, Chinese, Korean and Cyrillic locales.
# A short file also fits many encodings that nobody uses.
_ENCODINGS = [
    *"utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32".split(),
    *"cp1252 cp932 gb18030 cp950 cp949 cp1251".split(),
]
# Windows' Big5 differs from Python's in some punctuation. chardet names no encoding for what
# starts like a picture, as the header "BM25" does.
_CODECS = {"Big5": "cp950", None: "utf-8"}
_SAMPLE_BYTES = 100_000


def encoding_of(opener: Opener) -> str:
    import chardet  # slow to import, and a chat never needs it

    found = chardet.detect(_sample(opener), include_encodings=_ENCODINGS)["encoding"]
    return _CODECS.get(found) or str(found)


def _sample(opener: Opener) -> bytes:
    """The first stretch that can tell encodings apart: a long file may start in plain ASCII."""
    with opener() as stream:
        chunks = iter(partial(stream.read, _SAMPLE_BYTES), b"")
        if not (first := next(chunks, b"")).isascii() or b"\0" in first:
            return first
        return next((chunk + next(chunks, b"") for chunk in chunks if not chunk.isascii()), first)


@contextmanager
def text_of(opener: Opener, encoding: str, parameter: str) -> Iterator[IO[str]]:
    try:
        with io.TextIOWrapper(opener(), encoding, newline="") as text:
            yield text
    except UnicodeError:
        raise not_text(parameter) from None


def not_text(parameter: str) -> InputError:
    return InputError(parameter, "is not readable text. Save it as CSV (UTF-8), JSON or xlsx.")


def decode(data: bytes, parameter: str) -> str:
    opener = partial(io.BytesIO, data)
    with text_of(opener, encoding_of(opener), parameter) as stream:
        if "\0" in (text := stream.read().rstrip(PADDING)):
            raise not_text(parameter)
    return text.lstrip("\ufeff")


def unpacked(data: bytes, parameter: str, limit: int = limits.FILE_BYTES) -> bytes:
    """The whole content of one file, which may be gzipped or zipped."""
    first, *others = unpack(data, parameter, limit).values()
    if others:
        raise InputError(parameter, "is a zip of several files. Give one of them.")
    with first() as stream:
        return stream.read()
