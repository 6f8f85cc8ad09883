"""Turns a proposal into ops, in an order that makes a repeated merge end where the first did."""

from dataclasses import replace
from typing import Any

from memory_ledger.profile import editing
from memory_ledger.profile.proposal import Op, Proposal
from memory_ledger.profile.schema import Field, ProfileSchema
from memory_ledger.profile.values import Profile, is_blank, items_of

OPS = ("undo", "remove", "append", "replace")
_ORDER = ("undo", "remove", "offer", "append", "replace", "unknown")


def planned_ops(proposal: Proposal, schema: ProfileSchema) -> list[Op]:
    """A plain value in the proposal becomes the op "offer"."""
    offers = {}
    for name, value in _values(proposal.profile, schema):
        offers[_own_name(name, schema)] = value
    ops = [Op("offer", name, value) for name, value in offers.items()]
    for op in proposal.ops:
        named = replace(
            op, op=op.op if op.op in OPS else "unknown", field=_own_name(op.field, schema)
        )
        is_misfiled = op.op == "remove" and op.old is None
        ops.append(replace(named, old=op.value, value=None) if is_misfiled else named)
    return sorted(ops, key=lambda op: _ORDER.index(op.op))


def is_withdrawn(item: Any, writer: Op, ops: list[Op], phrases: list[str]) -> bool:
    """Whether the same proposal also takes the item out, as when it echoes the profile."""
    if phrases and editing.forgetting(phrases)((), item) != item:
        return True
    for op in ops:
        if op is writer or op.field != writer.field or op.op not in ("remove", "replace"):
            continue
        clears_field = op.op == "remove" and op.old is None
        if (
            writer.op == "offer"
            if clears_field
            else not is_blank(op.old) and editing.refers_to(op.old, item)
        ):
            return True
    return False


def written_by_ops(field: Field, ops: list[Op]) -> list[Any]:
    writers = [op for op in ops if op.field == field.name and op.op in ("append", "replace")]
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
        elif not is_blank(value):
            found.append((above + key, value))
    return found
