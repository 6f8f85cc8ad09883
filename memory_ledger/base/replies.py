"""Finds the JSON in a model's reply, under reasoning, fences, chatter and broken syntax."""

import json
import re
from collections.abc import Iterator
from typing import Any

import json_repair

from memory_ledger.base.literals import well_formed

_REASONING = "think|thinking|thought|reasoning|analysis|scratchpad"
_REASONING_BLOCK = re.compile(
    rf"<({_REASONING})\b[^>]*>.*?(</\1\s*>|\Z)", re.DOTALL | re.IGNORECASE
)
_REASONING_END = re.compile(rf"</({_REASONING})\s*>", re.IGNORECASE)
_THINKING = re.compile(
    r"^[ \t]*<(think|thinking|thought|reasoning)>(?:(?!<\1>).)*?</\1>\s*|\A\s*<think>.*"
    r"|\A(?:(?!<think>).)*?(?:^|(?<![`\s\"']))</think>\s*"
    r"|\A\s*<details[^>]*>\s*<summary>\s*Thinking.*?</details>\s*",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_OPENING = re.compile(r"""\{|\[(?=\s*[{"'])""")
_CLOSING_QUOTE = {'"': '"', "'": "'", "“": "”", "「": "」"}
_AFTER_STRING = re.compile(r"\s*([,:}\]]|//|\Z)|[ \t]*\n\s*[\"']")
_WIDE_SYNTAX = re.compile(r'^\s*｛|｝\s*$|(?<=["”])\s*[：，｝]|｛(?=\s*["“])')
_NARROW = str.maketrans("｛｝：，", "{}:,")
_MAX_DEPTH = 20
_MAX_REPAIRS = 8
_MAX_REPAIR_CHARS = 20_000
_DECODER = json.JSONDecoder(strict=False)


def without_reasoning(reply: str) -> str:
    # Some chat templates open the block themselves, so only its end is in the reply.
    return _REASONING_END.split(_REASONING_BLOCK.sub("", reply))[-1].strip()


def without_thinking(answer: str) -> str:
    """For an answer that is kept word for word: it spares one that only speaks of such tags."""
    return _THINKING.sub("", answer) if "<" in answer else answer


def find_json(reply: str) -> Any:
    """The reply's JSON value, or None. Of several, the last complete object wins."""
    try:
        return well_formed(_DECODER.decode(reply), _MAX_DEPTH)
    except (ValueError, RecursionError):
        pass
    text = _WIDE_SYNTAX.sub(lambda m: m[0].translate(_NARROW), without_reasoning(reply))
    found = [(complete, value) for complete, value in _candidates(text) if value]
    ranked = sorted(found, key=lambda candidate: (candidate[0], isinstance(candidate[1], dict)))
    return ranked[-1][1] if ranked else None


def _candidates(text: str) -> Iterator[tuple[bool, Any]]:
    position = repairs = 0
    while repairs < _MAX_REPAIRS and (opening := _OPENING.search(text, position)):
        start = opening.start()
        try:
            value, position = _DECODER.raw_decode(text, start)
            yield True, well_formed(value, _MAX_DEPTH)
        except (ValueError, RecursionError):
            repairs += 1
            source, end = _whole_members(text[start : start + _MAX_REPAIR_CHARS])
            position = start + (end or _MAX_REPAIR_CHARS)
            try:
                yield bool(end), well_formed(json_repair.loads(source), _MAX_DEPTH)
            except (ValueError, RecursionError, AssertionError, IndexError):
                continue


def _whole_members(text: str) -> tuple[str, int]:
    """The bracketed value that starts `text`, and its end.

    If it is cut off, the end is 0 and only its finished members are returned: a repair would
    close a half-written string, and that half must never be stored.
    """
    closers: list[str] = []
    quote, finished, escaped, previous = "", (0, ""), False, ""
    for at, char in enumerate(text):
        cut = 0
        if escaped:
            escaped = False
        elif quote:
            escaped = char == "\\"
            if char == quote and _AFTER_STRING.match(text, at + 1):
                quote = ""
                # At the very end, a quote may as well be an apostrophe in mid-string.
                is_value = previous == ":" or closers[-1] == "]"
                cut = at + 1 if is_value and char != "'" else 0
        elif char in _CLOSING_QUOTE and previous in "{[,:":
            quote = _CLOSING_QUOTE[char]
        elif not char.isspace():
            previous = char
            if char in "{[":
                closers.append("}" if char == "{" else "]")
            elif char in "}]":
                closers.pop()
                if not closers:
                    return text[: at + 1], at + 1
            cut = at + 1 if char in "}]" else at if char == "," else 0
        # Half an op means something else than the whole, so objects in lists go whole or not at all.
        if cut and len(closers) < _MAX_DEPTH and "]}" not in (unclosed := "".join(closers)):
            finished = (cut, unclosed[::-1])
    return text[: finished[0]] + finished[1], 0
