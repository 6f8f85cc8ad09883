"""Options that several commands share, and the store and models that they name."""

import argparse
import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

from ledger_cli import terminal
from ledger_cli.errors import spoken
from ledger_cli.host.models import BoundModel, Models, OpenAIEndpoint
from memory_ledger import InputError, Memory
from memory_ledger.api.workspace import SqliteStorage, sqlite_at
from memory_ledger.base.messages import LANGUAGES, Message
from memory_ledger.base.models import Embedder
from memory_ledger.language.secrets import Secrets
from memory_ledger.plugin.params import Params
from memory_ledger.plugin.settings import Settings

type Commands = argparse._SubParsersAction[argparse.ArgumentParser]

_OPENAI = "https://api.openai.com/v1"
_MODEL_ROLES = {
    "model": "answers",
    "manager_model": "proposes memory changes",
    "judge_model": "grades answers",
    "embedding_model": "adds search by meaning",
    "rerank_model": "refines the order of results",
    "llm_model": "turns on a second round of search",
}


def command(
    commands: Commands,
    name: str,
    summary: str,
    run: Callable[[argparse.Namespace], int],
    example: str = "",
) -> argparse.ArgumentParser:
    parser = commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=f"example:\n  memory-ledger {name} {example}" if example else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--json", action="store_true", default=argparse.SUPPRESS, help="print JSON instead of text"
    )
    parser.set_defaults(run=run, usage=parser.format_usage)
    return parser


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(spoken()("cli.not_positive", text=text))
    return int(text)


def add(
    parser: argparse._ActionsContainer, usage: str, purpose: str, default: object = None
) -> None:
    """`usage` is as the help shows it, such as `--out DIR` or `--dry-run`, and gives the type."""
    flag, _, value = usage.partition(" ")
    purpose += f" (default: {default})" if default else ""
    if value:
        kind: Any = {"N": positive, "S": positive, "FILE": Path, "DIR": Path}.get(value, str)
        parser.add_argument(flag, type=kind, default=default, metavar=value, help=purpose)
    else:
        parser.add_argument(flag, action="store_true", help=purpose)


def add_language(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument("--language", choices=LANGUAGES, default="", help=purpose)


def add_whole_store_options(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group(
        "memory",
        "For PostgreSQL or Mem0, set MEMORY_LEDGER_DATABASE_URL, or MEMORY_LEDGER_MEM0_MODE,\n"
        "MEMORY_LEDGER_MEM0_URL and MEMORY_LEDGER_MEM0_API_KEY.",
    )
    default = "default: $MEMORY_LEDGER_STORE or ~/.memory-ledger/memory.db"
    add(group, "--store PLACE", f"SQLite file or postgresql:// URL ({default})")
    store = os.environ.get("MEMORY_LEDGER_STORE") or Path.home() / ".memory-ledger" / "memory.db"
    parser.set_defaults(namespace="local", store=str(store))
    return group


def add_store_options(parser: argparse.ArgumentParser, user: str | None = "me") -> None:
    group = add_whole_store_options(parser)
    add(group, "--user ID", "whose memory", user)
    add(group, "--namespace NAME", "which app's memory", "local")
    add(group, "--timezone ZONE", "such as Asia/Tokyo (default: UTC)", "")


def add_model_options(parser: argparse.ArgumentParser, *roles: str) -> None:
    group = parser.add_argument_group(
        "models", "From any OpenAI-compatible endpoint, such as Ollama or llama.cpp."
    )
    add(group, "--base-url URL", "default: $OPENAI_BASE_URL")
    add(group, "--api-key KEY", "default: $OPENAI_API_KEY")
    for role in roles:
        add(group, f"--{role.replace('_', '-')} NAME", f"the model that {_MODEL_ROLES[role]}")
    url = os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE")
    parser.set_defaults(base_url=url, api_key=os.environ.get("OPENAI_API_KEY", ""))


def models_of(args: argparse.Namespace) -> Models:
    if not any(getattr(args, role, None) for role in _MODEL_ROLES):
        return Models()
    if not (args.base_url or args.api_key):
        raise InputError("--base-url", Message("cli.no_endpoint"))
    return OpenAIEndpoint(args.base_url or _OPENAI, args.api_key, getattr(args, "timeout", 180))


def _credentials() -> dict[str, str]:
    """The plugin's Authorize form, from the environment."""
    given = {field: os.environ[name] for field, name in terminal.variables().items()}
    # In an English terminal, the plugin goes by the language of the chat.
    return {"language": spoken().language.replace("en", "")} | given


def secrets() -> Secrets:
    return Settings(_credentials()).secrets


def store_of(args: argparse.Namespace) -> tuple[SqliteStorage, dict[str, str]]:
    """What stands in for Dify's storage, and for the Authorize form."""
    given = _credentials()
    if "://" in args.store:
        return SqliteStorage(), given | {"storage": "postgres", "database_url": args.store}
    given["storage"] = "postgres" if given.get("database_url") else "dify"
    return sqlite_at(Path(args.store), "--store"), given


def moment(args: argparse.Namespace) -> datetime:
    """`--now` or the present, in `--timezone`."""
    return Params(vars(args)).moment("now")


def open_memory(args: argparse.Namespace) -> Memory:
    """As the plugin opens it for `chat`, so that both see one memory."""
    storage, given = store_of(args)
    return Settings(given).memory(storage, args.namespace.strip() or "local", args.warnings.append)


def model_of(args: argparse.Namespace, role: str) -> BoundModel | None:
    name = getattr(args, role)
    return BoundModel(models_of(args), name) if name else None


def embedder_of(args: argparse.Namespace) -> Embedder | None:
    """Vectors are filed under the model's name, which the plugin prefixes with its provider."""
    model = model_of(args, "embedding_model")
    return model and cast(Embedder, SimpleNamespace(name=f"local/{model.name}", embed=model.embed))
