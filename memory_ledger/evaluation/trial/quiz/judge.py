"""Asks a judge model whether an answer is right, and reads its verdict however it is worded."""

import re

from memory_ledger.api.files import Kind, Question, votes_in
from memory_ledger.base.fences import tagged
from memory_ledger.evaluation.trial.work import PROMPTS, Meter

_RIGHT_OR_WRONG = re.compile(
    r"(?P<not>(?:\bnot|n['’]t) (?:\w+ )?|\bin|不)?"
    r"(?:(?P<right>correct\b(?! answer (?:is|was|would))"
    r"|正解(?!は)|正しい|正确(?!答案))|wrong\b|誤り|間違|错误)"
    r"(?P<nai>では(?:ない|ありません))?",
    re.IGNORECASE,
)
_OPENING_WORD = re.compile(r"\W*([^\W\d]++)(?! \w)")  # "No, …" but not "No detail is missing"


def is_correct(judge: Meter, question: Question, response: str) -> bool:
    parts = {"question": question.text, "expected": question.expected, "answer": response}
    case = "\n".join(tagged(name, text) for name, text in parts.items() if text or name == "answer")
    rule = PROMPTS["never_said" if question.group == Kind.NEVER_SAID else "as_expected"]
    reply = judge.ask([("system", PROMPTS["grade"].format(rule=rule)), ("user", case)])
    if votes := votes_in(reply):
        return votes[0]
    # In a sentence, such as "The answer is not correct." One in capitals is surely the verdict.
    found = list(_RIGHT_OR_WRONG.finditer(reply))
    verdict = next((match for match in found if match[0].isupper()), None)
    if not verdict and (word := _OPENING_WORD.match(reply)) and (votes := votes_in(word[1])):
        return votes[0]
    if not found:
        raise judge.rejected(reply)
    verdict = verdict or found[-1]
    return bool(verdict["right"]) != bool(verdict["not"] or verdict["nai"])
