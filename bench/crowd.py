"""Five hundred users, each with a year of long exchanges, taking turns. Nearly every turn is cold."""

import uuid
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import batched
from statistics import median, quantiles
from typing import Any

import psutil

from bench import peers
from bench.datasets import Dataset, named
from bench.histories import Histories
from bench.measures import ask, mebibytes, milliseconds, peak_memory, table
from ledger_cli.host.plugin import Caller, PluginHost
from memory_ledger.log.records import Fact, Turn
from memory_ledger.plugin.settings import Settings
from memory_ledger.store.backends.sqlite import SqliteStorage
from memory_ledger.store.head import LOG
from memory_ledger.store.journal import Edit
from tests.support.postgres import temporary_postgres

_EXCHANGES = 1000
_DISTINCT_HISTORIES = 10
_MANY, _FEW = 500, 20
_ROOM_MB = 1024  # the most that the manifest allows


class _Crowd:
    def __init__(self, dataset: Dataset, credentials: dict[str, Any]) -> None:
        self._histories, self._storage = Histories(dataset), SqliteStorage(quota=_ROOM_MB * 2**20)
        self._credentials = credentials | {"quota_mb": _ROOM_MB}

    def users(self, count: int, exchanges: int) -> list[str]:
        """All but the first few get copies of their logs."""
        memory = Settings(self._credentials).memory(self._storage, "local", print)
        names, logs = [uuid.uuid4().hex for _ in range(count)], []
        for number, user in enumerate(map(memory.user, names)):
            if number < _DISTINCT_HISTORIES:
                user.ledger().append(lambda _: [*self._histories.records(exchanges)])
                logs.append(user.ledger().look(lambda at: ([*at.chunks(LOG)], at.head.notes)))
            else:
                (pages, notes), ledger = logs[number % len(logs)], user.ledger()
                copy = Edit(append={LOG: pages}, notes=notes)
                ledger.store.journals.write(ledger.owner.key, lambda _, copy=copy: (copy, None))  # type: ignore[misc]
        return names

    def started(self) -> PluginHost:
        """With its imports done."""
        host = PluginHost(self._storage, credentials=self._credentials)
        self.turns(host, self.users(1, 5) * 5)
        return host

    def turns(self, host: PluginHost, users: Sequence[str]) -> list[float]:
        """The process's CPU milliseconds for each one's Recall, merge and Remember."""
        process, spent = psutil.Process(host.process.pid), []
        for user in users:
            (message, answer), before = self._histories.exchange(), sum(process.cpu_times()[:2])
            turn = {"user_id": user, "user_message": message, "turn_id": uuid.uuid4().hex}
            caller = Caller(conversation_id="live", end_user=user)
            ask(host, message, caller, **turn)
            host.call("merge_core_memory", turn | {"proposal": "NONE"}, caller)
            host.call("remember", turn | {"assistant_message": answer}, caller)
            spent.append(1000 * (sum(process.cpu_times()[:2]) - before))
        return spent

    def figures(self, count: int, exchanges: int) -> list[str]:
        users, cold = self.users(count, exchanges), list[float]()
        with self.started() as host:
            peak = peak_memory(host, lambda: cold.extend(self.turns(host, users)))
            warm = median(self.turns(host, users[-1:] * _FEW))
        texts = [r.text for r in self._histories.records(exchanges) if isinstance(r, Turn | Fact)]
        mem0 = peers.mem0_turn_ms(texts, [self._histories.exchange() for _ in range(_FEW)])
        times = (median(cold), quantiles(cold, n=100, method="inclusive")[-1], mem0)
        ratios = [f"{each:.0f} ms ({each / warm:.1f})" for each in times]
        return [f"{count} of {exchanges:,}", f"{warm:.0f} ms", *ratios, mebibytes(peak)]

    def turns_a_second(self, processes: int) -> float:
        shares = list(batched(self.users(processes * _FEW, _EXCHANGES), _FEW))
        with ExitStack() as stack, ThreadPoolExecutor() as pool:
            hosts = [stack.enter_context(self.started()) for _ in shares]
            took = milliseconds(lambda: list(pool.map(self.turns, hosts, shares)))
        return 1000 * processes * _FEW / took


def crowd(args: Namespace) -> None:
    """On BEAM and JSQuAD if they are among the sets, and otherwise on them all."""
    sets = named(args.sets, "beam", "jsquad")
    with temporary_postgres() as server:

        def on_postgres() -> dict[str, Any]:
            return {"storage": "postgres", "database_url": server.new_database()}

        rows = (
            [dataset.name, store, *_Crowd(dataset, given).figures(*size)]
            for dataset in sets
            for store, given, size in (
                ("Dify's", {}, (_MANY, _EXCHANGES)),
                ("PostgreSQL", on_postgres(), (_MANY, _EXCHANGES)),
                ("PostgreSQL", on_postgres(), (_FEW, _EXCHANGES)),
                ("PostgreSQL", on_postgres(), (_FEW, _EXCHANGES // 10)),
            )
        )
        times = ["One warm user", "Median", "99th percentile", "Mem0"]
        table("CPU a turn", ["Text", "Store", "Users and exchanges", *times, "Peak memory"], rows)
        rates = ((n, f"{_Crowd(sets[0], on_postgres()).turns_a_second(n):.1f}") for n in (1, 2))
        table("One PostgreSQL", ["Plugin processes", "Cold turns a second"], rates)
