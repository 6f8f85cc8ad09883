"""Reads JSON and JSON Lines a value at a time, so that a long list is never held whole."""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import IO, Any

from memory_ledger.base.errors import InputError
from memory_ledger.base.literals import is_crowded, json_fault, parse_literal, parts_at
from memory_ledger.base.messages import Message
from memory_ledger.readers.allowance import Allowance
from memory_ledger.readers.rows import Place

_BETWEEN_VALUES = re.compile(r"(?:[\s,\ufeff\0\x1a]|(?://|#).*)*+")
_DECODER = json.JSONDecoder(strict=False)
_CHUNK = 2**18
_LITERAL_SHARE = 25  # Python's own spelling takes far more memory to parse


def json_values(text: IO[str], allowance: Allowance) -> Iterator[tuple[Place, Any]]:
    """Each top-level value, or each item of a top-level list, after its place."""
    window = _Window(text, allowance)
    numbers: Iterator[int] | None = None  # of a list's items, while in one
    while mark := window.next_mark():
        if mark == ("]" if numbers else "["):
            numbers = None if numbers else count(1)
            window.position += 1
            continue
        line = Place("line", window.line)
        try:
            values, is_all = [window.value()], False
        except (ValueError, RecursionError) as error:
            values, is_all = window.literals(error, in_list=bool(numbers)), True
        yield from ((Place("item", next(numbers)) if numbers else line, value) for value in values)
        if is_all:
            return
    if numbers:
        raise InputError(allowance.parameter, Message("readers.open_list"))


class _Window:
    """The part of the text that is being read."""

    def __init__(self, text: IO[str], allowance: Allowance) -> None:
        self._text, self._allowance = text, allowance
        self._longest, self._most_parts = allowance.most("characters"), allowance.most("parts")
        self._held, self.position, self._is_crowded = "", 0, False
        self._line, self._counted = 1, 0

    @property
    def line(self) -> int:
        self._line += self._held.count("\n", self._counted, self.position)
        self._counted = self.position
        return self._line

    def _grew(self) -> bool:
        where, rest = Place("line", self.line), self._held[self.position :]
        if len(rest) > self._longest:
            problem = Message("readers.value_too_large", most=self._longest, where=where)
            raise InputError(self._allowance.parameter, problem)
        if more := self._text.read(min(max(_CHUNK, len(rest)), self._longest + 1 - len(rest))):
            self._held, self.position, self._counted = rest + more, 0, 0
            self._is_crowded = is_crowded(self._held, self._most_parts)
        return bool(more)

    def next_mark(self) -> str:
        """Moves to the next value or bracket, and gives its first character."""
        while True:
            end = _BETWEEN_VALUES.match(self._held, self.position).end()  # type: ignore[union-attr]
            if end < len(self._held) - 1 or not self._grew():
                self.position = end
                return self._held[end : end + 1]

    def value(self) -> Any:
        while True:
            if self._is_crowded:
                self._allowance.check(
                    "parts", parts_at(self._held, self.position, self._most_parts)
                )
            try:
                value, end = _DECODER.raw_decode(self._held, self.position)
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or error.pos > len(self._held) - 20
                if not (is_cut and self._grew()):
                    raise
            else:
                if end < len(self._held) or not self._grew():  # a number may go on
                    self.position = end
                    return value

    def literals(self, error: Exception, *, in_list: bool) -> list[Any]:
        """All that is left, in the spelling that Dify gives a list or object cast to text."""
        line, rest = self.line, self._held[self.position :]
        rest += self._text.read(self._longest // _LITERAL_SHARE)
        try:
            parsed = parse_literal("[" * in_list + rest, self._most_parts)
        except ValueError:
            cause = Message("base.too_deep")
            if isinstance(error, json.JSONDecodeError):
                line += self._held.count("\n", self.position, error.pos)
                cause = json_fault(error, line)
            problem = Message("base.broken_json", cause=cause)
            raise InputError(self._allowance.parameter, problem) from None
        return list(parsed) if in_list else [parsed]
