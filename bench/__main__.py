"""python -m bench FILE...: prints the tables of docs/benchmarks.md."""

import argparse
import os
from pathlib import Path
from pkgutil import resolve_name

from bench import datasets

# Each is a module's function, imported only when it runs, so that some need no extra packages.
_PARTS = """quality:quality fitting:fitting quality:ablations conversations:conversations
prompts:prompts cost:cost crowd:crowd limits:peaks limits:scoring faults:faults limits:console"""
_MODELS = ("embedder", "reranker")

parts = {each.partition(":")[2]: f"bench.{each}" for each in _PARTS.split()}
add = (parser := argparse.ArgumentParser(prog="make bench")).add_argument
add("files", type=Path, nargs="*", help="the sets of docs/benchmarks.md; costs use the first")
add("--only", nargs="+", choices=parts, default=list(parts))
add("--models", nargs="*", choices=_MODELS, default=_MODELS, help="give none for a quick run")
add("--every", type=int, default=1, metavar="N", help="take every Nth question")
add("--conversations", type=Path, nargs="+", default=[], metavar="SET", help="to play")
add("--replies", type=Path, default=Path("replies.jsonl"), help="the manager's")
args = parser.parse_args()
if not args.files and set(args.only) - {"conversations", "peaks", "scoring", "faults", "console"}:
    parser.error("name the sets, as DATA")
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
args.sets = [datasets.load(path, args.every) for path in args.files]
for part in args.only:
    resolve_name(parts[part])(args)
