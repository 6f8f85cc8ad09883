"""The profile's JSON Schema: its fields, their merge policies, and what values they take."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from memory_ledger.language import cues, pack
from memory_ledger.language.phrases import plain
from memory_ledger.language.spelling import fold
from memory_ledger.profile.validation import inlined, unusable, validator_for
from memory_ledger.profile.values import Path, Profile, as_text, items_of, value_at

POLICIES = ("replace", "accumulate", "locked")
_NULL = {"type": "null"}
_NUMBER = re.compile(r"[-+]?\d{1,30}(\.\d{1,30})?")
_BOOLEANS = dict.fromkeys(pack.words("yes"), True) | dict.fromkeys(pack.words("no"), False)

DEFAULT_SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        name: {"type": "string", "x-merge": policy, "description": description}
        for name, policy, description in (
            ("user_name", "replace", "The user's name"),
            ("user_role", "replace", "The user's job or team"),
            ("preferences", "accumulate", "What the user likes and dislikes"),
            ("project_context", "accumulate", "What the user is working on or learning"),
        )
    },
}

INSTRUCTIONS = "standing_instructions"
"""A field of every profile. A schema that names it, as to lock it, has the last word."""
_INSTRUCTIONS_RULES = {
    "type": "string",
    "x-merge": "accumulate",
    "description": "How the user wants every answer from now on: language, tone, format, what to call them",
}
INSTRUCTIONS_GUIDE = f"- {INSTRUCTIONS}: {_INSTRUCTIONS_RULES['description']}"


@dataclass(frozen=True)
class Field:
    path: Path
    policy: str
    rules: Mapping[str, Any]

    @property
    def name(self) -> str:
        return ".".join(self.path)

    def value_in(self, profile: Profile) -> Any:
        return value_at(profile, self.path)

    def items_in(self, profile: Profile) -> list[Any]:
        return items_of(self.value_in(profile))

    @property
    def is_list(self) -> bool:
        return "array" in _types(self.rules)

    @property
    def is_object(self) -> bool:
        return "object" in _types(self.rules)

    @property
    def holds_a_name(self) -> bool:
        return cues.said("name_field", self.path[-1])

    @property
    def item_rules(self) -> Mapping[str, Any]:
        items = self.rules.get("items") if self.is_list else self.rules
        return items if isinstance(items, Mapping) else {}

    @property
    def wording(self) -> str:
        """The words by which a message might refer to the field."""
        return " ".join([*self.path, *(self.rules.get(k, "") for k in ("title", "description"))])

    def coerce(self, item: Any) -> Any:
        """Mend a harmless slip of type or spelling. Whether it is then valid is checked later."""
        types = _types(self.item_rules)
        for option in self.item_rules.get("enum", ()):
            if plain(as_text(option)) == plain(as_text(item)):
                return option
        if isinstance(item, str):
            word = fold(item).strip()
            if "string" not in types and "boolean" in types:
                return _BOOLEANS.get(word, item)
            if "string" not in types and types & {"number", "integer"} and _NUMBER.fullmatch(word):
                return float(word) if "." in word else int(word)
            return item.strip()
        return str(item) if types == {"string"} and type(item) in (int, float) else item


class ProfileSchema:
    def __init__(self, document: Any = None) -> None:
        self.is_default, self.document = document is None, document
        document = DEFAULT_SCHEMA if document is None else document
        if not isinstance(document, dict):
            raise unusable("not_an_object")
        whole = inlined(document)
        if not whole.get("properties"):
            raise unusable("no_properties")
        whole["properties"].setdefault(INSTRUCTIONS, _INSTRUCTIONS_RULES)
        self._validator = validator_for(whole)
        self.fields = list(_fields(whole, (), ""))
        self._by_spelling = {_spelling(field.name): field for field in self.fields}
        self.top_names = {field.path[0] for field in self.fields}
        self.open_fields = [field for field in self.fields if field.policy != "locked"]

    def field(self, name: str) -> Field | None:
        return self._by_spelling.get(_spelling(name))

    def field_at(self, path: Path) -> Field | None:
        """The field that holds this path, which may lead into an object."""
        return next((f for f in self.fields if path[: len(f.path)] == f.path), None)

    def violations(self, profile: Profile) -> set[tuple[str, str]]:
        """(keyword, message) for each broken rule. A profile may always be incomplete."""
        errors = self._validator.iter_errors(profile)
        return {(str(e.validator), e.message) for e in errors if e.validator != "required"}

    def present(self, stored: Profile) -> Profile:
        """The profile as prompts see it: in the schema's order, empty fields included."""
        if self.is_default and not stored.keys() <= self.top_names:
            return stored  # it follows a schema that this call was not given
        shown: Profile = {}
        for field in self.fields:
            name = field.path[0]
            empty: Any = [] if field.is_list else ""
            if name in stored:
                shown[name] = stored[name]
            elif field.name == name != INSTRUCTIONS and validator_for(field.rules).is_valid(empty):
                shown[name] = empty
        return shown | stored

    def guide(self) -> str:
        """One line for each field that a manager may fill."""
        lines = []
        for field in self.open_fields:
            options = field.item_rules.get("enum")
            notes = [
                f"one of {as_text(options)}" if options else "",
                *sorted(_types(field.rules) - {"string"}),
                "give only what is new" if field.policy == "accumulate" else "",
            ]
            note = ", ".join(filter(None, notes))
            about = field.rules.get("description") or field.rules.get("title") or field.name
            lines.append(f"- {field.name}: {about}" + (f" ({note})" if note else ""))
        return "\n".join(lines)


def schema_from(document: Any) -> ProfileSchema:
    return _checked(json.dumps(document or None))


@lru_cache(maxsize=32)
def _checked(text: str) -> ProfileSchema:
    """Checking a schema takes longer than a search, and flows send the same one every turn."""
    return ProfileSchema(json.loads(text))


def _spelling(name: str) -> str:
    return re.sub(r"[\s_.-]", "", fold(name))


def _types(rules: Mapping[str, Any]) -> set[str]:
    declared = rules.get("type", [])
    return ({declared} if isinstance(declared, str) else set(declared)) - {"null"}


def _fields(rules: dict[str, Any], above: Path, inherited: str) -> Iterator[Field]:
    for name, declared in rules["properties"].items():
        path = (*above, name)
        own = declared if isinstance(declared, dict) else {}
        # Generators write a field of type X as "X or null", or as "all of X" beside a description.
        listed = (b for keyword in ("anyOf", "oneOf", "allOf") for b in own.get(keyword, ()))
        branches = [b for b in listed if isinstance(b, dict) and b != _NULL]
        own = branches[0] | own if len(branches) == 1 else own
        policy = "locked" if inherited == "locked" else own.get("x-merge", "")
        collects = _types(own) <= {"string", "array", "object"}
        if policy and (policy not in POLICIES or (policy == "accumulate" and not collects)):
            raise unusable("unknown_policy", field=".".join(path), policy=policy)
        if own.get("properties"):
            yield from _fields(own, path, policy)
        else:
            usual = "accumulate" if "array" in _types(own) else "replace"
            yield Field(path, policy or usual, own)
