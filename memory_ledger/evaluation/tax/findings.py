"""The given results, with every arm compared with the baseline, and what a report calls things."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError

from memory_ledger.api.files import Result, Run, read_runs
from memory_ledger.base.errors import InputError
from memory_ledger.base.messages import Message
from memory_ledger.evaluation import results_file
from memory_ledger.evaluation.results_file import RAW_ARMS, Replayed, Row, Summary
from memory_ledger.evaluation.tax.comparison import Comparison, compare
from memory_ledger.evaluation.wording import ReportWording

type Sources = Mapping[str, tuple[Any, str]]
"""By "rows", "baseline" or "candidate": the content, and what errors call it."""

_USUAL_BASELINES = ("baseline", "raw", "rag", "raw2")
_NO_MEMORY = ("none", "no_memory", "without_memory", "without")
_USUAL_CANDIDATES = ("candidate", "both", "memory", "with_memory")
_LEANEST = ("both", "index_none")  # of arms that all have memory
_MAX_RUNS = 60
_DIAGNOSES = ("not_stored", "not_found", "delivered", "invented")


class Case(NamedTuple):
    """A replayed message."""

    baseline: Result
    candidate: Result
    seen: Replayed

    @property
    def net(self) -> int:
        return self.candidate.correct - self.baseline.correct


class Findings:
    def __init__(
        self, sources: Sources, options: Mapping[str, str], language: str, warnings: list[str]
    ) -> None:
        self.warnings = warnings
        # Only a trial's own file tells these.
        self.is_trial, self.summary, self.outage = False, Summary(), ""
        self.left_out: list[Row] = []
        """A failed row for each question that no arm is scored on."""
        self._replayed: dict[results_file.Key, Replayed] = {}
        self.runs = runs = [
            run
            for name, (source, label) in self._opened(sources).items()
            for run in read_runs(source, label, options, warnings, name.removeprefix("rows"))
            if run.results
        ]
        parameter, arms = next(iter(sources.values()))[1], list(dict.fromkeys(r.arm for r in runs))
        if len(arms) < 2 or len(runs) > _MAX_RUNS:
            key = "evaluation.one_arm" if len(arms) < 2 else "evaluation.too_many_runs"
            raise InputError(parameter, Message(key, runs=len(runs), most=_MAX_RUNS))
        named = "none" if self.summary.log else options["baseline_arm"], options["candidate_arm"]
        # With no facts, `both` is `raw` again, and what is left to learn is what memory adds at all.
        if not self.summary.has_facts and not any(named) and {"none", "raw"} <= set(arms):
            named = "none", "raw"
        baseline, candidate = _headline_arms(arms, *named)
        self.comparisons = [
            compare(base, run, warnings)
            for run in sorted(runs, key=lambda run: run.arm != candidate)
            for base in runs
            if base.arm == baseline != run.arm and len({base.model, run.model} - {""}) < 2
        ]
        if not self.comparisons or self.comparisons[0].candidate.arm != candidate:
            problem = Message("evaluation.no_shared_model", baseline=baseline, candidate=candidate)
            raise InputError(parameter, problem)
        self.main = main = self.comparisons[0]
        self.model_changes = [
            compare(first, other, warnings)
            for first, *others in ([run for run in runs if run.arm == arm] for arm in arms)
            for other in others
        ]
        self.graded_by = {r.trial.get("graded_by", "") for run in runs for r in run.results} - {""}
        """Empty unless a trial made the results."""
        # With no model nothing was answered, and the report must not speak as if it were.
        variant = next((way for way in ("evidence", "repeats") if self.graded_by == {way}), "")
        self.say = ReportWording(language, variant)
        self.verdict = "invalid" if self.outage else self.verdict_of(main)
        self.names = {"baseline": self.name(main.baseline), "candidate": self.name(main.candidate)}

    def _opened(self, sources: Sources) -> Sources:
        """A trial's file is enough alone, in whichever field it comes."""
        given = list(sources.values())
        if "rows" in sources and len(given) > 1:
            raise InputError("baseline", Message("evaluation.rows_or_pair"))
        is_one_file = bool(given) and all(content == given[0][0] for content, _ in given)
        if is_one_file and (rows := results_file.trial_rows(*given[0])):
            sources = {"rows": (self._answers_among(rows, given[0][1]), given[0][1])}
        elif len(given) < 2 and "rows" not in sources:
            missing = "candidate" if "baseline" in sources else "baseline"
            raise InputError(missing, Message("evaluation.no_results"))
        self.is_same_file = is_one_file and len(sources) > 1
        return sources

    def _answers_among(self, rows: list[Row], parameter: str) -> list[Row]:
        answers = {k: r for k, r in results_file.unpacked(rows).items() if "record" not in r}
        if not answers:
            raise InputError(parameter, Message("evaluation.no_answers_yet"))
        try:
            summary: Row = next((row["summary"] for row in rows if "summary" in row), {})
            self.is_trial, self.summary = True, Summary.model_validate(summary)
            seen = {key: row.pop("replay") for key, row in answers.items() if "replay" in row}
            self._replayed = {key: Replayed.model_validate(each) for key, each in seen.items()}
        except ValidationError:
            raise InputError(parameter, Message("evaluation.not_results")) from None
        lost = {key[0]: row for key, row in answers.items() if row.get("outage")}
        kept = [row for key, row in answers.items() if key[0] not in lost]
        self.outage = results_file.outage_in(answers.values() if kept else lost.values())
        self.left_out = [] if self.outage else list(lost.values())
        return list(answers.values()) if self.outage else kept

    def cases(self, comparison: Comparison) -> list[Case]:
        run = comparison.candidate
        own = (key for key in self._replayed if key[1] == run.arm and run.model in ("", key[2]))
        seen = {key[0]: self._replayed[key] for key in own}
        return [Case(a, b, seen.get(b.id, Replayed())) for a, b in comparison.pairs]

    def verdict_of(self, comparison: Comparison) -> str:
        """Counted by repeats, memory cannot lose, so its lead is no verdict."""
        return "inconclusive" if self.say.variant == "repeats" else comparison.verdict

    @property
    def preferred(self) -> Run:
        """The run that the advice settles on for now."""
        main = self.main  # a tie goes to the leaner run, unless that has no memory to improve
        is_ahead = main.counts.net > 0 or (not main.counts.net and main.baseline.arm == "none")
        return main.candidate if is_ahead else main.baseline

    def arm(self, run: Run) -> str:
        """A trial's own arm names, such as "both" and "none", would garble a sentence."""
        return self._worded("arm", run.arm)

    def name(self, run: Run) -> str:
        return f"{self.arm(run)} ({run.model})" if run.model else self.arm(run)

    def group(self, name: str) -> str:
        return self._worded("group", name) or "-"

    def _worded(self, kind: str, name: str) -> str:
        is_ours = self.is_trial or self.graded_by or name in ("baseline", "candidate")
        return self.say.get(f"{kind}_{name}", name) if is_ours else name

    def expected(self, *results: Result) -> str:
        written = next(filter(None, (result.expected for result in results)), "")
        return written or (self.say("no_answer") if results[0].group == "never_said" else "")

    def diagnosis(self, result: Result, run: Run) -> str:
        if result.failed:
            return self.say("failed")
        if (cause := result.trial.get("diagnosis", "")) not in _DIAGNOSES:
            return ""
        if cause == "not_stored" and run.arm in ("none", *RAW_ARMS):
            cause = "nothing_given" if run.arm == "none" else "not_in_history"
        depth = result.measures.get("depth")
        return self.say(cause) + (self.say("at_depth", depth=int(depth)) if depth else "")


