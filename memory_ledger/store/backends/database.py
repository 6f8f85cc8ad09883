"""Pooled PostgreSQL connections, with timeouts, reconnection and errors free of secrets.

psycopg cooperates with gevent only if it is imported after the SDK has patched the process, so
this module is imported on first use.
"""

import hashlib
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg_pool import ConnectionPool, PoolClosed

from memory_ledger.base.deadlines import within
from memory_ledger.base.errors import InputError, StorageUnavailableError
from memory_ledger.base.messages import Message
from memory_ledger.store.backends.migrations import Connection, migrate

_POOL_SIZE = 8
_CONNECT_SECONDS = 5
_READ_SECONDS = 5
_OPERATION_SECONDS = 30
_DATABASES_KEPT = 16
# No prepared statements, which transaction poolers such as PgBouncer lose.
_OPTIONS: dict[str, Any] = {"autocommit": True, "prepare_threshold": None}
# Keepalives stop a firewall from forgetting an idle connection, and show when it has.
_DEFAULTS: dict[str, Any] = {
    "connect_timeout": _CONNECT_SECONDS,
    "keepalives_idle": 30,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_FOR_PRISMA = {"pgbouncer", "connection_limit", "pool_timeout"}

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
        self._conninfo = make_conninfo(**_DEFAULTS | settings)
        self._pool: ConnectionPool[Connection] | None = None

    def rows(self, query: str, values: Sequence[object]) -> list[Any]:
        return self.run(
            lambda connection: connection.execute(query, values, binary=True).fetchall(),
            _READ_SECONDS,
        )

    def run[T](self, work: Callable[[Connection], T], patience: float = _OPERATION_SECONDS) -> T:
        """Run `work`, and once more on a new connection if the one it got was dead or silent."""

        def attempt() -> T:
            pool = self._pool or self._open()
            with suppress(PoolClosed), pool.connection() as connection:
                (timer := threading.Timer(patience, _cut, [connection])).start()
                try:
                    return work(connection)
                except psycopg.OperationalError:
                    if not connection.broken:
                        raise
                finally:
                    timer.cancel()
            if self._pool is pool:
                self.close()  # its other connections have met the same fate
            with (self._pool or self._open()).connection() as connection:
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


def _cut(connection: Connection) -> None:
    """Whoever waits on it then finds it broken."""
    with (
        suppress(OSError, psycopg.Error),
        socket.socket(fileno=socket.dup(connection.fileno())) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)


def _settings(url: str) -> dict[str, Any]:
    # The driver's own messages quote the URL, password included, so they are not passed on.
    try:
        parts = urlsplit(url)
        # An unencoded @ or / would make part of the password the host or the database name.
        misplaced = parts.netloc.count("@") > 1 or "@" in parts.path + parts.fragment
        if parts.scheme in ("postgres", "postgresql") and not misplaced:
            address, _, query = url.partition("?")
            # With an @ after it, the ? may be part of the password.
            settings = conninfo_to_dict(url if "@" in query else f"{address}?{_for_libpq(query)}")
            if settings.get("host"):
                return settings
    except (psycopg.Error, ValueError):
        pass
    raise InputError("database_url", Message("store.not_a_database_url"))


def _for_libpq(query: str) -> str:
    kept = [option for option in query.split("&") if option.partition("=")[0] not in _FOR_PRISMA]
    for option in kept:
        try:
            conninfo_to_dict(f"postgresql://?{option}")
        except psycopg.Error:
            problem = Message("store.unknown_option", name=option.partition("=")[0][:60])
            raise InputError("database_url", problem) from None
    return "&".join(kept)
