"""Decides whose memory a call concerns. Every tool asks here, and nothing else decides it.

In an Agent node a model's arguments override the builder's settings, so no parameter can be
believed. What a model cannot choose is the caller's id, and that the call has no app id.
"""

import hmac
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from memory_ledger.api.hosting import Owner
from memory_ledger.base.errors import InputError, NotYoursError, StorageError
from memory_ledger.base.messages import Message
from memory_ledger.plugin.openings import LONGEST_TURN_SECONDS, Opening, Openings
from memory_ledger.plugin.params import UNRESOLVED, Params
from memory_ledger.plugin.platform import Caller, Platform

type Role = Literal["opens", "merges", "remembers", "agent", "operates"]
"""What a tool does in a turn. For the five `agent` tools, a blank `user_id` means the caller."""

_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_EVERYONES_ID = "DEFAULT-USER"
_PICK_USER = Message("plugin.pick_user")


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
        return self._is_own_id or self.platform.caller_behind_agents() != self.caller.end_user

    def namespace(self, parameter: str = "namespace") -> str:
        return self._named_namespace(parameter) or self.caller.app_id

    @cached_property
    def owner(self) -> Owner:
        user_id, opening = self._named_user, self.opening
        if self.is_turned_away:
            raise InputError("user_id", Message("plugin.recall_opened_none"))
        if self.caller.is_agent:
            user_id = user_id or self.caller.end_user
        elif opening and opening.user_id and (not user_id or self._defers_to(opening)):
            user_id = opening.user_id
        if not (user_id := user_id or (self.caller.end_user if self.role == "agent" else "")):
            key = "plugin.no_user" if self.role == "opens" else "plugin.no_user_or_recall"
            raise InputError("user_id", Message(key))
        if user_id == _EVERYONES_ID and self.role != "operates":
            raise InputError(
                "user_id",
                Message("plugin.everyones_id"),
            )
        namespace = self._named_namespace() or (opening and opening.namespace) or self.caller.app_id
        is_opened = opening and (opening.namespace, opening.user_id) == (namespace, user_id)
        if not (self.caller.app_id or user_id == self.caller.end_user or is_opened):
            raise NotYoursError(Message("plugin.open_that"))
        if not namespace:
            raise InputError("namespace", Message("plugin.no_namespace"))
        return Owner(namespace, user_id)

    @cached_property
    def opening(self) -> Opening | None:
        """The Recall that this call follows."""
        if not self.params.flag("persist", default=True):  # the profile lives in a variable
            return None
        if not self.caller.app_id:
            return self._openings.find(self._opened_for_agent) or next(
                reversed(self._openings.held()), None
            )
        if (
            self.caller.is_agent
            or self.role == "opens"
            or (self.role == "operates" and self._named_user)
        ):
            return None
        with suppress(StorageError):  # the store says so itself, or else is a database
            return self._openings.find(self._of_this_turn) or self._of_this_chat(
                self._openings.held()
            )
        return None

    @property
    def is_turned_away(self) -> bool:
        """Whether Recall refused the caller's id, and this node names no other."""
        return bool(self.opening and not self.opening.user_id and not self._named_user)

    @property
    def is_in_opened_turn(self) -> bool:
        return bool(self.opening and (not self.caller.app_id or self._is_linked(self.opening)))

    def open(self, settings: dict[str, Any]) -> bool:
        """Notes Recall's choices. Returns whether it is the turn's own, and no look at another memory."""
        if self.caller.is_agent:
            return False
        turn_id, now = self.turn_id(), int(time.time())
        earlier = [o for o in self._openings.held() if turn_id and self._is_linked(o)]
        opening = Opening("", "", self.caller.app_id, self.caller.chat, turn_id, self._digest, now)
        try:
            owner = self.owner
        except InputError:
            self._openings.note(opening)
            raise
        opening = replace(opening, **vars(owner), settings=settings)
        self._openings.note(opening)
        if (
            self._is_own_id
            and (stand_in := self.platform.caller_behind_agents()) != self.caller.end_user
        ):
            Openings(self.platform.storage, stand_in).note(opening)
        return all(Owner(o.namespace, o.user_id) == owner for o in earlier[:1] if o.user_id)

    def open_to_agents(self) -> None:
        """For a flow with no Recall: an agent that runs later for this caller may reach this memory."""
        if not (self.caller.is_agent or self.opening):
            seen_as = (
                self.platform.caller_behind_agents() if self._is_own_id else self.caller.end_user
            )
            openings, opening = (
                Openings(self.platform.storage, seen_as),
                Opening(self.owner.namespace, self.owner.user_id),
            )
            if openings.held()[-1:] != [opening]:
                openings.note(opening)

    def note_merge(self) -> None:
        """Tells Remember, where that matters, that the turn has a manager, and which id it was given."""
        opening, given = self.opening, self._named_user
        if (
            opening
            and self.caller.app_id
            and (given not in ("", opening.user_id) or opening.settings.get("use_mem0"))
        ):
            self._openings.note(
                replace(opening, merged_for=self._openings.digest(given or "-")), opening
            )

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

    def _of_this_chat(self, openings: list[Opening]) -> Opening | None:
        """With nothing to link them by, only a chat says that a blank id means the same person."""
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

    def _opened_for_agent(self, openings: list[Opening]) -> Opening | None:
        """Only the latest: one caller may be a server that chats for many people."""
        is_named = openings and openings[-1].user_id == (self._named_user or self.caller.end_user)
        return (
            openings[-1]
            if is_named and self._named_namespace() in ("", openings[-1].namespace)
            else None
        )

    @cached_property
    def _openings(self) -> Openings:
        return Openings(self.platform.storage, self.caller.end_user)

    @cached_property
    def _digest(self) -> str:
        return self._openings.digest(
            self.params.message("user_message") or self.params.message("query")
        )

    @property
    def _is_own_id(self) -> bool:
        """In Preview, sys.user_id is the caller's own id: the builder's account."""
        is_own = self.params.name("user_id") == self.caller.end_user
        return is_own and bool(_UUID.fullmatch(self.caller.end_user))

    @cached_property
    def _named_user(self) -> str:
        given = self.params.name("user_id")
        # An Agent app fills in no variables, and "Run this step" none in a node's settings.
        if given.strip("{#}") == "sys.user_id" and (self.caller.is_agent or self.is_preview):
            return self.caller.end_user
        given = self._named("user_id", _PICK_USER)
        if not self.signing_secret or given in ("", self.caller.end_user):
            return given
        user_id, _, signature = given.rpartition(".")
        expected = hmac.new(self.signing_secret.encode(), user_id.encode(), "sha256").hexdigest()
        if not hmac.compare_digest(signature.lower().encode(), expected.encode()):
            raise InputError(
                "user_id",
                Message("plugin.unsigned"),
            )
        return user_id

    def _named_namespace(self, parameter: str = "namespace") -> str:
        return self._named(parameter, Message("plugin.pick_name"))

    def _named(self, name: str, remedy: str) -> str:
        value = self.params.name(name)
        if not UNRESOLVED.search(value):
            return value
        if self.caller.is_agent and value.strip("{#}") == f"sys.{name}":
            return ""
        if (
            self.is_preview
            and "{" not in value
            and not self.params.resolved("turn_id")
            and self.params.has("turn_id")
        ):
            remedy = Message("plugin.single_step")
        raise InputError(name, Message("plugin.unresolved", value=value, remedy=remedy))