def _headline_arms(arms: list[str], baseline: str, candidate: str) -> tuple[str, str]:
    """In whatever order they come, the arm with less memory is the baseline."""
    candidate = candidate and _named("candidate_arm", candidate, arms)
    others = [arm for arm in arms if arm != candidate]
    bare = _among(others, _NO_MEMORY)
    if baseline:
        baseline = _named("baseline_arm", baseline, others)
    elif bare and len(arms) == 2:
        baseline = bare[0]
    else:
        rich = [*_among(others, _USUAL_CANDIDATES), *(a for a in others if a.startswith("index_"))]
        plain = [arm for arm in others if arm not in rich]
        usual = [*_among(others, _USUAL_BASELINES), *bare]
        baseline = (usual or plain or _among(others, _LEANEST) or others)[0]
    rest = sorted((arm for arm in arms if arm != baseline), key=lambda arm: arm in bare)
    return baseline, candidate or [*_among(rest, _USUAL_CANDIDATES), *rest][0]


def _among(arms: Sequence[str], words: Sequence[str]) -> list[str]:
    spelt = {arm: re.sub("[ -]", "_", arm.lower()).removesuffix("_correct") for arm in arms}
    return [arm for word in words for arm in arms if spelt[arm] == word]


def _named(parameter: str, named: str, arms: list[str]) -> str:
    if found := [arm for arm in arms if arm.lower() == named.lower()]:
        return found[0]
    raise InputError(parameter, Message("base.not_a_choice", options=arms, word=named))
