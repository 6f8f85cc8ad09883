"""The one interface to the packs. A language is a file in `packs/`; en.yaml explains each key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Pack:
    code: str
    words: Mapping[str, str] = field(default_factory=dict)
    """By name, words with white space between them."""
    patterns: Mapping[str, list[str]] = field(default_factory=dict)
    """By name, regular expressions for folded text."""
    texts: Mapping[str, str] = field(default_factory=dict)
    """By name, what the product says to a user in this language."""


@cache
def packs() -> dict[str, Pack]:
    """English comes first, as the language of last resort."""
    files = sorted(
        Path(__file__).with_name("packs").glob("*.yaml"), key=lambda f: (f.stem != "en", f)
    )
    # The base loader reads every scalar as text, where another would make False of "no".
    return {f.stem: Pack(f.stem, **yaml.load(f.read_bytes(), yaml.CBaseLoader)) for f in files}


def words(name: str) -> tuple[str, ...]:
    """The list of that name, in every language."""
    return tuple(word for pack in packs().values() for word in pack.words.get(name, "").split())


def alternatives(name: str) -> str:
    """The patterns of that name in every language, as one group of a regular expression."""
    found = [each for pack in packs().values() for each in pack.patterns.get(name, ())]
    return f"(?:{'|'.join(found) or '(?!)'})"


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(alternatives(name))
