"""One call of a tool: its parameters, and the memory and models that they select."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from memory_ledger.api.memory import Memory
from memory_ledger.api.user import UserMemory
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import ENGLISH, Message, Parameter, Wording
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.plugin.identity import Identity
from memory_ledger.plugin.params import Params
from memory_ledger.plugin.platform import Caller, Platform
from memory_ledger.plugin.settings import Settings
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS


@dataclass
class Call:
    params: Params
    settings: Settings
    platform: Platform
    caller: Caller
    is_agent_tool: bool = False
    wording: Wording = ENGLISH
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def identity(self) -> Identity:
        return Identity(self.caller, self.params, self.platform, self.is_agent_tool)

    def user(self) -> UserMemory:
        owner = self.identity.owner
        return self._memory(owner.namespace).user(owner.user_id, discreet=self.caller.is_agent)

    def everyone(self) -> Memory:
        self.identity.forbid_agents("reach other users")
        return self._memory(self.identity.namespace())

    def _memory(self, namespace: str) -> Memory:
        return self.settings.memory(self.platform.storage, namespace, self.warnings.append)

    def schema(self) -> Any:
        return self.identity.builders_schema() or self.params.json("schema") or None

    def shared_memory(self) -> str:
        if self.params.has("shared_memory"):
            self.identity.forbid_agents("open a shared memory")
            return self.identity.namespace("shared_memory")
        return ""

    def grace_days(self, default: int | None = None) -> int | None:
        """An agent's model could choose 0, so what it forgets is only ever hidden."""
        days = self.params.optional_integer("forget_grace_days", 3650)
        return None if self.caller.is_agent else default if days is None else days

    def retention(self) -> dict[str, Any]:
        return {name: self.params.integer(name, 0) for name in ("retention_days", "retention_kb")}

    def merge_options(self) -> dict[str, Any]:
        return {
            "user_message": self.params.message("user_message"),
            "schema": self.schema(),
            "turn_id": self.identity.turn_id(),
            "chat": self.caller.chat,
            "max_profile_chars": self.params.integer(
                "max_profile_chars", DEFAULT_MAX_CHARS, 50, 50_000
            ),
        }

    def selector(self, name: str) -> Mapping[str, Any] | None:
        selector = self.params.json(name) or {}
        if not isinstance(selector, dict):
            raise InputError(name, "is not a model. Pick one from the list, or leave it empty.")
        return selector if selector.get("model") else None

    def embedder(self, otherwise: Mapping[str, Any] | None = None) -> Embedder | None:
        selector = self.selector("embedding_model") or otherwise
        return self.platform.embedder(selector) if selector else None

    def reranker(self) -> Reranker | None:
        selector = self.selector("rerank_model")
        return self.platform.reranker(selector) if selector else None

    def language_model(self, name: str) -> LanguageModel | None:
        selector = self.selector(name)
        return self.platform.language_model(selector) if selector else None

    def source(self, name: str) -> tuple[Any, str]:
        """Pasted text or a native value in `name`, or the upload in `name`_file; and which it was."""
        upload = f"{name}_file"
        if self.params.has(upload) and self.params.has(name):
            raise InputError(name, Message("plugin.both_given", upload=Parameter(upload)))
        if self.params.has(upload):
            return self.platform.download(self.params.raw(upload), upload), upload
        return (self.params.raw(name) if self.params.has(name) else None), name
