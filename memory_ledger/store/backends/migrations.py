"""Numbered changes to the PostgreSQL tables. Add to the end; never edit a released one."""

from typing import Any, LiteralString

import psycopg

from memory_ledger.base.errors import NewerFormatError, StorageError
from memory_ledger.base.messages import Message

type Connection = psycopg.Connection[Any]

_TABLES = ("memory_ledger_heads", "memory_ledger_pages", "memory_ledger_migrations")

# The owner passes anyway. The policy keeps the rights of any other role that logs in as itself,
# and shuts out the roles that a data API such as Supabase's switches to for its visitors.
_IS_LOGIN = "current_user = session_user AND current_user NOT IN ('anon', 'authenticated')"
_ROW_SECURITY = "".join(
    f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY; "
    f"CREATE POLICY memory_ledger_logins ON {table} USING ({_IS_LOGIN});"
    for table in _TABLES
)
# A table that shows no row is taken to be empty only if a policy would show this role every row.
_IS_HIDDEN = f"""
    SELECT row_security_active('{{table}}') AND NOT EXISTS (SELECT FROM {{table}}) AND (
        SELECT bool_and(polpermissive) AND bool_or(pg_get_expr(polqual, polrelid) = 'true'
            OR polname = 'memory_ledger_logins' AND {_IS_LOGIN})
        FROM pg_policy, unnest(polroles) AS role
        WHERE polrelid = '{{table}}'::regclass AND polcmd IN ('*', 'r')
            AND (role = 0 OR pg_has_role(role, 'USAGE'))
    ) IS NOT TRUE
"""
_IS_PUBLIC = """
    SELECT count(*) FROM pg_roles AS visitor, pg_class AS ours
    WHERE rolname IN ('anon', 'authenticated') AND ours.oid = ANY(%s::regclass[])
        AND has_table_privilege(visitor.oid, ours.oid, 'SELECT, INSERT, UPDATE, DELETE')
        AND NOT relrowsecurity
"""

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
    _ROW_SECURITY,
)

_LOCK_ID = int.from_bytes(b"MemLedgr")


def migrate(connection: Connection) -> None:
    with connection.transaction():
        # Processes that start together take turns here.
        connection.execute("SELECT pg_advisory_xact_lock(%s)", (_LOCK_ID,))
        # Looking first spares an up-to-date database the need for the CREATE privilege.
        if not _value(connection, "SELECT to_regclass('memory_ledger_migrations')"):
            connection.execute("CREATE TABLE memory_ledger_migrations (number integer PRIMARY KEY)")
        elif _value(connection, "SELECT to_regclass('memory_ledger_heads')"):
            require_visible_rows(connection)
        applied = _value(connection, "SELECT count(*) FROM memory_ledger_migrations")
        if applied > len(MIGRATIONS):
            raise NewerFormatError(applied, len(MIGRATIONS))
        for number, statements in enumerate(MIGRATIONS[applied:], start=applied + 1):
            try:
                with connection.transaction():
                    connection.execute(statements)
            except psycopg.errors.InsufficientPrivilege:
                if statements != _ROW_SECURITY:
                    raise
                if _value(connection, _IS_PUBLIC, list(_TABLES)):
                    raise StorageError(Message("store.tables_public")) from None
                return  # it waits for the owner's next connection
            connection.execute("INSERT INTO memory_ledger_migrations VALUES (%s)", (number,))


def require_visible_rows(connection: Connection) -> None:
    """Row-level security hides rows without an error, which would read as an empty memory."""
    for table in _TABLES:
        if _value(connection, _IS_HIDDEN.format(table=table)):
            role = _value(connection, "SELECT quote_ident(current_user)")
            raise StorageError(Message("store.rows_hidden", table=table, role=role))


def _value(connection: Connection, query: LiteralString, *values: object) -> Any:
    return connection.execute(query, values or None).fetchall()[0][0]
