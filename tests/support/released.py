"""Stores that earlier releases wrote, by format. Each holds what that release exported from it."""

import gzip
import json
from pathlib import Path

import psycopg

from memory_ledger.store.backends.migrations import MIGRATIONS

STORES = Path(__file__).parents[1] / "data/released/stores"


def fixture(name, version):
    return json.loads(gzip.decompress((STORES / f"{version}/{name}.json.gz").read_bytes()))


def dify_values(version):
    return {key: bytes.fromhex(value) for key, value in fixture("dify", version)["values"].items()}


def load_postgres(url, version):
    """Formats 1 and 2 both had only the first migration."""
    with psycopg.connect(url) as connection:
        connection.execute(MIGRATIONS[0])
        connection.execute("CREATE TABLE memory_ledger_migrations (number integer PRIMARY KEY)")
        connection.execute("INSERT INTO memory_ledger_migrations VALUES (1)")
        for table in ("heads", "pages"):
            connection.cursor().executemany(
                f"INSERT INTO memory_ledger_{table} VALUES (%s, %s, decode(%s, 'hex'))",
                fixture("postgres", version)[table],
            )
