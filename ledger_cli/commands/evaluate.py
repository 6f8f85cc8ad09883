"""`eval`: a trial with no limit on its length, which picks up where it stopped."""

import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.arms.config import read_arms
from ledger_cli.commands import tax
from ledger_cli.errors import Exit
from ledger_cli.host.models import BoundModel
from ledger_cli.options import Commands
from memory_ledger.base.errors import InputError
from memory_ledger.evaluation.tax.blocks import to_markdown
from memory_ledger.evaluation.tax.phrases import Phrasebook
from memory_ledger.evaluation.trial.answering import Row
from memory_ledger.evaluation.trial.arms import ARMS, DEFAULT_ARMS
from memory_ledger.evaluation.trial.loading import sources_for
from memory_ledger.evaluation.trial.results_file import as_line, read_previous
from memory_ledger.evaluation.trial.runner import Trial
from memory_ledger.evaluation.trial.setup import Setup
from memory_ledger.evaluation.trial.subject import Source
from memory_ledger.operations.files.histories import read_histories
from memory_ledger.operations.files.questions import read_questions
from memory_ledger.plugin.params import Params
from memory_ledger.search.recall import DEFAULT_MAX_CHARS

_MAX_HISTORY_BYTES = 2**30  # LongMemEval-S is larger than a tool call could take


def register(commands: Commands) -> None:
    example = "examples/history.csv examples/questions.csv --arms raw,memory,both"
    parser = options.command(
        commands,
        "eval",
        "run questions with and without memory, and score them",
        _evaluate,
        example,
    )
    parser.add_argument(
        "history", type=Path, nargs="?", help="a transcript, LoCoMo or LongMemEval; or use --user"
    )
    parser.add_argument(
        "sheet", type=Path, nargs="?", metavar="questions", help="rows of question and answer"
    )
    parser.add_argument(
        "--questions", type=Path, metavar="FILE", help="the same, where there is no history file"
    )
    parser.add_argument(
        "--arms", help=f"from {', '.join(ARMS)} (default: {','.join(DEFAULT_ARMS)})"
    )
    parser.add_argument(
        "--arms-file",
        type=Path,
        metavar="FILE",
        help="YAML that defines arms as Dify apps or commands",
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("eval-results"),
        metavar="DIR",
        help="a rerun resumes from here (default: %(default)s)",
    )
    parser.add_argument(
        "--dry-run", action="store_true", help="only say how many model calls it takes"
    )
    parser.add_argument(
        "--workers",
        type=options.positive,
        default=4,
        metavar="N",
        help="questions at a time (default: 4)",
    )
    parser.add_argument(
        "--timeout",
        type=options.positive,
        default=180,
        metavar="S",
        help="for each question (default: 180)",
    )
    parser.add_argument(
        "--max-chars",
        type=options.positive,
        default=DEFAULT_MAX_CHARS,
        metavar="N",
        help="default: %(default)s",
    )
    tax.add_report_options(parser)
    options.add_store_options(parser, user=None)
    options.add_model_options(
        parser, "model", "manager_model", "judge_model", "embedding_model", "rerank_model"
    )


def _setup(args: Namespace) -> Setup:
    models, given = options.models_of(args), Params(vars(args))
    outside = read_arms(args.arms_file) if args.arms_file else {}

    return Setup(
        arms=given.strings("arms")
        or (list(outside) if len(outside) > 1 else [*DEFAULT_ARMS, *outside]),
        outside=outside,
        models=[BoundModel(models, name) for name in given.strings("model")],
        judge=options.model_of(args, "judge_model"),
        manager=options.model_of(args, "manager_model"),
        embedder=options.model_of(args, "embedding_model"),
        reranker=options.model_of(args, "rerank_model"),
        max_chars=args.max_chars,
        workers=args.workers,
        timeout=args.timeout,
    )


def _sources(args: Namespace, setup: Setup) -> list[Source]:
    sheet = args.questions or args.sheet
    needs_memory = not set(setup.arms) <= {"none", *setup.outside}
    if (args.history and args.user) or not (
        args.history or args.user or (sheet and not needs_memory)
    ):
        raise InputError(
            "history", "give a history file, or --user for a stored memory, but not both."
        )
    histories, live = [], None
    if args.history:
        data = terminal.read_file(args.history, _MAX_HISTORY_BYTES)
        histories = read_histories(data, str(args.history), _MAX_HISTORY_BYTES)
    if args.user:
        live = options.open_memory(args, []).user(args.user)
    return sources_for(
        histories, read_questions(terminal.read_file(sheet), str(sheet)) if sheet else [], live
    )


def _previous(path: Path) -> list[Row]:
    data = path.read_bytes() if path.exists() else b""
    return read_previous(
        data[: data.rfind(b"\n") + 1], str(path)
    )  # a kill may have cut the last line


def _evaluate(args: Namespace) -> int:
    setup, results, say = _setup(args), args.out / "results.jsonl", Phrasebook(args.language)
    try:
        trial = Trial(_sources(args, setup), setup, _previous(results))
    except InputError as error:
        if error.parameter != "previous":
            raise
        raise InputError(
            "--out", f"{results} is from another trial. Name another folder, or delete it."
        ) from None
    plan = trial.plan()
    if args.dry_run:
        terminal.show(args, plan._asdict() | {"model_calls": plan.calls}, trial.describe(say))
        return Exit.OK
    print(trial.describe(say), file=sys.stderr)
    with terminal.progress("results", plan.results + plan.writing_calls) as progress:
        complete = _run(trial, results, progress.update)
    terminal.warn(trial.warnings)
    if not complete:
        terminal.show(
            args, {"complete": False}, "The trial is unfinished. Run the same command to continue."
        )
        return Exit.INVALID_TRIAL
    audit = to_markdown(say("audit"), trial.audit.blocks(say)) if trial.audit.total else ""
    if not plan.questions:
        terminal.show(args, {"audit": audit, "missing": trial.audit.missing}, audit)
        return Exit.OK
    return tax.report(args, {"rows": trial.results_text().encode()}, audit)


def _save(trial: Trial, results: Path) -> None:
    results.parent.mkdir(parents=True, exist_ok=True)
    whole = results.with_suffix(".tmp")
    whole.write_text(trial.results_text(), "utf-8")
    whole.replace(results)


def _run(trial: Trial, results: Path, advance: Callable[[], object]) -> bool:
    _save(trial, results)
    writing = threading.Lock()
    with results.open("a", encoding="utf-8") as file:

        def record(row: Row) -> None:
            with writing:
                file.write(as_line(row))
                file.flush()
                advance()

        complete = trial.run(on_row=record)
    _save(trial, results)
    return complete
