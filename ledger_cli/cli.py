"""The `memory-ledger` command."""

import argparse
import json
import sys
from collections.abc import Sequence
from importlib import import_module

from ledger_cli import terminal
from ledger_cli.errors import Exit, spoken
from memory_ledger import InputError, LedgerError, __version__
from memory_ledger.base.messages import texts_of

_MODULES = "demo chatflow chat logs histories memory console backups tax trial package".split()
_EXIT_CODES = """exit codes:
  0  done
  1  a store, a model or the plugin failed, or add-memory --check found a fault
  2  bad input
  3  nothing matched (recall, forget)
  4  the trial is invalid or unfinished (tax, eval)"""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="memory-ledger",
        description="Run the Memory Ledger plugin and its flows without a Dify server.",
        epilog=_EXIT_CODES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in _MODULES:
        import_module(f"ledger_cli.commands.{module}").register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    terminal.prepare_streams()
    say = spoken()
    own = {
        texts[0]: say(f"cli.{key}") for key, texts in texts_of("cli").items() if "argparse" in key
    }
    argparse._ = lambda text: own.get(text, text)  # type: ignore[attr-defined]  # its gettext
    args = build_parser().parse_args(argv, argparse.Namespace(warnings=[]))
    try:
        return int(args.run(args))
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:  # as when piped into `head`
        return Exit.OK
    except (LedgerError, OSError) as error:
        code = Exit.BAD_INPUT if isinstance(error, InputError) else Exit.FAILED
        terminal.take_warnings(args)
        problem = (say := terminal.wording(args)).of(error)
        if isinstance(error, OSError) and error.filename:
            problem = say("cli.unusable", path=error.filename, cause=error.strerror)
        print(terminal.printable(say("cli.error", problem=problem)), file=sys.stderr)
        if args.json:
            print(json.dumps({"error": problem, "exit_code": code}, ensure_ascii=False))
        return code
