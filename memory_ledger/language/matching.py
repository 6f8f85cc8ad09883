"""Whether one piece of text says what another says, by its words alone."""

import re

from memory_ledger.language import pack
from memory_ledger.language.terms import UNSPACED, content_runs, content_terms, fold, is_han, terms

_LIKING_WORDS = frozenset(terms(" ".join(pack.words("liking"))))
_FRAMING_WORDS = _LIKING_WORDS | set(terms(" ".join(pack.words("framing"))))
_FRAMING_CJK, _NEGATION = pack.pattern("framing"), pack.pattern("negation")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_PUNCTUATION = re.compile(r"""[\s.,;:!?'"“”‘’、。「」()]+""")


def gist(text: str) -> frozenset[str]:
    """Content terms without framing. A Han word counts by its characters, so order is free."""
    bare = content_terms(_FRAMING_CJK.sub(" ", _NEGATION.sub(" ", fold(text))))
    return frozenset(t for t in bare - _FRAMING_WORDS if len(t) == 1 or not is_han(t))


def is_negative(text: str) -> bool:
    return bool(_NEGATION.search(fold(text)))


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
        and Phrase(new, framing=False).is_in(known)
    )


class Phrase:
    """Finds texts that hold every content word of a phrase."""

    def __init__(self, phrase: str, *, framing: bool = True) -> None:
        bare = fold(phrase) if framing else _FRAMING_CJK.sub(" ", _NEGATION.sub(" ", fold(phrase)))
        words = set(terms(_UNSPACED.sub(" ", bare))) - (set() if framing else _LIKING_WORDS)
        self.terms = frozenset(words).union(*map(terms, content_runs(bare)))

    def __bool__(self) -> bool:
        return bool(self.terms)

    def is_in(self, text: str) -> bool:
        return bool(self.terms) and self.terms.issubset(terms(text))
