"""Reads a list or object that arrived as text, and makes any value safe to store and send."""

import ast
import json
import re
from typing import Any

from memory_ledger.base.messages import Message

_MAX_DEPTH = 64
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


def parse_literal(text: str) -> Any:
    """JSON, or the Python spelling that Dify gives a list or object cast to text."""
    try:
        value = json.loads(text)
    except RecursionError:
        raise ValueError(Message("base.too_deep")) from None
    except ValueError as not_json:
        try:
            value = json.loads(json.dumps(ast.literal_eval(text.strip())))
        except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            raise not_json from None
    return well_formed(value)


def well_formed(value: Any, depth: int = 0) -> Any:
    """With ? for each half of a surrogate pair, as a client leaves when it cuts an emoji in two.

    UTF-8 cannot hold one. Raises ValueError for nesting that would overflow a later step.
    """
    if isinstance(value, str):
        return value if value.isascii() else _HALF_A_PAIR.sub("?", value)
    if depth > _MAX_DEPTH:
        raise ValueError(Message("base.too_deep"))
    if isinstance(value, dict):
        return {well_formed(key): well_formed(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [well_formed(item, depth + 1) for item in value]
    return value
