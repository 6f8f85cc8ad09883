"""Profile values: blanks, and the items that an accumulating field is made of."""

import json
import re
from collections.abc import Mapping
from typing import Any

from memory_ledger.language import pack
from memory_ledger.language.spelling import fold

type Profile = dict[str, Any]
type Path = tuple[str, ...]

_ITEM_BREAK = re.compile(r"\s*(?:;\s|；|\n)\s*")
_PLACEHOLDER = re.compile(pack.alternatives("placeholder") + "?")


def is_blank(value: Any) -> bool:
    """Missing, empty or a placeholder. 0 and false are values."""
    if isinstance(value, str):
        bare = fold(value).strip()
        is_slot = bare.startswith("<") and bare.endswith(">")
        return is_slot or bool(_PLACEHOLDER.fullmatch(bare.strip(" .。…-_—?()[]「」\"'")))
    if isinstance(value, dict | list):
        return all(map(is_blank, value.values() if isinstance(value, dict) else value))
    return value is None


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def as_words(value: Any) -> str:
    """The words and numbers in a value, without its keys."""
    if isinstance(value, dict | list):
        return ", ".join(map(as_words, value.values() if isinstance(value, dict) else value))
    return "" if value is None or isinstance(value, bool) else str(value)


def texts_in(value: Any) -> list[str]:
    """One text or a list of them, as a list without blanks."""
    listed = value if isinstance(value, list) else [value]
    return [str(each).strip() for each in listed if type(each) in (str, int) and not is_blank(each)]


def items_of(value: Any) -> list[Any]:
    if isinstance(value, str):
        return [item for item in _ITEM_BREAK.split(value.strip()) if item]
    return list(value) if isinstance(value, list) else [] if value is None else [value]


def joined(items: list[Any], as_list: bool) -> Any:
    return items if as_list else "; ".join(map(as_text, items))


def value_at(profile: Mapping[str, Any], path: Path) -> Any:
    value: Any = profile
    for key in path:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def with_value(profile: Mapping[str, Any], path: Path, value: Any) -> Profile:
    """A copy with the value set; an empty one is taken out."""
    key = path[0]
    if len(path) > 1:
        inner = profile.get(key)
        value = with_value(inner if isinstance(inner, Mapping) else {}, path[1:], value)
    if value in (None, "", [], {}):
        return {name: kept for name, kept in profile.items() if name != key}
    return {**profile, key: value}


def leaves(profile: Mapping[str, Any], above: Path = ()) -> list[tuple[Path, Any]]:
    found: list[tuple[Path, Any]] = []
    for key, value in profile.items():
        path = (*above, key)
        found += leaves(value, path) if isinstance(value, Mapping) else [(path, value)]
    return found


def filled(profile: Mapping[str, Any]) -> Profile:
    """The profile without its empty fields, which is how it is stored."""
    result: Profile = {}
    for path, value in leaves(profile):
        result = with_value(result, path, value)
    return result


def combined(own: Profile, arrived: Profile, collecting: set[str]) -> Profile:
    """Collections are joined. Of two single values `own` stays, and history keeps the other."""
    profile = arrived
    for path, value in leaves(own):
        if path[0] in collecting or isinstance(value, list):
            held = items_of(value)
            extra = [item for item in items_of(value_at(arrived, path)) if item not in held]
            value = joined(held + extra, isinstance(value, list)) if extra else value
        profile = with_value(profile, path, value)
    return profile
