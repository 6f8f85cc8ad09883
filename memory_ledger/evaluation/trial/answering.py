"""Puts one question to one arm, and makes the row that records what happened."""

import re
import time

from memory_ledger.api.files import Kind, Question
from memory_ledger.api.trials import answer_prompt
from memory_ledger.base.models import LanguageModel
from memory_ledger.base.replies import without_reasoning
from memory_ledger.evaluation.results_file import Row
from memory_ledger.evaluation.trial.arms import LAYOUT_ARMS, Arm, Supply
from memory_ledger.evaluation.trial.grading import judged_correct, says_answer
from memory_ledger.evaluation.trial.models import Meter

_PERSONA = "Answer the user's question in one short sentence, in their language."
_MAY_READ = (
    " If a topic in the index may hold the answer, reply only READ: <topic>, and it will be shown."
)
_READ = re.compile(r"\W*READ\s*[:：]\s*<?(.+?)>?(\s*\(\d+\))?\W*$", re.IGNORECASE | re.MULTILINE)
_RESPONSE_CHARS = 500


def graded(question: Question, response: str, judge: LanguageModel | None) -> Row:
    shown = {"response": response[:_RESPONSE_CHARS]}
    if not judge:
        return {"correct": says_answer(question, response), "graded_by": "keywords", **shown}
    meter = Meter(judge, "judge")
    correct = judged_correct(meter, question, response)
    return {"correct": correct, "graded_by": "judge", **shown, "judge_tokens": meter.tokens}


def answer(arm: Arm, model: LanguageModel | None, judge: LanguageModel | None) -> Row:
    started, meter = time.monotonic(), Meter(model, "answer") if model else None
    question, given = arm.question, arm.supply(meter if arm.name == "raw2" else None)
    row: Row = {"listed": arm.is_listed()} if arm.name in LAYOUT_ARMS else {}
    if meter:
        meter.check()
        response = _ask(meter, arm, given, row)
        row |= {
            "model_calls": meter.calls,
            "input_tokens": meter.input_tokens,
            "output_tokens": meter.output_tokens,
            "seconds": round(time.monotonic() - started, 3),
        }
        row |= graded(question, response, judge)
    else:
        row |= {"correct": given.holds(question), "graded_by": "evidence"}
    if row["correct"]:
        return row
    if question.group == Kind.NEVER_SAID:
        return row | {"diagnosis": "invented", "depth": 0}
    return row | (
        {"diagnosis": "delivered", "depth": 0} if given.holds(question) else arm.diagnose()
    )


def _ask(meter: Meter, arm: Arm, given: Supply, row: Row) -> str:
    def ask(persona: str) -> str:
        prompt = answer_prompt(given.prompt, arm.question.text, persona)
        completion = meter.complete(prompt)
        if given.index:
            share = len(given.index) / sum(len(text) for _, text in prompt)
            row["index_tokens"] = row.get("index_tokens", 0) + round(
                share * completion.input_tokens
            )
        return without_reasoning(completion.text)

    may_read = arm.name == "index_split"
    response = ask(_PERSONA + _MAY_READ * may_read)
    if may_read and (wanted := _READ.match(response)):
        row["index_reads"] = 1
        opened = f"\n{arm.index('split', wanted[1])}"
        given.index += opened
        given.prompt += opened
        response = ask(_PERSONA)
    return response
