"""A real PostgreSQL server in a temporary folder, on loopback, with TLS. The benchmark uses it too."""

import glob
import os
import select
import shutil
import socket
import socketserver
import subprocess
import tempfile
import threading
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg

PASSWORD = "s3cret-Pa55"
INITDB = next(iter(glob.glob("/usr/lib/postgresql/*/bin/initdb")), None) or shutil.which("initdb")
NOT_INSTALLED = "PostgreSQL is not installed (Debian: apt install postgresql)"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Postgres:
    def __init__(self, programs: Path, folder: Path) -> None:
        self.port, self._programs, self._folder = free_port(), programs, folder
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root
        (folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            f"{programs}/initdb -D data -U ledger -A scram-sha-256 --pwfile password -N -E UTF8 --no-locale"
        )
        self._run(
            "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost "
            "-keyout data/server.key -out data/server.crt"
        )
        (folder / "data/server.key").chmod(0o600)
        with (folder / "data/postgresql.conf").open("a") as settings:
            settings.write(
                f"port={self.port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n"
                "ssl=on\nmax_connections=300\n"
            )

    def _run(self, command: str) -> None:
        subprocess.run(
            command.split(),
            cwd=self._folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def control(self, action: str) -> None:
        self._run(f"{self._programs}/pg_ctl -D data -l log -m fast -w {action}")

    def url(self, database: str) -> str:
        return f"postgresql://ledger:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        name = f"test_{uuid.uuid4().hex}"
        query(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)


def query(url: str, statement: str) -> list[Any]:
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


def stored_bytes(url: str) -> bytes:
    rows = query(
        url,
        "SELECT content FROM memory_ledger_pages UNION ALL SELECT content FROM memory_ledger_heads",
    )
    return b"".join(zlib.decompressobj().decompress(content[3:]) for (content,) in rows)


@contextmanager
def temporary_postgres() -> Iterator[Postgres]:
    if not INITDB:
        raise FileNotFoundError(NOT_INSTALLED)
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(INITDB).parent, Path(folder))
        server.control("start")
        try:
            yield server
        finally:
            server.control("stop")


@contextmanager
def firewall(port: int) -> Iterator[tuple[int, set[object]]]:
    """A port that leads to `port`, and its connections. One taken from the set goes silent."""
    known: set[object] = set()

    class Relay(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            known.add(self)
            with socket.create_connection(("127.0.0.1", port)) as server, suppress(OSError):
                other = {self.request: server, server: self.request}
                while data := (end := select.select(other, [], [])[0][0]).recv(2**16):
                    if self in known:
                        other[end].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        relay.socket.listen(64)
        threading.Thread(target=relay.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield relay.server_address[1], known
        finally:
            relay.shutdown()
