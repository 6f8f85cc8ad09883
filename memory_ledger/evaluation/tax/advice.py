"""What to do next: a verdict in one sentence, and the steps that the figures support."""

from collections import Counter
from collections.abc import Iterator

from memory_ledger.api.files import Run
from memory_ledger.base.messages import Wording
from memory_ledger.evaluation.results_file import ARMS, MEMORY_ARMS, Summary
from memory_ledger.evaluation.tax.findings import Findings

_WITH_TURNS = frozenset(ARMS) - {"none", "memory"}
_OF_ANOTHER_LOG = 0.8
"""The share of the answers that must be missing from the chats to say so."""
_FLOWS = {"raw": "raw-recall-only.yml", "both": "memory-chatbot.yml"}
_WORTH_A_STEP = 0.05
"""The share of the questions that a cause must cost before a remedy is advised."""


def advise(found: Findings) -> list[str]:
    """The verdict, and then the steps."""
    steps = [*repairs(found), *_choice(found), *_remedies(found), *_models(found)]
    return [_verdict(found), *(steps or [adopt(found)]), *_against_no_memory(found)]


def no_result(found: Findings) -> tuple[str, str] | None:
    say, main = found.say, found.main
    if found.is_same_file:
        return say("same_file"), say("step_other_file")
    if found.outage:
        return found.outage, say("step_continue")
    if main.dead_arms:
        return say("invalid", dead=main.dead_arms), say("step_check_memory")
    if broken := main.broken_runs:
        return say("mostly_errors", arm=found.name(broken[0])), say("step_rerun")
    searched = [r for run in found.runs if run.arm in _WITH_TURNS for r in run.results]
    absent = sum(result.trial.get("diagnosis") == "not_stored" for result in searched)
    if absent > _OF_ANOTHER_LOG * len(searched):
        return say("another_log"), say("step_own_log")
    return None


def _verdict(found: Findings) -> str:
    say, main, counts = found.say, found.main, found.main.counts
    before, after = counts.both_correct + counts.tax, counts.both_correct + counts.benefit
    if _misses_facts(found) and not counts.net:
        return say("nothing_to_compare", **found.names, n=counts.n, before=before)
    key = main.verdict
    if _is_certain(found):
        key = "memory_helps"
    elif key == "inconclusive":
        key = "ahead" if counts.net > 0 else "behind" if counts.net else "level"
    elif key == "helps" and main.baseline.arm == "none" and found.graded_by:
        key = "memory_helps"
    return say(key, **found.names, n=counts.n, before=before, after=after)


def _is_certain(found: Findings) -> bool:
    """No memory can never deliver an answer, so with no model a lead over it is no chance."""
    is_against_none = found.main.baseline.arm == "none" and found.say.variant == "evidence"
    return is_against_none and found.main.counts.net > 0


def _misses_facts(found: Findings) -> bool:
    """Then the arms that should have facts hold the raw turns and no more."""
    wants_facts = any(run.arm in MEMORY_ARMS for run in found.runs)
    return wants_facts and not found.summary.has_facts and found.main.baseline.arm != "none"


def _against_no_memory(found: Findings) -> Iterator[str]:
    run = found.preferred
    for bare in found.runs if found.graded_by else ():
        if (bare.arm, bare.model) == ("none", run.model) and bare is not found.main.baseline:
            key = "against_none" if bare.right < run.right else "none_is_level"
            yield found.say(key, arm=found.name(run), right=run.right, bare=bare.right)


def adopt(found: Findings) -> str:
    say, run = found.say, found.preferred
    flow = say("in_flow", flow=_FLOWS[run.arm]) if found.is_trial and run.arm in _FLOWS else ""
    return say.sentences([say("step_adopt", arm=found.name(run)), flow])


def _best(found: Findings) -> Run:
    """A third set-up may have beaten both of those in the verdict."""
    preferred = found.preferred
    like = preferred.model, len(preferred.results)
    rivals = (run for run in found.runs if (run.model, len(run.results)) == like)
    usable = (run for run in rivals if run.arm != "none" and run.is_read)
    return max([preferred, *usable], key=lambda run: run.right)


def failed_searches(summary: Summary, say: Wording) -> Iterator[str]:
    for role, error in summary.search_failures.items():
        yield say("step_fix_search", role=say.get(f"role_{role}", role), error=error)


def repairs(found: Findings) -> Iterator[str]:
    """What makes the figures doubtful comes before what they suggest."""
    say = found.say
    if not found.summary.is_complete:
        yield say("step_finish")
    yield from failed_searches(found.summary, say)
    if failures := sum(a.failed + b.failed for a, b in found.main.pairs):
        yield say("failures", count=failures)


def _choice(found: Findings) -> Iterator[str]:
    say, main, counts, summary = found.say, found.main, found.main.counts, found.summary
    if _misses_facts(found):
        return
    if _is_certain(found):
        yield adopt(found)
        return
    is_open = main.verdict == "inconclusive" and counts.n < counts.questions_needed
    weighs_manager = main.baseline.arm in ("raw", "raw2") and main.candidate.arm in MEMORY_ARMS
    if (best := _best(found)) is not found.preferred:
        yield say("step_best", arm=found.name(best), right=best.right, n=len(best.results))
    elif weighs_manager and "manager" in summary.costs:
        if main.verdict == "helps":
            yield say("step_keep_manager", gained=counts.benefit, calls=summary.user_turns)
        elif main.verdict == "hurts" or not is_open:
            yield say("step_drop_manager", calls=summary.user_turns)
        elif counts.net <= 0:
            yield say("step_raw_for_now", calls=summary.user_turns)
    elif main.verdict == "inconclusive" and not is_open:
        yield say("step_cheaper")
    elif main.verdict != "inconclusive":
        yield adopt(found)
    if is_open:
        needed, gap = counts.questions_needed, round(100 * counts.gap_to_find)
        more = say("step_more_questions", more=needed - counts.n, needed=needed, gap=gap)
        how = "longer_log" if summary.is_exhausted else "raise_make_questions"
        yield say.sentences([more, say(how) if summary.made else ""])


def _remedies(found: Findings) -> Iterator[str]:
    """For what even the better run missed."""
    say, chosen, run = found.say, found.summary.chosen, _best(found)
    causes = Counter(result.trial.get("diagnosis") for result in run.results if not result.correct)
    enough = max(1, _WORTH_A_STEP * len(run.results))
    sizes = [int(size) for r in run.results if (size := r.measures.get("fits_at"))]
    if len(sizes) >= enough:
        yield say("step_max_chars", size=max(sizes), count=len(sizes))
    if (unfound := causes["not_found"] - len(sizes)) >= enough and "rerank" not in chosen:
        yield say("step_rerank" if "embedding" in chosen else "step_embeddings", count=unfound)
    if causes["not_stored"] >= enough and run.arm == "memory":
        yield say("step_keep_raw", count=causes["not_stored"])
    if (wrong := causes["delivered"] + causes["invented"]) >= enough:
        yield say("step_other_model" if "judge" in found.graded_by else "step_judge", count=wrong)


def _models(found: Findings) -> Iterator[str]:
    if found.say.variant == "evidence":
        yield found.say("step_answer_model")
    if not found.summary.has_facts:
        if "manager" in found.summary.costs:
            yield found.say("step_better_manager")
        elif "manager" not in found.summary.chosen:
            yield found.say("step_manager")
