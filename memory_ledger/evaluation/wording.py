"""What trials and reports say, in English, Japanese and Simplified Chinese."""

import re
import string
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from memory_ledger.base.errors import InputError

LANGUAGES = ("en", "ja", "zh")
_PARAMETER = re.compile(r"`(\w+?)(?:_file)?`")


@cache
def phrases() -> dict[str, list[str]]:
    files = Path(__file__).with_name("texts").glob("*.yaml")
    return {k: v for f in files for k, v in yaml.load(f.read_bytes(), yaml.CSafeLoader).items()}


@cache
def _readers_messages() -> dict[str, re.Pattern[str]]:
    """The readers also serve imports, and know no languages. Their English is the key."""

    def pattern(phrase: str) -> str:
        parts = string.Formatter().parse(phrase)
        return "".join(re.escape(t) + (f"(?P<{name}>.*?)" if name else "") for t, name, *_ in parts)

    known = {key: texts[0] for key, texts in phrases().items() if key.startswith("reader_")}
    return {key: re.compile(pattern(phrase), re.DOTALL) for key, phrase in known.items()}


class _Counting(string.Formatter):
    """`{n:call/calls}` gives "1 call" or "1,200 calls"."""

    def format_field(self, value: object, format_spec: str) -> str:
        one, slash, many = format_spec.partition("/")
        return f"{value:,} {one if value == 1 else many}" if slash else format(value, format_spec)


@dataclass(frozen=True)
class Phrasebook:
    language: str = "en"
    variant: str = ""
    """Where there is a phrase `key@variant`, it stands in for `key`."""

    def __call__(self, key: str, /, **values: object) -> str:
        texts = phrases().get(f"{key}@{self.variant}") or phrases()[key]
        phrase = texts[LANGUAGES.index(self.language)]
        return _Counting().format(phrase, **values) if values else phrase

    def __contains__(self, key: str) -> bool:
        return key in phrases()

    def each(self, keys: str) -> list[str]:
        return [self(key) for key in keys.split()]

    def listing(self, items: Iterable[str]) -> str:
        return self("comma").join(items)

    def sentences(self, sentences: Iterable[str]) -> str:
        text = self("space").join(filter(None, sentences))
        return text[:1].upper() + text[1:]

    def translated(self, english: str) -> str:
        """A file reader's message, as far as texts/readers.yaml knows it."""
        for key, pattern in _readers_messages().items() if self.language != "en" else ():
            if found := pattern.fullmatch(english):
                return self(key, **{k: self.translated(v) for k, v in found.groupdict().items()})
        return english

    @contextmanager
    def wording_errors(self) -> Iterator[None]:
        """Puts an InputError into this language."""
        try:
            yield
        except InputWordedError as error:
            raise InputError(error.parameter, self(error.key, **error.values)) from None
        except InputError as error:
            if self.language == "en":
                raise
            if (problem := self.translated(error.problem)) == error.problem:
                field = re.split("_file|,", error.parameter)[0]
                key = f"unreadable_{field}" if f"unreadable_{field}" in self else "unreadable"
                problem = self.sentences([self(key), self("error_detail", detail=problem)])
            raise InputError(error.parameter, problem) from None

    def for_the_form(self, error: InputError) -> str:
        """The error with the labels of the flows' forms in place of the parameters' names."""

        field, _, place = error.parameter.partition(", ")
        where = self.listing(filter(None, (f"`{field}`", self.translated(place))))
        return self.labelled(f"{where}{self('colon')}{error.problem}")

    def labelled(self, message: str) -> str:
        def label(match: re.Match[str]) -> str:
            return self(key) if (key := f"field_{match[1]}") in self else match[1]

        return _PARAMETER.sub(label, message)


class InputWordedError(InputError):
    """An InputError that has a phrase in every language."""

    def __init__(self, parameter: str, key: str, /, **values: object) -> None:
        super().__init__(parameter, Phrasebook()(key, **values))
        self.key, self.values = key, values
