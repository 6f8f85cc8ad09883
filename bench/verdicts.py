"""python -m bench.verdicts FOLDER: scores published verdicts, and compares with their known counts.

The folder holds memory-tax-counts.csv, and in verdicts/ the files named below.
"""

import argparse
import csv
import sys
from pathlib import Path

from bench.tables import table
from memory_ledger.evaluation.tax.comparison import compare
from memory_ledger.evaluation.tax.results import Run, read_runs
from memory_ledger.evaluation.tax.statistics import Counts

_PUBLISHED = {
    ("longmemeval-rag.jsonl", "longmemeval-oracle.jsonl"): Counts(206, 98, 58, 138),
    ("locomo-memobase-0503.json", "locomo-memobase-0710.json"): Counts(961, 206, 131, 242),
}
_OUTCOMES = {"both": "1,1", "benefit": "0,1", "tax": "1,0", "both_wrong": "0,0"}
_ROUNDING = 0.06  # in points: the paper gives accuracies to three places


def _counts(baseline: Run, candidate: Run) -> Counts:
    return Counts.of((a.correct, b.correct) for a, b in compare(baseline, candidate, []).pairs)


def _agrees_with_paper(row: dict[str, str]) -> bool:
    """Rebuilds a row for each question from the paper's counts, and scores those."""
    verdicts = [pair for name, pair in _OUTCOMES.items() for _ in range(int(row[name]))]
    sheet = "id,baseline,candidate\n" + "".join(f"{n},{v}\n" for n, v in enumerate(verdicts))
    counts = _counts(*read_runs(sheet, "rows", {}, []))
    return (
        counts.outcomes == tuple(int(row[name]) for name in _OUTCOMES)
        and (counts.n, counts.net) == (int(row["n"]), int(row["net"]))
        and abs(counts.baseline_accuracy - 100 * float(row["rag_acc"])) <= _ROUNDING
        and abs(counts.candidate_accuracy - 100 * float(row["memory_acc"])) <= _ROUNDING
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.verdicts")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    checks = []
    for names, expected in _PUBLISHED.items():
        runs = [read_runs((folder / "verdicts" / n).read_bytes(), n, {}, [], n)[0] for n in names]
        checks.append((" against ".join(names), int(_counts(*runs) == expected), 1))
    rows = list(csv.DictReader((folder / "memory-tax-counts.csv").read_text().splitlines()))
    checks.append(("The paper's comparisons", sum(map(_agrees_with_paper, rows)), len(rows)))
    table("Published verdicts", ("Source", "Reproduced", "Of"), checks)
    return any(agreed != total for _, agreed, total in checks)


if __name__ == "__main__":
    sys.exit(main())
