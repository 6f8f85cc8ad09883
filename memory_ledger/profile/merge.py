"""Decides which parts of a proposal apply. Pure: storing the outcome is the caller's job."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.language.matching import gist, is_negative, restates
from memory_ledger.profile import items as editing
from memory_ledger.profile.draft import Draft, RefusedError
from memory_ledger.profile.facts import NewFact, in_own_words, read_fact, supported
from memory_ledger.profile.intent import Intent
from memory_ledger.profile.ops import OPS, is_value, planned_ops, written
from memory_ledger.profile.proposal import Op, Proposal
from memory_ledger.profile.quotes import Quote
from memory_ledger.profile.schema import Field
from memory_ledger.profile.situation import Outcome, Situation
from memory_ledger.profile.undo import undo
from memory_ledger.profile.utterance import Utterance
from memory_ledger.profile.values import (
    Profile,
    as_text,
    is_blank,
    items_of,
    leaves,
    value_at,
    wording,
)

_MOST = 100  # changes in a proposal, and items in a change
_WRITING = ("offer", "append", "replace")


def merge(proposal: Proposal, situation: Situation) -> Outcome:
    return _Merge(proposal, situation).run()


def as_fact(name: str, item: Any) -> str:
    return f"{name}: {as_text(item)}"


class _Merge:
    def __init__(self, proposal: Proposal, at: Situation) -> None:
        self.proposal, self.at = proposal, at
        self.ops = planned_ops(proposal, at.schema, at.conversation.message)
        self.op = Op("")
        self.grounds: Utterance | Quote | None = None
        self.intent: Intent | None = None
        """The op at hand, and what grounds it."""
        self.draft = Draft(at.schema, at.stored, at.steps, at.max_chars, bool(at.is_fact))
        self.outcome = Outcome(refusals=[proposal.problem] if proposal.problem else [])
        self.undone: list[Profile] = []

    def run(self) -> Outcome:
        proposal, at = self.proposal, self.at
        if max(len(self.ops + proposal.forget + proposal.ended), len(proposal.facts)) > _MOST:
            return Outcome(at.stored, refusals=[Message("profile.too_many_changes", most=_MOST)])
        for op in proposal.forget:
            check = partial(self.outcome.forget.add, op, at.conversation, at.schema, at.stored)
            self._attempt(f"forget {op.value!r}"[:80], check)
        for op in self.ops:
            self._attempt(op.field[:80] or op.op, partial(self._apply, op))
        if self.at.is_fact:
            for op in proposal.ended:
                self._attempt(f"ended {op.value!r}"[:80], partial(self._end, op))
            for item in proposal.facts:
                self._attempt(Message("profile.fact_skipped"), partial(self._add_fact, item))
        self.outcome.profile = self.draft.profile
        self.outcome.archived = [as_fact(field.name, item) for field, item in self.draft.archived]
        return self.outcome

    def _attempt(self, subject: str, change: Callable[[], None]) -> None:
        try:
            change()
        except RefusedError as refusal:
            self.outcome.refusals.append(Message("profile.refused", subject=subject, why=refusal))

    def _apply(self, op: Op) -> None:
        if op.op == "unknown":
            raise RefusedError(Message("profile.unknown_op", ops=OPS))
        target = self.at.schema.field(op.field)
        held = wording(value_at(self.at.stored, target.path)) if target else ""
        self.op, self.intent = op, self.at.conversation.intent(op.quote)
        self.grounds = self.at.conversation.grounds(op.quote, wording(op.value), held)
        if op.op == "undo" and (target or not op.field):
            self.outcome.cause = "undo"
            before = self.draft.profile
            self.undone.append(undo(self.draft, target, self.at, self.intent))
            self.outcome.undid_profile |= self.draft.profile != before
            self.outcome.undoes = True
        elif target is None:
            self._keep_as_fact(op)
        elif op.op == "remove":
            self._remove(target, op.old)
        elif not is_value(op, self.at.schema, self.at.conversation.message):
            raise RefusedError(Message("profile.no_value", op=op.op))
        elif op.op == "replace" and target.policy == "accumulate":
            self._replace(target, op)
        elif op.op == "append" and target.policy == "replace" and self.draft.items(target):
            if not editing.is_known(op.value, self.draft.items(target)):
                raise RefusedError(Message("profile.one_value"))
        elif target.policy == "accumulate" and not target.is_object:
            self._add(target, op)
        else:
            self._set(target, op)

    def _keep_as_fact(self, op: Op) -> None:
        if as_text(value_at(self.at.shown, tuple(op.field.split(".")))) == as_text(op.value):
            return  # a field from an older schema, repeated as it was
        adds = op.op in _WRITING and wording(op.value)
        if adds and self.at.is_fact and self.grounds and not self.grounds.objection(op.value):
            self.outcome.facts.append(NewFact(as_fact(op.field, wording(op.value))))
            return
        names = [f.name for f in self.at.schema.fields if f.policy != "locked"]
        raise RefusedError(Message("profile.no_such_field", names=names))

    def _admit(self, target: Field, value: Any) -> None:
        if target.policy == "locked":
            raise RefusedError(Message("profile.locked"))
        if self.grounds and (why := self.grounds.objection(value, target)):
            if self.at.is_fact and (quoted := in_own_words(NewFact("", quote=self.op.quote))):
                self.outcome.facts.append(quoted)
            raise RefusedError(Message("profile.value_refused", value=as_text(value)[:80], why=why))

    def _seen(self, target: Field) -> list[Any]:
        """Values that are no news: those shown to the manager, and those just undone."""
        profiles = (self.at.shown, *self.undone)
        return [value for p in profiles if (value := value_at(p, target.path)) is not None]

    def _set(self, target: Field, op: Op) -> None:
        current = value_at(self.draft.profile, target.path)
        value = self._whole_value(target, op, current)
        no_news = [current, *(self._seen(target) if op.op == "offer" else ())]
        if any(editing.same(value, seen) for seen in no_news) or self._is_withdrawn(value, op):
            return
        if target.is_object and isinstance(value, dict):
            for path, leaf in leaves(value):
                if leaf != value_at(current, path) and wording(leaf):
                    self._admit(target, leaf)
        if target.policy == "locked" or not target.is_object:
            for item in value if isinstance(value, list) else [value]:
                if item not in items_of(current) or target.policy == "locked":
                    self._admit(target, item)
        self.draft.put(target, value)

    def _whole_value(self, target: Field, op: Op, current: Any) -> Any:
        value = op.value
        if target.is_list:
            return [target.coerce(item) for item in items_of(value) if not is_blank(item)]
        if target.is_object and isinstance(value, dict):
            given = {key: item for key, item in value.items() if not is_blank(item)}
            return {**current, **given} if isinstance(current, dict) else given
        if isinstance(value, list) and len(value) == 1:
            value = value[0]
        if isinstance(current, str) and not is_blank(op.old):
            if editing.refers_to(value, current) and not editing.refers_to(op.old, current):
                return current  # already replaced
            if editing.refers_to(op.old, current) and as_text(value) not in current:
                value = editing.rewritten(current, op.old, value)
        return target.coerce(value)

    def _is_withdrawn(self, item: Any, writer: Op) -> bool:
        """Whether the same proposal also takes the item out, as when it echoes the profile."""
        if editing.forgetting(self.outcome.forget.phrases)((), item) != item:
            return True
        for op in self.ops:
            if op is writer or op.field != writer.field or op.op not in ("remove", "replace"):
                continue
            if op.op == "remove" and op.old is None:
                if writer.op == "offer":
                    return True
            elif (
                not is_blank(op.old)
                and editing.refers_to(op.old, item)
                and not self._succeeds(item, op)
            ):
                return True
        return False

    def _succeeds(self, item: Any, removal: Op) -> bool:
        """Whether the item is the new value, and only shares words with the old: chef, head chef."""
        new, old, target = wording(item), wording(removal.old), self.at.schema.field(removal.field)
        if not target or restates(new, old) or editing.without(item, removal.old):
            return False
        if not any(editing.is_known(item, items_of(seen)) for seen in self._seen(target)):
            return True
        # It is there already: either this is a repeated call, or the model echoed the profile.
        message = self.at.conversation.whole_message
        news = " ".join(gist(new) - gist(old))
        return bool(
            message
            and not message.objection(item)
            and (is_negative(new) != is_negative(old) or message.affirms(news))
        )

    def _add(self, target: Field, op: Op) -> None:
        offered = [item for listed in items_of(op.value) for item in self._split(target, listed)]
        if len(offered) > _MOST:
            raise RefusedError(Message("profile.too_many_items", most=_MOST))
        for item in offered:
            if not self._is_withdrawn(item, op):
                self._attempt(target.name, partial(self._add_item, target, target.coerce(item)))

    @staticmethod
    def _split(target: Field, item: Any) -> list[Any]:
        pieces = items_of(item) if isinstance(item, str) and not target.is_list else [item]
        return [piece for piece in pieces if not is_blank(piece)]

    def _add_item(self, target: Field, item: Any) -> None:
        items = self.draft.items(target)
        seen = [old for value in self._seen(target) for old in items_of(value)]
        # What this proposal takes out does not count as known.
        known = [old for old in items if not self._is_withdrawn(old, Op("append"))]
        known += [old for old in seen if not self._is_withdrawn(old, Op("offer", target.name))]
        if editing.is_known(item, known):
            return
        if isinstance(item, str) and "enum" not in target.item_rules:
            item = editing.news_in(item, known)
        is_archived = self.at.is_fact and self.at.is_fact(as_fact(target.name, item))
        if is_blank(item) or is_archived or editing.is_known(item, known):
            return
        after = editing.extended(items, item)
        superseded = [old for old in items if old not in after]
        self._admit(target, item[len(superseded[0]) :] if superseded else item)
        self.draft.put_items(target, after)

    def _replace(self, target: Field, op: Op) -> None:
        items, old, value = self.draft.items(target), op.old, target.coerce(op.value)
        if is_blank(old):
            raise RefusedError(Message("profile.replace_what"))
        if self._is_withdrawn(value, op):
            raise RefusedError(Message("profile.withdrawn"))
        named = self._named(target, old)
        pending = [i for i in named if editing.same(i, old) or as_text(value) not in as_text(i)]
        if not pending:
            if named or editing.is_known(value, items):
                return
            if op.quote:  # the new value holds, wherever the old one was kept
                self._add(target, op)
                return
            raise _unclear("not_among", old, items)
        self._admit(target, value)
        intent = self.intent
        if intent and not (self._is_retracted(old, target) or intent.announces_replacement()):
            self._add(target, op)
            raise RefusedError(Message("profile.stays", old=as_text(old)))
        after: list[Any] = []
        for item in items:
            new = editing.rewritten(item, old, value) if item in pending else item
            if not any(editing.same(new, kept) for kept in after):
                after.append(new)
        self.draft.put_items(target, after)

    def _remove(self, target: Field, old: Any) -> None:
        if target.policy == "locked":
            raise RefusedError(Message("profile.locked"))
        items = self.draft.items(target)
        if old is None:  # the whole field, as far as the manager saw it
            shown = items_of(value_at(self.at.shown, target.path))
            staying = written(target, self.ops, ("append", "replace"))
            named = [i for i in items if i in shown and not editing.is_known(i, staying)]
        elif is_blank(old):
            raise RefusedError(Message("profile.remove_what"))
        elif not (named := self._named(target, old)):
            raise _unclear("not_among", old, items)
        else:
            new = written(target, self.ops, _WRITING)
            named = [i for i in named if not (i in new and self._succeeds(i, self.op))]
        if target.policy == "accumulate":
            named = [i for i in named if self.at.conversation.mentions(wording(i))] or named
        if not all(self._is_retracted(item, target) for item in named):
            raise RefusedError(Message("profile.no_ground"))
        if self.intent and self.intent.asks_to_forget():
            self.outcome.forget.asked = True
            self.outcome.forget.phrases += (
                [wording(old)] if old is not None else map(wording, named)
            )
            return
        left = [
            item if item not in named else None if old is None else editing.without(item, old)
            for item in items
        ]
        if left != items:
            self.draft.put_items(target, [item for item in left if item is not None])

    def _is_retracted(self, item: Any, target: Field) -> bool:
        intent, new = self.intent, written(target, self.ops, _WRITING)
        return (
            not intent
            or intent.retracts(item, target)
            or any(intent.overturns(item, value) for value in new)
        )

    def _named(self, target: Field, old: Any) -> list[Any]:
        items = self.draft.items(target)
        named = [item for item in items if editing.refers_to(old, item)]
        # Once "tea" has gone, a repeated call must not take it to mean the "milk tea" beside it.
        for profile in (self.at.shown, *(step.before for step in self.at.steps[-1:])):
            held = items_of(value_at(profile, target.path))
            if any(editing.same(item, old) for item in held):
                named = [item for item in named if editing.same(item, old) or item not in held]
        if len(named) > 1:
            named = [item for item in named if editing.same(item, old)]
            if not named:
                raise _unclear("fits_several", old, items)
        return named

    def _add_fact(self, item: Any) -> None:
        if fact := read_fact(item):
            # What stays of a forgotten fact is worded from it.
            sources = [*fact.replaces, *self.outcome.forget.ids]
            kept, refusal = supported(replace(fact, replaces=sources), self.at.conversation)
            self.outcome.facts += [replace(kept, replaces=fact.replaces)] if kept else []
            self.outcome.refusals += [refusal] if refusal else []

    def _end(self, op: Op) -> None:
        if not op.quote:
            raise RefusedError(Message("profile.no_quote"))
        self.at.conversation.grounds(op.quote)
        if not self.at.conversation.cited(op.value):
            raise RefusedError(Message("profile.no_such_id"))
        self.outcome.ended.append(op.value)


def _unclear(key: str, old: Any, items: list[Any]) -> RefusedError:
    return RefusedError(Message(f"profile.{key}", old=as_text(old), items=as_text(items)))
