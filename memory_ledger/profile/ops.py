"""Turns a proposal into ops, in an order that makes a repeated merge end where the first did."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from memory_ledger.profile.proposal import Op, Proposal
from memory_ledger.profile.schema import Field, ProfileSchema
from memory_ledger.profile.values import Profile, is_blank, items_of

OPS = ("undo", "remove", "append", "replace")
_ORDER = ("undo", "remove", "offer", "append", "replace", "unknown")


def planned_ops(proposal: Proposal, schema: ProfileSchema, message: str) -> list[Op]:
    """A plain value in the proposal becomes the op "offer"."""
    offers = {_own_name(name, schema): value for name, value in _values(proposal.profile, schema)}
    ops = [Op("offer", name, value) for name, value in offers.items()]
    for op in proposal.ops:
        kind = op.op if op.op in _ORDER else "unknown"
        named = replace(op, op=kind, field=_own_name(op.field, schema))
        is_misfiled = op.op == "remove" and op.old is None
        ops.append(replace(named, old=op.value, value=None) if is_misfiled else named)
    meant = [op for op in ops if op.op != "offer" or is_value(op, schema, message)]
    return sorted(meant, key=lambda op: _ORDER.index(op.op))


def is_value(op: Op, schema: ProfileSchema, message: str) -> bool:
    """Not blank. A name that the user wrote is a name, even if it is spelt like a placeholder."""
    field, text = schema.field(op.field), op.value
    is_name = field and field.holds_a_name and isinstance(text, str) and text.isalpha()
    return not is_blank(text) or bool(
        is_name and not text.islower() and re.search(f"(?<![A-Za-z]){text}(?![a-z])", message)
    )


def written(field: Field, ops: list[Op], kinds: Collection[str]) -> list[Any]:
    writers = [op for op in ops if op.field == field.name and op.op in kinds]
    return [field.coerce(item) for op in writers for item in items_of(op.value)]


def _own_name(name: str, schema: ProfileSchema) -> str:
    field = schema.field(name)
    return field.name if field else name


def _values(values: Profile, schema: ProfileSchema, above: str = "") -> list[tuple[str, Any]]:
    """By dotted name, with nested objects opened up."""
    found = []
    for key, value in values.items():
        if isinstance(value, dict) and not schema.field(above + key):
            found += _values(value, schema, f"{above}{key}.")
        else:
            found.append((above + key, value))
    return found
