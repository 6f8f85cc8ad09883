"""Evens out the ways in which one word can be written. The results are never shown to users."""

import re
import unicodedata

import regex

from memory_ledger.language.pack import in_common_letters, packs
from memory_ledger.language.scripts import EMOJI, INDIC, UNSPACED

_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}(?!\d))")
_ASCII_WORD = re.compile(r"[a-z]+|[0-9]+")
_WORD = re.compile(rf"(?:[^\W\d_{UNSPACED}]|[{INDIC}])+|\d+|[{EMOJI}]")
_COSTLY = regex.compile(r"[\p{M}\uff9e\uff9f]{31,}|[\ufdfa\ufdfb]")
_SHORT = 1000
_PLAIN_LETTERS = str.maketrans(
    {letter: plain for p in packs().values() for letter, plain in p.pairs("plain_letters").items()}
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
)


def normalized(text: str) -> str:
    """NFKC, without what makes that slow: piles of accents, and ligatures of whole phrases."""
    return unicodedata.normalize("NFKC", _COSTLY.sub("", text) if len(text) > _SHORT else text)


def fold(text: str) -> str:
    """Without differences of width, case, variant letters or thousands separators."""
    if text.isascii():
        return _THOUSANDS.sub("", text.lower())
    return _THOUSANDS.sub("", in_common_letters(normalized(text).casefold()))


def spaced_words(folded: str) -> list[str]:
    return (_ASCII_WORD if folded.isascii() else _WORD).findall(folded)


def unaccented(word: str) -> str:
    return word if word.isascii() else unicodedata.normalize("NFD", word).translate(_PLAIN_LETTERS)
