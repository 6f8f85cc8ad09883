"""The plugin as a subprocess, spoken to in the daemon's protocol: one JSON object a line."""

import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ledger_cli.errors import HostError
from memory_ledger.base.messages import Message

_MAX_LINE_BYTES = 5 * 2**20  # the daemon kills a plugin that writes a longer one
_START_SECONDS = 120

type Messages = Iterator[dict[str, Any]]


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
        self._inboxes: dict[str, queue.SimpleQueue[dict[str, Any] | None]] = {}
        self._writing = threading.Lock()
        self._ready = threading.Event()
        self._ended = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        if not self._ready.wait(_START_SECONDS) or self._ended:
            self.close()
            raise self._failure()

    def ask(self, session: str, request: dict[str, Any]) -> Messages:
        """The session's messages, up to its end."""
        inbox = self._inboxes[session] = queue.SimpleQueue()
        try:
            self.send(session, request)
            while message := None if self._ended and inbox.empty() else inbox.get():
                if message["type"] == "end":
                    return
                yield message
            raise self._failure()
        finally:
            del self._inboxes[session]

    def send(self, session: str, *messages: dict[str, Any]) -> None:
        # As in Dify's JSON, half a surrogate pair cannot travel.
        sent = ({"session_id": session, **message} for message in messages)
        lines = "".join(json.dumps(message, ensure_ascii=False) + "\n" for message in sent)
        assert self._process.stdin
        with self._writing, suppress(OSError, ValueError):  # the reader reports a dead process
            self._process.stdin.write(lines.encode(errors="replace"))
            self._process.stdin.flush()

    def _failure(self) -> HostError:
        cause = self._ended or Message("cli.not_started")
        return HostError(Message("cli.process_ended", cause=cause))

    def stderr(self) -> str:
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace")

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._reader.join()
        for stream in (self._process.stdin, self._process.stdout, self._errors):
            with suppress(OSError):
                if stream:
                    stream.close()

    def _read(self) -> None:
        try:
            self._ended = self._deliver_lines()
        except Exception as error:  # or whoever waits for a line would wait for ever
            self._ended = repr(error)
        self.kill()
        self._ready.set()
        for inbox in list(self._inboxes.values()):
            inbox.put(None)

    def _deliver_lines(self) -> str:
        """Returns why they ended."""
        for line in self._process.stdout or ():
            if len(line) > _MAX_LINE_BYTES:
                return Message("cli.long_line")
            try:
                message = json.loads(line) if line.startswith(b"{") else {}
            except ValueError:
                return Message("cli.not_json")
            if message.get("event") == "heartbeat":
                self._ready.set()
            elif inbox := self._inboxes.get(message.get("session_id", "")):
                inbox.put(message["data"])
        return Message("cli.exit_code", code=self._process.wait(), said=self.stderr()[-2000:])
