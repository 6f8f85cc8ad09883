"""`add-memory` gives an exported chatflow memory, or checks how it is wired."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.options import Commands
from ledger_cli.packaging import archive
from memory_ledger.wiring.chatflow import Choices, add_memory, check_wiring, model_named

_EXITS = {"faulty": Exit.FAILED, "by_hand": Exit.BAD_INPUT}


def register(commands: Commands) -> None:
    summary, example = "give an exported chatflow memory", "bot.yml --out bot-with-memory.yml"
    parser = options.command(commands, "add-memory", summary, _add_memory, example)
    parser.add_argument("file", type=Path, metavar="IN.yml", help="from Export DSL in Dify")
    result = partial(options.add, parser.add_mutually_exclusive_group(required=True))
    result("--out FILE", "where the result goes")
    result("--check", "only report what is wrong with a bot wired by hand")
    manager = partial(options.add, parser.add_mutually_exclusive_group())
    manager("--manager-model NAME", "in place of the bot's own; PROVIDER/NAME for another's", "")
    manager("--no-manager", "keep chats, but no profile: no extra model call")
    add = partial(options.add, parser)
    add("--namespace NAME", "the memory's name (default: made from the app's)", "")
    add("--timezone ZONE", "the users' (default: by the language)", "")
    options.add_language(parser, "of the report and the new titles (default: the bot's)")
    add("--plugin ID", "the identifier of the installed package, if built with options", "")


def _add_memory(args: Namespace) -> int:
    choices = Choices(
        manager=not args.no_manager,
        manager_model=model_named(args.manager_model),
        namespace=args.namespace,
        timezone=args.timezone,
        language=args.language,
        plugin=args.plugin or archive.identifier(archive.package_files()),
    )
    work = check_wiring if args.check else add_memory
    outcome = work(terminal.read_file(args.file), str(args.file), choices)
    if outcome.file:
        terminal.save_files(args.out.parent, {args.out.name: outcome.file})
    parts = [outcome.headline]
    for heading, lines in outcome.sections().items():
        parts.append("\n- ".join([heading, *lines]))
    values = {"status": outcome.status} | {name: outcome.lines(name) for name in outcome.lists}
    terminal.show(args, values, "\n\n".join(parts))
    return _EXITS.get(outcome.status, Exit.OK)
