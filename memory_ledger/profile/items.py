"""Item-level edits of one field's value. Pure, and harmless when repeated."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from memory_ledger.language import pack
from memory_ledger.language.phrases import Phrase, plain, restates
from memory_ledger.language.scripts import HAN, KATAKANA
from memory_ledger.profile import values
from memory_ledger.profile.values import Path, Profile, as_text, as_words, joined

type Remainder = Callable[[Path, Any], Any]
"""Given a field and one of its items: what is to stay of the item, or None."""

_CONJUNCTION = pack.pattern("conjunction")
_NOUN = f"[{HAN}{KATAKANA}]"
_COMMA = re.compile(
    rf"\s*(?:,(?!\d)|[，、]|(?<={_NOUN}){pack.alternatives('list_particle')}(?={_NOUN}))\s*"
)


def _parts_of(item: str) -> list[str]:
    """An item cut at its commas: models often run several likings together."""
    return [part for part in _COMMA.split(item) if part]


def _rejoined(item: str, parts: list[str]) -> str:
    """What is left of `item` when only `parts` stay."""
    return item if parts == _parts_of(item) else (", " if item.isascii() else "、").join(parts)


def same(one: Any, other: Any) -> bool:
    return plain(as_text(one)) == plain(as_text(other))


def is_known(item: Any, known: list[Any]) -> bool:
    if not isinstance(item, str):
        return any(same(item, other) for other in known)
    texts = [other for other in known if isinstance(other, str)]
    return any(restates(item, part) for text in texts for part in {text, *_parts_of(text)})


def news_in(item: str, known: list[Any]) -> str:
    """What a list such as "A, B and C" adds to the known items."""
    parts = _parts_of(item)
    new = [part for part in parts if not is_known(part, known)]
    if new and new != parts:
        # The model is repeating a list, so its "and" joins items rather than being part of one.
        *first, last = _CONJUNCTION.split(f" {new[-1]}", maxsplit=1)
        if first and (not first[0] or is_known(first[0], known)):
            new[-1:] = [] if is_known(last, known) else [last]
    return _rejoined(item, new)


def refers_to(old: Any, item: Any) -> bool:
    """Whether an op's `old` names this item."""
    return same(old, item) or Phrase(as_words(old)).is_in(as_words(item))


def extended(items: list[Any], new: Any) -> list[Any]:
    """With `new` added. "A and B" takes the place of "A", which it repeats."""
    if isinstance(new, str) and (conjunction := _CONJUNCTION.search(new)):
        start = new[: conjunction.start()]
        if any(same(item, start) for item in items):
            return [new if same(item, start) else item for item in items]
    return [*items, new]


def without(item: Any, old: Any) -> Any:
    """What is left of an item once the part that `old` names is gone; None if nothing is."""
    if not isinstance(item, str) or same(old, item):
        return None
    parts = _parts_of(item)
    if not any(refers_to(old, part) for part in parts):
        return None
    kept = [_other_conjuncts(part, old) if refers_to(old, part) else part for part in parts]
    return _rejoined(item, [part for part in kept if part]) or None


def _other_conjuncts(part: str, old: Any) -> str:
    """ "avoids nuts and dairy" without nuts is "avoids dairy"."""
    conjunction = _CONJUNCTION.search(part)
    if not conjunction:
        return ""
    first, rest = part[: conjunction.start()], part[conjunction.end() :]
    if refers_to(old, first) == refers_to(old, rest):
        return ""
    if refers_to(old, rest):
        return first
    lead, named, _ = first.partition(as_text(old))
    return (lead if named else "") + rest


def rewritten(item: Any, old: Any, new: Any) -> Any:
    """The item with `old` replaced by `new`, keeping the words around it."""
    if not (isinstance(item, str) and isinstance(old, str) and isinstance(new, str)):
        return new
    found = re.search(rf"(?<![a-z]){re.escape(old.strip())}(?![a-z])", item, re.IGNORECASE)
    if not found:
        return joined([rest, new], as_list=False) if (rest := without(item, old)) else new
    before, after = item[: found.start()], item[found.end() :]
    return ("" if new.startswith(before) else before) + new + ("" if new.endswith(after) else after)


def drop_items(
    profile: Profile, remainder: Remainder
) -> tuple[Profile, list[tuple[Path, Any, bool]]]:
    """The profile with each item cut down to its remainder, and (path, item, in a list) of those."""
    dropped = []
    for path, value in values.leaves(profile):
        items = values.items_of(value)
        left = [remainder(path, item) for item in items]
        if left != items:
            in_list = isinstance(value, list)
            dropped += [(path, a, in_list) for a, b in zip(items, left, strict=True) if a != b]
            kept = [item for item in left if item is not None]
            profile = values.with_value(profile, path, joined(kept, in_list))
    return profile, dropped


def without_phrases(item: Any, phrases: Sequence[str]) -> Any:
    """What is left of an item once all that holds one of the phrases is gone."""
    for phrase in phrases:
        search = Phrase(phrase)
        while item is not None and search.is_in(as_words(item)):
            item = without(item, phrase)
    return item
