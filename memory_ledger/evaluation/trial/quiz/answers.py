"""Puts a question with a known answer to one arm, and finds out where a lost answer went."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from memory_ledger.api.files import Kind, Question
from memory_ledger.api.trials import Excerpt, answer_prompt
from memory_ledger.evaluation.results_file import LAYOUT_ARMS, Row
from memory_ledger.evaluation.trial.arms import Arm, Supply
from memory_ledger.evaluation.trial.quiz.answer_keys import holds_evidence, says_answer, was_said
from memory_ledger.evaluation.trial.quiz.judge import is_correct
from memory_ledger.evaluation.trial.tasks import Task
from memory_ledger.evaluation.trial.work import PROMPTS, Meter

_READ = re.compile(r"\W*READ\s*[:：]\s*<?(.+?)>?(\s*\(\d+\))?\W*$", re.IGNORECASE | re.MULTILINE)
_FACT_IN_AN_INDEX = re.compile(r"^- (?!.* \(\d+\)$)(.*)", re.MULTILINE)  # a topic has a count
_RESPONSE_CHARS = 500
_DEEP_CHARS = 70_000  # makes recall rank about 2,000 candidates
_LARGER_BUDGETS = (2, 4)


def ask(task: Task, arm: Arm) -> Row:
    question, model = task.question, task.answerers.get(arm.name)
    if arm.name in task.setup.outside:
        row = task.outside_answer()
        return row | _graded(task, row["response"])
    given = arm.supply(question.text, model)
    row = {"listed": _listing(question, arm)} if arm.name in LAYOUT_ARMS else {}
    if model:
        response, given = _answer(question, arm, given, model, row)
        row |= model.cost | _graded(task, response)
    else:
        row |= {"correct": _delivers(question, given), "graded_by": "evidence"}
    return row if row["correct"] else row | {"depth": 0} | _diagnosis(question, arm, given)


def _answer(
    question: Question, arm: Arm, given: Supply, model: Meter, row: Row
) -> tuple[str, Supply]:
    """The answer, and all that the model had for it. What the index cost is added to `row`."""

    def ask(*more: str) -> str:
        persona = " ".join([PROMPTS["answer"], *more])
        response = model.ask(prompt := answer_prompt(given.prompt, question.text, persona))
        if given.index:
            share = len(given.index) / sum(len(text) for _, text in prompt)
            tokens = round(share * model.used[-1]["input_tokens"])
            row["index_tokens"] = row.get("index_tokens", 0) + tokens
        return response

    if arm.name != "index_split":
        return ask(), given
    if not (wanted := _READ.match(response := ask(PROMPTS["may_read"]))):
        return response, given
    opened, row["index_reads"] = arm.index("split", wanted[1]), 1
    given = replace(given, prompt=f"{given.prompt}\n{opened}", index=f"{given.index}\n{opened}")
    return ask(), given


def _graded(task: Task, response: str) -> Row:
    question, judge = task.question, task.judge
    return {
        "correct": is_correct(judge, question, response)
        if judge
        else says_answer(question, response),
        "graded_by": "judge" if judge else "keywords",
        "response": task.source.secrets.mask(response)[:_RESPONSE_CHARS],
    }


def _delivers(question: Question, given: Supply) -> bool:
    """Only stored words are evidence: recall's own labels, dates and notices are not."""
    return _hold(question, given.items, given.profile, *_FACT_IN_AN_INDEX.findall(given.index))


def _hold(question: Question, items: Sequence[Excerpt], *notes: str) -> bool:
    said = "\n".join(item.text for item in items if item.role)
    return holds_evidence(question, said, [*notes, *(item.text for item in items if not item.role)])


def _listing(question: Question, arm: Arm) -> bool | str:
    """Whether the thin list has the answer. Only a fact could have been in it."""
    if _hold(question, (), *_FACT_IN_AN_INDEX.findall(arm.index("thin"))):
        return True
    return False if _hold(question, (), *arm.user.fact_texts()) else "no_fact"


def _diagnosis(question: Question, arm: Arm, given: Supply) -> Row:
    """Of one that was not found, also its rank and a budget that delivers it (0: none)."""
    if question.group == Kind.NEVER_SAID:
        return {"diagnosis": "invented"}
    if _delivers(question, given):
        return {"diagnosis": "delivered"}
    if arm.name == "none" or not _is_stored(question, arm):
        return {"diagnosis": "not_stored"}
    if arm.name == "keyword":
        return {"diagnosis": "not_found"}

    def with_budget(chars: int) -> Supply:
        return replace(arm, max_chars=chars).supply(question.text)

    ranked = [item for item in with_budget(_DEEP_CHARS).items if item.is_match]
    depth = bisect_left(range(len(ranked) + 1), True, key=lambda n: _hold(question, ranked[:n]))
    larger = (times * arm.max_chars for times in _LARGER_BUDGETS)
    return {
        "diagnosis": "not_found",
        "depth": depth if depth <= len(ranked) else 0,
        "fits_at": next((n for n in larger if _delivers(question, with_budget(n))), 0),
    }


def _is_stored(question: Question, arm: Arm) -> bool:
    turns = [] if arm.name == "memory" else arm.user.dossier().turns()
    is_noted = _hold(question, (), *arm.user.fact_texts())
    return is_noted or was_said(question, (turn.text for turn in turns))
