"""Evens out the ways in which one word can be written. The results are never shown to users."""

import re
import unicodedata

import regex

from memory_ledger.language.letters import LetterTable
from memory_ledger.language.pack import in_common_letters, packs
from memory_ledger.language.scripts import EMOJI, INDIC, UNSPACED

_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}(?!\d))")
_ASCII_WORD = re.compile(r"[a-z]+|[0-9]+")
_WORD = re.compile(rf"(?:[^\W\d_{UNSPACED}]|[{INDIC}])+|\d+|[{EMOJI}]")
_COSTLY = regex.compile(r"[\p{M}\uff9e\uff9f]{31,}|[\ufdfa\ufdfb]")
_JOINING = regex.compile(r"(?!\ufe0f)[\p{M}\u1160-\u11ff]")  # an emoji's selector joins nothing
_SHORT, _WORTH_A_TABLE = 1000, 100
_AWKWARD = 0x110000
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
    return _THOUSANDS.sub("", _by_table(text) if len(text) > _WORTH_A_TABLE else _folded(text))


def _folded(text: str) -> str:
    return in_common_letters(normalized(text).casefold())


def folds_alone(character: str) -> bool:
    """Into one letter, whatever stands beside it."""
    return len(folded := _folded(character)) == 1 and not _JOINING.match(folded)


_FOLDS = LetterTable(lambda each: (folds_alone(each) and ord(_folded(each))) or _AWKWARD)


def _by_table(text: str) -> str:
    """Ten times as quick, for a year of Japanese."""
    letters = _FOLDS.of(text)
    places = (letters == _AWKWARD).nonzero()[0].tolist()
    awkward = {each: _folded(each) for each in {text[at] for at in places}}
    if _JOINING.search(met := "".join([*awkward, *awkward.values()])) or _COSTLY.search(met):
        return _folded(text)
    letters[places] = [ord(text[at]) for at in places]
    text = str(letters.data, "utf-32-le", "surrogatepass")
    for letter, folded in awkward.items():  # such as …, which folds to three dots
        text = text.replace(letter, folded)
    return text


def spaced_words(folded: str) -> list[str]:
    return (_ASCII_WORD if folded.isascii() else _WORD).findall(folded)


def unaccented(word: str) -> str:
    return word if word.isascii() else unicodedata.normalize("NFD", word).translate(_PLAIN_LETTERS)
