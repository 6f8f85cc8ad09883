"""Bytes to text, in the encodings that editors and spreadsheets write."""

import gzip
import io
import zlib
from contextlib import suppress

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError

# Unicode, and what Excel writes in Western, Japanese, Chinese, Korean and Cyrillic locales.
# A short file also fits many encodings that nobody uses.
_ENCODINGS = "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 cp932 gb18030 big5hkscs cp949 cp1251".split()


def unpacked(data: bytes, parameter: str, limit: int = limits.FILE_BYTES) -> bytes:
    """The file's content, with gzip undone."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (OSError, EOFError, zlib.error):
            raise InputError(parameter, "is a damaged gzip file. Save it again.") from None
    limits.check_size(parameter, len(data), limit, "bytes")
    return data


def decode(data: bytes, parameter: str) -> str:
    with suppress(LookupError, UnicodeDecodeError):
        if "\0" not in (text := data.decode(_encoding(data)).rstrip("\0\x1a")):
            return text.lstrip("\ufeff")
    raise InputError(parameter, "is not readable text. Save it as CSV (UTF-8), JSON or xlsx.")


def _encoding(data: bytes) -> str:
    """Valid UTF-8 is never guessed at: a detector takes a header that starts "BM25" for a bitmap."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode().rstrip("\0"):
            return "utf-8"
    import chardet  # its models take 30 MB

    return chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"] or ""
