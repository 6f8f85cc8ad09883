"""A store of many users' memories."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Self

from memory_ledger.api.user import UserMemory, checked_owner
from memory_ledger.log.ledger import Ledger
from memory_ledger.mem0.client import Mem0
from memory_ledger.operations import workspace
from memory_ledger.operations.retention import Retention
from memory_ledger.store.backends.keyvalue import KeyValueBackend
from memory_ledger.store.cache import JournalCache
from memory_ledger.store.journals import Journals
from memory_ledger.store.opening import Store, backend_at, scratch_store, sqlite_at
from memory_ledger.store.register import Owner

_LOG_WARNING = logging.getLogger("memory_ledger").warning


@dataclass(frozen=True)
class Memory:
    _store: Store
    namespace: str = "local"
    mem0: Mem0 | None = None
    on_warning: Callable[[str], None] = _LOG_WARNING
    _resources: ExitStack = field(default_factory=ExitStack)

    @classmethod
    def open(
        cls,
        location: str | PathLike[str] = ":memory:",
        *,
        namespace: str = "local",
        mem0: Mem0 | None = None,
        on_warning: Callable[[str], None] = _LOG_WARNING,
    ) -> Self:
        """`location` is a SQLite file, made if need be, or a postgresql:// URL."""
        resources = ExitStack()
        if location == ":memory:":
            store = scratch_store()
        elif isinstance(location, str) and "://" in location:
            store = Store(Journals(backend_at(location, "location")))
        else:
            file = sqlite_at(Path(location).expanduser(), "location")
            resources.callback(file.close)
            store = Store(Journals(KeyValueBackend(file), JournalCache()))
        return cls(store, namespace, mem0, on_warning, resources)

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def user(self, user_id: str, *, discreet: bool = False) -> UserMemory:
        """With `discreet`, no warning names another namespace, so that the user may see them."""
        owner = checked_owner(self.namespace, user_id)
        return UserMemory(Ledger(self._store, owner, self.on_warning), self.mem0, discreet)

    def users(self) -> list[str]:
        everyone = workspace.owners_in(self._store)
        users = [owner.user_id for owner in everyone if owner.namespace == self.namespace]
        if not users:
            problem = f"The namespace {self.namespace!r} holds no memory."
            self.on_warning(f"{problem} {workspace.where_to_look(everyone)}")
        return users

    def journals(self) -> Journals:
        """Not public: the store itself, for the layers above this one."""
        return self._store.journals

    def sweep(
        self, *, retention_days: int = 0, retention_kb: int = 0, after_user: str = ""
    ) -> workspace.Swept:
        """Apply retention to the users in order of id, and pack their small pages."""
        owners = (Owner(self.namespace, user) for user in self.users() if user > after_user)
        ledgers = (Ledger(self._store, owner, self.on_warning) for owner in owners)
        return workspace.sweep(ledgers, Retention(retention_days, retention_kb), int(time.time()))
