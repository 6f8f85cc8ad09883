"""`eval`: a trial with no limit on its length, which picks up where it stopped."""

import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.arms.arms_file import read_arms
from ledger_cli.commands import tax
from ledger_cli.errors import Exit
from ledger_cli.host.models import BoundModel
from ledger_cli.options import Commands
from memory_ledger import InputError
from memory_ledger.api.files import (
    ON_COMMAND_LINE,
    History,
    Reading,
    read_history_file,
    read_questions,
)
from memory_ledger.api.options import DEFAULT_MAX_CHARS
from memory_ledger.base import limits
from memory_ledger.evaluation.results_file import Row, as_lines, read_previous
from memory_ledger.evaluation.trial import outcome
from memory_ledger.evaluation.trial.arms import ARMS, DEFAULT_ARMS
from memory_ledger.evaluation.trial.plan import describe, plan_of
from memory_ledger.evaluation.trial.runner import Runner
from memory_ledger.evaluation.trial.setup import Setup, usual_arms
from memory_ledger.evaluation.trial.sources import (
    Source,
    stored_users,
    with_questions,
    within_reach,
)
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording
from memory_ledger.plugin.params import Params


def register(commands: Commands) -> None:
    example = "examples/history.csv examples/questions.csv --arms raw,memory,both"
    summary = "run questions with and without memory, and score them"
    parser = options.command(commands, "eval", summary, _evaluate, example)
    history = "any file that `import` reads; or use --user, or --namespace for all its users"
    parser.add_argument("history", type=Path, nargs="?", help=history)
    parser.add_argument(
        "sheet", type=Path, nargs="?", metavar="questions", help="rows of question and answer"
    )
    add = partial(options.add, parser)
    add("--questions FILE", "the same, where there is no history file")
    add("--make-questions N", "make this many from the history, and write them to questions.csv", 0)
    add("--arms ARMS", f"from {', '.join(ARMS)} (default: {','.join(DEFAULT_ARMS)})")
    add("--arms-file FILE", "YAML that defines arms as Dify apps or commands")
    add("--out DIR", "a rerun resumes from here", "eval-results")
    add("--dry-run", "only say how many model calls it takes")
    add("--workers N", "questions at a time", 4)
    add("--timeout S", "for each question", 180)
    add("--max-chars N", "of recalled text", DEFAULT_MAX_CHARS)
    tax.add_report_options(parser)
    options.add_store_options(parser, user=None)
    options.add_model_options(
        parser, "model", "manager_model", "judge_model", "embedding_model", "rerank_model"
    )


def _trial(args: Namespace) -> Trial:
    models, given = options.models_of(args), Params(vars(args))
    outside = read_arms(args.arms_file) if args.arms_file else {}
    arms = given.strings("arms") or (list(outside) if len(outside) > 1 else [])
    sheet, manager = args.questions or args.sheet, options.model_of(args, "manager_model")
    if sheet and arms and set(arms) <= {"none", *outside} and not (args.history or args.user):
        sources, file = (
            [Source(History(), options.secrets())],
            None,
        )  # these arms bring their own past
    else:
        sources, file = _sources(args)
    if sheet:
        sources = with_questions(sources, read_questions(terminal.read_file(sheet), str(sheet)))
    setup = Setup(
        arms=arms or [*usual_arms(sources, args.make_questions, manager), *outside],
        outside=outside,
        make_questions=args.make_questions,
        models=[BoundModel(models, name) for name in given.strings("model")],
        judge=options.model_of(args, "judge_model"),
        manager=manager,
        embedder=options.model_of(args, "embedding_model"),
        reranker=options.model_of(args, "rerank_model"),
        tuning=args.user,
        max_chars=args.max_chars,
        workers=args.workers,
        timeout=args.timeout,
    )
    return Trial(sources, setup, file)


def _sources(args: Namespace) -> tuple[list[Source], Reading | None]:
    if (args.history and args.user) or not (args.history or args.user or args.make_questions):
        raise InputError(
            "history", "give a history file, or --user for a stored memory, but not both."
        )
    if args.history:
        data = terminal.read_file(args.history, ON_COMMAND_LINE)
        reading = read_history_file(data, str(args.history), ON_COMMAND_LINE)
        reading = within_reach(
            reading, limits.BATCH_CHARS, may_cut=not (args.questions or args.sheet)
        )
        return [Source(each, options.secrets()) for each in reading.histories], reading
    memory = options.open_memory(args)
    users = list(map(memory.user, [args.user] if args.user else memory.users()))
    option = "--user" if args.user else "--namespace"
    return stored_users(users, memory.secrets, option, is_limited=False), None


def _resumed(trial: Trial, results: Path) -> Trial:
    data = results.read_bytes() if results.exists() else b""
    whole_lines = data[: data.rfind(b"\n") + 1]  # a kill may cut the last one
    rows = read_previous(whole_lines, str(results))
    if any(row["trial"] != trial.seed for row in rows):
        raise InputError(
            "--out", f"{results} is from another trial. Name another folder, or delete it."
        )
    return trial.resume(rows)


def _evaluate(args: Namespace) -> int:
    say = ReportWording(args.language)
    trial = _resumed(_trial(args), args.out / outcome.RESULTS)
    plan, runner = plan_of(trial), Runner(trial)
    described = describe(trial, plan, say)
    if args.dry_run:
        terminal.show(args, asdict(plan) | {"model_calls": plan.calls}, described)
        return Exit.OK
    print(terminal.printable(described), file=sys.stderr)
    with terminal.progress("results", plan.results + plan.writing_calls) as progress:
        is_complete = _run(runner, args.out, say, progress.update)
    args.warnings += outcome.warnings_of(trial, say)
    results = _save(trial, args.out, say, is_complete=is_complete)
    if not is_complete:
        why = outcome.why_unfinished(trial, outcome.cause(runner.outage, say), say)
        text = say.sentences([why, say("continue_by_command")])
        terminal.show(args, {"complete": False, "summary": text}, text)
        return Exit.INVALID_TRIAL
    audit = outcome.audit_text(trial, say)
    if trial.only_audits:
        terminal.show(
            args, {"audit": audit, "missing": outcome.summary_of(trial).audit.missing}, audit
        )
        return Exit.OK
    return tax.report(args, {"rows": results})


def _save(trial: Trial, folder: Path, say: ReportWording, *, is_complete: bool) -> bytes:
    files = outcome.files_of(trial, say, is_complete=is_complete)
    results = files.pop(outcome.RESULTS)
    terminal.save_files(folder, files | {"results.tmp": results}, quiet=True)
    (folder / "results.tmp").replace(folder / outcome.RESULTS)
    return results


def _run(runner: Runner, folder: Path, say: ReportWording, advance: Callable[[], object]) -> bool:
    _save(runner.trial, folder, say, is_complete=False)
    writing = threading.Lock()
    with (folder / outcome.RESULTS).open("a", encoding="utf-8", errors="replace") as file:

        def record(row: Row) -> None:
            with writing:
                file.write(as_lines([row]))
                file.flush()
                if row.get("record") in (None, "facts") and not row.get("canary"):
                    advance()

        runner.trial.on_row = record
        return runner.run()
