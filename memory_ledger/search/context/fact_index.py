"""An always-loaded index of the facts: one thin list, or topics with a sub-index each."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from memory_ledger.base.fences import one_line, tagged
from memory_ledger.language.phrases import gist
from memory_ledger.language.scripts import HAN, KATAKANA, UNSPACED
from memory_ledger.language.spelling import fold
from memory_ledger.log.outdated_text import current_facts
from memory_ledger.log.records import Fact
from memory_ledger.log.state import MemoryState

LAYOUTS = ("none", "thin", "split")
_LINE_CHARS = 100
_MAX_TOPICS = 16
_WORD = re.compile(f"[{HAN}]{{2}}|[{KATAKANA}]{{2,}}|[^\\W\\d_{UNSPACED}]{{3,}}")


def memory_index(
    state: MemoryState, layout: str, topic: str, max_chars: int, today: str = ""
) -> str:
    if layout == "none" and not topic:
        return ""
    facts = list(current_facts(state, today, reversed(state.stated_facts)))
    if layout == "thin" and not topic:
        return _listed("Stored facts, newest first:", map(line_of, facts), max_chars)
    topics = by_topic(facts)
    if wanted := topics.get(fold(one_line(topic))):
        return _listed("Facts under this topic, newest first:", map(line_of, wanted), max_chars)
    lead = "There is no such topic. The topics are:" if topic else "Topics of the stored facts:"
    return _listed(lead, (f"{name} ({len(held)})" for name, held in topics.items()), max_chars)


def line_of(fact: Fact) -> str:
    text = one_line(fact.text)
    return text if len(text) <= _LINE_CHARS else text[: _LINE_CHARS - 1] + "…"


def by_topic(facts: Sequence[Fact]) -> dict[str, list[Fact]]:
    """A fact with no topic of its own goes under its word that most other facts share."""
    words = [{word for word in _WORD.findall(fold(fact.text)) if gist(word)} for fact in facts]
    shared = Counter(word for held in words for word in sorted(held))
    # A word in a great many facts, such as the user's name, tells them apart no better than none.
    telling = [word for word, n in shared.most_common() if 1 < n <= max(3, len(facts) / 5)]
    topics: dict[str, list[Fact]] = {}
    for fact, held in zip(facts, words, strict=True):
        derived = next((word for word in telling[:_MAX_TOPICS] if word in held), "other")
        topics.setdefault(fold(one_line(fact.topic)) or derived, []).append(fact)
    return dict(sorted(topics.items(), key=lambda item: -len(item[1])))


def _listed(lead: str, lines: Iterable[str], max_chars: int) -> str:
    kept, room, left_out = [lead], max_chars - len(lead) - 60, 0
    for line in lines:
        room -= len(line) + 3
        if room >= 0:
            kept.append(f"- {line}")
        left_out += room < 0
    if left_out:
        kept.append(f"({left_out} more are not listed)")
    return tagged("index", "\n".join(kept)) if len(kept) > 1 else ""
