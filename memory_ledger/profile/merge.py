"""Decides which parts of a proposal apply. Pure: storing the draft is the caller's job."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.language import cues
from memory_ledger.language.phrases import Phrase
from memory_ledger.profile.draft import Draft, Situation, as_fact
from memory_ledger.profile.facts import NewFact, read_fact, supported
from memory_ledger.profile.field_edit import MOST, WRITING, FieldEdit, is_value
from memory_ledger.profile.history import Step, differences
from memory_ledger.profile.items import refers_to
from memory_ledger.profile.proposal import Op, Proposal, RefusedError
from memory_ledger.profile.schema import Field, ProfileSchema
from memory_ledger.profile.values import Profile, as_text, as_words, value_at

_OPS = ("undo", "remove", "append", "replace")
_ORDER = ("undo", "remove", "offer", "append", "replace", "unknown")


def merge(proposal: Proposal, at: Situation) -> Draft:
    draft, ops = Draft(at, at.stored), _planned(proposal, at)
    if max(len(ops + proposal.forget + proposal.ended), len(proposal.facts)) > MOST:
        return replace(draft, refusals=[Message("profile.too_many_changes", most=MOST)])
    draft.refusals += [proposal.problem] if proposal.problem else []
    for op in proposal.forget:
        with draft.attempt(f"forget {op.value!r}"[:80]):
            _forget(draft, op)
    for op in ops:
        with draft.attempt(op.field[:80] or op.op):
            _apply(draft, op, ops)
    if at.is_fact:
        for op in proposal.ended:
            with draft.attempt(f"ended {op.value!r}"[:80]):
                _end(draft, op)
        for item in proposal.facts:
            with draft.attempt(Message("profile.fact_skipped")):
                _add_fact(draft, item)
    return draft


def _planned(proposal: Proposal, at: Situation) -> list[Op]:
    """Under the schema's own names, in an order that makes a repeated merge end where the first did."""

    def own_name(name: str) -> str:
        return found.name if (found := at.schema.field(name)) else name

    offers = {own_name(name): value for name, value in _values(proposal.profile, at.schema)}
    ops = [Op("offer", name, value) for name, value in offers.items()]
    for op in proposal.ops:
        named = replace(op, op=op.op if op.op in _ORDER else "unknown", field=own_name(op.field))
        is_misfiled = op.op == "remove" and op.old is None
        ops.append(replace(named, old=op.value, value=None) if is_misfiled else named)
    meant = [op for op in ops if op.op != "offer" or is_value(op, at)]
    return sorted(meant, key=lambda op: _ORDER.index(op.op))


def _values(values: Profile, schema: ProfileSchema, above: str = "") -> Iterator[tuple[str, Any]]:
    """By dotted name, with nested objects opened up."""
    for key, value in values.items():
        if isinstance(value, dict) and not schema.field(above + key):
            yield from _values(value, schema, f"{above}{key}.")
        else:
            yield above + key, value


def _apply(draft: Draft, op: Op, ops: list[Op]) -> None:
    if op.op == "unknown":
        raise RefusedError(Message("profile.unknown_op", ops=_OPS))
    at, target = draft.at, draft.at.schema.field(op.field)
    held = as_words(value_at(at.stored, target.path)) if target else ""
    grounds = at.conversation.grounds(op.quote, as_words(op.value), held)
    if op.op == "undo" and (target or not op.field):
        draft.cause = "undo"  # even if it is refused, or a repeated call would undo the rest
        draft.undone.append(_undo(draft, op, target))
    elif target:
        FieldEdit(draft, target, op, ops, grounds).apply()
    elif as_text(value_at(at.shown, tuple(op.field.split(".")))) == as_text(op.value):
        return  # a field from an older schema, repeated as it was
    else:  # one of the model's own making
        adds = op.op in WRITING and as_words(op.value)
        if not (adds and at.is_fact and grounds and not grounds.objection(op.value)):
            names = [each.name for each in at.schema.open_fields]
            raise RefusedError(Message("profile.no_such_field", names=names))
        draft.facts.append(NewFact(as_fact(op.field, as_words(op.value))))


def _undo(draft: Draft, op: Op, target: Field | None) -> Profile:
    """Takes back the latest change, to one field or to any. Returns the values that went."""
    at, conversation = draft.at, draft.at.conversation
    if conversation.unquoted(op.quote) and not cues.said("undo", conversation.message):
        raise RefusedError(Message("profile.takes_nothing_back"))

    def is_named(step: Step) -> bool:
        added = [row["added"] for row in differences(step.before, step.after)]
        return conversation.mentions(as_words(added))

    if at.joke_is_outside_profile and not (target or any(map(is_named, at.steps[-1:]))):
        return {}
    fields = [target] if target else at.schema.open_fields
    for step in reversed(at.steps):
        if changed := [f for f in fields if f.value_in(step.before) != f.value_in(step.after)]:
            break
    else:
        raise RefusedError(Message("profile.nothing_to_undo"))
    if step.cause == "undo":
        return step.before  # done already; going further back is a rollback
    if step.cause != "merge":
        raise RefusedError(Message("profile.builders_change", cause=step.cause))
    if step.exchange in at.distant_exchanges and not is_named(step):
        raise RefusedError(Message("profile.distant_change"))
    if any(each.value_in(at.shown) != each.value_in(step.after) for each in changed):
        raise RefusedError(Message("profile.changed_since"))
    before = draft.profile
    for each in changed:
        draft.put(each, each.value_in(step.before))
    draft.undid_profile |= draft.profile != before
    return step.after


def _forget(draft: Draft, op: Op) -> None:
    """Only reads what is named. Whether it goes is decided in forgetting/requests.py."""
    at, conversation, named = draft.at, draft.at.conversation, str(op.value)
    draft.forget.asked |= bool(op.quote) or cues.said("forget", conversation.message)
    conversation.grounds(op.quote)
    unquoted = conversation.unquoted(op.quote)
    if unquoted and not unquoted.may_ask_to_forget():
        raise RefusedError(Message("profile.no_request"))
    target = at.schema.field(named) if op.quote else None
    if not target and cues.is_own_name(named, conversation.message):
        target = next((each for each in at.schema.fields if each.holds_a_name), None)
    if op.quote and named.lower() == "everything":
        draft.forget.everything = True
    elif target:
        if target.policy == "locked":
            raise RefusedError(Message("profile.locked"))
        draft.forget.fields.append(target.path)
    elif op.quote and conversation.cited(named):
        draft.forget.ids.append(named)
    elif not Phrase(named):
        raise RefusedError(Message("profile.too_vague"))
    else:
        holders = [each for each in at.schema.fields if refers_to(named, each.value_in(at.stored))]
        if unquoted and not unquoted.means(named, holders):
            raise RefusedError(Message("profile.other_request"))
        draft.forget.phrases.append(named)


def _end(draft: Draft, op: Op) -> None:
    if not op.quote:
        raise RefusedError(Message("profile.no_quote"))
    draft.at.conversation.grounds(op.quote)
    if not draft.at.conversation.cited(op.value):
        raise RefusedError(Message("profile.no_such_id"))
    draft.ended.append(op.value)


def _add_fact(draft: Draft, item: Any) -> None:
    if fact := read_fact(item):
        # What stays of a forgotten fact is worded from it.
        sources = [*fact.replaces, *draft.forget.ids]
        kept, refusal = supported(replace(fact, replaces=sources), draft.at.conversation)
        draft.facts += [replace(kept, replaces=fact.replaces)] if kept else []
        draft.refusals += [refusal] if refusal else []
