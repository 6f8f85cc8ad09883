"""All that a report is written from, and what it calls things."""

from dataclasses import dataclass, replace
from functools import cached_property

from memory_ledger.evaluation.summary import Summary
from memory_ledger.evaluation.tax.results import Result, Run
from memory_ledger.evaluation.tax.scoring import Comparison, Score
from memory_ledger.evaluation.tax.trial_results import TrialResults
from memory_ledger.evaluation.wording import Phrasebook

_DIAGNOSES = ("not_stored", "not_found", "delivered", "invented")


@dataclass
class Findings:
    score: Score
    book: Phrasebook
    trial: TrialResults | None = None
    is_same_file: bool = False

    @property
    def main(self) -> Comparison:
        return self.score.headline

    @property
    def summary(self) -> Summary | None:
        return self.trial.summary if self.trial else None

    @cached_property
    def graded_by(self) -> set[str]:
        """Empty unless a trial made the results."""
        return {r.trial.get("graded_by", "") for run in self.score.runs for r in run.results} - {""}

    @cached_property
    def say(self) -> Phrasebook:
        """With no model nothing was answered, and the report must not speak as if it were."""
        return replace(self.book, variant="evidence" if self.graded_by == {"evidence"} else "")

    @property
    def verdict(self) -> str:
        return "invalid" if self.trial and self.trial.outage else self.main.verdict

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

    @property
    def names(self) -> dict[str, str]:
        return {
            "baseline": self.name(self.main.baseline),
            "candidate": self.name(self.main.candidate),
        }

    def group(self, name: str) -> str:
        return self._worded("group", name) or "-"

    def _worded(self, kind: str, name: str) -> str:
        is_ours = self.trial or self.graded_by or name in ("baseline", "candidate")
        return self.say(key) if is_ours and (key := f"{kind}_{name}") in self.say else name

    def expected(self, *results: Result) -> str:
        written = next(filter(None, (result.expected for result in results)), "")
        return written or (self.say("no_answer") if results[0].group == "never_said" else "")

    def diagnosis(self, result: Result, run: Run) -> str:
        if result.failed:
            return self.say("failed")
        if (cause := result.trial.get("diagnosis", "")) not in _DIAGNOSES:
            return ""
        if cause == "not_stored" and run.arm in ("none", "keyword", "raw", "raw2"):
            cause = "nothing_given" if run.arm == "none" else "not_in_history"
        depth = result.measures.get("depth")
        return self.say(cause) + (self.say("at_depth", depth=int(depth)) if depth else "")


def right_in(run: Run) -> int:
    return sum(result.correct for result in run.results)
