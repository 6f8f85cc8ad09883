"""Size limits, set well above real use so that a runaway input is refused quickly."""

from collections.abc import Collection

from memory_ledger.base.errors import InputError

MESSAGE_CHARS = 200_000
BATCH_ITEMS = 20_000
BATCH_CHARS = 20_000_000
ID_CHARS = 512
PROPOSAL_CHARS = 100_000
CONTEXT_CHARS = 200_000
FILE_BYTES = 100 * 2**20
USER_MB = 32
"""One user's records as JSON, before compression: about 130,000 messages of 150 letters."""


def check_size(parameter: str, size: int, limit: int, unit: str = "characters") -> None:
    if size > limit:
        raise InputError(
            parameter,
            f"has {size:,} {unit}, over the limit of {limit:,}. Send it in smaller parts.",
        )


def check_choice(parameter: str, word: str, options: Collection[str]) -> None:
    if word not in options:
        raise InputError(parameter, f"must be one of {', '.join(options)}, not {word[:80]!r}.")
