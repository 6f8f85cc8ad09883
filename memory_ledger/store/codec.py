"""The envelope around every stored value: a mark, the format version, then zlib data."""

import zlib

from memory_ledger.base.errors import DamagedRecordError, NewerFormatError

FORMAT_VERSION = 1
_MARK = b"ML"


def seal(content: bytes) -> bytes:
    return _MARK + bytes([FORMAT_VERSION]) + zlib.compress(content)


def unseal(key: str, stored: bytes) -> bytes:
    if len(stored) < 3 or not stored.startswith(_MARK):
        raise DamagedRecordError(key, "it does not start with the Memory Ledger mark")
    if stored[2] > FORMAT_VERSION:
        raise NewerFormatError(stored[2], FORMAT_VERSION)
    try:
        return zlib.decompress(stored[3:])
    except zlib.error as error:
        raise DamagedRecordError(key, error) from None
