"""Finds where a user had to say again what they had said in an earlier chat.

It sees the same code, or nearly the same words. A repeat in other words is missed.
"""

import re
from collections.abc import Iterator, Sequence, Set
from functools import cached_property
from typing import NamedTuple

from memory_ledger.api.trials import Turn
from memory_ledger.base.pacing import paced
from memory_ledger.language import cues, pack
from memory_ledger.language.passages import sentences
from memory_ledger.language.phrases import gist, speaks_of_self
from memory_ledger.language.scripts import HANGUL, HIRAGANA
from memory_ledger.language.spelling import fold

_OPENING_CHARS = 1000  # what comes later in a message is mostly pasted
_FEWEST_WORDS = 2
_SHARE, _SHARE_OF_THE_EARLIER = 0.9, 0.5  # of a clause's words, that the other must have
_CLAUSE = re.compile(r"(?:[^,;、，；]|(?<=\d),(?=\d))+")
_CODE = re.compile(r"(?!(?:19|20)\d\d$|.*00$)[a-z]*\d{4,}\w*")  # not a year, nor a round number
_NEEDS_NO_PRONOUN = re.compile(f"[{HIRAGANA}{HANGUL}]")
# A remark on the talk itself, or a passing intention, is often made again and informs no one.
_IN_PASSING = re.compile(
    r"\b(?:you|your|it|that|them|th[eo]se|this|think|wondering|agree|glad|sorry|appreciate|let me|since)\b"
    r"|['’]ll\b|[こそあ][れの]|(?:ね|そうです|かも\w*)\W*$|[你您这那]",
    re.IGNORECASE,
)


class Repeat(NamedTuple):
    clause: str
    earlier: str
    source: Turn
    """The sentence of the earlier chat, and the message that held it."""
    shared: Set[str]

    def is_in(self, memory: str) -> bool:
        return any(self.shared <= gist(line) for line in memory.splitlines())


class Repeats:
    def __init__(self, turns: Sequence[Turn]) -> None:
        self._turns = turns

    @cached_property
    def _said(self) -> list[tuple[int, str, Set[str]]]:
        return [
            (at, sentence, _words(clause))
            for at, turn in enumerate(paced(self._turns))
            if turn.role == "user"
            for sentence in sentences(turn.text[:_OPENING_CHARS])
            for clause in _CLAUSE.findall(sentence)
        ]

    def at(self, place: int, known: int, *, is_asked_for: bool) -> Repeat | None:
        """What the message at `place` repeats from another chat, of the first `known` turns."""
        turns, chat = self._turns, self._turns[place].chat
        for clause in _statements(turns[place].text[:_OPENING_CHARS]):
            words, is_own = _words(clause), is_asked_for or _is_of_oneself(clause)
            codes = set(filter(_CODE.fullmatch, words))
            informs = is_own and not _IN_PASSING.search(clause)
            found = [
                (at, Repeat(clause, sentence, turns[at], shared & codes or shared))
                for at, sentence, said in paced(self._said)
                if at < place and (shared := words & said)
                if shared & codes or (informs and _are_alike(words, said))
            ]
            # Once it has been said in this chat, the bot has it on screen.
            if found and found[0][0] < known and all(turns[at].chat != chat for at, _ in found):
                return next(repeat for at, repeat in reversed(found) if at < known)
        return None


def _statements(text: str) -> Iterator[str]:
    for sentence in sentences(text):
        *clauses, last = _CLAUSE.findall(sentence) or [""]
        is_asking = cues.is_question(last) or cues.said("question", last)
        stated = clauses if is_asking else [*clauses, last]
        yield from (clause.strip() for clause in stated if not _is_request(clause))


def _is_request(clause: str) -> bool:
    """For a task, which anyone asks for again. What one cannot have, or asks not to get, is none."""
    is_asking = cues.said("favour", clause) or clause.rstrip("。！ ").endswith("して")
    return is_asking and not cues.said("negation", clause)


def _is_of_oneself(clause: str) -> bool:
    return speaks_of_self(clause) or bool(_NEEDS_NO_PRONOUN.search(clause))


def _words(text: str) -> Set[str]:
    return gist(pack.pattern("chatter").sub(" ", fold(text)))


def _are_alike(words: Set[str], earlier: Set[str]) -> bool:
    needed = _FEWEST_WORDS, _SHARE * _weight(words), _SHARE_OF_THE_EARLIER * _weight(earlier)
    return _weight(words & earlier) >= max(needed)


def _weight(words: Set[str]) -> float:
    """In a script without spaces, a term is a character or two, and a word takes several."""
    return sum(1 if word.isascii() or len(word) > 2 else 0.4 for word in words)
