"""Reads a manager's reply into profile values, ops, facts and phrases to forget."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from memory_ledger.base.replies import find_json, without_reasoning
from memory_ledger.language import pack
from memory_ledger.profile.values import is_blank

_NONE = re.compile(rf"(?:```\w*)?\W*({pack.alternatives('no_change')})?\W*(\n.*|$)", re.I | re.S)
_SECTIONS = ("profile", "ops", "facts", "forget")
_OP_SYNONYMS = {"add": "append", "set": "replace", "update": "replace", "delete": "remove"}


@dataclass(frozen=True)
class Op:
    op: str
    field: str = ""
    value: Any = None
    old: Any = None


@dataclass
class Proposal:
    profile: dict[str, Any] = field(default_factory=dict)
    ops: list[Op] = field(default_factory=list)
    facts: list[Any] = field(default_factory=list)
    forget: list[str] = field(default_factory=list)
    problem: str = ""
    """Why the reply could not be read."""


def read_proposal(reply: str, fields: Collection[str] = ()) -> Proposal:
    value = find_json(reply)
    for _ in range(3):  # JSON quoted as a string, perhaps more than once
        if isinstance(value, str):
            reply, value = value, find_json(value)
    if isinstance(value, dict | list):
        proposal = Proposal()
        _collect(proposal, value, fields)
        return proposal
    said = without_reasoning(reply)
    nothing = _NONE.match(said)
    if nothing and (nothing[1] or not re.search(r"\w", said)):
        return Proposal()
    return Proposal(
        problem="The proposal holds no complete JSON object. "
        'Reply NONE, or like {"profile": {"<field>": "<value>"}}.'
    )


def _collect(proposal: Proposal, value: Any, fields: Collection[str]) -> None:
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict) and "text" not in item:
                _collect(proposal, item, fields)
            else:
                proposal.facts.append(item)
    elif "op" in value and "op" not in fields:
        proposal.ops.append(_op(value))
    else:
        for key, item in value.items():
            _collect_member(proposal, key, item, fields)


def _collect_member(proposal: Proposal, key: str, item: Any, fields: Collection[str]) -> None:
    section = "" if key in fields else key.strip().lower()
    listed = item if isinstance(item, list) else [item]
    if section in (*_SECTIONS, "none") and (is_blank(item) or isinstance(item, bool)):
        return
    if section == "ops":
        proposal.ops += [_op(op) for op in listed if not is_blank(op)]
    elif section == "facts":
        proposal.facts += listed
    elif section == "forget":
        proposal.forget += [p for p in listed if isinstance(p, str) and not is_blank(p)]
    elif section and isinstance(inner := find_json(item) if isinstance(item, str) else item, dict):
        if section == "profile" or any(name in fields or name in _SECTIONS for name in inner):
            _collect(proposal, inner, fields)
        else:
            proposal.profile[key] = item
    else:
        proposal.profile[key] = item


def _op(written: Any) -> Op:
    if not isinstance(written, dict):
        return Op(str(written).strip().lower())
    name = str(written.get("op", "")).strip().lower()
    value = written.get("value", written.get("new"))
    return Op(
        _OP_SYNONYMS.get(name, name), str(written.get("field") or ""), value, written.get("old")
    )
