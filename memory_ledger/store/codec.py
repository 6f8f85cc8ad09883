"""The envelope around every stored value: a mark, the format version, then zlib data."""

import zlib

from zlib_ng import zlib_ng

from memory_ledger.base.errors import DamagedRecordError, NewerFormatError
from memory_ledger.base.messages import Message

FORMAT_VERSION = 3
_MARK = b"ML"


def seal(content: bytes, *, compressed: bool = True) -> bytes:
    return _MARK + bytes([FORMAT_VERSION]) + zlib.compress(content, -1 if compressed else 0)


def unseal(key: str, stored: bytes) -> bytes:
    content, is_whole = readable_start(stored)
    if not is_whole:
        raise DamagedRecordError(key, Message("store.cut_short"))
    return content


def readable_start(stored: bytes) -> tuple[bytes, bool]:
    """The content and whether that is all of it. A value cut short still has a true beginning."""
    if len(stored) < 3 or not stored.startswith(_MARK):
        return b"", False
    if stored[2] > FORMAT_VERSION:
        raise NewerFormatError(stored[2], FORMAT_VERSION)
    reader = zlib_ng.decompressobj()  # under half of zlib's time, which every cold turn pays
    try:
        return reader.decompress(stored[3:]), reader.eof
    except zlib_ng.error:  # type: ignore[misc]  # its stubs declare an instance
        return b"", False


def whole_lines(content: bytes) -> bytes:
    return content[: content.rfind(b"\n") + 1]
