"""What every part measures with, and prints."""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import batched
from statistics import median
from typing import Any

import psutil

from ledger_cli.host.plugin import Caller, PluginHost

USER = {"user_id": "bench", "namespace": "local"}


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown. Each row is printed as soon as it has been measured."""
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def mebibytes(size: float) -> str:
    return f"{size / 2**20:.1f} MiB"


def store(host: PluginHost, kind: str, items: Iterable[Any], **options: Any) -> None:
    """`kind` is messages or facts."""
    for batch in batched(items, 200):
        host.call("remember", USER | options | {kind: batch})


def ask(host: PluginHost, query: str, /, caller: Caller = Caller(), **options: Any) -> str:
    """Recall's context. A warning means that something else was measured, so it stops the run."""
    found = host.call("recall", USER | options | {"query": query}, caller)
    if found["warnings"]:
        raise RuntimeError(f"recall did not run as set up: {found['warnings']}")
    return str(found["context"])


def milliseconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.perf_counter()
    work(*arguments, **options)
    return 1000 * (time.perf_counter() - started)


def median_ms[T](work: Callable[[T], object], inputs: Iterable[T]) -> float:
    return median(milliseconds(work, each) for each in inputs)


def peak_memory(host: PluginHost, work: Callable[..., object], *arguments: object) -> int:
    """The plugin process's resident bytes at their highest, while the work runs."""
    process, peak = psutil.Process(host.process.pid), 0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(work, *arguments)
        while not peak or wait([running], timeout=0.005).not_done:
            peak = max(peak, process.memory_info().rss)
    running.result()
    return peak
