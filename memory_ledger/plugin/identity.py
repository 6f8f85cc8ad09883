"""Decides whose memory a call concerns. Every tool asks here, and nothing else decides it.

Under most agents a model's arguments override the builder's settings, so no parameter can be
believed. What a model cannot choose is the caller's id, and that the call has no app id.
"""

import hmac
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from memory_ledger.api.workspace import Owner
from memory_ledger.base.errors import InputError, NotYoursError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.plugin.openings import LONGEST_TURN_SECONDS, Opening, Openings
from memory_ledger.plugin.params import UNRESOLVED, Params
from memory_ledger.plugin.platform import Caller, Platform

type Role = Literal["opens", "merges", "remembers", "agent", "operates", "unstored"]
"""What a tool does in a turn. For the five `agent` tools, a blank `user_id` means the caller."""

_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_EVERYONES_ID = "DEFAULT-USER"
_AGENT_APPS = "agent-apps"
"""The namespace when Dify names no app. Its id for a person differs in each app, so none share."""


@dataclass
class Identity:
    caller: Caller
    params: Params
    platform: Platform
    role: Role = "operates"
    signing_secret: str = ""

    @cached_property
    def is_preview(self) -> bool:
        """Only there do agents call under another id. Asking for it takes a call to Dify."""
        if self.caller.is_agent or not _UUID.fullmatch(self.caller.end_user):
            return False
        return self.is_own_id or self.platform.caller_behind_agents() != self.caller.end_user

    @property
    def is_one_person(self) -> bool:
        """Whether the outputs go to the memory's owner, and not to a model or a crowd."""
        return not (self.caller.is_agent or self._outer_chat or self.owner.user_id == _EVERYONES_ID)

    def namespace(self, parameter: str = "namespace") -> str:
        return self._named_namespace(parameter) or self.caller.app_id

    @cached_property
    def owner(self) -> Owner:
        user_id, opening = self._named_user, self.opening
        if self.is_turned_away:
            raise InputError("user_id", Message("plugin.recall_opened_none"))
        if opening and opening.user_id and (not user_id or self._defers_to(opening)):
            user_id = opening.user_id
        elif self.caller.is_agent or self.role == "agent":
            user_id = user_id or self.caller.end_user
        if not user_id:
            key = "plugin.no_user" if self.role == "opens" else "plugin.no_user_or_recall"
            raise InputError("user_id", Message(key))
        if user_id == _EVERYONES_ID and self.role != "operates":
            raise InputError("user_id", Message("plugin.everyones_id"))
        namespace = self._named_namespace() or (opening and opening.namespace) or self.caller.app_id
        if not self.caller.app_id:
            own = Owner(namespace, self.caller.end_user)
            if Owner(namespace, user_id) != (opening.owner if opening else own):
                raise NotYoursError(Message("plugin.open_that"))
            if not namespace and self.turn_id():  # only a flow has one, and so it lacks Recall
                raise InputError("namespace", Message("plugin.no_namespace"))
        elif self._outer_chat and user_id != self._outer_chat.user_id:
            raise InputError("user_id", Message("plugin.not_the_chats_user"))
        return Owner(namespace or _AGENT_APPS, user_id)

    @cached_property
    def opening(self) -> Opening | None:
        """The Recall that this call follows."""
        if self.role == "unstored" or self.caller.message_id:
            return None
        if not self.caller.app_id:
            return self._opened_for_agent()
        if self.role != "opens" and not (self.role == "operates" and self._named_user):
            with suppress(StorageError):  # the store says so itself, or else is a database
                if own := self._of_this_turn(self._openings.held()) or self._of_this_chat():
                    return own
        outer = self._outer_chat
        return outer if outer and self._named_namespace() in ("", outer.namespace) else None

    @property
    def is_turned_away(self) -> bool:
        """Whether Recall refused the caller's id, and this node names no other."""
        return bool(self.opening and not self.opening.user_id and not self._named_user)

    @property
    def is_in_opened_turn(self) -> bool:
        return bool(self.opening and (not self.caller.app_id or self._is_linked(self.opening)))

    @property
    def opened_in_this_turn(self) -> list[Owner]:
        """By its Recalls, as far as this process knows."""
        return [o.owner for o in self._openings.held() if o.user_id and self._is_linked(o)]

    def open(self, settings: dict[str, Any]) -> bool:
        """Notes Recall's choices. Returns whether it is the turn's own, and no look at another memory."""
        if self.caller.is_agent:
            return False
        here, turn_id = (self.caller.app_id, self.caller.chat), self.turn_id()
        held = [o for o in self._openings.held() if (o.app_id, o.chat) == here]
        earlier = [o for o in held if turn_id and self._is_linked(o)]
        over = [o for o in held if o.chat and o not in earlier]
        if self.is_own_id and self.caller.chat:  # a builder has moved on from their other tries
            over += (
                o
                for o in self._openings.held()
                if o.user_id != self.caller.end_user and not self._is_linked(o)
            )
        stopped = [replace(o, has_ended=True) for o in over]
        opening = Opening("", "", *here, turn_id, self._digest, is_nested=bool(self._outer_chat))
        opening = replace(opening, has_ended=not self.is_own_id and self._is_single_step)
        try:
            opening = replace(opening, **vars(self.owner), settings=settings)
        finally:
            if not (opening.user_id and self.opening):  # then the later nodes follow the chat too
                self._openings.note(*stopped, opening)
        if self._classic_openings is not self._openings:
            self._classic_openings.note(opening)
        return all(o.owner == self.owner for o in earlier[:1] if o.user_id)

    def close(self, *, is_answered: bool) -> None:
        """Remember's part. With no Recall, an agent that names this memory may now reach it."""
        if self.caller.is_agent or self._outer_chat:
            return
        if not (opening := self.opening):
            note, held = Opening(**vars(self.owner), has_ended=True), self._classic_openings.held()
            if not held or replace(held[-1], time=note.time) != note:
                self._classic_openings.note(note)
        elif is_answered:
            linked = (o for o in self._openings.held() if o == opening or self._is_linked(o))
            ended = [replace(o, has_ended=True) for o in linked]
            # The write is saved where no agent would choose differently for it.
            users = {o.user_id for o in self._openings.hold(*ended)}
            if len(users) > 1 or self.caller.end_user in users:
                self._openings.note()

    def note_merge(self) -> None:
        """Tells Remember, where that matters, that the turn has a manager, and which id it was given."""
        opening, given = self.opening, self._named_user
        if not opening or opening.app_id != self.caller.app_id:
            return
        if given not in ("", opening.user_id) or opening.settings.get("use_mem0"):
            self._openings.note(replace(opening, merged_for=self._openings.digest(given or "-")))

    def forbid_agents(self, deed: str) -> None:
        if self.caller.is_agent:
            raise NotYoursError(deed)

    def mem0_user_id(self) -> str:
        named = self.params.name("mem0_user_id")
        if not self.caller.app_id and named not in ("", self.owner.user_id):
            raise NotYoursError(Message("plugin.read_other_mem0"))
        return named

    def conversation(self) -> str:
        return self._named("conversation_id", Message("plugin.pick_conversation"))

    def turn_id(self) -> str:
        return self.params.resolved("turn_id") or self.caller.message_id

    def _defers_to(self, opening: Opening) -> bool:
        """A manager saw Recall's memory, so its changes go there, and so does the turn with them."""
        has_manager = self.role == "merges" or self.params.has("manager_model")
        is_as_merge = opening.merged_for == self._openings.digest(self._named_user)
        return self._is_linked(opening) and (has_manager or is_as_merge)

    def _is_linked(self, opening: Opening) -> bool:
        if (opening.app_id, opening.chat) != (self.caller.app_id, self.caller.chat):
            return False
        if opening.turn_id and self.turn_id():
            return opening.turn_id == self.turn_id()
        return bool(opening.digest) and opening.digest == self._digest

    def _of_this_turn(self, openings: list[Opening]) -> Opening | None:
        linked = [opening for opening in openings if self._is_linked(opening)]
        # The same words may have been sent in an earlier turn, with other settings.
        return self._closest([o for o in linked if o.turn_id or o.time >= linked[-1].time - 1])

    def _of_this_chat(self) -> Opening | None:
        """With nothing to link them by, only a chat says that a blank id means the same person."""
        if linked := self._of_this_turn(openings := self._openings.read()):
            return linked
        here, since = (self.caller.app_id, self.caller.chat), time.time() - LONGEST_TURN_SECONDS
        near = [o for o in reversed(openings) if (o.app_id, o.chat) == here and o.time > since]
        if self._named_user:
            return self._closest([o for o in near if o.user_id == self._named_user][:2])
        return next(iter(near), None) if self.caller.chat else None

    def _closest(self, openings: list[Opening]) -> Opening | None:
        """Of several Recalls, the one that this node's own settings name, or else the first."""
        named = [o for o in openings if o.user_id == self._named_user] or openings
        same = [o for o in named if self._named_user and o.namespace == self.namespace()]
        return next(iter(same or named), None)

    def _opened_for_agent(self) -> Opening | None:
        """Dify names no turn, so while a server chats for several people only a turn id can tell."""
        current, turn_id = self._current, self.turn_id()
        is_unguessable = _UUID.fullmatch(turn_id)
        under_way = (o for o in self._openings.held() if o.is_under_way)
        linked = [o for o in under_way if is_unguessable and o.turn_id == turn_id]
        if not (openings := linked or [o for o in current if o.app_id or self._named_user]):
            return None
        if not (linked and self._named_user):
            _expect_one_user(openings)
        last = openings[-1]
        return self._closest([o for o in openings if o.turn_id == last.turn_id != ""]) or last

    @cached_property
    def _outer_chat(self) -> Opening | None:
        """The turn that uses this workflow as a tool, and whose model may have chosen the user.

        Dify's id for a person belongs to one app, so little else brings it into a second.
        """
        if self.caller.chat or self.caller.is_agent:
            return None
        with suppress(StorageError):
            chats = [o for o in self._current if o.chat and o.app_id != self.caller.app_id]
            chats = [o for o in chats if o.is_under_way]
            named = [o for o in chats if self._named_user in ("", o.user_id)]
            is_unclear = len({o.user_id for o in named}) > 1 and self.is_preview
            if is_unclear or (named and self._is_single_step):
                return None  # those turns are tries that the builder stopped
            _expect_one_user(named)
            if named or (chats and not self.is_preview):  # a builder may name whom they like
                return (named or chats)[-1]
        return None

    @property
    def _is_single_step(self) -> bool:
        """The editor's "Run this step" has no chat, and no id of a run but what was typed."""
        has_no_run = self.params.has("turn_id") and not _UUID.fullmatch(self.turn_id())
        return has_no_run and not self.caller.chat and self.is_preview

    @cached_property
    def _current(self) -> list[Opening]:
        """The turns that the caller may be in: those under way, and the latest."""
        try:
            notes = self._openings.read()
        except StorageError:
            if not (notes := self._openings.held()):
                raise
        notes = [o for o in notes if not o.is_nested]
        # After a Preview, the same account may go on to try an Agent app.
        last = [o for o in notes[-1:] if o.user_id != self.caller.end_user]
        return [o for o in notes if o.is_under_way or o in last]

    @cached_property
    def _classic_openings(self) -> Openings:
        """Where a classic Agent node will look: in Preview, it calls under another id."""
        if not self.is_own_id:
            return self._openings
        return Openings(self.platform.storage, self.platform.caller_behind_agents())

    @cached_property
    def _openings(self) -> Openings:
        return Openings(self.platform.storage, self.caller.end_user)

    @cached_property
    def _digest(self) -> str:
        said = self.params.message("user_message") or self.params.message("query")
        return self._openings.digest(said)

    @property
    def is_own_id(self) -> bool:
        """In Preview, sys.user_id is the caller's own id: the builder's account."""
        is_own = self.params.name("user_id") == self.caller.end_user
        return is_own and bool(_UUID.fullmatch(self.caller.end_user))

    @cached_property
    def _named_user(self) -> str:
        given = self.params.name("user_id")
        if given.strip("{#}") == "sys.user_id" and self.is_preview:  # as "Run this step" leaves it
            return self.caller.end_user
        given = self._named("user_id", Message("plugin.pick_user"))
        if not self.signing_secret or given in ("", self.caller.end_user):
            return given
        user_id, _, signature = given.rpartition(".")
        expected = hmac.new(self.signing_secret.encode(), user_id.encode(), "sha256").hexdigest()
        if not hmac.compare_digest(signature.lower().encode(), expected.encode()):
            raise InputError("user_id", Message("plugin.unsigned"))
        return user_id

    def _named_namespace(self, parameter: str = "namespace") -> str:
        return self._named(parameter, Message("plugin.pick_name"))

    def _named(self, name: str, remedy: str) -> str:
        value = self.params.name(name)
        if not UNRESOLVED.search(value):
            return value
        if self.caller.is_agent and value.strip("{#}") == f"sys.{name}":  # most fill in none
            return ""
        has_no_run = self.params.has("turn_id") and not self.params.resolved("turn_id")
        if self.is_preview and "{" not in value and has_no_run:
            remedy = Message("plugin.single_step")
        raise InputError(name, Message("plugin.unresolved", value=value, remedy=remedy))


def _expect_one_user(openings: list[Opening]) -> None:
    if len({opening.user_id for opening in openings}) > 1:
        raise InputError("user_id", Message("plugin.several_people"))
