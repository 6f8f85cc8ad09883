"""Asks a judge model, and reads its verdict however it is worded."""

import re
from typing import NamedTuple

from memory_ledger.api.files import Kind, Question, votes_in
from memory_ledger.base.fences import one_line, tagged
from memory_ledger.evaluation.trial.work import PROMPTS, Meter

_RIGHT_OR_WRONG = re.compile(
    r"(?P<not>(?:\bnot|n['’]t) (?:\w+ )?|\bin|不)?"
    r"(?:(?P<right>correct\b(?! answer (?:is|was|would))"
    r"|正解(?!は)|正しい|正确(?!答案))|wrong\b|誤り|間違|错误)"
    r"(?P<nai>では(?:ない|ありません))?",
    re.IGNORECASE,
)
_OPENING_WORD = re.compile(r"\W*([^\W\d]++)(?! \w)")  # "No, …" but not "No detail is missing"
_WORD = r"(?<![A-Za-z])(?P<verdict>{})(?![A-Za-z])".format
_MARGIN = r"\W{0,3}(?P<margin>[123])\b"
_IS_BETTER = r" (?:is )?(?:\w+ )?(?:better(?! answer)|wins)|の(?:方|ほう)が[良よ]|更好"
# From the form that was asked for, to any mention. The first that finds just one verdict holds.
_VERDICTS = (
    rf"^\W*{_WORD('[AB]|TIE|NEITHER')}(?:{_MARGIN}|\W{{0,3}}(?:[:：]|$))",
    rf"{_WORD('[AB]')}(?:{_MARGIN}|{_IS_BETTER})",
    _WORD("B|A(?! (?!is|was)[a-z])|^[ab]$|(?<=answer-)[ab]"),  # but not the article
    _WORD("NEITHER|(?i:tie|both|equal(?:ly)?|same|neither)|引き分け|平局"),
)


class Preference(NamedTuple):
    verdict: str
    """A, B, TIE or NEITHER."""
    margin: int
    reason: str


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


def preference(judge: Meter, case: str, a: str, b: str) -> Preference:
    shown = "\n".join([case, tagged("answer-a", a), tagged("answer-b", b)])
    reply = judge.ask([("system", PROMPTS["compare"]), ("user", shown)])
    for pattern in _VERDICTS:
        found = {_verdict(m["verdict"]): m for m in re.finditer(pattern, reply, re.MULTILINE)}
        if len(found) == 1:
            verdict, match = found.popitem()
            reason = re.split("[:：]", reply[match.start("verdict") :], maxsplit=1)[1:]
            margin = int(match.groupdict().get("margin") or 1)
            return Preference(verdict, margin, one_line(judge.mask("".join(reason)))[:300])
    raise judge.rejected(reply)


def _verdict(word: str) -> str:
    return word.upper() if word in ("A", "B", "a", "b", "NEITHER") else "TIE"
