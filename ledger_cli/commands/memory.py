"""Commands on stored memory. Each is one or more calls to the plugin's tools."""

import json
import sys
from argparse import Namespace
from functools import partial
from typing import Any

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.host.plugin import ToolResult
from ledger_cli.options import Commands
from memory_ledger.search.recall import SOURCES

_MANAGE_OPTIONS = ("version", "target_namespace", "retention_days", "retention_kb", "after_user")
_ACTIONS = {
    "show": ("show", "show the profile and the facts"),
    "history": ("history", "list the profile's changes"),
    "rollback": ("rollback", "return the profile to an earlier version"),
    "fork": ("fork", "copy a user's memory to another namespace"),
    "export": ("export", "print a user's whole memory, for `import`"),
    "usage": ("usage", "report storage use"),
    "hidden": ("hidden", "list what is hidden"),
    "users": ("list_users", "list the namespace's users"),
    "sweep": ("sweep", "apply retention to every user, and compact their storage"),
}


def register(commands: Commands) -> None:
    parser = options.command(
        commands, "recall", "search a user's memory", _recall, '"When is my flight?"'
    )
    parser.add_argument("query", help="what to look for")
    parser.add_argument("--sources", choices=SOURCES, help="default: both")
    parser.add_argument("--max-chars", type=options.positive, metavar="N", help="default: 4000")
    parser.add_argument("--now", metavar="TIME", help='what "last week" is counted from')
    options.add_store_options(parser)
    options.add_model_options(parser, "embedding_model", "rerank_model", "llm_model")
    _register_forget(commands)
    _register_actions(commands)


def _register_forget(commands: Commands) -> None:
    parser = options.command(
        commands, "forget", "erase, hide or restore memory", _forget, '"locker code" --dry-run'
    )
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("query", nargs="?", help="forget what holds all of these words")
    target.add_argument(
        "--ids", nargs="+", metavar="ID", help="ids from `recall --json` or a dry run"
    )
    target.add_argument("--everything", action="store_true", help="all of this user's memory")
    parser.add_argument(
        "--mode", choices=("erase", "hide", "restore"), help="default: erase, which is final"
    )
    parser.add_argument("--dry-run", action="store_true", help="list it, and change nothing")
    options.add_store_options(parser)


def _register_actions(commands: Commands) -> None:
    parsers = {
        name: options.command(commands, name, summary, partial(_manage, action))
        for name, (action, summary) in _ACTIONS.items()
    }
    parsers["rollback"].add_argument(
        "version", type=int, help="from `history`; 0 is the empty profile"
    )
    parsers["fork"].add_argument("target_namespace", help="where the copy goes")
    parsers["sweep"].add_argument(
        "--retention-days", type=options.positive, metavar="N", help="erase what is older"
    )
    parsers["sweep"].add_argument(
        "--retention-kb", type=options.positive, metavar="N", help="the most to keep of a user"
    )
    parsers["sweep"].add_argument("--after-user", metavar="ID", help="continue an unfinished sweep")
    for parser in parsers.values():
        options.add_store_options(parser)


def _call(args: Namespace, tool: str, *names: str, **values: Any) -> ToolResult:
    with options.open_host(args) as host:
        return host.call(tool, options.tool_parameters(args, *names) | values)


def _recall(args: Namespace) -> int:
    names = ("query", "sources", "max_chars", "now", "embedding_model", "rerank_model", "llm_model")
    result = _call(args, "recall", *names)
    terminal.show(args, result.outputs, result["context"])
    return Exit.OK if result["results"] else Exit.NOTHING_FOUND


def _item_lines(items: list[dict[str, Any]]) -> list[str]:
    return [f"{item['id']}  {' '.join(item['text'].split())[:120]}" for item in items]


def _forget(args: Namespace) -> int:
    result = _call(args, "forget", "query", "ids", "everything", "mode", "dry_run")
    terminal.show(
        args,
        result.outputs,
        "\n".join([*_item_lines(result["items"]), result.text.splitlines()[0]]),
    )
    return Exit.OK if result["forgotten"] else Exit.NOTHING_FOUND


def _manage(action: str, args: Namespace) -> int:
    result = _call(args, "manage_memory", *_MANAGE_OPTIONS, action=action)
    if action == "export":
        terminal.warn(result["warnings"])
        sys.stdout.buffer.write(result["data"].encode() + b"\n")
        return Exit.OK
    data = json.loads(result["data"])
    match action:
        case "history":
            lines = [
                f"v{row['version']}  {row['time']}  {row['cause']}  {row['diff']}" for row in data
            ]
        case "show" | "rollback":
            lines = [
                f"profile (version {data['version']}): {result['core_memory']}",
                *_item_lines(data["facts"]),
            ]
        case "hidden":
            lines = _item_lines(data)
        case "list_users":
            lines = data
        case _:
            lines = [f"{key}: {value}" for key, value in data.items()]
    terminal.show(args, result.outputs | {"data": data}, "\n".join(lines) or "(none)")
    return Exit.OK
