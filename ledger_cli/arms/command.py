"""A headless command as an arm, run for each question in a fresh copy of a folder."""

import json
import os
import shutil
import subprocess
import tempfile
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from pydantic import BaseModel

from ledger_cli.errors import OutsideError, spoken
from memory_ledger.base.messages import Message
from memory_ledger.evaluation.results_file import Row

_INHERITED = ("PATH", "LANG", "LC_ALL", "TZ", "SYSTEMROOT", "COMSPEC", "PATHEXT")
_MARKER = "MEMORY_LEDGER_RUN"
_TEARDOWN_SECONDS = 60
_TOKEN_KINDS = (
    "input_tokens prompt_tokens cache_creation_input_tokens cache_read_input_tokens".split()
)


class CommandArm(BaseModel, extra="forbid"):
    command: str
    folder: Path | None = None
    setup: str = ""
    teardown: str = ""
    plant: str = ""
    pass_env: list[str] = []

    @property
    def takes_canary(self) -> bool:
        return bool(self.plant)

    def ask(self, question: str, plant: str, seconds: float) -> Row:
        with tempfile.TemporaryDirectory(prefix="ledger-", ignore_cleanup_errors=True) as scratch:
            shell = self._shell(Path(scratch), question, plant)
            deadline = time.monotonic() + seconds
            try:
                for step in (self.setup, self.plant if plant else ""):
                    shell.run(step, deadline)
                started = time.monotonic()
                output = shell.run(self.command, deadline, question)
                return _row(output) | {"seconds": round(time.monotonic() - started, 3)}
            finally:
                with suppress(OutsideError, TimeoutError):
                    shell.run(self.teardown, time.monotonic() + _TEARDOWN_SECONDS)
                shell.end_processes()

    def _shell(self, scratch: Path, question: str, plant: str) -> "_Shell":
        work, home = scratch / "work", scratch / "home"
        home.mkdir()
        if self.folder:
            shutil.copytree(self.folder, work, ignore_dangling_symlinks=True)
        work.mkdir(exist_ok=True)
        passed = {*_INHERITED, *self.pass_env}.intersection(os.environ)
        own = {"HOME": str(home), "USERPROFILE": str(home), _MARKER: uuid.uuid4().hex}
        # The question travels in a variable and on standard input, never in the command's text.
        own |= {"QUESTION": question, "CANARY_FACT": plant}
        return _Shell(work, {name: os.environ[name] for name in passed} | own)


@dataclass
class _Shell:
    folder: Path
    environment: dict[str, str]

    def run(self, command: str, deadline: float, given: str = "") -> str:
        if not command:
            return ""
        # Files rather than pipes, which a lingering child would hold open.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
            process = subprocess.Popen(
                command, shell=True, cwd=self.folder, env=self.environment,
                stdin=subprocess.PIPE, stdout=out, stderr=errors, start_new_session=True,
            )  # fmt: skip
            try:
                process.communicate(given.encode(), timeout=max(deadline - time.monotonic(), 0))
            except subprocess.TimeoutExpired:
                _kill_tree(psutil.Process(process.pid))
                self.end_processes()
                process.wait()
                raise TimeoutError(spoken()("cli.arms.timeout", command=command[:60])) from None
            stream = errors if process.returncode else out
            stream.seek(0)
            text = stream.read().decode(errors="replace").strip()
        if process.returncode:
            told = {"command": command[:60], "code": process.returncode, "said": text[-200:]}
            raise OutsideError(Message("cli.arms.exited", **told))
        return text

    def end_processes(self) -> None:
        """A daemonised child has left the tree, but still carries this run's marker."""
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if process.environ().get(_MARKER) == self.environment[_MARKER]:
                    _kill_tree(process)


def _kill_tree(root: psutil.Process) -> None:
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.Error):
            process.kill()


def _row(output: str) -> Row:
    """Plain text is the answer. Agents' JSON also tells what it cost."""
    try:
        reply = json.loads(output)
        response = next(str(reply[key]) for key in ("answer", "result", "response") if key in reply)
        usage = reply.get("usage") or {}
        tokens = sum(usage.get(kind) or 0 for kind in _TOKEN_KINDS)
    except (ValueError, TypeError, AttributeError, StopIteration):
        return {"response": output}
    counted = {key: reply[key] for key in ("index_reads", "index_tokens") if key in reply}
    costs = {"input_tokens": tokens or None, "output_tokens": usage.get("output_tokens")}
    return {"response": response} | costs | counted
