"""What a question asks for: its terms, and any time, speaker or side of the chat that it names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from memory_ledger.language import cues, pack
from memory_ledger.language.passages import sentences
from memory_ledger.language.periods import Period, days_in, find_period
from memory_ledger.language.spelling import fold
from memory_ledger.language.terms import (
    content_runs,
    content_terms,
    english_words,
    guest_terms,
    is_han,
    terms,
)
from memory_ledger.log.records import Turn
from memory_ledger.search.index.speakers import Speakers

_MAX_TERMS = 96
_MAX_WORDS = 12
_GRAMMAR_WEIGHT = 0.4
_ASIDE_WEIGHT = 0.5  # of what leads up to a question
_SINGLE_HAN_WEIGHT = 0.7
_FOLLOW_UP_TERMS = 8  # a message with more says by itself what it is about
_BORROWED_TERMS, _BORROWED_CHARS = 32, 1000
_BORROWED_WEIGHT = {"user": 0.7, "assistant": 0.35}
_OLDER_WEIGHT = 0.5


@dataclass(frozen=True)
class Query:
    text: str
    now: datetime
    weights: dict[str, float]
    content: frozenset[str]
    """The terms that make a match by themselves; the others only add to one."""
    words: dict[str, str]
    """By term, the words whose related words count too. Empty unless the question is English."""
    borrowed: dict[str, float]
    """The weights of the terms that a follow-up takes from the messages before it."""
    earlier: Sequence[Turn]
    """Those messages, newest last."""
    period: Period | None
    date: list[str]
    """The terms of the period if it is a date, which a message of any other day may name too."""
    speakers: list[int]
    about_assistant: bool
    asks_when: bool
    own: frozenset[str] = frozenset()
    """The id of the question itself, if it is stored already."""

    @property
    def is_unspaced(self) -> bool:
        return bool(content_runs(self.text[:_BORROWED_CHARS]))


def read_query(text: str, now: datetime, speakers: Speakers, earlier: Sequence[Turn] = ()) -> Query:
    folded, period, named = fold(text), find_period(text, now), speakers.named_in(text)
    undated = folded.replace(period.wording, " ") if period else folded
    # "Did I mention ...?" is how it asks. Only with nothing else may that be what it asks about.
    subject = pack.pattern("inquiry").sub(" ", undated)
    borrowed = _borrowed(earlier) if earlier and _is_follow_up(folded) else {}
    subject = pack.pattern("follow_up").sub(" ", subject) if borrowed else subject
    if not (period or borrowed or content_terms(subject)):
        subject = undated
    content = content_terms(subject)
    asked = list(dict.fromkeys([*terms(text), *sorted(content)]))
    kept = [term for term in asked if term in content] if len(asked) > _MAX_TERMS else asked
    stems = guest_terms(" ".join(_ends(subject.split(), _MAX_TERMS)))
    content |= stems
    # A speaker's name mostly appears in what others say to them, so it selects turns instead.
    names = {*terms(named.wording), *guest_terms(named.wording)} if named.wording else set()
    questions = list(filter(cues.is_question, sentences(text)))
    aside = set(asked).difference(*map(terms, questions)) if questions else set()
    weights = {
        term: _weight(term, term in content) * (_ASIDE_WEIGHT if term in aside else 1)
        for term in [*_ends(kept, _MAX_TERMS), *sorted(stems)]
        if term not in names or content <= names
    }
    words = {term: word for term, word in english_words(subject).items() if term in weights}
    return Query(
        text=text,
        now=now,
        weights=weights,
        content=content if content or period else frozenset(borrowed),
        words={term: words[term] for term in _ends(words, _MAX_WORDS)},
        borrowed={term: weight for term, weight in borrowed.items() if term not in weights},
        earlier=earlier,
        period=period,
        date=terms(period.wording) if period and days_in(period.wording) else [],
        speakers=named.numbers,
        about_assistant=cues.said("about_assistant", text),
        asks_when=cues.said("asks_when", text),
    )


def _is_follow_up(folded: str) -> bool:
    """Whether it leans on what came before: "and her birthday?", or only "why?"."""
    size = len(content_terms(folded))
    return not size or (size <= _FOLLOW_UP_TERMS and cues.said("follow_up", folded))


def _borrowed(earlier: Sequence[Turn]) -> dict[str, float]:
    weights: dict[str, float] = {}
    for age, turn in enumerate(reversed(earlier)):
        text = pack.pattern("inquiry").sub(" ", fold(turn.text[:_BORROWED_CHARS]))
        content = content_terms(text)
        own = _ends(
            (term for term in dict.fromkeys(terms(text)) if term in content), _BORROWED_TERMS
        )
        weight = _BORROWED_WEIGHT.get(turn.role, 0) * _OLDER_WEIGHT ** (age // 2)
        for term in own if weight else ():
            weights[term] = max(weights.get(term, 0), weight * _weight(term, True))
    return weights


def _ends(found: Iterable[str], most: int) -> list[str]:
    """Of a very long message, both ends: the question is at one of them."""
    kept = list(found)
    return kept[: most // 2] + kept[most // 2 :][-most // 2 :]


def _weight(term: str, is_content: bool) -> float:
    single = len(term) == 1 and is_han(term)
    return (1 if is_content else _GRAMMAR_WEIGHT) * (_SINGLE_HAN_WEIGHT if single else 1)
