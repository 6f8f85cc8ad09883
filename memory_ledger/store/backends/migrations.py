"""Numbered changes to the PostgreSQL tables. Add to the end; never edit a released one."""

from typing import Any, LiteralString

import psycopg

from memory_ledger.base.errors import NewerFormatError

MIGRATIONS = (
    """
    CREATE TABLE memory_ledger_heads (
        name text PRIMARY KEY,
        version bigint NOT NULL,
        content bytea NOT NULL
    );
    CREATE TABLE memory_ledger_pages (
        name text NOT NULL,
        page text NOT NULL,
        content bytea NOT NULL,
        PRIMARY KEY (name, page)
    );
    -- Pages arrive compressed.
    ALTER TABLE memory_ledger_pages ALTER COLUMN content SET STORAGE EXTERNAL;
    """,
)

_LOCK_ID = int.from_bytes(b"MemLedgr")


def migrate(connection: psycopg.Connection[Any]) -> None:
    with connection.transaction():
        # Processes that start together take turns here.
        connection.execute("SELECT pg_advisory_xact_lock(%s)", (_LOCK_ID,))
        # Looking first spares an up-to-date database the need for the CREATE privilege.
        if not _value(connection, "SELECT to_regclass('memory_ledger_migrations')"):
            connection.execute("CREATE TABLE memory_ledger_migrations (number integer PRIMARY KEY)")
        applied = _value(connection, "SELECT count(*) FROM memory_ledger_migrations")
        if applied > len(MIGRATIONS):
            raise NewerFormatError(applied, len(MIGRATIONS))
        for number, statements in enumerate(MIGRATIONS[applied:], start=applied + 1):
            connection.execute(statements)
            connection.execute("INSERT INTO memory_ledger_migrations VALUES (%s)", (number,))


def _value(connection: psycopg.Connection[Any], query: LiteralString) -> Any:
    return connection.execute(query).fetchall()[0][0]
