"""Hides a short value from whoever lacks its key."""

import hashlib


def veiled(content: bytes, key: str) -> bytes:
    """A stream cipher, which also unveils. A key must veil nothing else."""
    pad = hashlib.shake_256(key.encode(errors="replace")).digest(len(content))
    return bytes(a ^ b for a, b in zip(content, pad, strict=True))
