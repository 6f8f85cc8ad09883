"""Results go to standard output; warnings and progress to standard error."""

import io
import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ledger_cli.errors import spoken
from memory_ledger import InputError
from memory_ledger.base import limits
from memory_ledger.base.messages import Message, Wording

_PREFIX = "MEMORY_LEDGER_"
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def prepare_streams() -> None:
    """Files and pipes get UTF-8 whatever the locale, and no terminal makes printing fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def printable(text: str) -> str:
    """Stored text must not be able to drive the terminal."""
    return _CONTROL.sub("", text)


def variables() -> dict[str, str]:
    """Those that are set, by the field of the plugin's Authorize form that each stands for."""
    ours = (name for name in os.environ if name.startswith(_PREFIX))
    return {name.removeprefix(_PREFIX).lower(): name for name in ours}


def wording(args: Namespace) -> Wording:
    """In `--language`, or else the terminal's, and with each parameter called by its option or variable."""
    labels = {"database_url": "--store", **variables()}
    labels |= {flag[2:].replace("-", "_"): flag for flag in re.findall(r"--[\w-]+", args.usage())}
    labels["user_id"] = labels.get("user", "")
    return Wording(getattr(args, "language", "") or spoken().language, labels.get)


def take_warnings(args: Namespace) -> list[str]:
    """Print what has gathered in `args.warnings`, each once."""
    say = wording(args)
    warnings, args.warnings[:] = list(dict.fromkeys(map(say.of, args.warnings))), []
    for warning in warnings:
        print(printable(say("cli.warning", problem=warning)), file=sys.stderr)
    return warnings


def show(args: Namespace, values: Mapping[str, Any], text: str) -> None:
    values = {**values, "warnings": take_warnings(args)}
    print(json.dumps(values, ensure_ascii=False) if args.json else printable(text), flush=True)


def read_file(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        limits.check_size(str(path), path.stat().st_size, limit, "bytes")
        return path.read_bytes()
    except OSError as error:
        raise InputError(str(path), Message("cli.unreadable", cause=error.strerror)) from None


def save_files(folder: Path, files: Mapping[str, bytes], *, quiet: bool = False) -> list[str]:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
        if not quiet:
            print(f"wrote {folder / name}", file=sys.stderr)
    return [str(folder / name) for name in files]


def progress(what: str, total: int) -> "tqdm[Any]":
    """In a log, the bar is written only every few seconds."""
    return tqdm(desc=what, total=total, unit="", mininterval=0.1 if sys.stderr.isatty() else 3)
