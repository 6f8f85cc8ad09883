"""Finds card numbers, national ids, passwords and keys in a text, and masks them."""

import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import regex
from ahocorasick_rs import AhoCorasick

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.language.passages import Span
from memory_ledger.language.secrets.keys import keys_in
from memory_ledger.language.secrets.labels import labelled_in, labels_in
from memory_ledger.language.secrets.numbers import numbers_in
from memory_ledger.language.secrets.words import LETTER, in_ascii

MASK = "[secret]"
LINK_KEY_PREFIX = "mlk_"
"""Starts the key in a link to a user's own page, which is masked whatever the settings."""
PATTERN_SECONDS = 1.0
"""What one of a builder's patterns may take over one text."""

_LINK_KEY = re.compile(rf"{LINK_KEY_PREFIX}[\w-]{{60,}}+(?:\.[\w-]++){{0,2}}", re.ASCII)
_MOST_PASSES = 5
_BLANK = "\uffef"  # stands for an earlier mask, so that no rule reads it as a label or a value
_UNMASKED = re.compile(f"[^{_BLANK}]+")
_VALUE = r"(?=[!-~]{0,60}?\d)(?:(?!,)[!-~])++"
_BARE = re.compile(rf"(?:{_VALUE}[ ,、，]*+){{1,3}}\w{{0,3}}。?")
_INSIDE = re.compile(rf"(?i)(?<={LETTER}|\d)(?:{LETTER}|\d)|(?<=\d)[.,:/-]\d|(?<=\d[.,:/-])\d")


@dataclass(frozen=True)
class Secrets:
    enabled: bool = True
    """Whether the built-in rules and `known` apply. `patterns` always do."""
    patterns: tuple[str, ...] = ()
    """A builder's regular expressions. The secret is group 1, or else the whole match."""
    known: frozenset[str] = frozenset()
    """Values to mask wherever they stand alone."""

    def __post_init__(self) -> None:
        for pattern in self.patterns:
            try:
                regex.compile(pattern)
            except regex.error as error:
                problem = Message("language.bad_pattern", pattern=pattern, cause=error)
                raise InputError("secret_patterns", problem) from error

    @property
    def fingerprint(self) -> int:
        """Changes with whatever decides what is masked, the built-in rules included."""
        return zlib.crc32(
            ascii((self.enabled, self.patterns, sorted(self.known))).encode(), _rules()
        )

    def found(self, text: str) -> set[str]:
        """The secrets in the text, as they are written there."""
        return {text[start:end] for start, end in self._spans(text)}

    def found_in_reply(self, question: str, text: str) -> set[str]:
        """Also a bare value, where the question asked for a secret."""
        found = self.found(text)
        is_bare = len(text) <= 80 and _BARE.fullmatch(in_ascii(text).strip())
        for label in labels_in(question) if is_bare else ():
            for value in re.findall(_VALUE, in_ascii(text)):
                found |= self.found(f"{label}: {value}")
        return found

    def mask(self, text: str) -> str:
        """The text itself, if it holds no secret."""
        for _ in range(_MOST_PASSES):  # a mask changes what stands round the next value
            if not (spans := self._spans(text)):
                break
            edges = [0, *(edge for span in spans for edge in span), len(text)]
            text = MASK.join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
        return text

    def knowing(self, values: Iterable[str]) -> "Secrets":
        return replace(self, known=self.known | ({value.strip() for value in values} - {"", MASK}))

    def _spans(self, text: str) -> list[Span]:
        searched = in_ascii(text).replace(MASK, _BLANK * len(MASK))
        spans = [span for pattern in self.patterns for span in _matches(pattern, text)]
        spans += [key.span() for key in _LINK_KEY.finditer(searched)]
        if self.enabled:
            spans += [*keys_in(searched), *numbers_in(searched), *labelled_in(searched)]
            spans += _places(_known(self.known), searched) if self.known else ()
        if not spans:
            return []
        repeated = {searched[start:end] for start, end in spans if end - start >= 4}
        return _apart([*spans, *_places(AhoCorasick(repeated), searched)], searched)


@cache
def _rules() -> int:
    here = Path(__file__).parent
    files = sorted([*here.glob("*.py"), *here.with_name("packs").glob("*.yaml")])
    return zlib.crc32(b"".join(file.read_bytes() for file in files))


@lru_cache(maxsize=32)
def _known(values: frozenset[str]) -> AhoCorasick:
    return AhoCorasick({in_ascii(value) for value in values} - {""})


def _places(values: AhoCorasick, text: str) -> Iterator[Span]:
    for _, start, end in values.find_matches_as_indexes(text, overlapping=True):
        if not (_INSIDE.match(text, start) or _INSIDE.match(text, end)):
            yield start, end


def _apart(spans: list[Span], searched: str) -> list[Span]:
    """In order, with those that overlap joined and earlier masks left out."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start < joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return [piece.span() for span in joined for piece in _UNMASKED.finditer(searched, *span)]


def _matches(pattern: str, text: str) -> Iterator[Span]:
    try:
        for match in regex.finditer(pattern, text, timeout=PATTERN_SECONDS):
            yield match.span(1 if match.re.groups and match[1] is not None else 0)
    except TimeoutError as error:
        problem = Message("language.slow_pattern", pattern=pattern, seconds=PATTERN_SECONDS)
        raise InputError("secret_patterns", problem) from error
