"""The plugin's peak memory at the limits in docs/storage.md, to hold against the manifest's."""

import json
import random
import string
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from bench.tables import table
from bench.workload import peak_memory
from ledger_cli.host.plugin import PluginHost
from memory_ledger.base import limits
from memory_ledger.base.errors import UserFullError
from memory_ledger.plugin.settings import Settings
from memory_ledger.store.backends.sqlite import SqliteStorage

_LUCK = random.Random(0)
_WORDS = ["".join(_LUCK.choices(string.ascii_lowercase, k=5)) for _ in range(12_000)]


def run() -> None:
    storage = SqliteStorage()
    user = Settings({}).memory(storage, "bench", lambda _warning: None).user("full")
    with suppress(UserFullError):
        while True:
            user.remember(messages=[{"role": "user", "content": _text(25)} for _ in range(2000)])
    whose = {"namespace": "bench", "user_id": "full"}
    with PluginHost(storage) as host:
        host.call("recall", {"query": _text(8), **whose})
        peak = _peak(host, "manage_memory", action="export", **whose)
        rows = [("A user at the limit: a recall, then their export", peak)]
    with PluginHost() as host:
        file = host.upload("export.json", user.export().encode())
        peak = _peak(host, "manage_memory", action="import", data_file=file, **whose)
        rows.append(("Importing that export", peak))
    with PluginHost() as host:
        files = {f"{s}_file": host.upload(s, _results()) for s in ("baseline", "candidate")}
        rows.append(("`score_tax` on two files of 75 MiB", _peak(host, "score_tax", **files)))
    table("Peak memory", ["", "Resident"], rows)


def _text(words: int) -> str:
    return " ".join(_LUCK.choices(_WORDS, k=words))


def _results() -> bytes:
    answer = _text(330)
    rows = range(limits.FILE_BYTES * 3 // 4 // (len(answer) + 45))
    lines = (json.dumps({"id": n, "correct": _LUCK.random() < 0.6, "answer": answer}) for n in rows)
    return "\n".join(lines).encode()


def _peak(host: PluginHost, tool: str, **parameters: Any) -> str:
    with ThreadPoolExecutor(1) as pool:
        return f"{peak_memory(host, [pool.submit(host.call, tool, parameters)]) / 2**20:.0f} MiB"


if __name__ == "__main__":
    run()
