"""The provider's credentials, and the store and services that they select."""

from collections.abc import Callable, Mapping
from typing import Any

from memory_ledger import InputError, Mem0, Memory
from memory_ledger.api.workspace import KeyValue, Workspace
from memory_ledger.base import limits
from memory_ledger.base.messages import Message
from memory_ledger.language.secrets import Secrets
from memory_ledger.plugin.params import Params

DIFY_DEFAULT_QUOTA_MB = 100
_MANIFEST_QUOTA_MB = 1024


class Settings:
    def __init__(self, credentials: Mapping[str, Any]) -> None:
        given = Params(credentials)
        self.language, self.signing_secret = given.name("language"), given.name("user_id_secret")
        patterns = tuple(given.text("secret_patterns").split())
        self.secrets = Secrets(given.choice("mask_secrets", ("on", "off")) == "on", patterns)
        self._on_postgres = given.choice("storage", ("dify", "postgres")) == "postgres"
        mode = given.choice("mem0_mode", ("off", "platform", "self_hosted"))
        self.has_mem0 = mode != "off"
        key, url = given.text("mem0_api_key").strip(), given.name("mem0_url")
        self._workspace = Workspace(
            given.integer("quota_mb", DIFY_DEFAULT_QUOTA_MB, 1, _MANIFEST_QUOTA_MB) * 2**20,
            given.integer("user_limit_mb", limits.USER_MB, 1, _MANIFEST_QUOTA_MB) * 2**20,
            given.text("database_url").strip() if self._on_postgres else "",
            Mem0(key, url, mode == "self_hosted") if self.has_mem0 else None,
            self.secrets,
        )

    def check(self) -> None:
        self._complete().check()

    def memory(self, storage: KeyValue, namespace: str, warn: Callable[[str], None]) -> Memory:
        return self._complete().memory(storage, namespace, warn)

    def _complete(self) -> Workspace:
        """Asked only on use, so that a fail-safe Recall can answer for a missing URL too."""
        if self._on_postgres and not self._workspace.database_url:
            raise InputError("database_url", Message("store.no_database_url"))
        return self._workspace
