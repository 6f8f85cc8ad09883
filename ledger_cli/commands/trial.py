"""`eval`: a trial with no limit on its length, which picks up where it stopped."""

import sys
import threading
from argparse import Namespace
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
    open_file,
    read_history_file,
    read_questions,
)
from memory_ledger.api.options import DEFAULT_MAX_CHARS
from memory_ledger.base import limits
from memory_ledger.base.messages import Message
from memory_ledger.evaluation.results_file import ARMS, Row, as_line, read_previous
from memory_ledger.evaluation.trial.outcome import RESULTS, Outcome
from memory_ledger.evaluation.trial.plan import Plan
from memory_ledger.evaluation.trial.runner import Runner
from memory_ledger.evaluation.trial.setup import Setup
from memory_ledger.evaluation.trial.sources import Source, stored_users
from memory_ledger.evaluation.trial.trial import Trial
from memory_ledger.evaluation.wording import ReportWording
from memory_ledger.plugin.params import Params


def register(commands: Commands) -> None:
    example = "examples/dify-log.csv"
    summary = "replay real messages, or ask questions, with and without memory"
    parser = options.command(commands, "eval", summary, _evaluate, example)
    history = "any file that `import` reads; or use --user, or --namespace for all its users"
    parser.add_argument("history", type=Path, nargs="?", help=history)
    parser.add_argument(
        "sheet", type=Path, nargs="?", metavar="questions", help="rows of question and answer"
    )
    add = partial(options.add, parser)
    add("--questions FILE", "the same, where there is no history file")
    add("--replay N", "real messages to ask again (default: 30, or 100 with no model)")
    add("--instructions FILE", "your bot's system prompt, for a replay's answers")
    add("--make-questions N", "have a model write this many instead, into questions.csv", 0)
    add("--audit", "only list the details that the facts dropped")
    add("--arms ARMS", f"the set-ups to compare, from {', '.join(ARMS)}")
    add("--arms-file FILE", "YAML that defines arms as Dify apps or commands")
    add("--out DIR", "a rerun resumes from here", "eval-results")
    add("--dry-run", "only say how many model calls it takes")
    add("--workers N", "questions at a time", 4)
    add("--timeout S", "for each call", 180)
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
    sheet, prompt = args.questions or args.sheet, args.instructions
    if sheet and arms and set(arms) <= {"none", *outside} and not (args.history or args.user):
        sources, file = [Source(History(), options.secrets())], None  # they bring their own past
    else:
        sources, file = _sources(args)
    questions = read_questions(terminal.read_file(sheet), str(sheet)) if sheet else []
    setup = Setup(
        arms=arms,
        outside={name: arm for name, arm in outside.items() if not arms or name in arms},
        replay=0 if args.audit else args.replay,
        instructions=open_file(terminal.read_file(prompt), str(prompt)).text() if prompt else "",
        make_questions=args.make_questions,
        models=[BoundModel(models, name) for name in given.strings("model")],
        judge=options.model_of(args, "judge_model"),
        manager=options.model_of(args, "manager_model"),
        embedder=options.model_of(args, "embedding_model"),
        reranker=options.model_of(args, "rerank_model"),
        tuning=args.user,
        max_chars=args.max_chars,
        language=args.language or "en",
        workers=args.workers,
        timeout=args.timeout,
    )
    return Trial(sources, file, questions, setup)


def _sources(args: Namespace) -> tuple[list[Source], Reading | None]:
    if args.history and args.user:
        raise InputError("history", Message("evaluation.history_and_user"))
    if args.history:
        data = terminal.read_file(args.history, ON_COMMAND_LINE)
        file = read_history_file(data, str(args.history), ON_COMMAND_LINE)
        secrets = options.secrets()
        return [Source(each, secrets, limits.BATCH_CHARS) for each in file.histories], file
    memory = options.open_memory(args)
    users = list(map(memory.user, [args.user] if args.user else memory.users()))
    option = "--user" if args.user else "--namespace"
    return stored_users(users, memory.secrets, 0, option), None


def _resumed(trial: Trial, results: Path) -> Trial:
    data = results.read_bytes() if results.exists() else b""
    whole_lines = data[: data.rfind(b"\n") + 1]  # a kill may cut the last one
    rows = read_previous(whole_lines, str(results))
    if any(row["trial"] != trial.seed for row in rows):
        raise InputError("--out", Message("cli.another_trial", path=results))
    return trial.resume(rows)


def _evaluate(args: Namespace) -> int:
    say = ReportWording(args.language or "en")
    trial = _resumed(_trial(args), args.out / RESULTS)
    plan, runner = Plan(trial, say), Runner(trial)
    if args.dry_run:
        terminal.show(args, plan.figures, plan.description())
        return Exit.OK
    print(terminal.printable(plan.description()), file=sys.stderr)
    _save(Outcome(trial, say), args.out)
    _run(runner, args.out / RESULTS, plan.results + plan.left["manager"])
    _save(outcome := Outcome(trial, say), args.out)
    args.warnings += outcome.warnings
    if not outcome.summary.is_complete:
        why = Plan(trial, say).why_unfinished(runner.outage, say("continue_by_command"))
        terminal.show(args, {"complete": False, "summary": why}, why)
        return Exit.INVALID_TRIAL
    if trial.only_audits:
        missing = outcome.summary.audit.missing
        terminal.show(args, {"audit": outcome.audit, "missing": missing}, outcome.audit)
        return Exit.OK
    return tax.report(args, {"rows": (outcome.files[RESULTS], str(args.out / RESULTS))})


def _save(outcome: Outcome, folder: Path) -> None:
    """A kill must not find the paid results half written."""
    files = {name.replace(RESULTS, "results.tmp"): data for name, data in outcome.files.items()}
    terminal.save_files(folder, files, quiet=True)
    (folder / "results.tmp").replace(folder / RESULTS)


def _run(runner: Runner, results: Path, total: int) -> None:
    writing = threading.Lock()
    with results.open("ab", buffering=0) as file, terminal.progress("results", total) as progress:

        def record(row: Row) -> None:
            with writing:
                file.write(as_line(row))
                if row.get("role") == "manager" or not (row.get("record") or row.get("canary")):
                    progress.update()

        runner.trial.on_row = record
        runner.run()
