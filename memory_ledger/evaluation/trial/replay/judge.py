"""Asks a judge model which answer is better, and reads its verdict however it is worded."""

import re
from typing import NamedTuple

from memory_ledger.base.fences import one_line, tagged
from memory_ledger.evaluation.trial.work import PROMPTS, Meter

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
