"""Delimiters that the enclosed text cannot close, so it can stay exactly as it was typed."""

import re
from itertools import count

_LINE_BREAK = re.compile(r"[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")


def tagged(name: str, body: str) -> str:
    """`body` inside a tag, numbered if need be so that the body holds no tag of that name."""
    taken = set(re.findall(rf"<\s*/?\s*({name}(?:-\d+)?)", body.lower()))
    tag = next(tag for n in count() if (tag := f"{name}-{n}" if n else name) not in taken)
    return f"<{tag}>\n{body}\n</{tag}>"


def quoted(text: str) -> str:
    """One line as it is; several between quotes, so that none can pose as another entry."""
    if not _LINE_BREAK.search(text):
        return text
    fence = '"' * max([3, *(len(run) + 1 for run in re.findall('"+', text))])
    return f"{fence}\n{text}\n{fence}"


def one_line(text: str) -> str:
    return " ".join(text.split())


def shortened(text: str, length: int) -> str:
    """Cut in the middle, since a question or a conclusion comes last."""
    return text if len(text) <= length else f"{text[: length * 3 // 4]} … {text[-length // 4 :]}"
