"""Why a hit is in the context. A hit's reasons are bits, so that every recall can afford them."""

from enum import IntEnum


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


def names_of(bits: int) -> list[str]:
    return [reason.name.lower() for reason in Why if bits & reason]
