"""Turns text in any script into search terms.

Spaced scripts give stemmed words. Scripts without spaces give overlapping pairs of characters,
and Han characters also count singly, since one of them is often a whole word.
"""

import re
import unicodedata
from operator import add

import Stemmer

from memory_ledger.language import lexicon

HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002fa1f"
HIRAGANA = "\u3041-\u3096"
KATAKANA = "\u30a1-\u30fa\u30fc"
HANGUL = "\uac00-\ud7a3"
_SOUTHEAST_ASIAN = "\u0e01-\u0edf\u1000-\u109f\u1780-\u17dd"
UNSPACED = HAN + HIRAGANA + KATAKANA + HANGUL + _SOUTHEAST_ASIAN
_VOWEL_SIGNS = "\u0900-\u0963\u0981-\u0dff"  # Indic marks, which \w leaves out
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001faff"

_ASCII_WORD = re.compile(r"[a-z]+|[0-9]+")
_WORD = re.compile(rf"(?:[^\W\d_{UNSPACED}]|[{_VOWEL_SIGNS}])+|\d+|[{_EMOJI}]")
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_HAN = re.compile(f"[{HAN}]")
_HANGUL_WORD = re.compile(f"[{HANGUL}]+")
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}(?!\d))")
_ONE_SCRIPT = re.compile(
    "|".join(f"[{script}]+" for script in (HAN, HIRAGANA, KATAKANA, HANGUL, _SOUTHEAST_ASIAN))
)
_FUNCTION_STRINGS = re.compile(
    "|".join(
        sorted(lexicon.JAPANESE_FUNCTION_WORDS + lexicon.HAN_FUNCTION_WORDS, key=len, reverse=True)
    )
)
_PARTICLES_AT_EDGES = re.compile(f"^[はがをにのもとでへや]|[{lexicon.JAPANESE_PARTICLES}]+$")
# Speakers write the same word in either kana.
_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_ENGLISH, _RUSSIAN = Stemmer.Stemmer("english", 0), Stemmer.Stemmer("russian", 0)


def fold(text: str) -> str:
    """Without differences of width, case or thousands separators."""
    text = text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).casefold()
    return _THOUSANDS.sub("", text)


def tokens(text: str) -> list[str]:
    """Unstemmed tokens. `term` is apart so that an index can stem each distinct token once."""
    folded = fold(text)
    if folded.isascii():
        return _ASCII_WORD.findall(folded)
    found = _WORD.findall(folded)
    for run in _UNSPACED_RUN.findall(folded.translate(_TO_HIRAGANA)):
        found += map(add, run, run[1:])
        found += _HAN.findall(run)
    # Korean attaches particles, so a one-syllable noun survives only as the first syllable.
    return found + [word[0] for word in _HANGUL_WORD.findall(folded)]


def term(token: str) -> str:
    """The token's stem, or "" for a function word."""
    if token in lexicon.ENGLISH_FUNCTION_WORDS:
        return ""
    if "\u0400" <= token[0] <= "\u04ff":
        return str(_RUSSIAN.stemWord(token))
    if token[0] > "\u024f":
        return token
    if not token.isascii():
        token = "".join(c for c in unicodedata.normalize("NFD", token) if c.isalnum()) or token
    return str(_ENGLISH.stemWord(lexicon.IRREGULAR_FORMS.get(token, token)))


def terms(text: str) -> list[str]:
    return [stem for token in tokens(text) if (stem := term(token))]


def content_runs(text: str) -> list[str]:
    """The stretches of unspaced script that are left once grammar is taken out."""
    runs = []
    for run in _ONE_SCRIPT.findall(_FUNCTION_STRINGS.sub(" ", fold(text))):
        if "\u3041" <= run[0] <= "\u3096":
            if len(word := _PARTICLES_AT_EDGES.sub("", run)) > 1:
                runs.append(word)
        elif run not in lexicon.KOREAN_FUNCTION_WORDS:
            runs.append(run.translate(_TO_HIRAGANA))
    return runs


def content_terms(text: str) -> frozenset[str]:
    """The terms that say what a text is about."""
    words = terms(_UNSPACED_RUN.sub(" ", fold(text)))
    return frozenset(words).union(*map(terms, content_runs(text)))


def is_han(term: str) -> bool:
    return bool(_HAN.match(term))
