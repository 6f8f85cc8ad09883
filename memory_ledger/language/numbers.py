"""The numbers in a text, however they are spelt."""

import re
from decimal import Decimal

from memory_ledger.language.terms import fold

_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_SCALED = re.compile(r"(\d{1,15}(?:\.\d+)?)\s?(k\b|thousand|million|千|万|萬|億|亿)")
_SCALES = {"k": 3, "thousand": 3, "million": 6, "千": 3, "万": 4, "萬": 4, "億": 8, "亿": 8}
_HAN_DIGITS = {**{c: n for n, c in enumerate("〇一二三四五六七八九")}, "零": 0, "两": 2}
_HAN_UNITS = {"十": 10, "百": 100, "千": 1000}
_HAN_NUMBER = re.compile(f"[{''.join([*_HAN_DIGITS, *_HAN_UNITS])}万]{{1,16}}")
_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL)}
NUMBER_WORDS |= {word: 10 * n for n, word in enumerate(_TENS, start=2)}
_ENGLISH_NUMBER = re.compile(rf"\b(?:({'|'.join(_TENS)})[- ])?({'|'.join(NUMBER_WORDS)})\b")
_ENGLISH_LARGE = re.compile(
    rf"\b(?:a|{'|'.join(NUMBER_WORDS)})(?:[- ](?:{'|'.join(_SMALL)}))? (?:hundred|thousand|million)"
    rf"(?:(?: and)?[- ](?:hundred|thousand|million|{'|'.join(NUMBER_WORDS)})\b){{0,8}}"
)


def _canonical(number: Decimal | str) -> str:
    written = f"{Decimal(number):f}"
    return written.rstrip("0").rstrip(".") if "." in written else written


def digits_in(text: str) -> set[str]:
    return set(map(_canonical, _DIGITS.findall(fold(text))))


def han_number(written: str) -> int:
    total = group = digit = 0
    for character in written:
        if character in _HAN_DIGITS:
            digit = 10 * digit + _HAN_DIGITS[character]
        elif character in _HAN_UNITS:
            group, digit = group + (digit or 1) * _HAN_UNITS[character], 0
        else:
            total, group, digit = total + (group + digit or 1) * 10_000, 0, 0
    return total + group + digit


def _english_number(written: str) -> int:
    total = group = 0
    for word in re.split("[- ]", written):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * 10 ** _SCALES[word], 0
        else:
            group += NUMBER_WORDS.get(word, 0)
    return total + group


def numbers_in(text: str) -> set[str]:
    """Digits, and the values of "5k", "twenty-one", "five hundred" and 三十."""
    folded = fold(text)
    spelt = [han_number(written) for written in _HAN_NUMBER.findall(folded)]
    spelt += [NUMBER_WORDS.get(a, 0) + NUMBER_WORDS[b] for a, b in _ENGLISH_NUMBER.findall(folded)]
    spelt += map(_english_number, _ENGLISH_LARGE.findall(folded))
    scaled = {_canonical(Decimal(n).scaleb(_SCALES[unit])) for n, unit in _SCALED.findall(folded)}
    return digits_in(text) | scaled | set(map(str, spelt))
