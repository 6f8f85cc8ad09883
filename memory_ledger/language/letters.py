"""Looks up every character of a long text at once."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray


class LetterTable:
    """A number above 0 for each character, which is worked out when it is first met."""

    def __init__(self, number_of: Callable[[str], int]) -> None:
        self._number_of, self._numbers = number_of, np.zeros(0x110000, np.uint32)

    def of(self, text: str) -> NDArray[np.uint32]:
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
        if (numbers := self._numbers.take(codes)).all():
            return numbers
        for code in set(codes[numbers == 0].tolist()):
            self._numbers[code] = self._number_of(chr(code))
        return self._numbers.take(codes)
