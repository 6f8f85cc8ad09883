"""Decides whose memory a call concerns. Every tool asks here, and nothing else decides it.

In an Agent node a model's arguments override the builder's settings, so no parameter can be
believed. What a model cannot choose is the caller's id, and that the call has no app id.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from memory_ledger.base.errors import InputError, NotYoursError, StorageError
from memory_ledger.plugin.grants import Grant, Grants
from memory_ledger.plugin.params import Params
from memory_ledger.plugin.platform import Caller, Platform
from memory_ledger.store.register import Owner

# Dify turns a variable that it cannot resolve into its bare name.
_UNRESOLVED = re.compile(
    r"\{\{.*\}\}|\{\{#|#\}\}|^#?(sys|env|conversation|\d{13})\.\w+#?$|^\w+\.user_id$|^(None|null|undefined)$"
)
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@dataclass
class Identity:
    caller: Caller
    params: Params
    platform: Platform
    is_agent_tool: bool = False
    """The five agent tools take `app_id`, and a blank `user_id` means the caller."""

    @property
    def is_preview(self) -> bool:
        """Only there is sys.user_id the caller's own id: the builder's account."""
        is_own = self.params.name("user_id") == self.caller.end_user
        return is_own and not self.caller.is_agent and bool(_UUID.fullmatch(self.caller.end_user))

    def namespace(self, parameter: str = "namespace") -> str:
        remedy = "Type a name, or pick an environment variable that exists."
        named = self._named(parameter, remedy)
        if not named and (self.is_agent_tool or not self.caller.app_id):
            named = self._named("app_id", remedy)
        return named or self.caller.app_id

    @cached_property
    def owner(self) -> Owner:
        remedy = "Pick the system variable sys.user_id from the variable list."
        means_caller = self.is_agent_tool or self.caller.is_agent
        user_id = self._named("user_id", remedy) or (self.caller.end_user if means_caller else "")
        if not user_id:
            raise InputError("user_id", f"is blank. {remedy}")
        if self.caller.app_id:
            return Owner(self.namespace(), user_id)
        grant = self._agent_grant
        owner = Owner(self.namespace() or (grant.namespace if grant else ""), user_id)
        if user_id != self.caller.end_user and not (grant and grant.memory == owner.key):
            raise NotYoursError("open that memory")
        if not owner.namespace:
            raise InputError(
                "namespace", "is blank, and Dify gave no app id to use instead. Type a name."
            )
        return owner

    def forbid_agents(self, deed: str) -> None:
        if self.caller.is_agent:
            raise NotYoursError(deed)

    def mem0_user_id(self) -> str:
        named = self.params.name("mem0_user_id")
        if not self.caller.app_id and named not in ("", self.owner.user_id):
            raise NotYoursError("read another Mem0 user")
        return named

    def turn_id(self) -> str:
        turn_id = self.params.name("turn_id")
        return self.caller.message_id if not turn_id or _UNRESOLVED.search(turn_id) else turn_id

    def builders_schema(self) -> object:
        """Recall's schema binds the agent after it, whose model could otherwise unlock a field."""
        grant = None if self.caller.app_id else self._agent_grant
        return grant and grant.schema

    def open_to_agents(self, schema: object = None, embedding_model: object = None) -> None:
        """An agent that runs later for this caller may reach this memory."""
        if not self.caller.is_agent:
            self._grants.give(Grant(self.owner.namespace, self.owner.key, schema, embedding_model))

    def opened(self) -> Grant | None:
        """What Recall noted, if it was for this same memory."""
        with suppress(StorageError):
            grant = self._grants.latest(lambda grant: grant.memory == self.owner.key)
            return grant if grant and grant.memory == self.owner.key else None
        return None

    @cached_property
    def _agent_grant(self) -> Grant | None:
        namespace, user_id = self.namespace(), self.params.name("user_id")
        return self._grants.latest(
            lambda g: g.memory == Owner(namespace or g.namespace, user_id).key
        )

    @cached_property
    def _grants(self) -> Grants:
        seen_as = self.platform.caller_behind_agents() if self.is_preview else self.caller.end_user
        return Grants(self.platform.storage, seen_as)

    def _named(self, name: str, remedy: str) -> str:
        value = self.params.name(name)
        if not _UNRESOLVED.search(value):
            return value
        # An Agent app fills in no variables, so a parameter's default arrives as it is written.
        if self.caller.is_agent and value.strip("{#}") == f"sys.{name}":
            return ""
        raise InputError(name, f"arrived as the unresolved variable {value!r}. {remedy}")
