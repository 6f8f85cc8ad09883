"""`import`: a chat history or an export, into its users' memories."""

from argparse import Namespace
from dataclasses import asdict, replace
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.options import Commands
from memory_ledger.api.importing import import_history
from memory_ledger.base.errors import InputError
from memory_ledger.operations.files.decoding import unpacked
from memory_ledger.operations.files.histories import read_history_file
from memory_ledger.operations.files.history import Reading
from memory_ledger.plugin.params import Params

_DEFAULT_USER = "me"


def register(commands: Commands) -> None:
    parser = options.command(
        commands, "import", "store a chat history or an export", _import, "examples/history.csv"
    )
    parser.add_argument(
        "file",
        type=Path,
        help="as Dify, ChatGPT, Claude, Mem0, Slack, LINE or others export it, a table of role and "
        f"content, or an export. With no --user, it goes to the users that it names, or to {_DEFAULT_USER}",
    )
    parser.add_argument(
        "--only", metavar="NAME", help="one conversation of a benchmark file, such as conv-26"
    )
    options.add_store_options(parser, user=None)
    options.add_model_options(parser, "embedding_model")


def _import(args: Namespace) -> int:
    data = unpacked(terminal.read_file(args.file), str(args.file))
    warnings: list[str] = []
    memory = options.open_memory(args, warnings)
    if b'"memory-ledger"' in data[:200].replace(b"\0", b""):
        user = _DEFAULT_USER if args.user is None else args.user
        saved = memory.user(user).import_(data)
        values, text = {"saved": saved}, f"Saved {saved:,} new item(s) for {user}."
    else:
        reading = _chosen(read_history_file(data, str(args.file)), args.only)
        with terminal.progress("importing", reading.read.turns + reading.read.facts) as progress:
            imported = import_history(
                memory,
                reading,
                args.user or "",
                default_user=_DEFAULT_USER if args.user is None else "",
                now=Params(vars(args)).moment("time"),
                embedder=options.embedder_of(args),
                on_progress=progress.update,
            )
        values, text = asdict(imported), imported.summary
    terminal.show(args, {**values, "warnings": warnings}, text)
    return Exit.OK


def _chosen(reading: Reading, only: str | None) -> Reading:
    if chosen := [history for history in reading.histories if only in (None, history.name)]:
        return replace(reading, histories=chosen)
    names = ", ".join(history.name for history in reading.histories)
    raise InputError("--only", f"must be one of: {names[:300]}.")
