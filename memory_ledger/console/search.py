"""Searching within one user's memory, for words as they were typed."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any

from flask import request

from memory_ledger.base.pacing import paced
from memory_ledger.language.passages import sentences
from memory_ledger.language.phrases import gist
from memory_ledger.language.spelling import fold

_TYPED_CHARS = 200
_AROUND_CHARS = 80
_SEARCHED_CHARS = 5000


def _words() -> list[str]:
    """They are posted, which keeps them out of servers' logs."""
    return fold(request.form.get("words", "")[:_TYPED_CHARS]).split()


def matching[T: Any](rows: Iterable[T]) -> list[T]:
    """The rows whose `text` holds every word."""
    words = _words()
    folded = ((row, fold(row.text)) for row in paced(rows if words else ()))
    return [row for row, text in folded if all(word in text for word in words)]


def excerpt(text: str) -> tuple[str, str, str]:
    """Before the first word, the word and after it. Folding changes lengths, hence the bisection."""
    word, places = _words()[0], range(len(text) + 1)
    end = bisect_left(places, True, key=lambda at: word in fold(text[:at]))
    start = bisect_left(places[: end + 1], True, key=lambda at: word not in fold(text[at:end])) - 1
    before, after = text[:start], text[end:]
    return (
        before if len(before) <= _AROUND_CHARS else f"…{before[-_AROUND_CHARS:]}",
        text[start:end],
        after if len(after) <= _AROUND_CHARS else f"{after[:_AROUND_CHARS]}…",
    )


def from_sentence_on(text: str, about: str) -> str:
    """From the sentence that has most to do with it: a phone shows two lines of a long message."""
    wanted, parts = gist(about), sentences(text[:_SEARCHED_CHARS])
    at = text.find(max(parts, key=lambda part: len(gist(part) & wanted), default=""))
    return f"…{text[at:]}" if at > 0 else text
