"""`demo`: two chats through the real flow and plugin, then a tax report. Only the model is recorded."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ledger_cli import options, terminal
from ledger_cli.errors import Exit, HostError
from ledger_cli.host.models import NoModels
from ledger_cli.host.plugin import PluginHost
from ledger_cli.options import Commands
from ledger_cli.plugin_files import EXAMPLES, FLOWS, load_yaml
from memory_ledger.base.models import Completion, Prompt
from memory_ledger.store.backends.sqlite import SqliteStorage

_NOTICE = (
    "The flow, the plugin and the storage are real. No model is called: replies marked\n"
    "[recorded] were written for this demo and are played back."
)


class _Playback(NoModels):
    def __init__(self) -> None:
        self.turn: Mapping[str, str] = {}

    def chat(self, model: str, prompt: Prompt, options: Mapping[str, Any]) -> Iterator[Completion]:
        yield Completion(self.turn[model])


def register(commands: Commands) -> None:
    parser = options.command(
        commands, "demo", "watch the chatbot remember; needs no key or download", _demo
    )
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="also write the tax report as HTML and CSV here"
    )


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
    model, turns = _Playback(), []
    for chat in load_yaml(Path(__file__).with_suffix(".yaml").read_text("utf-8")):
        tell(f"\n=== {chat['title']} ===")
        with PluginHost(storage, model) as host:
            for turn in _play(host, model, chat["turns"]):
                turns.append(turn)
                tell(_narrate(turn))
    return turns


def _play(
    host: PluginHost, model: _Playback, script: list[dict[str, str]]
) -> Iterator[dict[str, Any]]:
    from ledger_cli.flow.chat import Chat  # graphon takes a second to import

    chat = Chat(host, FLOWS / "memory-chatbot.yml", "mina")
    for model.turn in script:
        log = chat.say(model.turn["user"])
        if log.errors:
            raise HostError(f"The flow failed: {log.errors}")
        merge = {key: log.outputs["merge"][key] for key in ("status", "reason", "core_memory")}
        yield {
            **model.turn,
            "reply": log.answer,
            "context": log.outputs["recall"]["context"],
            **merge,
        }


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
