"""Memory on a storage that a host lends: Dify, or the command line in its place."""

from collections.abc import Callable
from dataclasses import dataclass

from memory_ledger.api.memory import Memory
from memory_ledger.language.secrets import Secrets
from memory_ledger.mem0.client import Mem0
from memory_ledger.store.backends.keyvalue import KeyValue as KeyValue
from memory_ledger.store.backends.sqlite import SqliteStorage as SqliteStorage
from memory_ledger.store.journals import Journals
from memory_ledger.store.json_values import JsonValue as JsonValue
from memory_ledger.store.register import Owner as Owner
from memory_ledger.store.stores import Store, backend_at, dify_store
from memory_ledger.store.stores import sqlite_at as sqlite_at


@dataclass(frozen=True)
class Workspace:
    """What holds for every namespace. Sizes are in bytes."""

    quota: int
    user_limit: int
    database_url: str
    """With one, users move there from the host's storage, each on first use."""
    mem0: Mem0 | None
    secrets: Secrets

    def check(self) -> None:
        """Try each connection that is switched on."""
        if self.database_url:
            from memory_ledger.store.backends.database import database_at  # see its docstring

            database_at(self.database_url).check()
        if self.mem0:
            self.mem0.client().check()

    def memory(self, storage: KeyValue, namespace: str, warn: Callable[[str], None]) -> Memory:
        store = dify_store(storage, self.quota, self.user_limit)
        if self.database_url:
            journals = Journals(backend_at(self.database_url, "database_url"))
            store = Store(journals, user_limit=self.user_limit, former=store)
        return Memory(store, namespace, self.mem0, warn, self.secrets)
