"""Reads a results file into runs: one for each arm and answering model."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from sys import intern
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message, Parameter
from memory_ledger.base.pacing import paced
from memory_ledger.readers.questions import (
    GROUP_COLUMNS,
    ID_COLUMNS,
    QUESTION_COLUMNS,
    USER_COLUMNS,
    cell_text,
    keyword,
)
from memory_ledger.readers.results import verdicts
from memory_ledger.readers.results.rows import result_rows
from memory_ledger.readers.rows import Place, Row, column_name, column_names, first_few

_COLUMNS = {
    "id": ID_COLUMNS,
    "question": QUESTION_COLUMNS,
    "group": GROUP_COLUMNS,
    "arm": column_names("arm", "arm system method variant condition"),
    "model": column_names("model", "model answer_model backbone llm"),
    "scope": ("conversation_id", "sample_id", "conversation", "persona", "user_id"),
    "user": (*USER_COLUMNS, "persona"),
    "response": column_names("response", "response hypothesis prediction output answer"),
    "expected": ("expected", "gold", "reference", "ground_truth", "answer"),
    "error": column_names("error", "error exception error_message timeout timed_out"),
}
_MEASURES = {
    "tokens": ("total_tokens", "tokens", "tokens.total_tokens", "usage.total_tokens", "llm_tokens"),
    "calls": ("model_calls", "llm_calls", "calls"),
    "seconds": ("seconds", "latency", "latency_s", "elapsed", "duration", "time", "response_time"),
    "milliseconds": ("latency_ms", "duration_ms", "elapsed_ms", "time_ms"),
    "input_tokens": ("input_tokens", "prompt_tokens", "usage.prompt_tokens", "usage.input_tokens"),
    "output_tokens": ("output_tokens", "completion_tokens", "usage.completion_tokens"),
    "index_tokens": ("index_tokens",),
    "index_reads": ("index_reads",),
    "depth": ("depth",),
    "fits_at": ("fits_at",),
}
_GROUPED_BY_POINTS = re.compile(r"[1-9]\d{0,2}(\.\d{3})+")
_WHOLE_NUMBER = re.compile(r"^(\d+)\.0$")  # as a data frame writes an id
_TRIAL_COLUMNS = ("diagnosis", "graded_by", "listed", "canary")
_TAKEN = frozenset(chain(*_COLUMNS.values(), *_MEASURES.values(), _TRIAL_COLUMNS))
_KNOWN = frozenset(chain(ID_COLUMNS, QUESTION_COLUMNS, GROUP_COLUMNS, verdicts.NAMES, ["arm"]))
_TEXT_CHARS, _ALL_TEXT_CHARS = 2000, 4_000_000  # of one answer, and of a file's
_MOST_RESULTS = limits.FILE_BYTES // 512
_USUAL_THRESHOLD = 0.5
_NOTHING: Mapping[str, Any] = {}  # shared, as most rows have neither costs nor a trial's columns


@dataclass(slots=True)
class Result:
    where: Place | None
    id: str
    question: str
    scope: str
    correct: bool
    group: str
    response: str
    expected: str
    failed: bool
    measures: Mapping[str, float]
    trial: Mapping[str, str]
    user: str = ""


@dataclass
class Run:
    arm: str
    model: str
    parameter: str
    results: list[Result] = field(default_factory=list)
    canaries: list[Result] = field(default_factory=list)

    @property
    def right(self) -> int:
        return sum(result.correct for result in self.results)

    @property
    def accuracy(self) -> float:
        return self.right / len(self.results)

    @property
    def is_read(self) -> bool:
        """If a planted fact did not come back, its memory is not being read at all."""
        return all(canary.correct for canary in self.canaries)

    def error(self, key: str, **values: object) -> InputError:
        return InputError(self.parameter, Message(f"readers.{key}", **values))

    def mean(self, measure: str) -> float | None:
        values = [r.measures[measure] for r in self.results if measure in r.measures]
        return sum(values) / len(values) if values else None


def read_runs(
    source: Any, parameter: str, keys: Mapping[str, str], warnings: list[str], arm: str = ""
) -> list[Run]:
    """With `arm`, the whole file is that arm. Without, a column or the verdict columns name the arms.

    `keys` has any `id_key`, `verdict_key` and `group_key`, columns that the builder named, and any
    `threshold`, the least score of a right answer.
    """
    known = _KNOWN | {column_name(keys[k]) for k in ("id_key", "verdict_key") if keys.get(k)}
    tool, rows = result_rows(source, parameter, known)
    keys, ungraded = dict(keys), 0
    if (metric := getattr(tool, "METRIC", None)) and not keys.get("verdict_key"):
        metrics = list(filter(metric.match, dict.fromkeys(n for row in rows for n in row.cells)))
        keys["verdict_key"] = verdicts.correctness_among(metrics, rows, parameter)
    if tool:
        # A tool leaves a score blank when its judge fails, which says nothing about the answer.
        scores = (column_name(keys.get("verdict_key") or "verdict"), "error")
        graded = [r for r in rows if not all(verdicts.is_ungraded(r.cells.get(n)) for n in scores)]
        ungraded, rows = len(rows) - len(graded or rows), graded or rows
    reader = _Reader(rows, parameter, keys, has_fractions=bool(metric))
    if tool and arm:  # the file's providers are then this arm's models
        reader.columns |= {"model": reader.columns["arm"], "arm": ""}
    if arm or reader.columns["arm"]:
        panels = {arm: reader.verdict_columns()}
    else:
        panels = {name: [name] for name in reader.candidates}
    by_model = reader.repeats_across_models()
    runs: dict[tuple[str, str], Run] = {}
    limits.check_size(parameter, len(rows) * len(panels), _MOST_RESULTS, "items")
    rows.reverse()
    for row in paced(rows.pop() for _ in range(len(rows))):  # each makes room for its results
        for name, panel in panels.items():
            key = (name or reader.name(row, "arm"), reader.name(row, "model") if by_model else "")
            run = runs.get(key) or runs.setdefault(key, Run(*key, parameter))
            if not run.arm:
                raise run.error("no_arm", where=row.where)
            result = reader.result(row, panel, run)
            (run.canaries if result.trial.get("canary") == "true" else run.results).append(result)
    for remark, count in (("ungraded", ungraded), ("split_judges", reader.ties)):
        if count:
            warnings.append(Message(f"readers.{remark}", file=Parameter(parameter), count=count))
    if metric or reader.threshold is not None:
        rule = {"metric": keys["verdict_key"], "least": reader.threshold or _USUAL_THRESHOLD}
        warnings.append(Message("readers.scored_on", file=Parameter(parameter), **rule))
    return list(runs.values())


class _Reader:
    def __init__(
        self, rows: Sequence[Row], parameter: str, keys: Mapping[str, str], *, has_fractions: bool
    ) -> None:
        self.rows, self.parameter, self.keys, self.ties = rows, parameter, keys, 0
        self.threshold, self.has_fractions = _number(keys.get("threshold"), ""), has_fractions
        if keys.get("threshold") and not (self.threshold and keys.get("verdict_key")):
            raise InputError("threshold", Message("readers.bad_threshold"))
        self.spellings: dict[tuple[str, str], str] = {}
        self.room = min(_TEXT_CHARS, _ALL_TEXT_CHARS // len(rows))
        self.present = dict.fromkeys(name for row in rows for name in row.cells)
        self.columns = {role: self._first(names) for role, names in _COLUMNS.items()}
        self.measures = {m: name for m, names in _MEASURES.items() if (name := self._first(names))}
        for role in ("id", "group"):
            if named := self._named(f"{role}_key"):
                self.columns[role] = named[0]
        if self.columns["expected"] == self.columns["response"]:
            self.columns["expected"] = ""
        if not self.columns["id"] and not self.columns["question"]:
            self.columns["id"] = next((n for n in self.present if n.endswith(("_id", ".id"))), "")
        self.candidates = verdicts.verdict_columns(rows, _TAKEN | set(self.columns.values()))

    def _first(self, names: Iterable[str]) -> str:
        present = (name for name in names if name in self.present)
        return next((n for n in present if any(cell_text(r.cells.get(n)) for r in self.rows)), "")

    def _named(self, option: str) -> list[str]:
        """The column at the option's dotted path, or all those below it."""
        if not (written := self.keys.get(option)):
            return []
        name = ".".join(map(column_name, written.split(".")))
        below = [column for column in self.present if column.startswith(f"{name}.")]
        if name not in self.present and not below:
            has = {"file": Parameter(self.parameter), "columns": first_few(self.present)}
            raise InputError(option, Message("readers.no_such_column", name=written, **has))
        return [name] if name in self.present else below

    def verdict_columns(self) -> list[str]:
        if named := self._named("verdict_key"):
            return [name for name in named if name in self.candidates] or named
        return verdicts.choose_columns(self.rows, self.candidates, self.parameter)

    def repeats_across_models(self) -> bool:
        """Whether `model` splits the rows into runs, rather than noting which model each used."""
        if not self.columns["model"]:
            return False
        asked = [
            (
                self.name(r, "model"),
                self.name(r, "arm"),
                self.text(r, "id"),
                self.text(r, "question"),
            )
            for r in self.rows
        ]
        return len(set(asked)) > len({key[1:] for key in asked})

    def text(self, row: Row, role: str) -> str:
        name = self.columns[role]
        return cell_text(row.cells.get(name)) if name else ""

    def name(self, row: Row, role: str) -> str:
        """ "No memory" and "no_memory" are one, under its first spelling."""
        text = self.text(row, role)
        return self.spellings.setdefault((role, re.sub(r"[\s_-]", "", keyword(text))), text)

    def result(self, row: Row, panel: list[str], run: Run) -> Result:
        cells = row.cells
        error = self.text(row, "error")
        failed = bool(error and verdicts.votes_in(error) != [False]) or any(
            verdicts.FAILURE.match(text.lower())
            for text in (error, *(cell_text(cells.get(name)) for name in ("status", *panel)))
        )
        trial = {name: cell_text(cells[name]).lower() for name in _TRIAL_COLUMNS if name in cells}
        correct = self._verdict(row, panel, failed, run)
        return Result(
            row.where,
            intern(_WHOLE_NUMBER.sub(r"\1", self.text(row, "id"))),  # every run has the same ones
            intern(self.text(row, "question")),
            self.text(row, "scope") or row.parent,
            correct,
            self.text(row, "group"),
            self.text(row, "response")[: self.room],
            self.text(row, "expected")[: self.room],
            failed and not correct,
            self._measures(row) or _NOTHING,
            trial or _NOTHING,
            self.text(row, "user"),
        )

    def _measures(self, row: Row) -> dict[str, float]:
        numbers = {m: _number(row.cells.get(name), m) for m, name in self.measures.items()}
        measures = {measure: number for measure, number in numbers.items() if number is not None}
        if "milliseconds" in measures:
            measures["seconds"] = measures.pop("milliseconds") / 1000
        if "input_tokens" in measures and "tokens" not in measures:
            measures["tokens"] = measures["input_tokens"] + measures.get("output_tokens", 0)
        return measures

    def _verdict(self, row: Row, panel: list[str], failed: bool, run: Run) -> bool:
        votes: list[bool] = []
        for name in panel:
            if cell_text(value := row.cells.get(name)).lower() not in ("", "nan"):
                if (cast := self._votes(value)) is None:
                    shown = str(value)[:60]
                    raise run.error("unknown_verdict", where=row.where, value=shown, column=name)
                votes += cast
        if not votes and not failed:
            raise run.error("no_verdict", where=row.where, column=panel[0])
        self.ties += bool(votes) and 2 * sum(votes) == len(votes)
        return 2 * sum(votes) > len(votes)

    def _votes(self, value: Any) -> list[bool] | None:
        score = _number(value, "")
        is_fraction = self.has_fractions and abs(round(score or 0, 6)) <= 1  # or a cosine
        if score is not None and (self.threshold or is_fraction):
            return [score >= (self.threshold or _USUAL_THRESHOLD)]
        return verdicts.votes_in(value)


def _number(value: Any, measure: str) -> float | None:
    if isinstance(value, str):
        text = "".join(unicodedata.normalize("NFKC", value).split())
        if measure.endswith("tokens") and _GROUPED_BY_POINTS.fullmatch(text):
            text = text.replace(".", "")  # tokens come whole, so 1.200 is twelve hundred
        decimal_comma = "," in text and "." not in text and len(text.rsplit(",", 1)[1]) != 3
        value = text.replace(",", "." if decimal_comma or text.startswith("0,") else "")
    try:
        return number if math.isfinite(number := float(value)) else None
    except (TypeError, ValueError, OverflowError):
        return None
