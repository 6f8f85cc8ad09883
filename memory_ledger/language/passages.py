"""Cuts long text at sentence ends, without changing a character."""

import re
from itertools import pairwise

# One class comes first, since `re` passes over other characters quickly only then.
_END = (
    r"[.!?。！？\n]"
    r"""(?:(?<=[.!?])(?<!\b\d\.)["')\]*]*\s++|(?<=[。！？])[」』）]*+\s*+|(?<=\n)\s*+)"""
)
_SENTENCE_END = re.compile(_END)
_UP_TO_LAST_END = re.compile(f"(?s).*(?:{_END})(?=.)")
_WHOLE_UP_TO = 600
_PASSAGE_CHARS = 300

type Span = tuple[int, int]


def sentence_spans(text: str) -> list[Span]:
    """Spans that together cover the text."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    if not ends or ends[-1] < len(text):
        ends.append(len(text))
    return list(zip([0, *ends], ends, strict=False))


def sentences(text: str) -> list[str]:
    return [text[start:end].strip() for start, end in sentence_spans(text)]


def closing_starts(text: str, count: int, within: int) -> list[int]:
    """Where its last few sentences start, the last first, if that is `within` its end."""
    starts, floor = [len(text)], max(len(text) - within, 0)
    while len(starts) <= count and (before := _UP_TO_LAST_END.match(text, floor, starts[-1])):
        starts.append(before.end())
    return starts[1:]


def passage_spans(text: str) -> list[Span]:
    return list(pairwise(passage_cuts(text)))


def passage_cuts(text: str) -> list[int]:
    """A short text is one passage, and a long one is runs of whole sentences. With both its ends."""
    cuts, at, last = [0], 0, len(text) - _PASSAGE_CHARS if len(text) > _WHOLE_UP_TO else 0
    while at < last:
        whole_sentences = _UP_TO_LAST_END.match(text, at, at + _PASSAGE_CHARS + 1)
        cuts.append(at := whole_sentences.end() if whole_sentences else _long_end(text, at))
    return cuts if 0 < at == len(text) else [*cuts, len(text)]


def _long_end(text: str, start: int) -> int:
    """Of a sentence that is longer than a passage."""
    most = start + _WHOLE_UP_TO
    end = found.end() if (found := _SENTENCE_END.search(text, start, most + 1)) else len(text)
    return end if end <= most else text.rfind(" ", start + _PASSAGE_CHARS, most) + 1 or most
