"""Typed access to a tool's parameters.

Dify sends numbers and booleans as text, fills in no defaults, and writes "" for "not given".
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime, tzinfo
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.literals import parse_literal, well_formed
from memory_ledger.base.messages import Message
from memory_ledger.language import pack
from memory_ledger.language.spelling import fold
from memory_ledger.language.times import parse_time, parse_zone

# Dify turns a variable that it cannot resolve into its bare name.
UNRESOLVED = re.compile(
    r"\{\{.*\}\}|\{\{#|#\}\}|^#?(sys|env|conversation|\d{13})\.\w+#?$|^\w+\.user_id$|^(None|null|undefined)$"
)
_TRUE = {"y", "on", "1", *pack.words("yes")}
_FALSE = {"n", "off", "0", *pack.words("no")}
SETTING_CHARS = 100_000
_WHOLE_FILES = {"baseline", "candidate", "data", "history", "previous", "questions", "rows"}


class Params:
    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values

    @classmethod
    def received(cls, values: Mapping[str, Any]) -> "Params":
        """Every tool's input passes here. Readers of a parameter set tighter limits of their own."""
        checked = {}
        for name, value in values.items():
            try:
                checked[name] = well_formed(value)
            except ValueError:
                raise InputError(name[:80], Message("plugin.too_deep")) from None
            most = limits.FILE_BYTES if name in _WHOLE_FILES else limits.BATCH_CHARS
            limits.check_size(name[:80], _characters(checked[name]), most)
        return cls(checked)

    def raw(self, name: str) -> Any:
        """The value as it came, or None if it is missing or blank."""
        value = self._values.get(name)
        return None if isinstance(value, str) and not value.strip() else value

    def has(self, name: str) -> bool:
        return self.raw(name) not in (None, [], {})

    def text(self, name: str, limit: int = limits.MESSAGE_CHARS, *, required: bool = False) -> str:
        """Text exactly as typed."""
        value = self.raw(name)
        if value is None:
            if required:
                raise InputError(name, Message("plugin.empty"))
            return ""
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        limits.check_size(name, len(text), limit)
        return text

    def message(self, name: str) -> str:
        """Text that defaults to the user's message. Outside a chatflow the default is left unfilled."""
        text = self.text(name, limits.BATCH_CHARS)
        return "" if text.strip() in ("{{#sys.query#}}", "sys.query") else text

    def name(self, name: str) -> str:
        """A short identifier, without surrounding space."""
        return self.text(name, limits.ID_CHARS).strip()

    def resolved(self, name: str) -> str:
        """A name that defaults to a variable, which only some kinds of app have."""
        return "" if UNRESOLVED.search(value := self.name(name)) else value

    def given(self, *names: str) -> dict[str, Any]:
        return {name: self.raw(name) for name in names if self.has(name)}

    def to_note(self, *names: str) -> dict[str, Any]:
        """As `given`. A value that is too long is cut to one that is refused in the same way."""
        return {
            name: value if _characters(value) <= SETTING_CHARS else str(value)[: SETTING_CHARS + 1]
            for name, value in self.given(*names).items()
        }

    def following(self, values: Mapping[str, Any]) -> "Params":
        """With `values` for whatever is blank here."""
        return self.overridden({**values, **self.given(*values)})

    def overridden(self, values: Mapping[str, Any]) -> "Params":
        return Params({**self._values, **values})

    def without(self, *names: str) -> "Params":
        return self.overridden(dict.fromkeys(names))

    def flag(self, name: str, default: bool = False) -> bool:
        word = fold(self.name(name))
        if word and word not in _TRUE | _FALSE:
            raise InputError(name, Message("plugin.not_a_flag", word=word))
        return word in _TRUE if word else default

    def integer(self, name: str, default: int, low: int = 0, high: int = 10**9) -> int:
        if not (written := self.name(name)):
            return default
        with suppress(ValueError):
            if (number := float(written)).is_integer() and low <= number <= high:
                return int(number)
        raise InputError(name, Message("plugin.not_in_range", low=low, high=high, written=written))

    def optional_integer(self, name: str, high: int = 10**9) -> int | None:
        return self.integer(name, 0, 0, high) if self.has(name) else None

    def choice(self, name: str, options: Sequence[str]) -> str:
        """One of `options`; the first is the default."""
        word = self.name(name).lower() or options[0]
        limits.check_choice(name, word, options)
        return word

    def json(self, name: str, limit: int = limits.BATCH_CHARS) -> Any:
        """A native value or JSON text; None if not given."""
        value = self.raw(name)
        if not isinstance(value, str):
            return value
        try:
            return parse_literal(self.text(name, limit).lstrip("\ufeff"))
        except ValueError as error:
            raise InputError(name, Message("base.broken_json", cause=error)) from None

    def selector(self, name: str) -> Mapping[str, Any] | None:
        """What Dify's model picker gave."""
        if not isinstance(selector := self.json(name) or {}, dict):
            raise InputError(name, Message("plugin.not_a_model"))
        return selector if selector.get("model") else None

    def strings(self, name: str) -> list[str]:
        """A list, as JSON or separated by commas or lines."""
        value = self.raw(name)
        if isinstance(value, str):
            listed = value.lstrip().startswith("[")
            value = self.json(name) if listed else value.replace("\n", ",").split(",")
        items = value if isinstance(value, list) else [] if value is None else [value]
        limits.check_size(name, len(items), limits.BATCH_ITEMS, "items")
        texts = [text for item in items if (text := str(item).strip())]
        # A stored id can be a `turn_id` with suffixes.
        limits.check_size(name, max(map(len, texts), default=0), 2 * limits.ID_CHARS)
        return texts

    def texts(self, name: str) -> list[str]:
        """One text, or a list of them, as a Doc Extractor gives."""
        value = self.raw(name)
        return [str(each) for each in (value if isinstance(value, list) else [value]) if each]

    def zone(self) -> tzinfo:
        return parse_zone(self.name("timezone")) if self.has("timezone") else UTC

    def moment(self, name: str) -> datetime:
        """The time in `name`, or the present, in the zone that `timezone` names."""
        if not self.has(name):
            return datetime.now(self.zone())
        moment = parse_time(self.raw(name), name, self.zone())
        return moment.astimezone(self.zone()) if self.has("timezone") else moment


def _characters(value: Any) -> int:
    if isinstance(value, dict):
        return sum(map(_characters, (*value, *value.values())))
    if isinstance(value, list):
        return sum(map(_characters, value))
    return len(value) if isinstance(value, str) else 1
