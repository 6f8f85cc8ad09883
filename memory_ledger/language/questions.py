"""Tells what a question asks from what it says in passing."""

import re
from collections.abc import Set

from memory_ledger.language import cues, pack
from memory_ledger.language.passages import sentences
from memory_ledger.language.phrases import gist, roots
from memory_ledger.language.scripts import HIRAGANA
from memory_ledger.language.spelling import fold

_COMMA = re.compile(r"(?<=[,;:，、；：،])(?!\d)|(?=¿)|(?<=[?؟])")
_KANA_ONLY = re.compile(f"[{HIRAGANA}]+")
_SMALL_TALK = gist(" ".join(pack.words("small_talk")))


def only_asks(message: str, claim: str) -> bool:
    """Whether the claim's words stand only in questions, as the very thing that is asked."""
    claimed = roots(gist(claim))
    parts = [part for sentence in sentences(message) for part in _parts(sentence)]
    held = [len(roots(gist(text)) & claimed) for text, _ in parts]
    most = max(held, default=0)
    sources = [part for part, count in zip(parts, held, strict=True) if count == most > 0]
    return bool(sources) and all(asks and _doubts(text, claimed) for text, asks in sources)


def _parts(sentence: str) -> list[tuple[str, bool]]:
    """What leads up to a question, and the question, each with whether it asks."""
    clauses = [clause for clause in _COMMA.split(sentence) if clause.strip()]
    is_marked = cues.is_question(sentence)
    for start, clause in enumerate(clauses):
        opens = clause.startswith("¿") or cues.said("asking", clause) or cues.said("doubt", clause)
        if cues.said("question", clause) or (is_marked and (opens or clause is clauses[-1])):
            return [("".join(clauses[:start]), False), ("".join(clauses[start:]), True)]
    return [(sentence, False)]


def _doubts(question: str, claimed: Set[str]) -> bool:
    if cues.said("forget", question):
        return False
    text = fold(question).replace("’", "'")
    for doubt in pack.pattern("doubt").finditer(text):
        # "Am I allergic to peanuts or nuts?", and not "Am I allowed to bring my dog?"
        following = (held for word in text[doubt.end() :].split() if (held := _content(word)))
        if (first := next(following, None)) and first <= claimed:
            return not claimed <= _content(text[: doubt.start()])
    return _content(text) <= claimed and not cues.said("favour", text)


def _content(text: str) -> set[str]:
    for cue in ("doubt", "question", "inquiry"):
        text = pack.pattern(cue).sub(" ", text)
    return roots(word for word in gist(text) - _SMALL_TALK if not _KANA_ONLY.fullmatch(word))
