"""Cuts long text at sentence ends, without changing a character."""

import re

_SENTENCE_END = re.compile(r"""[.!?](?<!\b\d\.)["')\]*]*\s+|[。！？][」』）]*\s*|\n\s*""")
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


def passage_spans(text: str) -> list[Span]:
    """One span for a short text; runs of whole sentences for a long one."""
    if len(text) <= _WHOLE_UP_TO:
        return [(0, len(text))]
    spans: list[Span] = []
    start = 0
    for sentence_start, end in sentence_spans(text):
        if sentence_start > start and end - start > _PASSAGE_CHARS:
            spans.append((start, sentence_start))
            start = sentence_start
        while end - start > _WHOLE_UP_TO:
            space = text.rfind(" ", start + _PASSAGE_CHARS, start + _WHOLE_UP_TO)
            cut = space + 1 if space > 0 else start + _WHOLE_UP_TO
            spans.append((start, cut))
            start = cut
    return [*spans, (start, len(text))]
