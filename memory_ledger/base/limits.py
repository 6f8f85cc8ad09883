"""Size limits, set well above real use so that a runaway input is refused quickly."""

from collections.abc import Collection
from typing import Literal

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message

type Unit = Literal[
    "characters", "characters_in_a_line", "items", "facts", "messages", "bytes", "unpacked_bytes"
]

MESSAGE_CHARS = 200_000
BATCH_ITEMS = 20_000
BATCH_CHARS = 20_000_000
ID_CHARS = 512
PROPOSAL_CHARS = 100_000
CONTEXT_CHARS = 200_000
FILE_BYTES = 100 * 2**20
USER_MB = 32
"""One user's records as JSON, before compression: about 130,000 messages of 150 letters."""


def check_size(parameter: str, size: int, limit: int, unit: Unit = "characters") -> None:
    if size > limit:
        units = Message(f"base.unit.{unit}")
        raise InputError(parameter, Message("base.too_large", size=size, unit=units, limit=limit))


def check_choice(parameter: str, word: str, options: Collection[str]) -> None:
    if word not in options:
        raise InputError(
            parameter, Message("base.not_a_choice", options=list(options), word=word[:80])
        )
