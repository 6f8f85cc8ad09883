"""Journals in PostgreSQL: the same heads and pages, with a transaction for each commit."""

from collections.abc import Sequence

from memory_ledger.store.backend import Commit, SupersededError
from memory_ledger.store.backends.database import Connection, database_at
from memory_ledger.store.head import Head, Page


class PostgresBackend:
    def __init__(self, url: str) -> None:
        self._database = database_at(url)
        self.label = f"postgres:{self._database.fingerprint}"

    def read_head(self, name: str, known: Head) -> Head:
        rows = self._database.rows(
            "SELECT version, content FROM memory_ledger_heads WHERE name = %s", (name,)
        )
        return Head.decode(f"{name}.head", *rows[0]) if rows else Head()

    def read_pages(self, name: str, pages: Sequence[Page]) -> list[bytes]:
        rows = self._database.rows(
            "SELECT page, content FROM memory_ledger_pages WHERE name = %s AND page = ANY(%s)",
            (name, [page.key for page in pages]),
        )
        if len(found := dict(rows)) < len(pages):
            raise SupersededError
        return [found[page.key] for page in pages]

    def commit(self, name: str, commit: Commit) -> None:
        # If the connection drops after COMMIT, the repeat finds the version taken, and the
        # journal then recognises its own receipt.
        self._database.run(lambda connection: _commit(connection, name, commit))


def _commit(connection: Connection, name: str, commit: Commit) -> None:
    with connection.transaction(), connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO memory_ledger_heads AS head (name, version, content) VALUES (%s, %s, %s) "
            "ON CONFLICT (name) DO UPDATE SET version = EXCLUDED.version, "
            "content = EXCLUDED.content WHERE head.version = %s",
            (name, commit.head.version, commit.head.encode(), commit.base.version),
        )
        if not cursor.rowcount:
            raise SupersededError
        for page, stored in commit.new_pages.items():
            cursor.execute(
                "INSERT INTO memory_ledger_pages (name, page, content) VALUES (%s, %s, %s)",
                (name, page.key, stored),
            )
        cursor.execute(
            "DELETE FROM memory_ledger_pages WHERE name = %s AND page = ANY(%s)",
            (name, [page.key for page in commit.base.pages - commit.head.pages]),
        )


open_backend = PostgresBackend
