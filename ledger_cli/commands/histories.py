"""`import`: a chat history or an export, into its users' memories."""

import sys
from argparse import Namespace
from dataclasses import asdict, replace
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.options import Commands
from memory_ledger import InputError
from memory_ledger.api.files import ON_COMMAND_LINE, Reading, read_history_file
from memory_ledger.api.importing import import_history, is_export, is_plain_table
from memory_ledger.base.messages import Message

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
    options.add(parser, "--only NAME", "one conversation of a benchmark file, such as conv-26")
    options.add_store_options(parser, user=None)
    options.add_model_options(parser, "embedding_model")


def _import(args: Namespace) -> int:
    name, data = str(args.file), terminal.read_file(args.file, ON_COMMAND_LINE)
    memory = options.open_memory(args)
    if is_export(data, name, ON_COMMAND_LINE):
        user = _DEFAULT_USER if args.user is None else args.user
        saved = memory.user(user).import_(data)
        values = {"saved": saved, "user_id": user, "namespace": memory.namespace}
        whom = Message("readers.in_namespace", user=user, namespace=memory.namespace)
        text = Message("readers.saved", saved=saved, whom=whom)
    else:
        reading = _chosen(read_history_file(data, name, ON_COMMAND_LINE), args.only)
        user, (first, *others) = args.user, reading.histories
        if user is None and is_plain_table(reading) and first.user_id and not others:
            user = _DEFAULT_USER  # a table of one user's rows is a transcript like any other
            args.warnings.append(Message("cli.one_users_rows", user=first.user_id))
        # Whoever can be asked decides whether strangers' chats become one memory.
        must_name = args.user is not None or (reading.merges_users and sys.stdin.isatty())
        with terminal.progress("importing", reading.read.turns + reading.read.facts) as progress:
            imported = import_history(
                memory,
                reading,
                user or "",
                default_user="" if must_name else _DEFAULT_USER,
                now=options.moment(args),
                embedder=options.embedder_of(args),
                on_progress=progress.update,
            )
        values, text = asdict(imported), imported.summary
    terminal.show(args, values, terminal.wording(args).of(text))
    return Exit.OK


def _chosen(reading: Reading, only: str | None) -> Reading:
    if chosen := [history for history in reading.histories if only in (None, history.name)]:
        return replace(reading, histories=chosen)
    names = [history.name for history in reading.histories[:30]]
    raise InputError("--only", Message("cli.one_of", names=names))
