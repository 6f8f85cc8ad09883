"""Turns text in any script into search terms.

Spaced scripts give stemmed words. Scripts without spaces give overlapping pairs of characters,
and Han characters also count singly, since one of them is often a whole word.

A word's term depends on the word alone: it is stemmed by the first pack that uses its script,
which for Latin letters is English. A text in another language of that script, a guest, also gives
tokens such as `de:katzen`, which are stemmed in that language and meet only their own kind.
"""

import re
from functools import cache, lru_cache
from operator import add

from Stemmer import Stemmer

from memory_ledger.language import detection, pack
from memory_ledger.language.detection import ENGLISH, FUNCTION_WORDS
from memory_ledger.language.pack import Pack, packs
from memory_ledger.language.scripts import (
    CJK,
    HAN,
    HANGUL,
    HIRAGANA,
    KATAKANA,
    LATIN,
    LEADING_VOWELS,
    SOUTHEAST_ASIAN,
    TRAILING_SIGNS,
)
from memory_ledger.language.spelling import fold, spaced_words, unaccented

_LATIN, _HAN = re.compile(f"[{LATIN}]"), re.compile(f"[{HAN}]")
_CJK_RUN, _CLUSTERED_RUN = re.compile(f"[{CJK}]+"), re.compile(f"[{SOUTHEAST_ASIAN}]+")
_HANGUL_WORD = re.compile(f"[{HANGUL}]+")
_CLUSTER = re.compile(f"[{LEADING_VOWELS}]?.[{TRAILING_SIGNS}]*")
_ONE_SCRIPT = re.compile(
    "|".join(f"[{script}]+" for script in (HAN, HIRAGANA, KATAKANA, HANGUL, SOUTHEAST_ASIAN))
)
_GRAMMAR = re.compile(
    f"(?<![{LEADING_VOWELS}])"
    + pack.any_of(sorted(pack.words("grammar"), key=len, reverse=True))
    + f"(?![{TRAILING_SIGNS}])"
)
_SMALL_TALK = frozenset(pack.words("small_talk"))
_FUNCTION_RUNS = frozenset(pack.words("function_runs"))
_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_STEMMERS = {each: Stemmer(each.stemmer, 0) for each in packs().values() if each.stemmer}
_AFFIXES = {
    each: re.compile(pack.any_of(each.patterns["affixes"]))
    for each in packs().values()
    if "affixes" in each.patterns
}
_IRREGULAR = {each: each.pairs("irregular") for each in packs().values()}


@cache
def _host(letter: str) -> Pack | None:
    return ENGLISH if _LATIN.match(letter) else detection.first_to_use(letter)


_GUESTS = {p for p in packs().values() if FUNCTION_WORDS[p] and _host(p.letters[0]) is not p}


def tokens(text: str) -> list[str]:
    """What an index holds of a text. `term` is apart so that it stems each distinct token once."""
    folded = fold(text)
    words = spaced_words(folded)
    return words + guest_tokens(words) + _unspaced_tokens(folded)


def guest_tokens(words: list[str]) -> list[str]:
    return _as_guests(words, detection.languages_if_not_english(words))


def _as_guests(words: list[str], languages: list[Pack]) -> list[str]:
    return [f"{each.code}:{word}" for each in languages if each in _GUESTS for word in words]


def _unspaced_tokens(folded: str) -> list[str]:
    if folded.isascii():
        return []
    found = cluster_tokens(folded)
    for run in _CJK_RUN.findall(in_one_kana(folded)):
        found += _HAN.findall(run)
        found += map(add, run, run[1:])
    # Korean attaches particles, so a one-syllable noun survives only as the first syllable.
    return found + [word[0] for word in _HANGUL_WORD.findall(folded)]


def cluster_tokens(folded: str) -> list[str]:
    """Of Southeast Asian scripts, where a consonant with its signs is often a word."""
    found: list[str] = []
    for clusters in map(_CLUSTER.findall, _CLUSTERED_RUN.findall(folded)):
        found += (cluster for cluster in clusters if len(cluster) > 1)
        found += map(add, clusters, clusters[1:])
    return found


def in_one_kana(text: str) -> str:
    """Speakers write the same word in either."""
    return text.translate(_TO_HIRAGANA)


@lru_cache(maxsize=2**16)  # users share most of their words
def term(token: str) -> str:
    """The token's stem, or "" for a function word."""
    code, _, word = token.rpartition(":")
    language = packs()[code] if code else _host(word[0])
    if language is None:
        return word
    if word in FUNCTION_WORDS[language]:
        return ""
    if not code:
        return _stem(unaccented(word) if language is ENGLISH else word, language)
    if word in FUNCTION_WORDS[ENGLISH]:  # has no term as English, and needs one in this text
        return word
    # With no stemmer, the guest's term is the exact word, so that accents tell words apart.
    stem = _stem(word, language)
    return f"{code}:{unaccented(stem) if language.stemmer else stem}"


def _stem(word: str, language: Pack) -> str:
    word = _IRREGULAR[language].get(word, word)
    if language in _AFFIXES:
        word = _AFFIXES[language].sub("", word)
    return _STEMMERS[language].stemWord(word) or word if language.stemmer else word


def terms(text: str) -> list[str]:
    """The same for a word wherever it stands, so a phrase's terms are among its text's."""
    folded = fold(text)
    return [*filter(None, map(term, spaced_words(folded))), *_unspaced_tokens(folded)]


def guest_terms(text: str, language: Pack | None = None) -> frozenset[str]:
    """Its words' stems in that language, or in each that it may be in: a query is often too short
    to tell. Stems in the wrong language do no harm, as they meet only texts in that language."""
    words = spaced_words(fold(text))
    languages = [language] if language else detection.likely_languages(words)
    return frozenset(filter(None, map(term, _as_guests(_less_function_words(words), languages))))


def _less_function_words(words: list[str]) -> list[str]:
    languages = detection.languages_if_not_english(words) if len(words) > 1 else []
    dropped = [FUNCTION_WORDS[language] for language in languages or [ENGLISH]]
    return [word for word in words if not any(word in each for each in dropped)]


def content_runs(text: str) -> list[str]:
    """The stretches of unspaced script that are left once grammar is taken out."""
    runs = []
    for run in _ONE_SCRIPT.findall(_GRAMMAR.sub(" ", fold(text))):
        if "\u3041" <= run[0] <= "\u3096":
            if len(word := pack.pattern("edge_particles").sub("", run)) > 1:
                runs.append(word)
        elif run not in _FUNCTION_RUNS:
            runs.append(in_one_kana(run))
    return runs


def content_terms(text: str) -> frozenset[str]:
    """The terms that say what a text is about."""
    words = filter(None, map(term, _less_function_words(spaced_words(fold(text)))))
    return frozenset(words).union(*map(terms, content_runs(text)))


def english_words(text: str) -> dict[str, str]:
    """By term, the telling words of a text that is mostly English; else none."""
    folded = fold(text)
    words = spaced_words(folded)
    found = {term(word): word for word in words if word.isascii() and term(word)}
    is_english = not detection.languages_if_not_english(words)
    if not is_english or 2 * len(found) <= len(content_terms(folded)):
        return {}
    return {stem: word for stem, word in found.items() if word not in _SMALL_TALK}


def is_han(term: str) -> bool:
    return bool(_HAN.match(term))
