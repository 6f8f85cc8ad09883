"""`backup` and `restore`: every namespace of a store, in one file."""

from argparse import Namespace
from pathlib import Path

from ledger_cli import options, terminal
from ledger_cli.errors import Exit
from ledger_cli.options import Commands
from memory_ledger.base.messages import Message

_OUTCOMES = {
    "new": "restored whole",
    "completed": "given what was missing",
    "unchanged": "had nothing missing",
    "erased": "left out, as all of their memory was erased since (see --bring-back)",
    "damaged": "left out, as damaged here: `repair` them, and restore again",
    "missing": "damaged when the backup was made",
}


def register(commands: Commands) -> None:
    for name, summary, run in (
        ("backup", "write every namespace to one file", _backup),
        ("restore", "check a backup or an export, then add what the store lacks", _restore),
    ):
        parser = options.command(commands, name, summary, run, "memory.backup")
        parser.add_argument("file", type=Path, help="the same file as the console's")
        options.add_whole_store_options(parser)
        if run is _restore:
            options.add(parser, "--dry-run", "only check, and report")
            options.add(parser, "--bring-back USER", "also restore this user, though erased since")


def _backup(args: Namespace) -> int:
    done = options.open_memory(args).backup(args.file)
    values = {"users": done.users, "damaged": done.damaged}
    terminal.show(args, values, f"Backed up {done.users:,} user(s) to {args.file}.")
    return Exit.FAILED if done.damaged else Exit.OK


def _restore(args: Namespace) -> int:
    user = args.bring_back or ""
    done = options.open_memory(args).restore(args.file, dry_run=args.dry_run, bring_back=user)
    lines = [f"{done.records:,} record(s) {'would be' if args.dry_run else 'were'} added."]
    if done.brought_back:
        was = "would be" if args.dry_run else "was"
        lines += [f"{user} {was} brought back in {', '.join(done.brought_back)}."]
    elif user:
        args.warnings.append(Message("cli.not_erased_since", user=user))
    for outcome, count in done.users.items():
        lines += [f"{count:,} user(s) {_OUTCOMES[outcome]}"] if count else []
        lines += [f"  {who} in {space}" for space, who, why in done.left_out if why == outcome]
    values = {"records": done.records, "users": done.users, "left_out": done.left_out}
    terminal.show(args, values | {"brought_back": done.brought_back}, "\n".join(lines))
    return Exit.OK
