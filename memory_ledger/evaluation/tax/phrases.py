"""The wording of reports, in English, Japanese and Simplified Chinese."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

LANGUAGES = ("en", "ja", "zh")


@cache
def _phrases() -> dict[str, list[str]]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8")))


@dataclass(frozen=True)
class Phrasebook:
    language: str = "en"

    def __call__(self, key: str, **values: object) -> str:
        phrase = _phrases()[key][LANGUAGES.index(self.language)]
        return phrase.format(**values) if values else phrase

    def __contains__(self, key: str) -> bool:
        return key in _phrases()

    def each(self, keys: str) -> list[str]:
        return [self(key) for key in keys.split()]
