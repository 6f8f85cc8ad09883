"""Reads a manager's reply into ops on the profile, facts, and things to forget.

A reply is a list of changes, each with a quote. Flows that hold their own manager prompt send
sections instead (`profile`, `ops`, `facts`, `forget`), with no quotes.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.base.replies import find_json, without_reasoning
from memory_ledger.language import pack
from memory_ledger.profile.values import as_words, is_blank, texts_in

_NONE = re.compile(rf"(?:```\w*)?\W*({pack.alternatives('no_change')})?\W*(\n.*|$)", re.I | re.S)
_SECTIONS = ("profile", "ops", "facts", "forget")
_KINDS = frozenset("field fact note line ended undo secret pause show".split())
_DETAILS = frozenset("quote value new old words date until important replaces open".split())
_OP_SYNONYMS = {"add": "append", "set": "replace", "update": "replace", "delete": "remove"}


class RefusedError(Exception):
    """One proposed change is refused. Its message says why, so that a model can correct it."""


@dataclass(frozen=True)
class Op:
    op: str
    """`offer` is a plain value, which the field's policy decides what to do with."""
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

    def split(self, by_quote: Callable[[str], bool]) -> tuple["Proposal", "Proposal"]:
        """What it says of the user in the quotes that are picked, and the rest."""
        ops, ended = ([op for op in each if by_quote(op.quote)] for each in (self.ops, self.ended))
        facts = [
            f for f in self.facts if isinstance(f, dict) and by_quote(as_words(f.get("quote")))
        ]
        return Proposal(ops=ops, facts=facts, ended=ended), replace(
            self,
            ops=[op for op in self.ops if op not in ops],
            facts=[fact for fact in self.facts if fact not in facts],
            ended=[op for op in self.ended if op not in ended],
        )


def names_this_chat(op: Op) -> bool:
    return str(op.value).lower() in ("this chat", "this conversation")


def read_proposal(reply: str, fields: Collection[str] = ()) -> Proposal:
    value = find_json(reply)
    for _ in range(3):  # JSON quoted as a string, perhaps more than once
        if isinstance(value, str):
            reply, value = value, find_json(value)
    if isinstance(value, dict | list):
        proposal = Proposal()
        _collect(proposal, value, set(fields))
        return proposal
    said = without_reasoning(reply)
    nothing = _NONE.match(said)
    if nothing and (nothing[1] or not re.search(r"\w", said.removeprefix("```json"))):
        return Proposal()
    example = '[{"quote": "<words>", "field": "<field>", "value": "<value>"}]'
    return Proposal(problem=Message("profile.unreadable", example=example))


def _collect(proposal: Proposal, value: Any, fields: set[str]) -> None:
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict) and "text" not in item:
                # In a list, these are the manager's words, though a field may be named the same.
                _collect(proposal, item, fields - {"note", "line", "secret"})
            else:
                proposal.facts.append(item)
    elif "op" in value and "op" not in fields:
        proposal.ops.append(_op(value))
    elif (value.keys() - fields) & {"quote", *_KINDS} and not value.keys() & _SECTIONS[:3]:
        _collect_change(proposal, value, fields)
    else:
        for key, item in value.items():
            _collect_member(proposal, key, item, fields)


def _collect_change(proposal: Proposal, given: dict[str, Any], fields: set[str]) -> None:
    has_details = not given.keys().isdisjoint({"field", "fact", "note"} - fields)
    offered = [key for key in given if key in fields and not (has_details and key in _DETAILS)]
    change = {
        key: value
        for key, value in given.items()
        if key not in offered and (key not in {"forget", *_KINDS} or _is_filled_in(value))
    }
    quote, name = as_words(given.get("quote")), as_words(given.get("field"))
    value, old = change.get("value", change.get("new")), change.get("old")
    if "undo" in change:
        proposal.ops.append(Op("undo", name, quote=quote))
    elif name and is_blank(old):
        proposal.ops.append(Op("offer", name, value, quote=quote))
    elif name and as_words(value).strip():
        proposal.ops.append(Op("replace", name, value, old, quote))
    elif name:
        proposal.ops.append(Op("remove", name, None, old, quote))
    proposal.ops += [Op("offer", key, given[key], quote=quote) for key in offered]
    if "fact" in change:
        proposal.facts.append(change)
    if "note" in change or "line" in change:
        proposal.notes.append(change)
    ended = texts_in(change.get("ended"))
    if not change.keys() & {"fact", "note", "line"}:
        ended += texts_in(change.get("replaces"))
    proposal.ended += [Op("end", value=each, quote=quote) for each in ended]
    proposal.secrets += texts_in(change.get("secret"))
    if "pause" in change:
        proposal.pause = Op("pause", value=change["pause"], quote=quote)
    if "show" in change:
        proposal.show = Op("show", quote=quote)
    # A bare `true` names nothing. As an op it is refused, and so the user is told.
    named = [""] if change.get("forget") is True else texts_in(change.get("forget"))
    proposal.forget += [Op("forget", value=each, quote=quote) for each in named]


def _is_filled_in(value: Any) -> bool:
    """Small models write out every key, with "false" or "none" for those that they do not mean."""
    return bool(value) and not is_blank(value) and str(value).strip().lower() not in ("false", "no")


def _collect_member(proposal: Proposal, key: str, item: Any, fields: set[str]) -> None:
    section = "" if key in fields else key.strip().lower()
    listed = item if isinstance(item, list) else [item]
    inner = find_json(item) if section and isinstance(item, str) else item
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
    elif (
        section
        and isinstance(inner, dict)
        and (section == "profile" or inner.keys() & {*fields, *_SECTIONS})
    ):
        _collect(proposal, inner, fields)
    else:
        proposal.profile[key] = item


def _op(written: Any) -> Op:
    if not isinstance(written, dict):
        return Op(str(written).strip().lower())
    name = str(written.get("op", "")).strip().lower()
    value = written.get("value", written.get("new"))
    target, quote = str(written.get("field") or ""), as_words(written.get("quote"))
    return Op(_OP_SYNONYMS.get(name, name), target, value, written.get("old"), quote)
