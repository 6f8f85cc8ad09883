"""A replay's page, for whoever pays: one sentence, three examples, the costs, and then the method."""

from collections import Counter
from collections.abc import Iterator, Sequence

from memory_ledger.evaluation.results_file import Log
from memory_ledger.evaluation.tax.advice import adopt, repairs
from memory_ledger.evaluation.tax.findings import Case, Findings
from memory_ledger.evaluation.tax.forecast import Forecast
from memory_ledger.evaluation.tax.page import Page
from memory_ledger.evaluation.tax.report import add_notes, add_spending

_KINDS = ("opening", "later", "first", "like", "dislike")
_OUTCOMES = {1: "win", 0: "tie", -1: "loss"}


class ReplayReport:
    """With no model, the wording's variant is `repeats`, and claims only what code saw."""

    def __init__(self, found: Findings, log: Log) -> None:
        self._found, self._say, self._log = found, found.say, log
        self._cases, self._is_judged = found.cases(found.main), found.say.variant != "repeats"
        self._splits = sum(case.seen.is_split for case in self._cases)
        self._has_bad_judge = found.verdict == "inconclusive" and 2 * self._splits > len(
            self._cases
        )
        self.advice = [self._verdict(), *self._steps()]

    def _counted(self, cases: Sequence[Case]) -> dict[str, int]:
        nets = Counter(case.net for case in cases)
        if self._is_judged:
            return {"better": nets[1], "same": nets[0], "worse": nets[-1]}
        return {
            "had_something": sum(bool(case.seen.found) for case in cases),
            "repeated": sum(bool(case.seen.repeated) for case in cases),
            "ready": sum(case.seen.was_ready for case in cases),
        }

    def _verdict(self) -> str:
        counts, key = self._counted(self._cases), self._found.verdict
        if key == "inconclusive" and not {"opening", "later"} & {*self._log.kinds}:
            key = "nobody_returned"
        elif self._has_bad_judge:
            key = "bad_judge"
        elif not (counts.get("better") or counts.get("worse") or counts.get("repeated")):
            key = "level"
        return self._say(f"replay_{key}", n=len(self._cases), **counts)

    def _steps(self) -> Iterator[str]:
        found, say, counts = self._found, self._say, self._found.main.counts
        yield from repairs(found)
        if not self._is_judged:
            yield say("step_judge_replay")
        elif self._has_bad_judge:
            yield say("step_better_judge")
        elif found.verdict == "inconclusive" and counts.net and counts.n < counts.questions_needed:
            how = "longer_log" if found.summary.is_exhausted else "raise_replay"
            yield say.sentences(
                [say("step_more_messages", needed=counts.questions_needed), say(how)]
            )
        else:
            yield adopt(found) if found.verdict == "helps" else say("step_no_memory")
        if self._is_judged and "instructions" not in found.summary.chosen:
            yield say("step_instructions")

    def page(self, forecast: Forecast) -> Page:
        page, log = Page("replay_title", self._say), self._log
        page.paragraph(self.advice[0], lead=True)
        # The two best and the worst. With no model, the worst is a repeat that memory missed.
        *rest, worst = sorted(self._cases, key=self._merit)[::-1]
        for case in rest[:2]:
            self._add_example(page, case, _OUTCOMES)
        self._add_example(page, worst, _OUTCOMES | {-1: "worst"})
        share = 1 - log.kinds.get("first", 0) / max(log.messages_read, 1)
        page.paragraph(self._say("about_examples", share=share))
        page.heading("forecast")
        page.bullets(forecast.lines())
        page.heading("next_steps")
        page.bullets(self.advice[1:])
        self._add_kinds(page)
        add_notes(page, self._found, *self._method())
        add_spending(page, self._found)
        return page

    def _merit(self, case: Case) -> tuple[int, int, bool]:
        seen = case.seen
        outcome = case.net if self._is_judged else case.net or -bool(seen.repeated)
        agrees = seen.rating == ("like" if outcome < 0 else "dislike")
        return outcome, outcome * (seen.margin + agrees), bool(seen.found)

    def _add_example(self, page: Page, case: Case, outcomes: dict[int, str]) -> None:
        say, seen, outcome, remarks = self._say, case.seen, outcomes[self._merit(case)[0]], []
        texts = case.baseline.response, case.candidate.response
        if not self._is_judged:
            had = seen.said_earlier if seen.was_ready else "\n".join(seen.found)
            texts = seen.real_answer or "-", had or say("had_nothing")
        if seen.repeated:
            remarks.append(say("remark_repeat", said=seen.repeated, earlier=seen.said_earlier))
        elif seen.found and self._is_judged:
            remarks.append(say("remark_found", found=seen.found[0][:200]))
        remarks.append(say(f"remark_{seen.rating}") if seen.rating in _KINDS else "")
        remarks.append(say("remark_judge", reason=seen.reason) if seen.reason else "")
        kind = say.get(f"kind_of_{case.candidate.group}", "")
        title = say("example_title", outcome=say(f"example_{outcome}"), kind=kind)
        sides = list(zip((say("without"), say("with")), texts, strict=True))
        said, remark = case.candidate.question, say.sentences(remarks)
        page.add(kind=outcome, title=title, said=said, sides=sides, remark=remark)

    def _add_kinds(self, page: Page) -> None:
        say, found, log, rows = self._say, self._found, self._log, []
        for kind in filter(log.kinds.get, _KINDS):
            own = [case for case in self._cases if kind in (case.candidate.group, case.seen.rating)]
            share = f"{log.kinds[kind] / log.messages_read:.0%}"
            rows.append((say(f"kind_of_{kind}"), share, len(own), *self._counted(own).values()))
        columns = " ".join(self._counted([]))
        page.heading("by_kind")
        page.table(f"messages of_the_log replayed {columns}", rows)
        page.paragraph(say("about_sample"))
        if len(found.comparisons) > 1:
            arms = ((c.candidate, self._counted(found.cases(c))) for c in found.comparisons)
            page.table(f"arm {columns}", [(found.name(run), *n.values()) for run, n in arms])

    def _method(self) -> Iterator[str]:
        say, counts, summary = self._say, self._found.main.counts, self._found.summary
        if self._is_judged:
            low, high = counts.interval
            yield say("replay_statistics", counts=counts, low=low, high=high, p=counts.p_written)
        if self._splits:
            yield say("about_split", count=self._splits)
        if manager := summary.costs.get("manager"):
            yield say("manager_read", count=manager.calls - manager.failed, of=summary.user_turns)
        elif not summary.has_facts:
            yield say("no_facts")
