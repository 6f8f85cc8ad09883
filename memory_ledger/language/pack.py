"""The one interface to the packs. A language is a file in `packs/`; en.yaml explains each key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

from memory_ledger.language.scripts import HAN, simplified


@dataclass(frozen=True, eq=False)
class Pack:
    code: str
    letters: str = "a-z"
    """The inside of a character class."""
    charset: str = "utf-8"
    stemmer: str = ""
    cues: str = "partial"
    words: Mapping[str, str] = field(default_factory=dict)
    """By name, words with white space between them."""
    patterns: Mapping[str, list[str]] = field(default_factory=dict)
    """By name, regular expressions for folded text."""
    calendar: Mapping[str, list[str]] = field(default_factory=dict)
    """By name, templates for the ways to name a stretch of time."""
    requests: Mapping[str, list[str]] = field(default_factory=dict)
    """By name, templates for what a user asks of the memory, and their parts."""
    time_rewrites: Mapping[str, str] = field(default_factory=dict)
    """Regular expressions, and what to put in their place so that a time stamp can be parsed."""
    texts: Mapping[str, str] = field(default_factory=dict)
    """By name, what the product says to a user in this language, or else in English."""

    @property
    def has_full_cues(self) -> bool:
        return self.cues == "full"

    def listed(self, name: str) -> list[str]:
        """Each word as it is written, and as it is folded."""
        return _in_both_forms(self.words.get(name, "").split())

    def pairs(self, name: str) -> dict[str, str]:
        """A list of entries such as `went,gone:go`, with _ for a space."""
        entries = (entry.replace("_", " ").split(":") for entry in self.listed(name))
        return {key: value for keys, value in entries for key in keys.split(",")}


@cache
def packs() -> dict[str, Pack]:
    """English comes first, as the language of last resort."""
    folder = Path(__file__).with_name("packs")
    files = sorted(folder.glob("*.yaml"), key=lambda file: (file.stem != "en", file.stem))
    # The base loader reads every scalar as text, where another would make False of "no".
    read = {file.stem: yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in files}
    return {
        code: Pack(code, **keys | {"texts": read["en"]["texts"] | keys.get("texts", {})})
        for code, keys in read.items()
    }


class _CommonLetters(dict[int, str]):
    """A table for `str.translate` that learns each Han character when it first meets it."""

    def __init__(self) -> None:
        for pack in packs().values():
            self.update((ord(e[0]), e[2:]) for e in pack.words.get("same_letters", "").split())
        self.varying = re.compile(f"[{HAN}{''.join(map(chr, self))}]")

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        self[code] = common = simplified(letter) if self.varying.match(letter) else letter
        return common


_COMMON = _CommonLetters()


def in_common_letters(text: str) -> str:
    return text.translate(_COMMON) if _COMMON.varying.search(text) else text


def _in_both_forms(written: list[str]) -> list[str]:
    return list(dict.fromkeys([*written, *map(in_common_letters, written)]))


def words(name: str) -> tuple[str, ...]:
    """The list of that name, in every language."""
    return tuple(word for pack in packs().values() for word in pack.listed(name))


def any_of(choices: list[str]) -> str:
    return f"(?:{'|'.join(choices) or '(?!)'})"


def alternatives(name: str) -> str:
    """The patterns of that name in every language, as one group of a regular expression."""
    found, exceptions = (
        _in_both_forms([each for pack in packs().values() for each in pack.patterns.get(key, ())])
        for key in (name, f"unless.{name}")
    )
    return f"(?:(?!{any_of(exceptions)}){any_of(found)})" if exceptions else any_of(found)


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(alternatives(name))
