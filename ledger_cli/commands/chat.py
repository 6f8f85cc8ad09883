"""`chat`: talk to a shipped flow, with a real model."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.host.plugin import PluginHost
from ledger_cli.options import Commands
from ledger_cli.plugin_files import FLOWS
from memory_ledger import InputError
from memory_ledger.base.messages import Message

_NEW_CHAT = "/new"


def register(commands: Commands) -> None:
    example = "--base-url http://localhost:11434/v1 --model qwen3:4b"
    parser = options.command(
        commands, "chat", "chat through a flow, with your own model", _chat, example
    )
    typed = f"default: read lines from the terminal; {_NEW_CHAT} starts a new chat"
    parser.add_argument("messages", nargs="*", help=typed)
    options.add(parser, "--flow FLOW", "a shipped flow's name, or a DSL file", "memory-chatbot")
    options.add_store_options(parser)
    options.add_model_options(parser, "model", "manager_model")
    parser.set_defaults(model=os.environ.get("OPENAI_MODEL"))


def _flow(name: str) -> Path:
    for path in (FLOWS / f"{name}.yml", Path(name)):
        if path.is_file():
            return path
    shipped = sorted(path.stem for path in FLOWS.glob("*.yml"))
    raise InputError("--flow", Message("cli.unknown_flow", names=shipped))


def _typed_lines() -> Iterator[str]:
    if sys.stdin.isatty():
        print(f"Type {_NEW_CHAT} for a new chat, and Ctrl-D to leave.", file=sys.stderr)
    while True:
        try:
            yield input("you> " if sys.stdin.isatty() else "")
        except EOFError:
            return


def _chat(args: Namespace) -> int:
    from ledger_cli.flow.chat import Chat  # graphon takes a second to import

    if not args.model:
        raise InputError("--model", Message("cli.no_model"))
    flow, code = _flow(args.flow), Exit.OK
    environment = {"memory_namespace": args.namespace} | (
        {"timezone": args.timezone} if args.timezone else {}
    )

    def model_for(node: str) -> str:
        return str((node == "manager" and args.manager_model) or args.model)

    def stream(text: str) -> None:
        if not args.json:
            print(terminal.printable(text), end="", flush=True)

    storage, credentials = options.store_of(args)
    with PluginHost(storage, options.models_of(args), credentials) as host:
        chat = None
        for message in filter(str.strip, args.messages or _typed_lines()):
            if message.strip() == _NEW_CHAT:
                chat = None
                continue
            chat = chat or Chat(host, flow, args.user, model_for, environment=environment)
            log = chat.say(message, stream)
            merge = log.outputs.get("merge", {})
            turn = {
                "answer": log.answer,
                "proposal": log.outputs.get("manager", {}).get("text", ""),
                "changes": merge.get("changes", []),
                "core_memory": chat.variables.get("core_memory", ""),
            }
            args.warnings += log.warnings + log.failures
            stream("\n")
            terminal.show(
                args, turn, f"[profile: {merge['core_memory']}]\n" if turn["changes"] else ""
            )
            code = Exit.FAILED if log.errors else code
    return code
