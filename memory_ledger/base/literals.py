"""Reads a list or object that arrived as text, and makes any value safe to store and send."""

import ast
import json
import re
from typing import Any

from memory_ledger.base.limits import FILE_BYTES
from memory_ledger.base.messages import Message
from memory_ledger.base.pacing import paced

MOST_PARTS = FILE_BYTES // 20
"""Of one value. They are counted before it is parsed: `{},` takes 24 times its size in memory."""

_MAX_DEPTH = 64
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_PARTS, _DEPTH = {"{": 3, "[": 3, ",": 1}, {"{": 1, "[": 1, "}": -1, "]": -1}
_NEXT_MARK = re.compile(r"""(?:[^"\[\]{},]++|"(?:[^"\\]++|\\.)*+"?)*+(.?)""", re.DOTALL)
# Python's parser takes ten times the memory, and sees nothing but these: no f-string, no operator.
_PYTHON_TOKEN = (
    r"""u?(?:"(?:[^"\\\r\n]++|\\.)*+"|'(?:[^'\\\r\n]++|\\.)*+')(?!["'])"""
    r"|-?\d[\d.]*+(?:e[-+]?\d++)?|True|False|None|[\[\]{}(),:]|#[^\r\n]*+"
)


def parse_literal(text: str, most_parts: int = MOST_PARTS) -> Any:
    """JSON, or the Python spelling that Dify gives a list or object cast to text."""
    if is_crowded(text, most_parts) and parts_at(text, 0, most_parts) > most_parts:
        raise ValueError(Message("base.too_many_parts", most=most_parts))
    try:
        value = json.loads(text)
    except RecursionError:
        raise ValueError(Message("base.too_deep")) from None
    except json.JSONDecodeError as error:
        not_json = ValueError(json_fault(error, error.lineno))
        if not re.fullmatch(rf"(?:\s*+(?:{_PYTHON_TOKEN})){{,{most_parts // 10}}}+\s*", text):
            raise not_json from None
        try:
            value = json.loads(json.dumps(ast.literal_eval(text.strip())))
        except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            raise not_json from None
    return well_formed(value)


def json_fault(error: json.JSONDecodeError, line: int) -> Message:
    """The parser's own words are English, and say less to a builder than the place does."""
    near = " ".join(error.doc[max(error.pos - 20, 0) : error.pos + 20].split())
    return Message("base.json_fault", line=line, near=near)


def is_crowded(text: str, most_parts: int = MOST_PARTS) -> bool:
    """Quick, and errs towards yes: it also counts what is in quotes."""
    return sum(n * text.count(mark) for mark, n in _PARTS.items()) > most_parts


def parts_at(text: str, start: int, most_parts: int) -> int:
    """Of the JSON value at `start`, as far as the text goes, or until they are too many."""
    depth, parts = 0, 0
    for found in paced(_NEXT_MARK.finditer(text, start)):
        depth, parts = depth + _DEPTH.get(found[1], 0), parts + _PARTS.get(found[1], 0)
        if depth <= 0 or parts > most_parts:
            break
    return parts


def well_formed(value: Any, levels_left: int = _MAX_DEPTH) -> Any:
    """Without what JSON text can hold but an output cannot: NaN, and half a surrogate pair.

    A client leaves such a half when it cuts an emoji in two. Raises ValueError for nesting that
    would overflow a later step.
    """
    if isinstance(value, str):
        return value if value.isascii() else _HALF_A_PAIR.sub("?", value)
    if levels_left < 0:
        raise ValueError(Message("base.too_deep"))
    if isinstance(value, dict):
        return {well_formed(key): well_formed(item, levels_left - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [well_formed(item, levels_left - 1) for item in value]
    return None if isinstance(value, int | float) and not abs(value) < 1e300 else value
