"""Commands on stored memory. Each is a call to the Python API."""

import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.options import Commands
from memory_ledger import InputError, Memory
from memory_ledger.plugin.params import Params
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.profile.values import as_text
from memory_ledger.search.recall import DEFAULT_MAX_CHARS, SOURCES

_ACTIONS = {
    "show": "show the profile and the facts",
    "history": "list the profile's changes",
    "rollback": "return the profile to an earlier version",
    "fork": "copy a user's memory to another namespace",
    "export": "print a user's whole memory, for `import`",
    "usage": "report storage use",
    "hidden": "list what is hidden",
    "users": "list the namespace's users",
    "sweep": "apply retention to every user, and compact their storage",
    "repair": "keep all that is readable of a damaged memory, and say what was lost",
}


def register(commands: Commands) -> None:
    parser = options.command(
        commands, "recall", "search a user's memory", _recall, '"When is my flight?"'
    )
    parser.add_argument("query", help="what to look for")
    parser.add_argument("--sources", choices=SOURCES, default="both", help="default: both")
    parser.add_argument(
        "--max-chars",
        type=options.positive,
        default=DEFAULT_MAX_CHARS,
        metavar="N",
        help="default: %(default)s",
    )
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
        "--mode",
        choices=("erase", "hide", "restore"),
        default="erase",
        help="default: erase, which is final",
    )
    parser.add_argument(
        "--all-namespaces", action="store_true", help="with --everything: erase them in every one"
    )
    parser.add_argument("--dry-run", action="store_true", help="list it, and change nothing")
    options.add_store_options(parser)


def _register_actions(commands: Commands) -> None:
    parsers = {
        name: options.command(commands, name, summary, partial(_manage, name))
        for name, summary in _ACTIONS.items()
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


def _recall(args: Namespace) -> int:
    warnings: list[str] = []
    found = (
        options.open_memory(args, warnings)
        .user(args.user)
        .recall(
            args.query,
            now=Params(vars(args)).moment("now"),
            sources=args.sources,
            max_chars=args.max_chars,
            matches_only=True,
            embedder=options.embedder_of(args),
            reranker=options.model_of(args, "rerank_model"),
            second_round=options.model_of(args, "llm_model"),
        )
    )
    terminal.show(args, vars(found) | {"warnings": warnings}, found.context)
    return Exit.OK if found.results else Exit.NOTHING_FOUND


def _item_lines(items: Sequence[Mapping[str, Any]]) -> list[str]:
    return [f"{item['id']}  {' '.join(item['text'].split())[:120]}" for item in items]


def _forget_everywhere(args: Namespace) -> int:
    if not (args.everything and args.mode == "erase"):
        raise InputError("--all-namespaces", "only erases, and needs --everything.")
    warnings: list[str] = []
    done = options.open_memory(args, warnings).forget_everywhere(args.user, dry_run=args.dry_run)
    counts = {namespace: each.forgotten for namespace, each in done.items()}
    items = [item for each in done.values() for item in each.items]
    values = {"forgotten": len(items), "items": items, "namespaces": counts, "warnings": warnings}
    lines = [f"{namespace}: {each.summary}" for namespace, each in done.items()]
    terminal.show(args, values, "\n".join(lines) or "(none)")
    return Exit.OK if done else Exit.NOTHING_FOUND


def _forget(args: Namespace) -> int:
    if args.all_namespaces:
        return _forget_everywhere(args)
    warnings: list[str] = []
    done = (
        options.open_memory(args, warnings)
        .user(args.user)
        .forget(
            args.query or "",
            ids=args.ids or (),
            everything=args.everything,
            mode=args.mode,
            dry_run=args.dry_run,
        )
    )
    values = {"forgotten": done.forgotten, "items": done.items, "warnings": warnings}
    terminal.show(args, values, "\n".join([*_item_lines(done.items), done.summary]))
    return Exit.OK if done.forgotten else Exit.NOTHING_FOUND


def _act(action: str, args: Namespace, memory: Memory) -> Any:
    user = memory.user(args.user)
    actions: dict[str, Callable[[], Any]] = {
        "show": lambda: vars(user.show()),
        "history": lambda: user.history(Params(vars(args)).zone()),
        "rollback": lambda: vars(user.rollback(args.version)),
        "fork": lambda: {"copied": user.fork(args.target_namespace)},
        "export": user.export,
        "usage": user.usage,
        "hidden": user.hidden,
        "repair": lambda: vars(user.repair()) | {"others_repaired": list(memory.repair())},
        "users": memory.users,
        "sweep": lambda: memory.sweep(
            retention_days=args.retention_days or 0,
            retention_kb=args.retention_kb or 0,
            after_user=args.after_user or "",
        ),
    }
    return actions[action]()


def _manage(action: str, args: Namespace) -> int:
    warnings: list[str] = []
    memory = options.open_memory(args, warnings)
    data = _act(action, args, memory)
    if action == "export":
        terminal.warn(warnings)
        sys.stdout.buffer.write(data.encode(errors="replace") + b"\n")
        return Exit.OK
    stored = {} if action in ("users", "sweep") else memory.user(args.user).profile()
    profile = as_text(ProfileSchema().present(stored))
    match action:
        case "history":
            lines = [
                f"v{row['version']}  {row['time']}  {row['cause']}  {row['diff']}" for row in data
            ]
        case "show" | "rollback":
            lines = [
                f"profile (version {data['version']}): {profile}",
                *_item_lines(data["facts"]),
            ]
        case "hidden":
            lines = _item_lines(data)
        case "users":
            lines = data
        case "repair":
            lines = [data["summary"], *(f"Also repaired: {u}" for u in data["others_repaired"])]
        case _:
            lines = [f"{key}: {value}" for key, value in data.items()]
    terminal.show(
        args,
        {"core_memory": profile, "data": data, "warnings": warnings},
        "\n".join(lines) or "(none)",
    )
    return Exit.OK
