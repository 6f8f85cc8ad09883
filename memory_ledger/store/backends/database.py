"""Pooled PostgreSQL connections, with timeouts, reconnection and errors free of secrets.

psycopg cooperates with gevent only if it is imported after the SDK has patched the process, so
this module is imported on first use.
"""

import hashlib
import threading
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg_pool import ConnectionPool

from memory_ledger.base.deadlines import within
from memory_ledger.base.errors import InputError, StorageUnavailableError
from memory_ledger.base.messages import Message
from memory_ledger.store.backends.migrations import Connection, migrate

_POOL_SIZE = 8
_CONNECT_SECONDS = 5
_OPERATION_SECONDS = 30
_DATABASES_KEPT = 16
# No prepared statements, which transaction poolers such as PgBouncer lose.
_OPTIONS: dict[str, Any] = {"autocommit": True, "prepare_threshold": None}

_databases: dict[str, "Database"] = {}
_databases_lock = threading.Lock()


def database_at(url: str) -> "Database":
    """The process's pool for this URL."""
    with _databases_lock:
        _databases[url] = _databases.pop(url) if url in _databases else Database(url)
        if len(_databases) > _DATABASES_KEPT:
            _databases.pop(next(iter(_databases))).close()
        return _databases[url]


class Database:
    def __init__(self, url: str) -> None:
        settings = _settings(url)
        self.fingerprint = hashlib.sha256(url.encode()).hexdigest()[:16]
        self._password = str(settings.get("password") or "")
        self._conninfo = make_conninfo(**{"connect_timeout": _CONNECT_SECONDS, **settings})
        self._pool: ConnectionPool[Connection] | None = None

    def rows(self, query: str, values: Sequence[object]) -> list[Any]:
        return self.run(
            lambda connection: connection.execute(query, values, binary=True).fetchall()
        )

    def run[T](self, work: Callable[[Connection], T]) -> T:
        """Run `work`, and once more on a new connection if the one it got was dead."""

        def attempt() -> T:
            pool = self._pool or self._open()
            with pool.connection() as connection:
                try:
                    return work(connection)
                except psycopg.OperationalError:
                    if not connection.broken:
                        raise
            self.close()  # a restart has killed the pool's other connections too
            with self._open().connection() as connection:
                return work(connection)

        return self._guarded(attempt)

    def check(self) -> None:
        """Connect afresh and bring the tables up to date."""
        self._guarded(self._open)

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close(timeout=0)

    def _open(self) -> ConnectionPool[Connection]:
        # A direct connection reports why it failed; a pool only times out.
        with psycopg.connect(self._conninfo, **_OPTIONS) as connection:
            migrate(connection)
        self._pool = self._pool or ConnectionPool(
            self._conninfo,
            kwargs=_OPTIONS,
            min_size=1,
            max_size=_POOL_SIZE,
            timeout=2 * _CONNECT_SECONDS,
            open=True,
        )
        return self._pool

    def _guarded[T](self, work: Callable[[], T]) -> T:
        # The limit is kept on this side, as a frozen server would never enforce its own.
        try:
            return within(_OPERATION_SECONDS, work)
        except (psycopg.Error, TimeoutError) as error:
            if isinstance(error, TimeoutError):
                self.close()  # or stuck connections would use up the pool
            cause = " ".join(str(error).split())
            if self._password:
                cause = cause.replace(self._password, "***")
            raise StorageUnavailableError("PostgreSQL", cause) from None


def _settings(url: str) -> dict[str, Any]:
    # The driver's own messages quote the URL, password included, so they are not passed on.
    try:
        parts = urlsplit(url)
        # An unencoded @ or / would make part of the password the host or the database name.
        misplaced = parts.netloc.count("@") > 1 or "@" in parts.path + parts.fragment
        if parts.scheme in ("postgres", "postgresql") and not misplaced:
            settings = conninfo_to_dict(url)
            if settings.get("host"):
                return settings
    except (psycopg.Error, ValueError):
        pass
    raise InputError("database_url", Message("store.not_a_database_url"))
