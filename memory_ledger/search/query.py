"""What a question asks for: its terms, and any time, speaker or side of the chat that it names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from memory_ledger.language import cues
from memory_ledger.language.periods import Period, find_period
from memory_ledger.language.terms import content_terms, fold, is_han, terms

_MAX_TERMS = 96
_GRAMMAR_WEIGHT = 0.4
_SINGLE_HAN_WEIGHT = 0.7


@dataclass(frozen=True)
class Query:
    weights: dict[str, float]
    content: frozenset[str]
    """The terms that make a match by themselves; the others only add to one."""
    period: Period | None
    speakers: list[int]
    about_assistant: bool
    asks_when: bool
    earlier: Sequence[str]
    """The last messages of the chat, newest last."""


def read_query(
    text: str, now: datetime, speakers: Mapping[str, int], earlier: Sequence[str] = ()
) -> Query:
    folded, period = fold(text), find_period(text, now)
    content = content_terms(folded.replace(period.wording, " ") if period else folded)
    asked = dict.fromkeys([*terms(text), *sorted(content)])
    names = {number: set(terms(name)) for name, number in speakers.items()}
    named = [number for number, words in names.items() if words and words <= asked.keys()]
    # A speaker's name mostly appears in what others say to them, so it selects turns instead.
    name_terms = set[str]().union(*(names[number] for number in named))
    if content - name_terms:
        asked = {term: None for term in asked if term not in name_terms}
    # Of a very long message, keep both ends: the question is at one of them.
    kept = [term for term in asked if term in content] if len(asked) > _MAX_TERMS else list(asked)
    kept = kept[: _MAX_TERMS // 2] + kept[_MAX_TERMS // 2 :][-_MAX_TERMS // 2 :]
    return Query(
        weights={term: _weight(term, term in content) for term in kept},
        content=content,
        period=period,
        speakers=named if len(named) == 1 else [],
        about_assistant=cues.said("about_assistant", text),
        asks_when=cues.said("asks_when", text),
        earlier=earlier,
    )


def _weight(term: str, is_content: bool) -> float:
    single = len(term) == 1 and is_han(term)
    return (1 if is_content else _GRAMMAR_WEIGHT) * (_SINGLE_HAN_WEIGHT if single else 1)
