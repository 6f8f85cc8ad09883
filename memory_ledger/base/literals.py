"""Reads a list or object that arrived as text."""

import ast
import json
from typing import Any


def parse_literal(text: str) -> Any:
    """JSON, or the Python spelling that Dify gives a list or object cast to text."""
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    except ValueError as not_json:
        try:
            return json.loads(json.dumps(ast.literal_eval(text.strip())))
        except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
            raise not_json from None
