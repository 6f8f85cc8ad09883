"""Tokenises many texts at once, as `language.terms.tokens` does one.

A user who is not in the cache has a year of text to index before their answer can start. So the
work on characters is done in arrays, and a Chinese, Japanese or Korean token is a number made of
its characters, with no string and no place in a vocabulary.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memory_ledger.language import scripts
from memory_ledger.language.detection import english_lead
from memory_ledger.language.letters import LetterTable
from memory_ledger.language.spelling import fold, folds_alone, spaced_words
from memory_ledger.language.terms import cluster_tokens, guest_tokens, in_one_kana

type Numbers = NDArray[np.int64]
type _Numbering = Callable[[list[str]], Numbers]

_CHARACTER_BITS = 18  # enough for those scripts
_KIND_SHIFT, _OUT_OF_CONTEXT = 24, 1 << 23
_CJK_TERM = re.compile(f"[{scripts.CJK}]{{1,2}}")
_MIXER = 0x9E3779B97F4A7C15
_HASHED_BYTES = 64
_MASKS = np.array([256**size - 1 for size in range(9)], np.uint64)
_BATCH_CHARS, _WIDE_COST = 5_000_000, 10  # few batches, as each looks up all its distinct words
_PADDING = " " * 7  # so that eight bytes can be read from any letter


class _Kind(IntEnum):
    LETTER, DIGIT, SYMBOL, OTHER, CLUSTERED, KANA, HANGUL, HAN = range(1, 9)


_SCRIPTS = {
    _Kind.CLUSTERED: re.compile(f"[{scripts.SOUTHEAST_ASIAN}]"),
    _Kind.KANA: re.compile(f"[{scripts.HIRAGANA}{scripts.KATAKANA}]"),
    _Kind.HANGUL: re.compile(f"[{scripts.HANGUL}]"),
    _Kind.HAN: re.compile(f"[{scripts.HAN}]"),
}


class _Characters(NamedTuple):
    """Some texts, folded, with a space before and after each."""

    kinds: NDArray[np.uint8]
    letters: NDArray[np.uint8 | np.uint32]
    ends: Numbers
    """The place of the space after each."""
    numbers: Numbers
    """Of each, among all the texts."""

    def holders(self, places: Numbers) -> Numbers:
        """For places in ascending order, the numbers of their texts."""
        return np.repeat(self.numbers, np.diff(places.searchsorted(self.ends), prepend=0))


class _Words(NamedTuple):
    distinct: list[str]
    first: Numbers
    """Where each of those first comes, among all the words."""
    which: Numbers
    """For each word, which of those it is."""
    holders: Numbers


def key_of(term: str) -> int | None:
    """Larger than the number of any term in a vocabulary."""
    if not _CJK_TERM.fullmatch(term):
        return None
    return ord(term[0]) << _CHARACTER_BITS | ord(term[1:] or "\0")


def tokenised(texts: Sequence[str], numbers_of: _Numbering) -> Iterator[tuple[Numbers, Numbers]]:
    """Runs of tokens, each as its `key_of` or else its number, and the texts that they are in.

    Words are numbered in the order in which they come. One whose number is 0 is left out.
    """
    is_ascii = np.fromiter(map(str.isascii, texts), bool)
    sizes = np.fromiter(map(len, texts), np.int64) * np.where(is_ascii, 1, _WIDE_COST)
    batches = sizes.cumsum() // _BATCH_CHARS
    for batch in np.split(np.arange(len(texts)), np.flatnonzero(np.diff(batches)) + 1):
        wide = _wide(texts, batch[~is_ascii[batch]])
        yield from _cjk(wide)
        parts = _words(wide), _words(_ascii(texts, batch[is_ascii[batch]]))
        clustered = wide.holders(np.flatnonzero(wide.kinds == _Kind.CLUSTERED.value))
        further = [(n, cluster_tokens(fold(texts[n]))) for n in set(clustered.tolist())]
        for words, numbers in zip(parts, _numbered(*parts, numbers_of), strict=True):
            kept = np.flatnonzero((numbers > 0)[words.which])
            yield numbers[words.which[kept]], words.holders[kept]
            further += _guests(words)
        numbers = numbers_of([token for _, tokens in further for token in tokens])
        holders = np.array([holder for holder, tokens in further for _ in tokens], np.int64)
        yield numbers[numbers > 0], holders[numbers > 0]


def _numbered(one: _Words, other: _Words, numbers_of: _Numbering) -> list[Numbers]:
    order = np.append(one.holders[one.first], other.holders[other.first]).argsort(kind="stable")
    numbers = np.empty(len(order), np.int64)
    numbers[order] = numbers_of(np.array(one.distinct + other.distinct, object)[order].tolist())
    return np.split(numbers, [len(one.distinct)])


def _guests(words: _Words) -> Iterator[tuple[int, list[str]]]:
    """The further tokens of the texts in which English may not lead."""
    distinct, _, which, holders = words
    leads = np.fromiter(map(english_lead, distinct), np.int64)
    doubted = np.zeros(holders.max(initial=0) + 1, bool)
    doubted[holders[(leads < 0)[which]]] = True
    telling = np.flatnonzero(doubted[holders] & (leads != 0)[which])
    pairs = np.sort(holders[telling] << 32 | which[telling])
    pairs = pairs[np.diff(pairs, prepend=-1) != 0]  # a word counts once in a text
    for n in np.flatnonzero(np.bincount(pairs >> 32, leads[pairs & 2**32 - 1]) < 0).tolist():
        held = which[slice(*holders.searchsorted([n, n + 1]))]
        yield n, guest_tokens([distinct[each] for each in held.tolist()])


def _ascii(texts: Sequence[str], numbers: Numbers) -> _Characters:
    """A byte for each character, which makes every step several times quicker."""
    joined, ends = _joined([texts[n] for n in numbers.tolist()])
    codes = np.frombuffer(joined.encode(), np.uint8)
    is_letter, is_digit = (codes | 32) - ord("a") < 26, codes - ord("0") < 10
    kinds = _Kind.OTHER.value - 3 * is_letter.view(np.uint8) - 2 * is_digit.view(np.uint8)
    return _with_thousands(_Characters(kinds, codes | 32 * is_letter.view(np.uint8), ends, numbers))


def _wide(texts: Sequence[str], numbers: Numbers) -> _Characters:
    described, ends = _described(texts := [texts[n] for n in numbers.tolist()])
    # What folds to several characters, or joins the one before it, cannot be looked up alone.
    awkward = set(ends.searchsorted(np.flatnonzero(described & _OUT_OF_CONTEXT != 0)).tolist())
    if awkward:
        described, ends = _described([fold(t) if n in awkward else t for n, t in enumerate(texts)])
    kinds = (described >> _KIND_SHIFT).astype(np.uint8)
    described &= _OUT_OF_CONTEXT - 1
    return _with_thousands(_Characters(kinds, described, ends, numbers))


def _joined(texts: Sequence[str]) -> tuple[str, Numbers]:
    return " ".join(["", *texts, _PADDING]), (np.fromiter(map(len, texts), np.int64) + 1).cumsum()


def _with_thousands(characters: _Characters) -> _Characters:
    """A comma between thousands is part of its number."""
    kinds, commas = characters.kinds, np.flatnonzero(characters.letters == ord(","))
    for step in (-1, 1, 2, 3, 4):
        commas = commas[(kinds[commas + step] == _Kind.DIGIT.value) == (step != 4)]
    kinds[commas] = _Kind.DIGIT
    return characters


def _described(texts: Sequence[str]) -> tuple[NDArray[np.uint32], Numbers]:
    joined, ends = _joined(texts)
    return _DESCRIPTIONS.of(joined), ends


def _description(character: str) -> int:
    """Its kind, and what it folds to."""
    folded = in_one_kana(fold(character))
    letter = folded if len(folded) == 1 else character
    kind = next((kind for kind, script in _SCRIPTS.items() if script.match(letter)), None)
    if not kind:  # a letter or a digit runs on into the next, and a symbol stands alone
        running = _Kind.LETTER if len(spaced_words(f"a{letter}")) == 1 else _Kind.DIGIT
        kind = (_Kind.OTHER, running, _Kind.SYMBOL)[len(spaced_words(2 * letter))]
    return kind << _KIND_SHIFT | _OUT_OF_CONTEXT * (not folds_alone(character)) | ord(letter)


_DESCRIPTIONS = LetterTable(_description)


def _words(characters: _Characters) -> _Words:
    """They are told apart by a hash, so that few strings need be made."""
    letters, (starts, ends) = characters.letters[1:], _bounds(characters.kinds)
    first, which = _distinct(_hashes(letters, starts, (ends - starts) * letters.itemsize))
    text = str(letters.data, "ascii" if letters.itemsize == 1 else "utf-32-le", "replace")
    spans = map(slice, starts[first].tolist(), ends[first].tolist())
    distinct = [text[span].replace(",", "") for span in spans]
    return _Words(distinct, first, which, characters.holders(starts))


def _bounds(kinds: NDArray[np.uint8]) -> tuple[Numbers, Numbers]:
    """Where words start and end, counted from after the first space."""
    in_word = kinds <= _Kind.SYMBOL.value
    changes = (kinds[1:] != kinds[:-1]) | (kinds[1:] == _Kind.SYMBOL.value)
    return np.flatnonzero(changes & in_word[1:]), np.flatnonzero(changes & in_word[:-1])


def _hashes(
    letters: NDArray[np.uint8 | np.uint32], starts: Numbers, sizes: Numbers, done: int = 0
) -> NDArray[np.uint64]:
    """Of the bytes from each start, eight at a time. Each very long word counts as a new one."""
    if done == _HASHED_BYTES or not len(starts):
        return starts.view(np.uint64)
    hashes = np.ndarray(len(letters) - 7, "<u8", letters, strides=letters.strides)[starts]
    hashes &= _MASKS.take(sizes, mode="clip")
    longer = np.flatnonzero(sizes > 8)
    rest = _hashes(letters, starts[longer] + 8 // letters.itemsize, sizes[longer] - 8, done + 8)
    hashes[longer] ^= (rest ^ rest >> 32) * _MIXER
    hashes *= _MIXER
    return hashes


def _distinct(hashes: NDArray[np.uint64]) -> tuple[Numbers, Numbers]:
    """As `np.unique` with index and inverse, but in the order of first places, and by one sort."""
    bits, packed = len(hashes).bit_length(), hashes.view(np.int64)
    packed &= -1 << bits
    packed |= np.arange(len(packed))
    packed.sort()
    places = packed & 2**bits - 1
    packed >>= bits
    opens = np.flatnonzero(np.append(len(packed) > 0, packed[1:] != packed[:-1]))
    first, which = places[opens], packed
    which[places] = np.repeat(first.argsort().argsort(), np.diff(opens, append=len(places)))
    return np.sort(first), which


def _cjk(characters: _Characters) -> list[tuple[Numbers, Numbers]]:
    kinds, letters = characters.kinds, characters.letters
    is_cjk, is_hangul = kinds >= _Kind.KANA.value, kinds == _Kind.HANGUL.value
    pairs = np.flatnonzero(is_cjk[:-1] & is_cjk[1:])
    singles = np.flatnonzero((kinds == _Kind.HAN.value) | (is_hangul & ~np.roll(is_hangul, 1)))
    return [
        (letters[at].astype(np.int64) << _CHARACTER_BITS | second, characters.holders(at))
        for at, second in ((pairs, letters[pairs + 1]), (singles, 0))
    ]
