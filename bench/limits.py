"""At the limits of docs/storage.md, on made-up words: peak memory, scoring, and the console."""

import io
import json
import random
import string
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any

import psutil

from bench.measures import USER, ask, mebibytes, median_ms, milliseconds, peak_memory, table
from ledger_cli.host.plugin import PluginHost
from memory_ledger import Memory
from memory_ledger.base.errors import StorageFullError, UserFullError
from memory_ledger.base.limits import FILE_BYTES
from memory_ledger.plugin.settings import Settings
from tests.support.endpoint import Daemon, Operator
from tests.support.storage import WatchedStorage

_PART_BYTES, _PART_LINES = 1_500_000, 40  # as the page's script cuts a backup


class _Store:
    """Its text is the same on every run."""

    def __init__(self, words: int = 0, letters: int = 0) -> None:
        self._pick = random.Random(0).choices
        self._words = ["".join(self._pick(string.ascii_lowercase, k=letters)) for _ in range(words)]
        self.storage = WatchedStorage()
        self.memory = Settings({}).memory(self.storage, "local", lambda _warning: None)

    def text(self, words: int) -> str:
        return " ".join(self._pick(self._words, k=words))

    def save(self, user: str, messages: int, words: int) -> None:
        said = [{"role": "user", "content": self.text(words)} for _ in range(messages)]
        self.memory.user(user).remember(messages=said)

    def fill(self, user: str, messages: int, words: int) -> None:
        with suppress(UserFullError):
            while True:
                self.save(user, messages, words)

    @contextmanager
    def console(self) -> Iterator[tuple[Any, Daemon]]:
        with PluginHost(self.storage) as host:
            (operator := Operator(daemon := Daemon(host))).sign_in()
            yield operator, daemon


def peaks(_: Namespace) -> None:
    def peak(tool: str, **parameters: Any) -> str:
        return mebibytes(peak_memory(host, host.call, tool, parameters))

    (full := _Store(12_000, letters=5)).fill("bench", 2000, words=25)
    with PluginHost(full.storage) as host:
        ask(host, full.text(8))
        exporting = peak("manage_memory", action="export", **USER)
    with PluginHost() as host:
        file = host.upload("export.json", full.memory.user("bench").export().encode())
        importing = peak("manage_memory", action="import", data_file=file, **USER)
    with PluginHost() as host:
        answer = full.text(330)
        files = _results(host, FILE_BYTES * 3 // 4 // (len(answer) + 45), answer=answer)
        rows = [
            ("A user at the limit: a recall, then their export", exporting),
            ("Importing that export", importing),
            ("`score_tax` on two files of 75 MiB", peak("score_tax", **files)),
        ]
    table("Peak memory", ["", "Resident"], rows)


def scoring(_: Namespace) -> None:
    def row(size: int) -> list[str]:
        with PluginHost() as host:
            files = _results(host, size, question="What happened on day {}?")
            idle, started = psutil.Process(host.process.pid).memory_info().rss, time.perf_counter()
            added = (peak_memory(host, host.call, "score_tax", files) - idle) / 1e6
            return [f"{size:,}", f"{time.perf_counter() - started:.1f} s", f"{added:.0f} MB"]

    header = ["Rows in each file", "`score_tax`", "Memory added"]
    table("Scoring", header, map(row, (10_000, 50_000, 100_000)))


def _results(host: PluginHost, size: int, **columns: str) -> dict[str, Any]:
    """Two uploaded runs. In a column's text, {} stands for the row's number."""
    coin = random.Random(0)

    def line(number: int) -> bytes:
        texts = {name: text.format(number) for name, text in columns.items()}
        return json.dumps({"id": number, "correct": coin.random() < 0.7, **texts}).encode()

    names = ("baseline_file", "candidate_file")
    return {name: host.upload(name, b"\n".join(map(line, range(size)))) for name in names}


def console(_: Namespace) -> None:
    header = ["Users", "First visit", "Storage calls", "Again"]
    table("The list of users", header, map(_list_of_users, (100, 10_000)))
    table("A full quota", ["", "Figure"], _backup_and_restore())


def _list_of_users(users: int) -> list[object]:
    store = _Store()
    for number in range(users):
        store.memory.user(f"user-{number:05}").remember(f"I am number {number}.", "Noted.")
    with store.console() as (operator, _):
        store.storage.calls.clear()
        first, calls = milliseconds(operator.read, "/users", order="id"), len(store.storage.calls)
        again = median_ms(lambda _: operator.read("/users", order="id"), range(15))
    return [f"{users:,}", f"{first:.0f} ms", calls, f"{again:.0f} ms"]


def _backup_and_restore() -> Iterator[tuple[str, object]]:
    source, target = _Store(20_000, letters=6), _Store()
    source.fill("largest", 500, words=300)
    with suppress(StorageFullError):
        for number in count():
            source.save(f"user-{number}", 200, words=300)
    yield "Stored", mebibytes(sum(map(len, source.storage.dump().values())))
    answer, written = dict[str, Any](), list[str]()
    with source.console() as (operator, _):
        while not answer.get("report"):
            written.append((answer := _post(operator, "/backups/write", answer))["content"])
    yield "The backup", f"{mebibytes(sum(map(len, written)))}, in {len(written)} requests"
    yield "Largest response, streamed", mebibytes(max(map(len, written)))
    parts: list[list[bytes]] = [[]]
    for line in "".join(written).encode().splitlines(keepends=True):
        if len(parts[-1]) == _PART_LINES or sum(map(len, [*parts[-1], line])) > _PART_BYTES:
            parts.append([])
        parts[-1].append(line)
    with target.console() as (operator, daemon):
        for form in ({}, {"confirmed": "true"}):
            answer = {}
            for part in parts:
                last = {"is_last": "true"} if part is parts[-1] else {}
                file = (io.BytesIO(b"".join(part)), "part")
                answer = _post(operator, "/backups/read", answer, lines=file, **form, **last)
    yield "Requests to check and restore", 2 * len(parts)
    yield "Largest request", mebibytes(daemon.largest_request)
    same = [_records(source.memory, u) == _records(target.memory, u) for u in source.memory.users()]
    yield "Users whose records are the same afterwards", f"{sum(same)} of {len(same)}"


def _post(operator: Any, path: str, answer: dict[str, Any], **form: Any) -> dict[str, Any]:
    response = operator.post(path, form | {"progress": json.dumps(answer.get("progress", {}))})
    if response.status_code != 200:
        raise RuntimeError(f"{path} answered {response.status}: {response.text[-1500:]}")
    return dict(response.json)


def _records(memory: Memory, user: str) -> list[str]:
    """Sorted, as a large user's come back with the profile first."""
    return sorted(map(json.dumps, json.loads(memory.user(user).export())["records"]))
