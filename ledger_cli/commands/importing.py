"""`import`: a transcript, a benchmark file or an export, into a user's memory."""

from argparse import Namespace
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.options import Commands
from memory_ledger.base import limits
from memory_ledger.base.clock import iso
from memory_ledger.base.errors import InputError
from memory_ledger.log.incoming import message_turns
from memory_ledger.operations.files.decoding import unpacked
from memory_ledger.operations.files.histories import History, read_histories
from memory_ledger.plugin.params import Params

_BATCH_ITEMS, _BATCH_CHARS = 1000, 1_000_000


def register(commands: Commands) -> None:
    parser = options.command(
        commands, "import", "store a transcript or an export", _import, "examples/history.csv"
    )
    parser.add_argument(
        "file",
        type=Path,
        help="rows of role and content (CSV, TSV, xlsx, JSON, JSONL), LoCoMo, LongMemEval, or an export",
    )
    parser.add_argument(
        "--only", metavar="NAME", help="one conversation of a benchmark file, such as conv-26"
    )
    options.add_store_options(parser)
    options.add_model_options(parser, "embedding_model")


def _import(args: Namespace) -> int:
    data = unpacked(terminal.read_file(args.file), str(args.file))
    warnings: list[str] = []
    user = options.open_memory(args, warnings).user(args.user)
    if b'"memory-ledger"' in data[:200].replace(b"\0", b""):
        saved = user.import_(data)
    else:
        now, embedder = Params(vars(args)).moment("time"), options.embedder_of(args)
        calls = [call for history in _chosen(args, data) for call in _calls(history, now)]
        saved = 0
        with terminal.progress("importing", sum(len(items) for _, items in calls)) as progress:
            for parameter, items in calls:
                batch: dict[str, Any] = {parameter: items}
                saved += user.remember(**batch, embedder=embedder).saved
                progress.update(len(items))
    terminal.show(
        args,
        {"saved": saved, "warnings": warnings},
        f"Saved {saved:,} new item(s) for {args.user}.",
    )
    return Exit.OK


def _chosen(args: Namespace, data: bytes) -> list[History]:
    histories = read_histories(data, str(args.file))
    if chosen := [history for history in histories if args.only in (None, history.name)]:
        return chosen
    raise InputError(
        "--only", f"must be one of: {', '.join(history.name for history in histories)[:300]}."
    )


def _calls(history: History, now: datetime) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """The whole history is checked, and given its ids, before the first batch is stored."""
    prefix = (
        f"{history.name}/" if history.name else ""
    )  # benchmark conversations reuse each other's ids
    turns = [
        turn
        for start in range(0, len(history.messages), limits.BATCH_ITEMS)
        for turn in message_turns(history.messages[start : start + limits.BATCH_ITEMS], "", "", now)
    ]
    messages = [
        {
            "id": prefix + t.id,
            "role": t.role,
            "name": t.name,
            "content": t.text,
            "time": iso(t.time),
            "conversation_id": t.chat,
        }
        for t in turns
    ]
    facts = [
        fact | {"source_ids": [prefix + i for i in fact["source_ids"]]} for fact in history.facts
    ]
    for parameter, items, text in (("messages", messages, "content"), ("facts", facts, "text")):
        batch: list[dict[str, Any]] = []
        size = 0
        for item in items:
            batch.append(item)
            size += len(item[text])
            if len(batch) == _BATCH_ITEMS or size > _BATCH_CHARS or item is items[-1]:
                yield parameter, batch
                batch, size = [], 0
