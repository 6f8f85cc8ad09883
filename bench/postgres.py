"""Many writers, and one user's recall in a full database, on a temporary PostgreSQL."""

import json
import statistics
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

from bench.tables import table
from bench.workload import TURNS, Workload, ask, compared, median_ms, milliseconds
from ledger_cli.host.plugin import PluginHost
from tests.support.postgres import temporary_postgres

_PROCESSES, _WRITERS, _TURNS_EACH = 4, 32, 10
_OTHER_USERS, _OTHER_TURNS = 1000, 1000


def run(workload: Workload) -> None:
    with temporary_postgres() as server:
        empty, full = ({"storage": "postgres", "database_url": server.new_database()} for _ in "ab")
        with PluginHost(credentials=full) as host:
            for number in range(_OTHER_USERS):
                workload.store(host, f"other-{number}", _OTHER_TURNS)
        (cold, warm), (cold_alone, warm_alone) = (_recall(workload, c) for c in (full, empty))
        rows = [
            compared("Warm recall", warm, "alone in the database", warm_alone),
            compared("First recall", cold, "alone in the database", cold_alone),
        ]
        title = f"PostgreSQL: {TURNS:,} turns among {_OTHER_USERS * _OTHER_TURNS:,} others"
        table(title, ["", "Ours", "Against", "Ratio"], rows)
        title = f"PostgreSQL: {_WRITERS} writers on {_PROCESSES} processes, one user"
        table(title, ["", "Acknowledged", "Stored"], _write_at_once(empty))


def _recall(workload: Workload, credentials: dict[str, str]) -> tuple[float, float]:
    with PluginHost(credentials=credentials) as host:
        workload.store(host, "bench")
    cold = []
    for _ in range(5):
        with PluginHost(credentials=credentials) as host:
            search = partial(ask, host, "bench", options={})
            cold.append((milliseconds(search, "hello"), median_ms(search, workload.queries)))
    first, warm = map(statistics.median, zip(*cold, strict=True))
    return first, warm


def _write_at_once(credentials: dict[str, str]) -> list[tuple[str, int, int]]:
    whose = {"user_id": "shared", "max_profile_chars": 20_000}
    with ExitStack() as stack:
        hosts = [
            stack.enter_context(PluginHost(credentials=credentials)) for _ in range(_PROCESSES)
        ]

        def write(number: int) -> tuple[int, bool]:
            host, item = hosts[number % _PROCESSES], f"item {1000 + number}"
            saved = host.call("remember", whose | {"user_message": item})["saved"]
            proposal = {"proposal": {"preferences": item}, "current": "{}"}
            return saved, host.call("merge_core_memory", whose | proposal)["status"] == "updated"

        with ThreadPoolExecutor(_WRITERS) as pool:
            turns, changes = zip(*pool.map(write, range(_WRITERS * _TURNS_EACH)), strict=True)
        export = hosts[0].call("manage_memory", whose | {"action": "export"})
    records = json.loads(export["data"])["records"]
    items = json.loads(export["core_memory"])["preferences"].split("; ")
    return [
        ("Turns", sum(turns), sum(record["kind"] == "turn" for record in records)),
        ("Profile additions", sum(changes), len(items)),
    ]
