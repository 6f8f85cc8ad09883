"""Which of the packs' languages a text is written in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, filterfalse

from memory_ledger.language.pack import Pack, any_of, in_common_letters, packs
from memory_ledger.language.requests import languages_asking
from memory_ledger.language.scripts import HAN, HIRAGANA, KATAKANA
from memory_ledger.language.spelling import fold, normalized, spaced_words, unaccented

ENGLISH = packs()["en"]
FUNCTION_WORDS = {
    pack: frozenset(form for word in pack.listed("function") for form in (word, unaccented(word)))
    for pack in packs().values()
}
_LETTERS = {pack: re.compile(f"[{pack.letters}]") for pack in packs().values()}
_USERS: dict[str, list[Pack]] = defaultdict(list)
for _pack, _words in FUNCTION_WORDS.items():
    for _word in _words.union(_pack.listed("telling")):
        _USERS[_word].append(_pack)
_NOT_ENGLISH = frozenset(word for word, users in _USERS.items() if ENGLISH not in users)
_WORD_POINTS, _REQUEST_POINTS = 2, 4  # a letter outside ASCII is worth 1
_LEADS = dict.fromkeys(_NOT_ENGLISH, -_WORD_POINTS) | {
    word: _WORD_POINTS for word, users in _USERS.items() if users == [ENGLISH]
}


def first_to_use(letter: str) -> Pack | None:
    return next((pack for pack, letters in _LETTERS.items() if letters.match(letter)), None)


@lru_cache(maxsize=2**14)
def _writers(letter: str) -> list[Pack]:
    held = {pack: letter.encode(pack.charset, "ignore").decode(pack.charset) for pack in _LETTERS}
    return [pack for pack, letters in _LETTERS.items() if letters.match(held[pack])]


def _points(words: Iterable[str], text: str) -> Counter[Pack]:
    by_words = [*chain(*map(_USERS.__getitem__, filter(_USERS.__contains__, set(words))))]
    unusual = () if text.isascii() else filterfalse(str.isascii, set(text))
    return Counter(chain(by_words * _WORD_POINTS, *map(_writers, unusual)))


def likely_languages(words: list[str]) -> list[Pack]:
    """Those that fit the folded words best: all of them, if the words give no sign."""
    points = _points(words, "".join(words))
    best = max(points.values(), default=0)
    return [pack for pack in _LETTERS if points.get(pack, 0) == best]


def english_lead(word: str) -> int:
    """The least that it adds to English's points over any other language's."""
    if word.isascii():
        return _LEADS.get(word, 0)
    return _LEADS.get(word, 0) - sum(bool(_writers(letter)) for letter in word)


def languages_if_not_english(words: list[str]) -> list[Pack]:
    """Empty if English fits as well as any. Most texts are settled by the first test."""
    if _NOT_ENGLISH.isdisjoint(words) and "".join(words).isascii():
        return []
    likely = likely_languages(words)
    return [] if ENGLISH in likely else likely


def language_of(text: str) -> Pack:
    """English when unsure. A request about memory, which is what we answer, settles it."""
    written = normalized(text).casefold()  # `fold` hides which Han forms it has
    points = _points(spaced_words(fold(text)), written)
    for pack in packs().values():
        # Han characters that Japanese has too leave a tie, which Chinese grammar breaks.
        points[pack] += any(word in written for word in pack.listed("grammar"))
        spoken = packs()[pack.code.partition("-")[0]]
        if re.search(in_common_letters(any_of(spoken.patterns.get("forget", []))), fold(text)):
            points[pack] += _REQUEST_POINTS
    asking = languages_asking(text)  # zh stands for zh-Hant too
    return max(packs().values(), key=lambda p: (p.code.partition("-")[0] in asking, points[p]))


def han_language(text: str, if_unclear: str = "") -> str:
    """ja or zh, for a text with any of their letters. Both write Han, so that alone is unclear."""
    if re.search(f"[{HIRAGANA}{KATAKANA}]{{2}}", text):
        return "ja"
    if re.search(f"[{HAN}]", text):
        return if_unclear or ("ja" if language_of(text).code == "ja" else "zh")
    return ""
