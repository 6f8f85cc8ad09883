"""Why a hit is in the context. A hit's reasons are bits, so that every recall can afford them."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from memory_ledger.search.postings import Mask


class Why(IntEnum):
    """The most telling first."""

    SUCCESSOR = 1
    WORDS = 2
    MEANING = 4
    PERIOD = 8
    SOURCE = 16
    NEARBY = 32
    RETRIEVED = 64
    SPEAKER = 128
    RERANKED = 256
    SECOND_ROUND = 512
    STANDING = 1024
    FILLING = 2048


def reasons_at(places: Sequence[int], holding: dict[Why, Mask]) -> list[int]:
    at, bits = np.array(places, np.intp), np.zeros(len(places), np.int64)
    for reason, mask in holding.items():
        bits += mask[at] * int(reason)
    return list(bits.tolist())


def names_of(bits: int) -> list[str]:
    return [reason.name.lower() for reason in Why if bits & reason]
