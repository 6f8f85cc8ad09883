"""The console's texts, and its ways of writing numbers."""

from functools import cache
from importlib.resources import files

import yaml

LANGUAGES = {"en": "English", "ja": "日本語", "zh": "中文"}


@cache
def texts() -> dict[str, list[str]]:
    source = (files(__package__) / "texts.yaml").read_text("utf-8")
    return dict(yaml.load(source, yaml.CSafeLoader))


def say(language: str, key: str, **values: object) -> str:
    """In a text such as "{n} user|{n} users", `n` picks the form."""
    one, _, many = texts()[key][list(LANGUAGES).index(language)].partition("|")
    shown = {name: f"{v:,}" if isinstance(v, int) else v for name, v in values.items()}
    return (many if many and values["n"] != 1 else one).format(**shown)


def size(count: float) -> str:
    for unit in ("B", "KiB", "MiB"):
        if count < 1024:
            return f"{count:,.1f}".removesuffix(".0") + f"\xa0{unit}"
        count /= 1024
    return f"{count:,.1f}\xa0GiB"
