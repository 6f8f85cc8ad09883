"""One call of a tool: its parameters, whose memory it concerns, and the services it may use."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from memory_ledger.base.errors import InputError
from memory_ledger.base.models import Embedder, LanguageModel, Reranker
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.revise import MergeRequest
from memory_ledger.mem0.sync import Mem0Sync
from memory_ledger.operations.retention import Retention
from memory_ledger.operations.transfer import follow_predecessor
from memory_ledger.plugin.params import Params
from memory_ledger.plugin.settings import Settings
from memory_ledger.profile.draft import DEFAULT_MAX_CHARS
from memory_ledger.profile.proposal import Proposal
from memory_ledger.profile.schema import ProfileSchema, schema_from
from memory_ledger.profile.values import Profile
from memory_ledger.store.keyvalue import KeyValue
from memory_ledger.store.register import Owner

# Dify turns a variable that it cannot resolve into its bare name.
_UNRESOLVED = re.compile(
    r"\{\{.*\}\}|\{\{#|#\}\}|^#?(sys|env|conversation|\d{13})\.\w+#?$|^\w+\.user_id$|^(None|null|undefined)$"
)


class Platform(Protocol):
    """What Dify lends to a call."""

    @property
    def storage(self) -> KeyValue: ...
    def embedder(self, selector: Mapping[str, Any]) -> Embedder: ...
    def reranker(self, selector: Mapping[str, Any]) -> Reranker: ...
    def language_model(self, selector: Mapping[str, Any]) -> LanguageModel: ...
    def download(self, file: Any, parameter: str) -> bytes: ...


@dataclass(frozen=True)
class Attachment:
    name: str
    mime_type: str
    content: bytes


@dataclass
class Reply:
    outputs: dict[str, Any]
    text: str
    files: list[Attachment] = field(default_factory=list)


@dataclass
class Call:
    params: Params
    settings: Settings
    platform: Platform
    app_id: str = ""
    chat: str = ""
    end_user: str = ""
    warnings: list[str] = field(default_factory=list)

    def _identity(self, name: str, remedy: str) -> str:
        value = self.params.name(name)
        if _UNRESOLVED.search(value):
            raise InputError(name, f"arrived as the unresolved variable {value!r}. {remedy}")
        return value

    def namespace(self, parameter: str = "namespace") -> str:
        remedy = "Type a name, or pick an environment variable that exists."
        named = self._identity(parameter, remedy) or self._identity("app_id", remedy) or self.app_id
        if not named:
            raise InputError(
                parameter, "is blank, and Dify gave no app id to use instead. Type a name."
            )
        return named

    def ledger(self, *, for_agent: bool = False) -> Ledger:
        remedy = "Bind it to the system variable sys.user_id."
        user_id = self._identity("user_id", remedy) or (self.end_user if for_agent else "")
        if not user_id:
            raise InputError("user_id", f"is blank. {remedy}")
        return self.ledger_of(Owner(self.namespace(), user_id))

    def ledger_of(self, owner: Owner) -> Ledger:
        ledger = self.settings.ledger(self.platform.storage, owner, self.warnings)
        follow_predecessor(ledger)
        return ledger

    def turn_id(self) -> str:
        turn_id = self.params.name("turn_id")
        return "" if _UNRESOLVED.search(turn_id) else turn_id

    def retention(self) -> Retention:
        return Retention(
            *(self.params.integer(name, 0) for name in ("retention_days", "retention_kb"))
        )

    def schema(self) -> ProfileSchema:
        return schema_from(json.dumps(self.params.json("schema") or None))

    def merge_request(
        self, proposal: Proposal, schema: ProfileSchema, current: Profile | None
    ) -> MergeRequest:
        params = self.params
        max_chars = params.integer("max_profile_chars", DEFAULT_MAX_CHARS, 50, 50_000)
        message = params.text("user_message")
        return MergeRequest(
            proposal, schema, current, message, max_chars, params.clock(), self.turn_id(), self.chat
        )

    def mem0(self, ledger: Ledger, *, needed: bool = False) -> Mem0Sync | None:
        if not (needed or self.params.flag("use_mem0")):
            return None
        return Mem0Sync(self.settings.mem0_client(), ledger)

    def _selector(self, name: str) -> Mapping[str, Any] | None:
        selector = self.params.json(name) or {}
        if not isinstance(selector, dict):
            raise InputError(name, "is not a model. Pick one from the list, or leave it empty.")
        return selector if selector.get("model") else None

    def embedder(self) -> Embedder | None:
        selector = self._selector("embedding_model")
        return self.platform.embedder(selector) if selector else None

    def reranker(self) -> Reranker | None:
        selector = self._selector("rerank_model")
        return self.platform.reranker(selector) if selector else None

    def language_model(self, name: str) -> LanguageModel | None:
        selector = self._selector(name)
        return self.platform.language_model(selector) if selector else None

    def source(self, name: str) -> tuple[Any, str]:
        """Pasted text or a native value in `name`, or the upload in `name`_file; and which it was."""
        upload = f"{name}_file"
        if self.params.has(upload) and self.params.has(name):
            raise InputError(name, f"and `{upload}` are both given. Clear one of them.")
        if self.params.has(upload):
            return self.platform.download(self.params.raw(upload), upload), upload
        return (self.params.raw(name) if self.params.has(name) else None), name
