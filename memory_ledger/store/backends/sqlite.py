"""Dify's four storage operations on a SQLite file, so that one file serves the API and a flow."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from memory_ledger.base.errors import StorageFullError, StorageUnavailableError
from memory_ledger.base.messages import Message


class SqliteStorage:
    def __init__(self, path: Path | str = ":memory:", quota: int = 2**62) -> None:
        self.quota = quota
        self._lock = threading.Lock()
        self._db = sqlite3.connect(path, timeout=60, check_same_thread=False, isolation_level=None)
        self._db.executescript(
            """
            PRAGMA secure_delete = ON;
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS objects (key TEXT PRIMARY KEY, value BLOB NOT NULL);
            CREATE TABLE IF NOT EXISTS charged (id INTEGER PRIMARY KEY, bytes INTEGER NOT NULL);
            INSERT OR IGNORE INTO charged VALUES (1, 0);
            """
        )

    def get(self, key: str) -> bytes:
        with self._turn():
            row = self._db.execute("SELECT value FROM objects WHERE key = ?", (key,)).fetchone()
        if row is None:
            raise StorageUnavailableError("SQLite", Message("store.missing_key", key=key))
        return bytes(row[0])

    def exist(self, key: str) -> bool:
        with self._turn():
            return self._size(key) is not None

    def set(self, key: str, value: bytes) -> None:
        with self._turn():
            self._db.execute("BEGIN IMMEDIATE")
            growth = len(value) - (self._size(key) or 0)
            # Dify saves first and checks after, so a refused value stays, uncharged.
            self._db.execute("INSERT OR REPLACE INTO objects VALUES (?, ?)", (key, value))
            charge = "UPDATE charged SET bytes = bytes + :n WHERE :n <= 0 OR bytes + :n <= :quota"
            fits = self._db.execute(charge, {"n": growth, "quota": self.quota}).rowcount
        if not fits:
            raise StorageFullError

    def delete(self, key: str) -> None:
        with self._turn():
            self._db.execute("BEGIN IMMEDIATE")
            if (size := self._size(key)) is None:
                raise StorageUnavailableError("SQLite", Message("store.missing_key", key=key))
            self._db.execute("DELETE FROM objects WHERE key = ?", (key,))
            self._db.execute("UPDATE charged SET bytes = bytes - ?", (size,))

    def dump(self) -> dict[str, bytes]:
        """Everything stored. The plugin has no such call."""
        with self._turn():
            return dict(self._db.execute("SELECT key, value FROM objects"))

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        try:
            with self._lock, self._db:
                yield
        except sqlite3.Error as error:
            raise StorageUnavailableError("SQLite", error) from None

    def _size(self, key: str) -> int | None:
        row = self._db.execute("SELECT length(value) FROM objects WHERE key = ?", (key,)).fetchone()
        return int(row[0]) if row else None
