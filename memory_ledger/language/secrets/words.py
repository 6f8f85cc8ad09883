"""The form in which a text is searched, and the packs' `secret.` lists as patterns."""

import re
import unicodedata
from functools import cache

from memory_ledger.language import pack

LETTER = "[a-zà-ɏḀ-ỿа-яё\u0620-\u065f\u0900-\u0963]"
"""In lower case, of the scripts that put spaces between words."""
_EDGE = f"(?:(?<!{LETTER})|(?!{LETTER}))"
# Full-width commas and brackets are left, since they end a value where ASCII ones may not.
_VARIANTS = re.compile(
    "[＂-＇＊＋－-：＜-＞＠-｝\u3000\u00a0\u2009\u202f\u2010-\u2012\u2212’İ٠-٩۰-۹०-९๐-๙\ud800-\udfffー！]"
    "(?<![^0-9０-９]ー)(?<![^Ａ-ｚ０-９]！)"
)
_PLAIN = dict.fromkeys("\u2010\u2011\u2012\u2212ー", "-") | {"’": "'", "İ": "I"}


def in_ascii(text: str) -> str:
    """ASCII for its look-alikes. Each character keeps its place, in lower case too."""
    return text if text.isascii() else _VARIANTS.sub(lambda match: _plain(match[0]), text)


@cache
def _plain(character: str) -> str:
    if character.isdigit():
        return str(unicodedata.digit(character))
    return (
        _PLAIN.get(character)
        or unicodedata.normalize("NFKC", character).encode(errors="replace").decode()
    )


@cache
def words(*names: str) -> re.Pattern[str]:
    """Finds the longest whole word of those lists, in a text in lower case."""
    entries = sorted(
        {e for name in names for e in pack.words(f"secret.{name}")}, key=len, reverse=True
    )
    whole, endings = (
        pack.any_of([_source(e) for e in entries if e.startswith("*") == is_ending])
        for is_ending in (False, True)
    )
    return re.compile(f"(?:{_EDGE}{whole}|{endings}){_EDGE}")


def _source(entry: str) -> str:
    return entry.lstrip("*").replace("_", "[ _-]?").replace("*", LETTER + "{0,12}")


def only(text: str, *names: str) -> bool:
    """Whether the text has no letter or digit outside the words of those lists."""
    return not any(map(str.isalnum, words(*names).sub("", text)))
