"""Puts one question to one arm, and makes the row that records what happened."""

import re
import time
from dataclasses import dataclass, replace
from typing import Any

from memory_ledger.base.models import Completion, LanguageModel, Prompt
from memory_ledger.base.replies import without_reasoning
from memory_ledger.evaluation.trial import arms
from memory_ledger.evaluation.trial.grading import holds_evidence, judged_correct, says_answer
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.operations.files.questions import Question
from memory_ledger.prompts.answering import answer_prompt, memory_block
from memory_ledger.search.listing import memory_index
from memory_ledger.search.recall import Search

type Row = dict[str, Any]

_PERSONA = "Answer the user's question in one short sentence, in their language."
_MAY_READ = (
    " If a topic in the index may hold the answer, reply only READ: <topic>, and it will be shown."
)
_READ = re.compile(r"\W*READ\s*[:：]\s*<?(.+?)>?(\s*\(\d+\))?\W*$", re.IGNORECASE | re.MULTILINE)
_RESPONSE_CHARS = 500


@dataclass
class _Meter:
    """A language model that counts what it is used for."""

    model: LanguageModel
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @property
    def name(self) -> str:
        return self.model.name

    def complete(self, prompt: Prompt) -> Completion:
        self.calls += 1
        completion = self.model.complete(prompt)
        self.input_tokens += completion.input_tokens
        self.output_tokens += completion.output_tokens
        return completion


def graded(question: Question, response: str, judge: LanguageModel | None) -> Row:
    correct = (
        judged_correct(judge, question, response) if judge else says_answer(question, response)
    )
    return {
        "correct": correct,
        "graded_by": "judge" if judge else "keywords",
        "response": response[:_RESPONSE_CHARS],
    }


def answer(
    subject: Subject,
    arm: str,
    question: Question,
    search: Search,
    model: LanguageModel | None,
    judge: LanguageModel | None,
) -> Row:
    started, meter = time.monotonic(), _Meter(model) if model else None
    search = replace(search, judge=meter if arm == "raw2" else None)
    given = arms.supply(subject, arm, search)
    row: Row = {}
    if arm in arms.LAYOUT_ARMS:
        thin = memory_index(subject.ledger.state(), "thin", "", search.max_chars)
        row["listed"] = holds_evidence(question, "", [thin])
    if meter:
        response = _ask(meter, subject, given, search, arm == "index_split", row)
        row |= {
            "model_calls": meter.calls,
            "input_tokens": meter.input_tokens,
            "output_tokens": meter.output_tokens,
        }
        row["seconds"] = round(time.monotonic() - started, 3)
        row |= graded(question, response, judge)
    else:
        row |= {"correct": given.holds(question), "graded_by": "evidence"}
    if not row["correct"]:
        cause, depth = (
            ("delivered", 0)
            if given.holds(question)
            else arms.diagnose(subject, arm, search, question)
        )
        row |= {"diagnosis": cause, "depth": depth}
    return row


def _ask(
    meter: _Meter, subject: Subject, given: arms.Supply, search: Search, may_read: bool, row: Row
) -> str:
    def ask(persona: str) -> str:
        prompt = answer_prompt(
            memory_block(f"Today is {search.now.date()}.", given.prompt_text), search.query, persona
        )
        completion = meter.complete(prompt)
        if given.index:
            share = len(given.index) / sum(len(text) for _, text in prompt)
            row["index_tokens"] = row.get("index_tokens", 0) + round(
                share * completion.input_tokens
            )
        return without_reasoning(completion.text)

    response = ask(_PERSONA + _MAY_READ * may_read)
    if may_read and (wanted := _READ.match(response)):
        row["index_reads"] = 1
        given.index += "\n" + memory_index(
            subject.ledger.state(), "split", wanted[1], search.max_chars
        )
        response = ask(_PERSONA)
    return response
