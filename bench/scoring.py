"""How `score_tax` grows with the number of rows."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

from bench.tables import table
from bench.workload import milliseconds, peak_memory
from ledger_cli.host.plugin import PluginHost

_SIZES = (10_000, 50_000, 100_000)


def run() -> None:
    header = ["Rows in each file", "Time", "Per 1,000 rows", "Memory added", "Per 1,000 rows"]
    table("Scoring", header, map(_score, _SIZES))


def _results(rows: int, seed: int) -> bytes:
    coin = random.Random(seed)
    lines = (
        {"id": f"q{n}", "question": f"What happened on day {n}?", "correct": coin.random() < 0.7}
        for n in range(rows)
    )
    return "\n".join(map(json.dumps, lines)).encode()


def _score(rows: int) -> list[str]:
    with PluginHost() as host, ThreadPoolExecutor(1) as pool:
        files = {
            f"{side}_file": host.upload(f"{side}.jsonl", _results(rows, seed))
            for seed, side in enumerate(("baseline", "candidate"))
        }
        idle = peak_memory(host, [])
        call = pool.submit(milliseconds, host.call, "score_tax", files)
        added, took = (peak_memory(host, [call]) - idle) / 1e6, call.result()
    each = 1000 / rows
    figures = [f"{took / 1000:.1f} s", f"{took * each:.0f} ms", f"{added:.0f} MB"]
    return [f"{rows:,}", *figures, f"{added * each:.1f} MB"]
