"""Validates against a builder's JSON Schema in bounded time, whatever it or a user's text holds."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

import regex
from jsonschema import Draft202012Validator, SchemaError, ValidationError, validators
from jsonschema.protocols import Validator

from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.profile.values import value_at

type _Errors = Iterator[ValidationError]

_MAX_DEPTH = 40
_MAX_PARTS = 20_000
_PATTERN_SECONDS = 0.02
# With $schema, jsonschema would switch to that draft's own validator, which has no time limit.
_LEFT_OUT = ("$defs", "definitions", "$schema")


def unusable(key: str, **values: object) -> InputError:
    example = '{"type": "object", "properties": {"city": {"type": "string", "x-merge": "replace"}}}'
    problem = Message(f"profile.{key}", **values)
    return InputError("schema", Message("profile.bad_schema", problem=problem, example=example))


def inlined(document: dict[str, Any]) -> dict[str, Any]:
    """The checked schema with its references replaced, so that validation fetches nothing."""
    parts = count()

    def inline(node: Any, depth: int, holds_fields: bool = False) -> Any:
        if depth > _MAX_DEPTH or next(parts) > _MAX_PARTS:
            raise unusable("schema_too_large")
        if isinstance(node, list):
            return [inline(item, depth + 1) for item in node]
        if not isinstance(node, dict):
            return node
        if holds_fields:  # whose names are no keywords
            return {name: inline(rules, depth + 1) for name, rules in node.items()}
        rest = {
            k: inline(v, depth + 1, k == "properties")
            for k, v in node.items()
            if k not in _LEFT_OUT
        }
        reference = rest.pop("$ref", None) or rest.pop("$dynamicRef", None)
        if reference is None:
            return rest
        is_local = str(reference).startswith("#/")
        target = value_at(document, tuple(reference[2:].split("/"))) if is_local else None
        if not isinstance(target, dict):
            raise unusable("outside_ref", reference=reference)
        return inline(target, depth + 1) | rest

    whole: dict[str, Any] = inline(document, 0)
    try:
        Draft202012Validator.check_schema(whole)
    except SchemaError as error:
        raise unusable("invalid_schema", cause=error.message[:300]) from None
    return whole


def _matches(pattern: str, text: str) -> bool:
    """A pattern such as (\\w+ ?)+ can take years over one name; what is that slow does not match."""
    try:
        return bool(regex.search(pattern, text, timeout=_PATTERN_SECONDS))
    except TimeoutError:
        return False


def _pattern(_: Any, pattern: str, value: Any, _rules: Any) -> _Errors:
    if isinstance(value, str) and not _matches(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _pattern_properties(check: Any, patterns: Any, value: Any, _rules: Any) -> _Errors:
    for key, item in value.items() if isinstance(value, dict) else ():
        for pattern, rules in patterns.items():
            if _matches(pattern, key):
                yield from check.descend(item, rules, path=key)


def _additional_properties(check: Any, extra: Any, value: Any, rules: Any) -> _Errors:
    if isinstance(value, dict):
        patterns = rules.get("patternProperties", ())
        others = {k: v for k, v in value.items() if not any(_matches(p, k) for p in patterns)}
        named = {"properties": rules.get("properties", {})}
        usual = Draft202012Validator.VALIDATORS["additionalProperties"]
        yield from usual(check, extra, others, named)


_Bounded = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _additional_properties,
        "unevaluatedProperties": lambda *_: (),  # it runs patterns without a limit
    },
)


def validator_for(rules: Mapping[str, Any]) -> Validator:
    validator: Validator = _Bounded(rules)
    return validator
