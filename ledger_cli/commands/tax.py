"""`tax`: score result files against each other."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.options import Commands
from memory_ledger.evaluation.tax.assessment import OPTIONS, assess


def register(commands: Commands) -> None:
    summary = "compare graded runs of the same questions"
    parser = options.command(commands, "tax", summary, _tax, "without.csv with.csv --out report")
    parser.add_argument(
        "baseline", type=Path, help="the run to compare against; alone, a file that holds every arm"
    )
    parser.add_argument("candidate", type=Path, nargs="?", help="the run with memory")
    for role in ("id", "verdict", "group"):
        options.add(parser, f"--{role}-key PATH", f"the {role} column, if it is not detected")
    options.add(parser, "--threshold SCORE", "the least score of a right answer (Ragas: 0.5)")
    add_report_options(parser)
    options.add(parser, "--out DIR", "write the HTML report and the per-question CSV here")


def add_report_options(parser: ArgumentParser) -> None:
    options.add(parser, "--baseline-arm ARM", "the arm that the others are compared with")
    options.add(parser, "--candidate-arm ARM", "the arm in the headline")
    options.add(parser, "--price PRICE", "of a million input tokens, for a replay's forecast")
    options.add_language(parser, "of the report (default: en)")


def _tax(args: Namespace) -> int:
    both = {"baseline": args.baseline, "candidate": args.candidate}
    paths = both if args.candidate else {"rows": args.baseline}
    return report(args, {name: (terminal.read_file(p), str(p)) for name, p in paths.items()})


def report(args: Namespace, sources: dict[str, tuple[bytes, str]]) -> int:
    """Each source has the name that its errors call it by."""
    given = {name: getattr(args, name, None) or "" for name in OPTIONS}
    result = assess(sources, given, args.language or "en", args.warnings)
    written = terminal.save_files(args.out, result.files) if args.out else []
    values = result.outputs | {"files": written}
    terminal.show(args, values, result.outputs["report"].strip())
    return Exit.INVALID_TRIAL if values["verdict"] == "invalid" else Exit.OK
