"""The provider's credentials, and the stores and services that they select."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from memory_ledger.base.errors import InputError
from memory_ledger.log.ledger import Ledger
from memory_ledger.mem0.client import Mem0Client, PlatformClient, SelfHostedClient
from memory_ledger.plugin.params import Params
from memory_ledger.store.journals import Journals
from memory_ledger.store.keyvalue import KeyValue, KeyValueBackend
from memory_ledger.store.register import Owner

if TYPE_CHECKING:
    from memory_ledger.store.postgres import PostgresBackend

_DIFY_DEFAULT_QUOTA_MB = 100
_MANIFEST_QUOTA_MB = 1024


class Settings:
    def __init__(self, credentials: Mapping[str, Any]) -> None:
        self._given = Params(credentials)
        self.storage = self._given.choice("storage", ("dify", "postgres"))
        self.mem0_mode = self._given.choice("mem0_mode", ("off", "platform", "self_hosted"))
        self._quota = self._given.integer("quota_mb", _DIFY_DEFAULT_QUOTA_MB, 1, _MANIFEST_QUOTA_MB)

    def check(self) -> None:
        """Try each connection that is switched on."""
        if self.storage == "postgres":
            self._postgres().check()
        if self.mem0_mode != "off":
            self.mem0_client().check()

    def ledger(self, storage: KeyValue, owner: Owner, warnings: list[str]) -> Ledger:
        in_dify = Ledger(Journals(KeyValueBackend(storage)), owner, self._quota * 2**20)
        if self.storage == "dify":
            in_dify.warnings = warnings
            return in_dify
        return Ledger(Journals(self._postgres()), owner, predecessor=in_dify, warnings=warnings)

    def _postgres(self) -> "PostgresBackend":
        from memory_ledger.store.postgres import PostgresBackend  # see store/database.py

        if not (url := self._given.text("database_url").strip()):
            raise InputError(
                "database_url", "is empty. Give a PostgreSQL URL, or set `storage` to Dify."
            )
        return PostgresBackend(url)

    def mem0_client(self) -> Mem0Client:
        if self.mem0_mode == "off":
            raise InputError(
                "use_mem0",
                "needs Mem0, but `mem0_mode` is off. Set it in the plugin's Authorize form.",
            )
        dialect = PlatformClient if self.mem0_mode == "platform" else SelfHostedClient
        return dialect(self._given.name("mem0_url"), self._given.text("mem0_api_key").strip())
