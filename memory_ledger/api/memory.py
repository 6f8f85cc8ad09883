"""A store of many users' memories."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Self

from memory_ledger.admin import sweeps
from memory_ledger.admin.backups import files
from memory_ledger.admin.backups.backup import Backup, continue_backup
from memory_ledger.admin.backups.restoration import Restoration, Restorer
from memory_ledger.admin.census import Census as Census
from memory_ledger.admin.census import labels_in, set_labels, where_to_look
from memory_ledger.admin.exports import as_written, read_export
from memory_ledger.admin.repair import Repaired
from memory_ledger.api.arguments import listed, with_checked_arguments
from memory_ledger.api.results import Forgotten
from memory_ledger.api.user import UserMemory, checked_owner
from memory_ledger.base import limits
from memory_ledger.base.messages import Message
from memory_ledger.forgetting.marks import Marks
from memory_ledger.forgetting.places import Places
from memory_ledger.forgetting.retention import Policies
from memory_ledger.language.secrets import Secrets
from memory_ledger.log.cards import Card as Card
from memory_ledger.log.ledger import Ledger
from memory_ledger.log.records import derive_id
from memory_ledger.log.teams import SHARED
from memory_ledger.mem0.client import Mem0
from memory_ledger.store.backends.keyvalue import KeyValueBackend
from memory_ledger.store.cache import JournalCache
from memory_ledger.store.journals import Journals
from memory_ledger.store.register import Owner, Register
from memory_ledger.store.stores import Store, backend_at, scratch_store, sqlite_at

_LOG_WARNING = logging.getLogger("memory_ledger").warning


@with_checked_arguments
@dataclass(frozen=True)
class Memory:
    _store: Store
    namespace: str = "local"
    mem0: Mem0 | None = None
    on_warning: Callable[[str], None] = _LOG_WARNING
    secrets: Secrets = field(default_factory=Secrets)
    _resources: ExitStack = field(default_factory=ExitStack)

    @classmethod
    def open(
        cls,
        location: str | PathLike[str] = ":memory:",
        *,
        namespace: str = "local",
        mem0: Mem0 | None = None,
        on_warning: Callable[[str], None] = _LOG_WARNING,
        mask_secrets: bool = True,
        secret_patterns: Iterable[str] = (),
    ) -> Self:
        """`location` is a SQLite file, made if need be, or a postgresql:// URL."""
        resources, secrets = ExitStack(), Secrets(mask_secrets, listed(secret_patterns))
        if location == ":memory:":
            store = scratch_store()
        elif isinstance(location, str) and "://" in location:
            store = Store(Journals(backend_at(location, "location")))
        else:
            file = sqlite_at(Path(location).expanduser(), "location")
            resources.callback(file.close)
            store = Store(Journals(KeyValueBackend(file), JournalCache()))
        return cls(store, namespace, mem0, on_warning, secrets, resources)

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def user(self, user_id: str, *, app: str = "", discreet: bool = False) -> UserMemory:
        """`app` tells apart the bots that share a namespace.

        With `discreet`, no warning names another namespace, so that the user may see them.
        """
        owner = checked_owner(self.namespace, user_id)
        ledger = Ledger(
            self._store, owner, self.on_warning, self.secrets, app and derive_id("", app)[:6]
        )
        return UserMemory(ledger, self.mem0, discreet)

    def users(self) -> list[str]:
        census = self.census()
        users = [user.user_id for user in census.users if user.namespace == self.namespace]
        if census.is_incomplete():
            self.on_warning(Message("api.list_incomplete"))
        if not users:
            advice = where_to_look(census.users)
            self.on_warning(Message("api.empty_namespace", name=self.namespace, advice=advice))
        return users

    def within(self, namespace: str) -> Self:
        """Another namespace of the same store."""
        return replace(self, namespace=namespace)

    def census(self) -> Census:
        """The users and storage of every namespace."""
        return Census(self._store, self.secrets)

    def namespaces(self) -> list[str]:
        return [namespace.name for namespace in self.census().namespaces]

    def was_erased(self, user_id: str) -> bool:
        """Whether they were erased whole, and no chat has been stored for them since."""
        owner = checked_owner(self.namespace, user_id)
        return (
            bool(Marks.read(self._store, owner).wiped_at()) and not self.census().card(owner).turns
        )

    @staticmethod
    def whose_export(data: bytes) -> str:
        """The user's id; blank if an earlier release wrote it."""
        return read_export(data, "file")[1].user_id

    def labels(self) -> dict[str, str]:
        """What operators call the namespaces."""
        return {name: label for name, label in labels_in(self._store).items() if label}

    def set_label(self, label: str) -> None:
        """Of this namespace. A blank one removes it."""
        limits.check_size("value", len(label), limits.ID_CHARS)
        set_labels(self._store, {self.namespace: label.strip()})

    def forget_everywhere(self, user_id: str, *, dry_run: bool = False) -> dict[str, Forgotten]:
        """Erase all of a user's memory in every namespace. Returns what went from each."""
        user_id, census = checked_owner(self.namespace, user_id).user_id, self.census()
        known = {each.namespace for each in census.users if each.user_id == user_id}
        erased = {}
        for name in sorted({self.namespace, *(each.name for each in census.namespaces)}):
            user = self.within(name).user(user_id)
            # Looked at even if unlisted: the register is only an index.
            if not name.endswith(SHARED) and (name in known or user.is_stored()):
                erased[name] = user.forget(everything=True, dry_run=dry_run)
        if not erased:
            self.on_warning(Message("api.nowhere", user=user_id))
        return erased

    def backup(self, file: str | PathLike[str]) -> Backup:
        """Write every namespace to one file, which restores into any kind of store."""
        files.save(Path(file), self.continue_backup(backup := Backup()))
        for namespace, user_id in backup.damaged:
            self.on_warning(Message("api.not_whole_in_backup", user=user_id, namespace=namespace))
        return backup

    def continue_backup(self, backup: Backup) -> Iterator[bytes]:
        """The file's next bytes. Stop after any of them, and go on later with the same `backup`."""
        return continue_backup(self._store, backup, self.secrets)

    def restore(
        self, file: str | PathLike[str], *, dry_run: bool = False, bring_back: str = ""
    ) -> Restoration:
        """Check a whole backup or export, then add what the store lacks.

        What was erased since is left out, but for the one user whose id is `bring_back`.
        """
        for is_check in (True,) if dry_run else (True, False):
            report, lines = Restoration(), files.lines_of(Path(file))
            self.continue_restore(
                report, lines, is_last=True, dry_run=is_check, bring_back=bring_back
            )
        if report.may_undo_erasures:
            self.on_warning(Message("api.marks_damaged"))
        return report

    def continue_restore(
        self,
        report: Restoration,
        lines: Iterable[bytes],
        *,
        is_last: bool,
        dry_run: bool,
        bring_back: str = "",
    ) -> None:
        """Take a backup's next lines. Give the whole file with `dry_run` first, to check it."""
        restorer = Restorer(self._store, report, dry_run, self.secrets, bring_back.strip())
        restorer.take(lines if report.lines else as_written(iter(lines), "file"))
        if is_last:
            restorer.conclude()

    def repair(self) -> dict[str, Repaired]:
        """Mend the list of users, and every user who is known to be damaged."""
        if Register(self._store.journals).mend():
            self.on_warning(Message("api.list_mended"))
        damaged = [
            u.user_id for u in self.census().flagged("damaged") if u.namespace == self.namespace
        ]
        return {user: self.user(user).repair() for user in damaged}

    def sweep(
        self,
        *,
        retention_days: int | None = None,
        retention_kb: int | None = None,
        after_user: str = "",
    ) -> sweeps.Swept:
        """Erase what is due or expired, and tidy up, for the users in order of id.

        A limit given here holds for this sweep alone.
        """
        held = Policies.read(self._store).of(self.namespace)
        users = [user for user in self.users() if user > after_user]
        return sweeps.sweep(self._places(), users, held.overridden(retention_days, retention_kb))

    def erase_due(self) -> sweeps.Swept:
        """Erase what is due or expired in every namespace, as chats do a little at a time."""
        return sweeps.erase_due(self._places())

    def _places(self) -> Places:
        """Of nobody in particular."""
        ledger = Ledger(self._store, Owner(self.namespace, ""), self.on_warning, self.secrets)
        return Places(ledger, self.mem0)
