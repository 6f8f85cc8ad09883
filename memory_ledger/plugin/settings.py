"""The provider's credentials, and the store and services that they select."""

from collections.abc import Callable, Mapping
from typing import Any

from memory_ledger.api.memory import Memory
from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.language.secrets import Secrets
from memory_ledger.mem0.client import Mem0
from memory_ledger.plugin.params import Params
from memory_ledger.store.backends.keyvalue import KeyValue
from memory_ledger.store.journals import Journals
from memory_ledger.store.stores import Store, backend_at, dify_store

DIFY_DEFAULT_QUOTA_MB = 100
_MANIFEST_QUOTA_MB = 1024


class Settings:
    def __init__(self, credentials: Mapping[str, Any]) -> None:
        self._given = given = Params(credentials)
        self.language, self.signing_secret = given.name("language"), given.name("user_id_secret")
        patterns = given.text("secret_patterns").split()
        self._secrets = Secrets(
            given.choice("mask_secrets", ("on", "off")) == "on", tuple(patterns)
        )
        self._storage = given.choice("storage", ("dify", "postgres"))
        self._quota = given.integer("quota_mb", DIFY_DEFAULT_QUOTA_MB, 1, _MANIFEST_QUOTA_MB)
        self._user_limit = given.integer("user_limit_mb", limits.USER_MB, 1, _MANIFEST_QUOTA_MB)
        mode = given.choice("mem0_mode", ("off", "platform", "self_hosted"))
        account = Mem0(
            given.text("mem0_api_key").strip(), given.name("mem0_url"), mode == "self_hosted"
        )
        self._mem0 = None if mode == "off" else account

    def check(self) -> None:
        """Try each connection that is switched on."""
        if self._storage == "postgres":
            from memory_ledger.store.backends.database import database_at  # see its docstring

            database_at(self._database_url()).check()
        if self._mem0:
            self._mem0.client().check()

    def memory(self, storage: KeyValue, namespace: str, warn: Callable[[str], None]) -> Memory:
        limit = self._user_limit * 2**20
        store = dify_store(storage, self._quota * 2**20, limit)
        if self._storage == "postgres":
            journals = Journals(backend_at(self._database_url(), "database_url"))
            store = Store(journals, user_limit=limit, former=store)
        return Memory(store, namespace, self._mem0, warn, self._secrets)

    def _database_url(self) -> str:
        if not (url := self._given.text("database_url").strip()):
            raise InputError("database_url", Message("store.no_database_url"))
        return url
