"""Options that several commands share, and the host that they describe."""

import argparse
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from ledger_cli.host.models import BoundModel, Models, NoModels, OpenAIEndpoint
from ledger_cli.host.plugin import PluginHost
from memory_ledger import Memory
from memory_ledger.base.errors import InputError
from memory_ledger.base.models import Embedder
from memory_ledger.plugin.settings import Settings
from memory_ledger.store.backends.sqlite import SqliteStorage
from memory_ledger.store.stores import sqlite_at

type Commands = argparse._SubParsersAction[argparse.ArgumentParser]

_OPENAI = "https://api.openai.com/v1"
_CREDENTIALS = ("database_url", "quota_mb", "mem0_mode", "mem0_url", "mem0_api_key")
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
    parser.set_defaults(run=run)
    return parser


def positive(text: str) -> int:
    if not text.isdigit() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_whole_store_options(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group(
        "memory",
        "For PostgreSQL or Mem0, set MEMORY_LEDGER_DATABASE_URL, or MEMORY_LEDGER_MEM0_MODE,\n"
        "MEMORY_LEDGER_MEM0_URL and MEMORY_LEDGER_MEM0_API_KEY.",
    )
    default = os.environ.get("MEMORY_LEDGER_STORE") or Path.home() / ".memory-ledger" / "memory.db"
    group.add_argument(
        "--store", default=str(default), metavar="FILE",
        help="SQLite file or postgresql:// URL (default: $MEMORY_LEDGER_STORE or ~/.memory-ledger/memory.db)",
    )  # fmt: skip
    parser.set_defaults(namespace="local")
    return group


def add_store_options(parser: argparse.ArgumentParser, user: str | None = "me") -> None:
    group = add_whole_store_options(parser)
    group.add_argument(
        "--user", default=user, help=f"whose memory{f' (default: {user})' if user else ''}"
    )
    group.add_argument("--namespace", default="local", help="which app's memory (default: local)")
    group.add_argument("--timezone", default="", help="such as Asia/Tokyo (default: UTC)")


def add_model_options(parser: argparse.ArgumentParser, *roles: str) -> None:
    group = parser.add_argument_group(
        "models", "From any OpenAI-compatible endpoint, such as Ollama or llama.cpp."
    )
    url = os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE")
    group.add_argument("--base-url", default=url, metavar="URL", help="default: $OPENAI_BASE_URL")
    group.add_argument(
        "--api-key",
        default=os.environ.get("OPENAI_API_KEY", ""),
        metavar="KEY",
        help="default: $OPENAI_API_KEY",
    )
    for role in roles:
        group.add_argument(
            f"--{role.replace('_', '-')}",
            metavar="NAME",
            help=f"the model that {_MODEL_ROLES[role]}",
        )


def models_of(args: argparse.Namespace) -> Models:
    if not any(getattr(args, role, None) for role in _MODEL_ROLES):
        return NoModels()
    if not (args.base_url or args.api_key):
        raise InputError(
            "--base-url",
            "is not set. Give an endpoint, such as http://localhost:11434/v1 for Ollama, "
            "or set OPENAI_API_KEY.",
        )
    return OpenAIEndpoint(args.base_url or _OPENAI, args.api_key, getattr(args, "timeout", 180))


def credentials() -> dict[str, str]:
    given = {name: os.environ.get(f"MEMORY_LEDGER_{name.upper()}", "") for name in _CREDENTIALS}
    return given | {"storage": "postgres" if given["database_url"] else "dify"}


def store_of(args: argparse.Namespace) -> tuple[SqliteStorage, dict[str, str]]:
    """What stands in for Dify's storage, and for the Authorize form."""
    if "://" in args.store:
        return SqliteStorage(), credentials() | {"storage": "postgres", "database_url": args.store}
    return sqlite_at(Path(args.store), "--store"), credentials()


def open_host(args: argparse.Namespace) -> PluginHost:
    storage, given = store_of(args)
    return PluginHost(storage, models_of(args), given)


def open_memory(args: argparse.Namespace, warnings: list[str]) -> Memory:
    """As the plugin opens it for `chat`, so that both see one memory."""
    storage, given = store_of(args)
    return Settings(given).memory(storage, args.namespace.strip() or "local", warnings.append)


def model_of(args: argparse.Namespace, role: str) -> BoundModel | None:
    name = getattr(args, role)
    return BoundModel(models_of(args), name) if name else None


@dataclass(frozen=True)
class _AsInFlows:
    """Vectors are filed under the model's name, which the plugin prefixes with its provider."""

    name: str
    embed: Callable[[Sequence[str]], list[list[float]]]


def embedder_of(args: argparse.Namespace) -> Embedder | None:
    model = model_of(args, "embedding_model")
    return model and cast(Embedder, _AsInFlows(f"local/{model.name}", model.embed))
