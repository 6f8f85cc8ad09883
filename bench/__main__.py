"""python -m bench FILE...: prints the tables of docs/benchmarks.md."""

import argparse
import os
from pathlib import Path

from bench import ablations, console, cost, datasets, faults, peaks, postgres, quality, scoring
from bench.models import LocalModels
from bench.workload import Workload

_PARTS = ("quality", "ablations", "cost", "postgres", "faults", "console", "peaks", "scoring")
_MODELS = ("embedder", "reranker", "writer")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument(
        "files", type=Path, nargs="+", help="LoCoMo, LongMemEval or JSQuAD; costs use the first"
    )
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument(
        "--models", nargs="*", choices=_MODELS, default=_MODELS, help="give none for a quick run"
    )
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth question")
    args = parser.parse_args()
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    models, sets = LocalModels(), [datasets.load(path, args.every) for path in args.files]
    if "quality" in args.only:
        for dataset in sets:
            quality.run(dataset, models, args.models)
    if "ablations" in args.only:
        ablations.run(sets, models, args.models)
    if "cost" in args.only:
        cost.run(Workload(sets[0], models))
    if "postgres" in args.only:
        postgres.run(Workload(sets[0], models))
    if "faults" in args.only:
        faults.run()
    if "console" in args.only:
        console.run()
    if "peaks" in args.only:
        peaks.run()
    if "scoring" in args.only:
        scoring.run()


main()
