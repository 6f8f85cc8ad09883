"""Edits that an operator or the user types. They need no quote, and each is recorded as theirs.

Each takes the state and the time, and returns the records to add.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.fences import one_line
from memory_ledger.base.literals import parse_literal
from memory_ledger.base.messages import Message
from memory_ledger.log.outdated_text import outdated_note
from memory_ledger.log.records import Fact, Hiding, Record, Revision, Supersession, item_id, new_id
from memory_ledger.log.state import MemoryState
from memory_ledger.log.versions import reverted
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS
from memory_ledger.profile.history import changed_values, steps_of
from memory_ledger.profile.schema import Field, ProfileSchema
from memory_ledger.profile.values import as_text, items_of, joined, value_at, with_value

FACT_CHARS = 2000
OWN_PAGE = "own page"
"""Stands for the exchange in which a user's own correction was made."""


def set_fields(
    state: MemoryState, now: int, schema: ProfileSchema, values: Mapping[str, Any]
) -> list[Record]:
    """All in one version, or none. No lock stops it."""
    return _revised(state, now, schema, list(_typed(schema, values)), "operator")


def correct_item(
    state: MemoryState, now: int, schema: ProfileSchema, own_id: str, text: str
) -> list[Record]:
    """The user's own edit of one item, which the locks and the profile's size do bind."""
    text = one_line(_checked(text))
    if not (field := field_holding(state, schema, own_id)) or field.policy == "locked":
        raise InputError("fact_id", Message("admin.no_such_fact"))
    value = field.coerce(text)
    if field.is_list or field.policy == "accumulate":
        held = items_of(value_at(state.profile, field.path))
        items = [value if item_id(field.path, each) == own_id else each for each in held]
        value = joined([x for at, x in enumerate(items) if x not in items[:at]], field.is_list)
    room = max(DEFAULT_MAX_CHARS, len(as_text(state.profile)))
    limits.check_size("value", len(as_text(with_value(state.profile, field.path, value))), room)
    return _revised(state, now, schema, [(field, value)], "user")


def field_holding(state: MemoryState, schema: ProfileSchema, own_id: str) -> Field | None:
    for field in schema.fields:
        held = items_of(value_at(state.profile, field.path))
        if any(item_id(field.path, item) == own_id for item in held):
            return field
    return None


def _revised(
    state: MemoryState, now: int, schema: ProfileSchema, values: list[tuple[Field, Any]], cause: str
) -> list[Record]:
    profile = state.profile
    for field, value in values:
        profile = with_value(profile, field.path, value)
    if broken := sorted(schema.violations(profile) - schema.violations(state.profile)):
        raise InputError("value", Message("log.breaks_schema", cause=broken[0][1][-200:]))
    changed = changed_values(state.profile, profile)
    collecting = {field.path[0] for field, _ in values if field.policy == "accumulate"}
    accumulating = [name for name in changed if name in collecting]
    return [Revision(new_id(), now, changed, cause, accumulating=accumulating)] if changed else []


def _typed(schema: ProfileSchema, values: Mapping[str, Any]) -> Iterator[tuple[Field, Any]]:
    for name, given in values.items():
        declared = schema.field(name)
        field = declared or Field(tuple(name.split(".")), "locked", {})
        if not all(part.strip() for part in field.path):
            raise InputError("field", Message("log.no_field"))
        is_one_text = field.rules.get("type") == "string" and field.policy != "accumulate"
        value = given if is_one_text else _parsed(given)
        if value and isinstance(value, dict) and not declared:
            yield from _typed(schema, {f"{name}.{key}": each for key, each in value.items()})
        elif field.is_list or isinstance(value, list):
            items = [field.coerce(item) for item in items_of(value) if item not in (None, "")]
            yield field, joined(items, field.is_list or "type" not in field.rules)
        else:
            yield field, field.coerce(value)


def _parsed(value: Any) -> Any:
    """A workflow hands over a list or an object as text."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError):
            return parse_literal(value)
    return value


def add_fact(state: MemoryState, now: int, text: str) -> tuple[list[Record], str]:
    """With the fact's id."""
    if held := _current(state, text := _checked(text)):
        return [], held.id
    fact = Fact(f"f{new_id()}", now, text, by_operator=True)
    return [fact], fact.id


def correct_fact(
    state: MemoryState, now: int, fact_id: str, text: str, *, by_user: bool = False
) -> tuple[list[Record], str]:
    """The old fact stays, as superseded. With the id of the one that now holds."""
    text, old = _checked(text), _named(state, fact_id)
    if old.about:  # its successor would be a fact about the user
        raise InputError("fact_id", Message("admin.no_such_fact"))
    latest = state.successor(old.id) or old
    if latest.text == text and _current(state, text):
        return [], latest.id
    if latest is not old:
        raise InputError("fact_id", Message("admin.fact_replaced", id=latest.id))
    # It has no source: the user did not say it, and the old source is now shown as outdated.
    new = Fact(f"f{new_id()}", now, text, topic=old.topic, important=old.important)
    ended = Supersession(new_id(), now, [old.id], new.id, OWN_PAGE if by_user else "")
    new.by_operator = ended.by_operator = not by_user
    return [new, ended], new.id


def remove_fact(state: MemoryState, now: int, fact_id: str) -> list[Record]:
    if fact_id in state.hidden:
        return []
    return [Hiding(new_id(), now, [_named(state, fact_id).id], by_operator=True)]


def undo_change(state: MemoryState, now: int, version: int) -> list[Record]:
    if not 1 <= version <= len(state.revisions):
        raise InputError("version", Message("admin.no_such_version", last=len(state.revisions)))
    profile, moved_on = reverted(state, state.profile, steps_of(state.revisions)[version - 1])
    if moved_on:
        raise InputError("version", Message("admin.field_moved_on", field=moved_on[0]))
    values = changed_values(state.profile, profile)
    return (
        [Revision(new_id(), now, values, "operator", f"to undo version {version}")]
        if values
        else []
    )


def _checked(text: str) -> str:
    if not text.strip():
        raise InputError("value", Message("admin.blank_fact"))
    limits.check_size("value", len(text), FACT_CHARS)
    return text.strip()


def _current(state: MemoryState, text: str) -> Fact | None:
    fact = state.fact_worded(text)
    is_current = fact and fact.id not in state.hidden and not fact.until
    return fact if fact and is_current and not outdated_note(state, fact, "") else None


def _named(state: MemoryState, fact_id: str) -> Fact:
    fact = state.by_id.get(fact_id)
    if not isinstance(fact, Fact) or fact.cue or fact.id in state.hidden:
        raise InputError("fact_id", Message("admin.no_such_fact"))
    return fact
