"""`pull`: an app's chats from the builder's own Dify, which has no export of them."""

import json
import os
from argparse import Namespace
from getpass import getpass
from pathlib import Path
from tempfile import NamedTemporaryFile

from ledger_cli import options, terminal
from ledger_cli.dify_logs import DifyLogs
from ledger_cli.errors import Exit, HostError
from memory_ledger import InputError
from memory_ledger.base.messages import Message
from memory_ledger.language.times import parse_time


def register(commands: options.Commands) -> None:
    example = "https://dify.example.com/app/0c4f1e52-7d39-4b8a-9a61-5e2b7c90d3af/logs"
    parser = options.command(commands, "pull", "download a Dify app's chats", _pull, example)
    parser.add_argument("url", help="any page of the app, from the browser's address bar")
    options.add(parser, "--email ADDRESS", "an editor's (default: $DIFY_EMAIL, or you are asked)")
    options.add(parser, "--since DAY", "only chats begun on or after a day such as 2026-10-01")
    options.add(parser, "--out FILE", "for `import`, `eval` or an upload", "dify-log.jsonl")


def _pull(args: Namespace) -> int:
    logs, say = DifyLogs(args.url), terminal.wording(args)
    since = args.since and f"{parse_time(args.since, 'since'):%Y-%m-%d %H:%M}"
    if args.out.is_dir() or not args.out.parent.is_dir():
        raise InputError("out", Message("cli.no_folder"))
    try:  # The password is no option, as a shell would keep it in its history.
        email = args.email or os.environ.get("DIFY_EMAIL") or input(say("cli.email"))
        password = os.environ.get("DIFY_PASSWORD") or getpass(say("cli.password"))
    except EOFError:
        raise InputError("--email", Message("cli.no_sign_in")) from None
    # Only its owner can read a temporary file, and a pull that fails leaves the last one whole.
    with (
        NamedTemporaryFile(dir=args.out.parent, delete_on_close=False) as file,
        logs.signed_in(email.strip(), password),
    ):
        if not (chats := logs.chats(since)):
            raise HostError(Message("cli.no_chats"))
        count, users = 0, {chat.user for chat in chats}
        with terminal.progress("pulling", len(chats)) as progress:
            for messages in map(logs.messages, chats):
                lines = (json.dumps(message, ensure_ascii=False) + "\n" for message in messages)
                file.write("".join(lines).encode(errors="replace"))
                count += len(messages)
                progress.update()
        file.close()
        Path(file.name).replace(args.out)
    values = {"users": len(users), "chats": len(chats), "exchanges": count, "path": str(args.out)}
    terminal.show(args, values | {"namespace": logs.app}, say("cli.pulled", app=logs.app, **values))
    return Exit.OK
