"""Whether a text gives an answer, by code: its words in their order, and its dates however written."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from memory_ledger.api.files import Kind, Question, comparable
from memory_ledger.base.pacing import paced
from memory_ledger.language import pack
from memory_ledger.language.periods import days_in, without_dates
from memory_ledger.language.phrases import is_negative
from memory_ledger.language.scripts import UNSPACED
from memory_ledger.language.spelling import fold
from memory_ledger.language.terms import content_runs, content_terms, in_one_kana, terms

_BREAK = "|"
_SPACED_WORD = re.compile(rf"[^\s\d,;.!?、。{UNSPACED}]+")
_PIECE = re.compile(
    rf"(?P<number>\d+(?:[.:]\d+)*)|(?P<run>[{UNSPACED}]+)|(?P<stop>[,;.!?、。\n])|{_SPACED_WORD.pattern}"
)
_LIST_JOINT = re.compile(rf"[,;、]|{pack.alternatives('conjunction')}")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_ENDINGS = pack.words("ordinal_endings")
_YES_OR_NO = frozenset((*pack.words("yes"), *pack.words("no")))


def says_answer(question: Question, text: str) -> bool:
    if question.group == Kind.NEVER_SAID:
        return is_negative(text) or bool(pack.pattern("placeholder").fullmatch(_bare(text)))
    if question.keywords:
        return all(
            any(states(option, text) for option in keyword.split("|"))
            for keyword in question.keywords
        )
    return states(question.answer, text) if question.answer else holds_quotes(question, text)


def holds_quotes(question: Question, text: str) -> bool:
    whole = fold(comparable(text))
    return bool(question.evidence) and all(
        fold(comparable(quote)) in whole for quote in question.evidence
    )


def holds_evidence(question: Question, turns: str, memories: Iterable[str]) -> bool:
    """Raw turns must hold the quotes, where the question has any. A memory must state the answer."""
    remembered = "\n".join(memories)
    if question.group == Kind.NEVER_SAID:
        return False
    if _bare(question.answer) in _YES_OR_NO and not question.keywords:  # any "no" is not the answer
        return holds_quotes(question, f"{turns}\n{remembered}")
    if not question.evidence:
        return says_answer(question, f"{turns}\n{remembered}")
    lines = remembered.splitlines()
    if question.answer.isdecimal():  # nor is any 3
        subject = content_terms(" ".join([question.text, *question.evidence])) - {question.answer}
        lines = [line for line in lines if subject & content_terms(line)]
    return holds_quotes(question, turns) or says_answer(question, "\n".join(lines))


def was_said(question: Question, texts: Iterable[str]) -> bool:
    """Text by text: a whole history at once would hold up every chat for seconds."""
    parts = [replace(question, evidence=[quote]) for quote in question.evidence]
    parts = parts or [replace(question, keywords=[k]) for k in question.keywords] or [question]
    sought = fold(" ".join([question.answer, *question.keywords, *question.evidence]))
    starts = {word[: 2 + word.isascii()] for word in re.findall(r"[^\W\d]+|[1-9]\d*|0", sought)}
    for text in (text for text in paced(texts) if any(map(fold(text).__contains__, starts))):
        if not (parts := [part for part in parts if not holds_evidence(part, text, ())]):
            return True
    return False


def states(answer: str, text: str) -> bool:
    """The items of a list may come in any order; the words of each item may not."""
    if _holds_literally(answer, text):
        return True
    if is_negative(answer) and not is_negative(text):
        return False
    listed = map(_words, _LIST_JOINT.split(without_dates(answer)))
    items = [item for words in listed if (item := [word for word in words if word != _BREAK])]
    if not _has_all(chain(*items), text):
        return False
    if (days := days_in(answer)) and not _holds_dates(answer, text):
        return False
    line = f" {' '.join(_words(without_dates(text)))} "
    return bool(days or items) and all(re.search(_in_order(item), line) for item in items)


def _has_all(words: Iterable[str], text: str) -> bool:
    """In any order. This rules out most texts, far faster than reading their dates would."""
    letters = in_one_kana(fold(text))
    stems = set(terms(" ".join(set(_SPACED_WORD.findall(letters)))))
    pieces = ([*word.split(), word.replace(" ", "")[:2]] for word in words if word not in stems)
    return all(piece in letters for piece in chain(*pieces))


def _holds_literally(phrase: str, text: str) -> bool:
    """ "14" is not in "2014" or "14.5", nor "cat" in "educate"; a plural or an ordinal counts."""
    wanted = re.escape(fold(comparable(phrase)))
    alone = rf"(?<![a-z0-9])(?<!\d[.:](?=\d)){wanted}(?:e?s|{'|'.join(_ENDINGS)})?(?![a-z0-9]|(?<=\d)[.:]\d)"
    return bool(wanted and re.search(alone, fold(comparable(text))))


def _holds_dates(answer: str, text: str) -> bool:
    """Either side may leave the year out."""
    sentences = re.split(r"[。\n]|\. ", fold(text))
    years = set(_YEAR.findall(fold(answer)))
    in_those_years = (
        sentence
        for sentence in paced(sentences)
        if not (years and (own := _YEAR.findall(sentence))) or years.intersection(own)
    )
    return days_in(answer) <= days_in(". ".join(in_those_years))


def _in_order(words: list[str]) -> str:
    """One more word may stand between two words, but none between a number and what it counts."""
    pattern = " "
    for before, word in zip(["0", *words], words, strict=False):
        is_loose = not (before[0].isdigit() or word[0].isdigit())
        pattern += (r"(?:[^\W\d]+ )?" if is_loose else "") + re.escape(word) + " "
    return pattern


def _words(folded: str) -> list[str]:
    """The content words, with a break for each stop."""
    words: list[str] = []
    for piece in paced(_PIECE.finditer(folded)):
        if piece["stop"]:
            words.append(_BREAK)
        elif piece["number"]:
            words.append(re.sub(r"^0+(?=\d)", "", piece[0]))
        elif piece["run"]:
            words += map(" ".join, content_runs(piece[0]))
        elif piece[0] not in _ENDINGS:
            words += terms(piece[0])
    return words


def _bare(text: str) -> str:
    return fold(text).strip(" \n.。!")
