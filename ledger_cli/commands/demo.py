"""`demo`: two chats through the real flow and plugin, then a tax report. Only the model is recorded."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ledger_cli import options, terminal
from ledger_cli.errors import Exit, HostError
from ledger_cli.host.models import Models
from ledger_cli.host.plugin import PluginHost
from ledger_cli.options import Commands
from ledger_cli.plugin_files import EXAMPLES, FLOWS, load_yaml
from memory_ledger.api.workspace import SqliteStorage
from memory_ledger.base.models import Completion, Prompt

_NOTICE = (
    "The flow, the plugin and the storage are real. No model is called: replies marked\n"
    "[recorded] were written for this demo and are played back."
)


class _Playback(Models):
    def __init__(self) -> None:
        self.turn: Mapping[str, str] = {}

    def chat(self, model: str, prompt: Prompt, options: Mapping[str, Any]) -> Iterator[Completion]:
        yield Completion(self.turn[model])


def register(commands: Commands) -> None:
    summary = "watch the chatbot remember; needs no key or download"
    parser = options.command(commands, "demo", summary, _demo)
    options.add(parser, "--out DIR", "also write the tax report as HTML and CSV here")


def _demo(args: Namespace) -> int:
    def tell(text: str) -> None:
        if not args.json:
            print(text, flush=True)

    tell(_NOTICE)
    turns = _play_chats(SqliteStorage(), tell)
    tell("\n=== What does a summary cost? ===")
    tell("The example questions, asked of raw turns, of summaries alone, and of both.\n")
    with PluginHost() as host:
        sheets = {
            name: (EXAMPLES / f"{name}.csv").read_text("utf-8") for name in ("history", "questions")
        }
        rows = host.call("run_trial", sheets | {"arms": "raw, memory, both"})["rows"]
        score = host.call("score_tax", {"rows": rows, "candidate_arm": "memory"})
    terminal.show(args, {"notice": _NOTICE, "turns": turns, "tax": score.outputs}, score["report"])
    if args.out:
        terminal.save_files(args.out, score.files)
    program = sys.argv[0] if sys.argv[0].endswith("memory-ledger") else "memory-ledger"
    tell(f"\nTo see and edit Mina's memory in a browser:\n  {shlex.quote(program)} console --demo")
    return Exit.OK


def played() -> SqliteStorage:
    """The memory that the demo's chats leave."""
    _play_chats(storage := SqliteStorage(), lambda _text: None)
    return storage


def _play_chats(storage: SqliteStorage, tell: Callable[[str], None]) -> list[dict[str, Any]]:
    from ledger_cli.flow.chat import Chat  # graphon takes a second to import

    model, turns = _Playback(), []
    for script in load_yaml(Path(__file__).with_suffix(".yaml").read_text("utf-8")):
        tell(f"\n=== {script['title']} ===")
        with PluginHost(storage, model) as host:
            chat = Chat(host, FLOWS / "memory-chatbot.yml", "mina")
            for model.turn in script["turns"]:
                log = chat.say(model.turn["user"])
                if log.errors:
                    raise HostError(log.failures[0])
                merge = {k: log.outputs["merge"][k] for k in ("status", "reason", "core_memory")}
                context = log.outputs["recall"]["context"]
                turns.append({**model.turn, "reply": log.answer, "context": context, **merge})
                tell(_narrate(turns[-1]))
    return turns


def _narrate(turn: dict[str, Any]) -> str:
    lines = [f"\n# {turn['point']}", f"user: {turn['user']}"]
    if turn.get("show_context"):
        lines += [
            "recalled for the prompt:",
            *(f"  | {line}" for line in turn["context"].splitlines()),
        ]
    lines.append(f"bot [recorded]: {turn['reply']}")
    lines.append(f"manager [recorded]: {' '.join(turn['manager'].split())}")
    lines.append(f"merge: {turn['status']}. {turn['reason']}")
    if turn["status"] != "unchanged" or turn.get("show_profile"):
        lines.append(f"profile: {turn['core_memory']}")
    return "\n".join(lines)
