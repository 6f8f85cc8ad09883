"""Bytes to text, in the encodings that editors and spreadsheets write."""

import codecs
import gzip
import io
import re
import zlib

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Western text also decodes as Shift_JIS, but into lone ideographs; Chinese, into half-width kana.
_READS_AS_CJK = re.compile("[\u3040-\u30ff\u4e00-\u9fff]{2}|[○◯〇×√]|(?<![A-Za-z])[正誤对错是否]")
_MISREAD = re.compile("[\uff61-\uff9f\ue000-\uf8ff]")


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
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if encoding in ("cp932", "gb18030") and not _is_plausible_cjk(text):
            continue
        if "\0" not in (text := text.rstrip("\0\x1a")):
            return text.lstrip("\ufeff")
    raise InputError(parameter, "is not readable text. Save it as CSV (UTF-8), JSON or xlsx.")


def _likely_encodings(data: bytes) -> list[str]:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return [encoding]
    start = data[:2000].rstrip(b"\0")
    if start.count(0) > 1:  # in UTF-16, every comma and line break has one
        return ["utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"]
    return (
        ["utf-8"] if data.startswith(codecs.BOM_UTF8) else ["utf-8", "cp932", "gb18030", "cp1252"]
    )


def _is_plausible_cjk(text: str) -> bool:
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return bool(_READS_AS_CJK.search(text)) and len(_MISREAD.findall(text)) < 0.3 * beyond_ascii
