"""The rules by which one op sets, adds to, replaces in or removes from a field."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from memory_ledger.base.messages import Message
from memory_ledger.language import cues
from memory_ledger.language.phrases import gist, is_negative, restates
from memory_ledger.profile import items
from memory_ledger.profile.draft import Draft, Situation, as_fact
from memory_ledger.profile.facts import NewFact, in_own_words
from memory_ledger.profile.items import is_known, refers_to, same
from memory_ledger.profile.proposal import Op, RefusedError
from memory_ledger.profile.quotes import Grounds
from memory_ledger.profile.schema import Field
from memory_ledger.profile.values import (
    as_text,
    as_words,
    is_blank,
    items_of,
    joined,
    leaves,
    value_at,
)

MOST = 100
"""Changes in a proposal, and items in a change."""
WRITING = ("offer", "append", "replace")


def is_value(op: Op, at: Situation) -> bool:
    """Not blank. A name that the user wrote is a name, even if it is spelt like a placeholder."""
    target, text = at.schema.field(op.field), op.value
    if not is_blank(text):
        return True
    is_name = target and target.holds_a_name and isinstance(text, str) and text.isalpha()
    written = is_name and re.search(f"(?<![A-Za-z]){text}(?![a-z])", at.conversation.message)
    return bool(written) and not text.islower()


@dataclass
class FieldEdit:
    draft: Draft
    target: Field
    op: Op
    ops: list[Op]
    """All of the proposal's, since one may take out what another writes."""
    grounds: Grounds

    def __post_init__(self) -> None:
        self.at = self.draft.at
        self.unquoted = self.at.conversation.unquoted(self.op.quote)

    @property
    def held(self) -> list[Any]:
        return self.target.items_in(self.draft.profile)

    def apply(self) -> None:
        op, policy = self.op, self.target.policy
        if op.op == "remove":
            self._remove(op.old)
        elif not is_value(op, self.at):
            raise RefusedError(Message("profile.no_value", op=op.op))
        elif op.op == "replace" and policy == "accumulate":
            self._replace(op.old, self.target.coerce(op.value))
        elif op.op == "append" and policy == "replace" and self.held:
            if not is_known(op.value, self.held):
                raise RefusedError(Message("profile.one_value"))
        elif policy == "accumulate" and not self.target.is_object:
            self._add()
        else:
            self._set()

    def _set(self) -> None:
        target, current = self.target, self.target.value_in(self.draft.profile)
        value = self._whole_value(current)
        no_news = [current, *(self._seen() if self.op.op == "offer" else ())]
        if any(same(value, seen) for seen in no_news) or self._is_withdrawn(value, self.op):
            return
        if target.is_object and isinstance(value, dict):
            for path, leaf in leaves(value):
                if leaf != value_at(current, path) and as_words(leaf):
                    self._admit(leaf)
        if target.policy == "locked" or not target.is_object:
            for item in value if isinstance(value, list) else [value]:
                if item not in self.held or target.policy == "locked":
                    self._admit(item)
        self.draft.put(target, value)

    def _whole_value(self, current: Any) -> Any:
        target, value, old = self.target, self.op.value, self.op.old
        if target.is_list:
            return [target.coerce(item) for item in items_of(value) if not is_blank(item)]
        if target.is_object and isinstance(value, dict):
            given = {key: item for key, item in value.items() if not is_blank(item)}
            return {**current, **given} if isinstance(current, dict) else given
        if isinstance(value, list) and len(value) == 1:
            value = value[0]
        if isinstance(current, str) and not is_blank(old):
            if refers_to(value, current) and not refers_to(old, current):
                return current  # already replaced
            if refers_to(old, current) and as_text(value) not in current:
                value = items.rewritten(current, old, value)
        return target.coerce(value)

    def _add(self) -> None:
        offered = items_of(self.op.value)
        if not self.target.is_list:
            offered = [p for o in offered for p in (items_of(o) if isinstance(o, str) else [o])]
        offered = [item for item in offered if not is_blank(item)]
        if len(offered) > MOST:
            raise RefusedError(Message("profile.too_many_items", most=MOST))
        for item in offered:
            if not self._is_withdrawn(item, self.op):
                with self.draft.attempt(self.target.name):
                    self._add_item(self.target.coerce(item))

    def _add_item(self, item: Any) -> None:
        held, name = self.held, self.target.name
        seen = [old for value in self._seen() for old in items_of(value)]
        # What this proposal takes out does not count as known.
        known = [old for old in held if not self._is_forgotten(old)]
        known += [old for old in seen if not self._is_withdrawn(old, Op("offer"))]
        if is_known(item, known):
            return
        if isinstance(item, str) and "enum" not in self.target.item_rules:
            item = items.news_in(item, known)
        is_archived = self.at.is_fact and self.at.is_fact(as_fact(name, item))
        if is_blank(item) or is_archived or is_known(item, known):
            return
        after = items.extended(held, item)
        superseded = [old for old in held if old not in after]
        self._admit(item[len(superseded[0]) :] if superseded else item)
        self._put(after)

    def _replace(self, old: Any, value: Any) -> None:
        if is_blank(old):
            raise RefusedError(Message("profile.replace_what"))
        if self._is_withdrawn(value, self.op):
            raise RefusedError(Message("profile.withdrawn"))
        named = self._named(old)
        pending = [item for item in named if same(item, old) or as_text(value) not in as_text(item)]
        if not pending:
            if not (named or is_known(value, self.held)):
                if not self.op.quote:
                    raise self._unclear("not_among", old)
                self._add()  # the new value holds, wherever the old one was kept
            return
        self._admit(value)
        if self.unquoted and not (self._is_retracted(old) or self.unquoted.announces_replacement()):
            self._add()
            raise RefusedError(Message("profile.stays", old=as_text(old)))
        after: list[Any] = []
        for item in self.held:
            new = items.rewritten(item, old, value) if item in pending else item
            if not any(same(new, kept) for kept in after):
                after.append(new)
        self._put(after)

    def _remove(self, old: Any) -> None:
        if self.target.policy == "locked":
            raise RefusedError(Message("profile.locked"))
        if old is None:  # the whole field, as far as the manager saw it
            shown, staying = self.target.items_in(self.at.shown), self._written(WRITING[1:])
            named = [item for item in self.held if item in shown and not is_known(item, staying)]
        elif is_blank(old):
            raise RefusedError(Message("profile.remove_what"))
        elif not (named := self._named(old)):
            raise self._unclear("not_among", old)
        else:
            new = self._written()
            named = [item for item in named if not (item in new and self._succeeds(item, old))]
        if self.target.policy == "accumulate":
            named = [
                item for item in named if self.at.conversation.mentions(as_words(item))
            ] or named
        if not all(map(self._is_retracted, named)):
            raise RefusedError(Message("profile.no_ground"))
        if self.unquoted and cues.said("forget", self.unquoted.text):
            self.draft.forget.asked = True
            self.draft.forget.phrases += map(as_words, named if old is None else [old])
        elif named:
            left = [
                item if item not in named else None if old is None else items.without(item, old)
                for item in self.held
            ]
            self._put([item for item in left if item is not None])

    def _admit(self, value: Any) -> None:
        """Where the wording is refused, the user's own is kept as a fact."""
        if self.target.policy == "locked":
            raise RefusedError(Message("profile.locked"))
        if self.grounds and (why := self.grounds.objection(value, self.target)):
            if self.at.is_fact and (quoted := in_own_words(NewFact("", quote=self.op.quote))):
                self.draft.facts.append(quoted)
            raise RefusedError(Message("profile.value_refused", value=as_text(value)[:80], why=why))

    def _put(self, after: list[Any]) -> None:
        if not self.target.is_list and not all(isinstance(item, str) for item in after):
            raise RefusedError(Message("profile.takes_text"))
        self.draft.put(self.target, joined(after, self.target.is_list))

    def _seen(self) -> list[Any]:
        """Values that are no news: those shown to the manager, and those just undone."""
        values = map(self.target.value_in, (self.at.shown, *self.draft.undone))
        return [value for value in values if value is not None]

    def _written(self, kinds: Collection[str] = WRITING) -> list[Any]:
        writers = (op for op in self.ops if op.field == self.target.name and op.op in kinds)
        return [self.target.coerce(item) for op in writers for item in items_of(op.value)]

    def _named(self, old: Any) -> list[Any]:
        named = [item for item in self.held if refers_to(old, item)]
        # Once "tea" has gone, a repeated call must not take it to mean the "milk tea" beside it.
        for profile in (self.at.shown, *(step.before for step in self.at.steps[-1:])):
            earlier = self.target.items_in(profile)
            if any(same(item, old) for item in earlier):
                named = [item for item in named if same(item, old) or item not in earlier]
        if len(named) > 1 and not (named := [item for item in named if same(item, old)]):
            raise self._unclear("fits_several", old)
        return named

    def _is_forgotten(self, item: Any) -> bool:
        return bool(items.without_phrases(item, self.draft.forget.phrases) != item)

    def _is_withdrawn(self, item: Any, writer: Op) -> bool:
        """Whether the same proposal also takes the item out, as when it echoes the profile."""

        def takes_it(op: Op) -> bool:
            if op.op == "remove" and op.old is None:
                return writer.op == "offer"
            is_named = op.op in ("remove", "replace") and not is_blank(op.old)
            return is_named and refers_to(op.old, item) and not self._succeeds(item, op.old)

        others = (op for op in self.ops if op is not writer and op.field == self.target.name)
        return self._is_forgotten(item) or any(map(takes_it, others))

    def _succeeds(self, item: Any, removed: Any) -> bool:
        """Whether the item is the new value, and only shares words with the old: chef, head chef."""
        new, old = as_words(item), as_words(removed)
        if restates(new, old) or items.without(item, removed):
            return False
        if not any(is_known(item, items_of(seen)) for seen in self._seen()):
            return True
        # It is there already: either this is a repeated call, or the model echoed the profile.
        message = self.at.conversation.whole_message
        if not message or message.objection(item):
            return False
        news = " ".join(gist(new) - gist(old))
        return is_negative(new) != is_negative(old) or message.affirms(news)

    def _is_retracted(self, item: Any) -> bool:
        if not (said := self.unquoted) or said.retracts(item, self.target):
            return True
        return any(said.overturns(item, new) for new in self._written())

    def _unclear(self, key: str, old: Any) -> RefusedError:
        return RefusedError(Message(f"profile.{key}", old=as_text(old), items=as_text(self.held)))
