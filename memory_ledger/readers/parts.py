"""Counts the parts of a JSON value before it is parsed: `{},` takes 24 times its size in memory."""

import json
import re
from itertools import islice
from typing import Any

from memory_ledger.base.literals import parse_literal, well_formed
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced
from memory_ledger.readers.allowance import check_count, most

_PARTS = {"{": 3, "[": 3, ",": 1}
_DEPTH = {"{": 1, "[": 1, "}": -1, "]": -1}
_TEXT = r'"(?:[^"\\]++|\\.)*+"?'
_NEXT_MARK = re.compile(rf'(?:[^"\[\]{{}},]++|{_TEXT})*+(.?)', re.DOTALL)
_TOKEN = re.compile(rf"""{_TEXT}|'(?:[^'\\]++|\\.)*+'?|\w+|\S""", re.DOTALL)


def is_crowded(text: str, limit: int) -> bool:
    """Quick, and errs towards yes: it also counts what is in quotes."""
    return sum(n * text.count(mark) for mark, n in _PARTS.items()) > most("parts", limit)


def check_parts(text: str, start: int, parameter: str, limit: int) -> None:
    """Of the value at `start`, as far as the text goes."""
    depth, parts, allowed = 0, 0, most("parts", limit)
    for found in paced(_NEXT_MARK.finditer(text, start)):
        depth, parts = depth + _DEPTH.get(found[1], 0), parts + _PARTS.get(found[1], 0)
        if depth <= 0 or parts > allowed:
            break
    check_count("parts", parts, parameter, limit)


def parsed_within(text: str, parameter: str, limit: int) -> Any:
    """As `parse_literal`. Python's spelling takes far more memory, so a long text must be JSON."""
    if is_crowded(text, limit):
        check_parts(text, 0, parameter, limit)
    if not any(islice(_TOKEN.finditer(text), most("tokens", limit), None)):
        return parse_literal(text)
    try:
        return well_formed(json.loads(text))
    except RecursionError:
        raise ValueError(Message("base.too_deep")) from None
