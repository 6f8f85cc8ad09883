"""Reads a manager's reply into profile values, ops, facts and things to forget.

A reply is a list of changes, each with a quote. Flows that hold their own manager prompt send
sections instead (`profile`, `ops`, `facts`, `forget`), with no quotes.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.base.replies import find_json, without_reasoning
from memory_ledger.language import pack
from memory_ledger.profile.values import is_blank, texts_in, wording

_NONE = re.compile(rf"(?:```\w*)?\W*({pack.alternatives('no_change')})?\W*(\n.*|$)", re.I | re.S)
_SECTIONS = ("profile", "ops", "facts", "forget")
_CHANGE_KEYS = {
    "quote",
    "field",
    "fact",
    "ended",
    "undo",
    "secret",
    "pause",
    "show",
    "note",
    "line",
}
_OP_SYNONYMS = {"add": "append", "set": "replace", "update": "replace", "delete": "remove"}


class RefusedError(Exception):
    """One proposed change is refused. Its message says why, so that a model can correct it."""


@dataclass(frozen=True)
class Op:
    op: str
    field: str = ""
    value: Any = None
    old: Any = None
    quote: str = ""


@dataclass
class Proposal:
    profile: dict[str, Any] = field(default_factory=dict)
    ops: list[Op] = field(default_factory=list)
    facts: list[Any] = field(default_factory=list)
    forget: list[Op] = field(default_factory=list)
    """Each value is an id, a field's name, key words, "this chat" or "everything"."""
    ended: list[Op] = field(default_factory=list)
    """Each value is the id of something that is no longer true."""
    notes: list[dict[str, Any]] = field(default_factory=list)
    """Changes with a `note` on the bot's last answer, or the `line` of its chat."""
    secrets: list[str] = field(default_factory=list)
    """Words of the message that must not be stored."""
    pause: Op | None = None
    """Its value is "this chat", or anything else for all chats."""
    show: Op | None = None
    """The user asks to see what is stored."""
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
    if nothing and (nothing[1] or not re.search(r"\w", said.removeprefix("```json"))):
        return Proposal()
    example = '[{"quote": "<words>", "field": "<field>", "value": "<value>"}]'
    return Proposal(problem=Message("profile.unreadable", example=example))


def _collect(proposal: Proposal, value: Any, fields: Collection[str]) -> None:
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict) and "text" not in item:
                _collect(proposal, item, fields)
            else:
                proposal.facts.append(item)
    elif "op" in value and "op" not in fields:
        proposal.ops.append(_op(value))
    elif (_CHANGE_KEYS - set(fields)) & value.keys() and not value.keys() & _SECTIONS[:3]:
        _collect_change(proposal, value, fields)
    else:
        for key, item in value.items():
            _collect_member(proposal, key, item, fields)


def _collect_change(proposal: Proposal, change: dict[str, Any], fields: Collection[str]) -> None:
    quote, name = wording(change.get("quote")), wording(change.get("field"))
    value, old = change.get("value", change.get("new")), change.get("old")
    if change.get("undo"):
        proposal.ops.append(Op("undo", name, quote=quote))
    elif name and not is_blank(old):
        op = "replace" if wording(value).strip() else "remove"
        proposal.ops.append(Op(op, name, value if op == "replace" else None, old, quote))
    elif name:
        proposal.ops.append(Op("offer", name, value, quote=quote))
    proposal.ops += [Op("offer", key, change[key], quote=quote) for key in change if key in fields]
    if is_fact := not is_blank(change.get("fact")):
        proposal.facts.append(change)
    if is_note := any(
        key not in fields and not is_blank(change.get(key)) for key in ("note", "line")
    ):
        proposal.notes.append(change)
    ended = texts_in(change.get("ended")) + (
        [] if is_fact or is_note else texts_in(change.get("replaces"))
    )
    proposal.ended += [Op("end", value=each, quote=quote) for each in ended]
    proposal.secrets += texts_in(change.get("secret"))
    if change.get("pause"):
        proposal.pause = Op("pause", value=change["pause"], quote=quote)
    if change.get("show") and "show" not in fields:
        proposal.show = Op("show", quote=quote)
    # A bare `true` names nothing. As an op it is refused, and so the user is told.
    named = [""] if change.get("forget") is True else texts_in(change.get("forget"))
    proposal.forget += [Op("forget", value=each, quote=quote) for each in named]


def _collect_member(proposal: Proposal, key: str, item: Any, fields: Collection[str]) -> None:
    section = "" if key in fields else key.strip().lower()
    listed = item if isinstance(item, list) else [item]
    is_empty = isinstance(item, bool) or (is_blank(item) and not isinstance(item, dict))
    if section in (*_SECTIONS, "changes", "none") and is_empty:
        return
    if section == "changes":
        _collect(proposal, [each for each in listed if isinstance(each, dict)], fields)
    elif section == "ops":
        proposal.ops += [_op(op) for op in listed if not is_blank(op)]
    elif section == "facts":
        proposal.facts += listed
    elif section == "forget":
        proposal.forget += [Op("forget", value=each) for each in texts_in(item)]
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
    target, quote = str(written.get("field") or ""), wording(written.get("quote"))
    return Op(_OP_SYNONYMS.get(name, name), target, value, written.get("old"), quote)
