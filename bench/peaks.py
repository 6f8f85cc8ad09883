"""The plugin's peak memory at the limits in docs/storage.md, and as `score_tax` gets more rows."""

import json
import random
import time
from functools import partial
from typing import Any

from bench.tables import table
from bench.workload import MadeUp, mebibytes, memory_in, peak_memory
from ledger_cli.host.plugin import PluginHost
from memory_ledger.base import limits
from memory_ledger.store.backends.sqlite import SqliteStorage


def run() -> None:
    made_up, memory = MadeUp(12_000, letters=5), memory_in(storage := SqliteStorage())
    made_up.fill(memory, "full", 2000, words=25)
    with PluginHost(storage) as host:
        host.call("recall", {"query": made_up.text(8), "user_id": "full"})
        peak = _peak(host, "manage_memory", action="export", user_id="full")
        rows = [("A user at the limit: a recall, then their export", mebibytes(peak))]
    with PluginHost() as host:
        file = host.upload("export.json", memory.user("full").export().encode())
        peak = _peak(host, "manage_memory", action="import", data_file=file, user_id="full")
        rows.append(("Importing that export", mebibytes(peak)))
    with PluginHost() as host:
        answer = made_up.text(330)
        files = _results(host, limits.FILE_BYTES * 3 // 4 // (len(answer) + 45), answer=answer)
        peak = _peak(host, "score_tax", **files)
        rows.append(("`score_tax` on two files of 75 MiB", mebibytes(peak)))
    table("Peak memory", ["", "Resident"], rows)


def of_scoring() -> None:
    def row(size: int) -> list[str]:
        with PluginHost() as host:
            files = _results(host, size, question="What happened on day {}?")
            idle, started = peak_memory(host), time.perf_counter()
            added = (_peak(host, "score_tax", **files) - idle) / 1e6
            return [f"{size:,}", f"{time.perf_counter() - started:.1f} s", f"{added:.0f} MB"]

    header = ["Rows in each file", "`score_tax`", "Memory added"]
    table("Scoring", header, map(row, (10_000, 50_000, 100_000)))


def _results(host: PluginHost, size: int, **columns: str) -> dict[str, Any]:
    """Two uploaded runs. In a column's text, {} stands for the row's number."""
    coin = random.Random(0)

    def line(number: int) -> bytes:
        texts = {name: text.format(number) for name, text in columns.items()}
        return json.dumps({"id": number, "correct": coin.random() < 0.7, **texts}).encode()

    return {
        name: host.upload(name, b"\n".join(map(line, range(size))))
        for name in ("baseline_file", "candidate_file")
    }


def _peak(host: PluginHost, tool: str, **parameters: Any) -> int:
    return peak_memory(host, partial(host.call, tool, parameters))
