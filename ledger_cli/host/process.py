"""The plugin as a subprocess, spoken to in the daemon's protocol: one JSON object a line."""

import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from ledger_cli.errors import HostError

_MAX_LINE_BYTES = 5 * 2**20  # the daemon kills a plugin that writes a longer one
_START_SECONDS = 120

type Inbox = queue.SimpleQueue[dict[str, Any] | None]


class PluginProcess:
    def __init__(self, folder: Path, python: str = sys.executable) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the process)
        # In local mode the SDK opens no connection of its own.
        environment = os.environ | {"INSTALL_METHOD": "local", "PYTHONUTF8": "1"}
        self._process = subprocess.Popen(
            [python, "-m", "main"],
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )
        self.pid = self._process.pid
        self._inboxes: dict[str, Inbox] = {}
        self._writing = threading.Lock()
        self._ready = threading.Event()
        self._ended = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        if not self._ready.wait(_START_SECONDS) or self._ended:
            self.close()
            raise self.failure()

    def open_session(self, session: str) -> Inbox:
        """Its messages arrive in the inbox; None means that the process has ended."""
        inbox = self._inboxes[session] = queue.SimpleQueue()
        if self._ended:
            inbox.put(None)
        return inbox

    def close_session(self, session: str) -> None:
        del self._inboxes[session]

    def send(self, *messages: dict[str, Any]) -> None:
        # As in Dify's JSON, half a surrogate pair cannot travel.
        lines = "".join(json.dumps(message, ensure_ascii=False) + "\n" for message in messages)
        assert self._process.stdin
        with self._writing, suppress(OSError, ValueError):  # the reader reports a dead process
            self._process.stdin.write(lines.encode(errors="replace"))
            self._process.stdin.flush()

    def failure(self) -> HostError:
        return HostError(f"The plugin process ended: {self._ended or 'it did not start in time'}")

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()  # with its input merely closed, the SDK would spin for ever
        self._process.wait()
        self._reader.join()
        for stream in (self._process.stdin, self._process.stdout, self._errors):
            with suppress(OSError):
                if stream:
                    stream.close()

    def _read(self) -> None:
        cause = ""
        for line in self._process.stdout or ():
            if len(line) > _MAX_LINE_BYTES:
                cause = "it wrote a line over 5 MiB"
                self.kill()
                break
            if line.startswith(b"{"):
                message = json.loads(line)
                if message.get("event") == "heartbeat":
                    self._ready.set()
                elif inbox := self._inboxes.get(message.get("session_id")):
                    inbox.put(message["data"])
        code = self._process.wait()
        self._errors.seek(0)
        self._ended = (
            cause or f"exit code {code}\n{self._errors.read()[-2000:].decode(errors='replace')}"
        )
        self._ready.set()
        for inbox in list(self._inboxes.values()):
            inbox.put(None)
