"""Whether one piece of text says what another says, by its words alone."""

import re
from collections.abc import Iterable
from functools import cached_property

from memory_ledger.language import cues, pack
from memory_ledger.language.passages import sentences
from memory_ledger.language.scripts import KATAKANA, UNSPACED
from memory_ledger.language.spelling import fold, normalized
from memory_ledger.language.terms import content_runs, content_terms, is_han, terms, tokens

_ROOT_LETTERS = 5
_LIKING_WORDS = frozenset(terms(" ".join(pack.words("liking"))))
_FRAMING_WORDS = _LIKING_WORDS | set(terms(" ".join(pack.words("framing"))))
_FRAMING_CJK, _NEGATION = pack.pattern("framing"), pack.pattern("negation")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_PUNCTUATION = re.compile(r"""[\s.,;:!?'"“”‘’、。「」()]+""")
_SPACED_WORD = re.compile(rf"(?<!\w['’])[^\W\d_{UNSPACED}]+")
_CODE = re.compile(r"(?<![a-z\d])([a-z])(\d+)(?![a-z\d])")
_NAME = re.compile(rf"(?<=[\w,] )[^\W\d_{UNSPACED}][^\s,.;:()]*")
_UNSPACED_NAME = re.compile(f"[{KATAKANA}]{{3,}}|{pack.alternatives('written_name')}")
_CLAUSE_BREAK = re.compile(rf",(?!\d)|[;，、；]|{pack.alternatives('clause_break')}", re.I)
_FIRST_PERSON, _NAME_LIKE = set(pack.words("first_person")), set(pack.words("name_like"))


def gist(text: str) -> frozenset[str]:
    """Content terms without framing. A Han word counts by its characters, so order is free."""
    bare = content_terms(_FRAMING_CJK.sub(" ", _NEGATION.sub(" ", fold(text))))
    return frozenset(t for t in bare - _FRAMING_WORDS if len(t) == 1 or not is_han(t))


def roots(words: Iterable[str]) -> set[str]:
    """First letters, which relate what the stemmer leaves apart, as in allergy and allergic."""
    return {word[:_ROOT_LETTERS] for word in words}


def is_negative(text: str) -> bool:
    return bool(_NEGATION.search(fold(text)))


def is_liking(text: str) -> bool:
    return bool(_LIKING_WORDS.intersection(terms(text)) or _FRAMING_CJK.search(fold(text)))


def names_in(text: str, *, in_any_script: bool = False) -> frozenset[str]:
    """The terms of words with a capital. One that opens the text counts only as a subject."""
    first, rest = re.match(r"(\w*)(.*)", text, re.S).groups()  # type: ignore[union-attr]
    words = [*_NAME.findall(text), first if pack.pattern("subject").match(fold(rest)) else ""]
    named = [_UNSPACED.split(word)[0] for word in words if word != word.lower()]
    return gist(" ".join(named + (_UNSPACED_NAME.findall(text) if in_any_script else [])))


def plain(text: str) -> str:
    """For telling whether two spellings are the same value."""
    return _PUNCTUATION.sub(" ", fold(text)).strip()


def restates(new: str, known: str) -> bool:
    """Whether `new` adds nothing to `known`."""
    if plain(new) == plain(known):
        return True
    words = gist(new)
    return (
        bool(words)
        and is_negative(new) == is_negative(known)
        and words <= gist(known)
        and all((symbol in known) == (symbol in new) for symbol in "+#")  # C++ is not C
        and Phrase(new).is_in(known)
    )


def _marks(phrase: str) -> list[re.Pattern[str]]:
    """Finds the function words that tell two things apart: vitamin D, Will Smith."""
    words = _SPACED_WORD.findall(normalized(phrase))
    # B12 is not room 12.
    marks = [rf"{a}\W?{b}(?!\d)" for a, b in _CODE.findall(fold(phrase))]
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        small = word.lower()
        if terms(word):
            continue
        if len(word) == 1 and small not in "ai" and (word.isupper() or not after):
            marks.append(small)
        elif (
            len(word) == 1
            and terms(before)
            and (not after or (word == "A" and not before.isupper()))
        ):
            marks.append(rf"{before.lower()}\w*[\W\d]+{small}")  # seat 14A
        elif terms(after) and (
            small in _NAME_LIKE
            or (word.istitle() and after.istitle() and len(word) > 1 and small not in _FIRST_PERSON)
        ):
            marks.append(rf"{small}[\W\d]+{after.lower()}\w*")
        elif small == "a" and word.isupper() and _UNSPACED.search(phrase):
            marks.append(small)
    return [re.compile(rf"(?<![a-z])(?<![a-z]['’]){mark}(?![a-z])") for mark in marks]


class Phrase:
    """Finds texts that hold every content word of a phrase."""

    def __init__(self, phrase: str, *, with_framing: bool = False) -> None:
        """Its framing is such words as "likes" and "not"."""
        bare = (
            fold(phrase)
            if with_framing
            else _FRAMING_CJK.sub(" ", _NEGATION.sub(" ", fold(phrase)))
        )
        words = set(terms(_UNSPACED.sub(" ", bare))) - (set() if with_framing else _LIKING_WORDS)
        self.terms = frozenset(words).union(*map(terms, content_runs(bare)))
        self._written = phrase

    @cached_property
    def _marks(self) -> list[re.Pattern[str]]:
        """Compiled late: most phrases are built only for their terms."""
        return _marks(self._written)

    def __bool__(self) -> bool:
        return bool(self.terms)

    def is_in(self, text: str) -> bool:
        holds_words = bool(self.terms) and self.terms.issubset(terms(text))
        return holds_words and all(mark.search(fold(text)) for mark in self._marks)


def clauses(text: str) -> list[str]:
    return [c.strip() for s in sentences(text) for c in _CLAUSE_BREAK.split(s) if c.strip()]


def speaks_of_self(text: str) -> bool:
    return not _FIRST_PERSON.isdisjoint(tokens(text))


def says_of_speaker(text: str, phrase: Phrase) -> bool:
    """Whether it holds the phrase, and not as part of what it tells of someone else."""

    def has_another(words: str) -> bool:
        opening = " ".join(words.split()[:2])
        return cues.said("other_person", words) or bool(names_in(opening) & gist(words.split()[0]))

    for sentence in filter(phrase.is_in, sentences(text)):
        for clause in [c for c in clauses(sentence) if phrase.is_in(c)] or [sentence]:
            is_own = speaks_of_self(clause) or not has_another(sentence)
            if is_own and not has_another(clause):
                return True
    return False


def stated_value(fact: str) -> str:
    """Of "Wifi password is tulip", "tulip"; empty if the fact has another form."""
    subject, *value = pack.pattern("copula").split(fact, maxsplit=1)
    return value[0].strip() if value and terms(subject) else ""
