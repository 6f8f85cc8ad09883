"""Reads a verdict however it is spelt, and finds the column that holds it."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

from memory_ledger.base.errors import InputError
from memory_ledger.base.literals import parse_literal
from memory_ledger.base.messages import Message
from memory_ledger.language import pack
from memory_ledger.language.spelling import fold
from memory_ledger.readers.rows import Row, column_names, first_few

_RIGHT = [*"○◯〇◎⭕o✓✔✅√", *pack.words("right")]
_WRONG = [*"×✕✖✗✘❌x", *pack.words("wrong")]
_WORDS = dict.fromkeys(_RIGHT, True) | dict.fromkeys(_WRONG, False)
FAILURE = pack.pattern("failure")
_NUMBER = re.compile(r"[+]?([01])([.,]0*)?|(100|0)([.,]0*)? ?%")

DECISIVE = column_names(
    "verdict", "verdict is_correct correct autoeval_label.label llm_score judgment judgement"
)
NAMES = DECISIVE + column_names("result", "label judge grade votes judges passed result score")
_JUDGE = pack.pattern("judge")
_SAMPLE = 2000
_OF_CORRECTNESS = "answer_correct correct accura exact match pass".split()  # the best first
_OF_OTHER_THINGS = re.compile(
    "context|faithful|relevan|grounded|similar|noise|tool_call|topic|harmful|malicious|coheren"
    "|concise|toxic|halluc|correct_answer|^unnamed|^index$|retriev|passage|citation"
    "|(^|[._])(hit|mrr|ndcg|recall|precision)"
)


@lru_cache(maxsize=512)
def _word(text: str) -> bool | None:
    word = fold(text).strip(" \t\r\n.。!'\"*\ufe0f\u200b")
    if number := _NUMBER.fullmatch(word):
        return (number[1] or number[3]) != "0"
    return False if FAILURE.match(word) else _WORDS.get(word.replace(" ", "_"))


def votes_in(value: Any) -> list[bool] | None:
    """One vote or several; None if the value is not a verdict."""
    if isinstance(value, int | float):
        return [bool(value)] if value in (0, 1) else None
    if isinstance(value, str):
        if (single := _word(value[:200])) is not None:
            return [single]
        return _listed_votes(value) if len(value) < 500 else None
    if isinstance(value, dict):
        named = [item for key, item in value.items() if key.lower() in (*NAMES, "vote")]
        return votes_in(named[:1] or list(value.values()))
    votes = (
        [votes_in(item) for item in value if item is not None] if isinstance(value, list) else []
    )
    return [vote for some in votes if some for vote in some] if votes and all(votes) else None


def _listed_votes(text: str) -> list[bool] | None:
    if text.lstrip().startswith(("[", "{")):
        try:
            return votes_in(parse_literal(text))
        except ValueError:
            return None
    parts = re.split("[,;|/、]", text)
    # "0,1" may be a decimal and "1/1" a fraction, so it takes three to make a list.
    return votes_in(parts) if len(parts) > 2 else None


def verdict_columns(rows: Sequence[Row], taken: Collection[str]) -> list[str]:
    """Every column that mostly holds verdicts, other than those `taken` for something else."""
    filled: dict[str, list[bool]] = defaultdict(list)
    for row in rows[:: len(rows) // _SAMPLE + 1]:
        for name, value in row.cells.items():
            if name not in taken and value not in (None, ""):
                filled[name].append(votes_in(value) is not None)
    return [
        name
        for name, readable in filled.items()
        if sum(readable) >= (0.5 if name in NAMES else 0.75) * len(readable)
    ]


def correctness_among(metrics: list[str], rows: Sequence[Row], parameter: str) -> str:
    """Of an evaluation tool's metrics, the one that says whether an answer is right.

    It is known by its name: a score such as context recall can be all ones and zeros by chance.
    """
    scores = {
        name: [value for row in rows if not is_ungraded(value := row.cells.get(name))]
        for name in sorted(metrics)
        if not _OF_OTHER_THINGS.search(name)
    }
    named = [name for word in _OF_CORRECTNESS for name in scores if word in name]
    binary = [name for name, values in scores.items() if values and all(map(votes_in, values))]
    if not named and len(binary) != 1:
        raise InputError(parameter, Message("readers.which_metric", names=first_few(metrics)))
    return (named or binary)[0]


def is_ungraded(value: Any) -> bool:
    return str(value).strip().lower() in ("", "none", "nan")


def choose_columns(rows: Sequence[Row], candidates: list[str], parameter: str) -> list[str]:
    """The verdict column, or the columns of several judges."""
    families: dict[str, list[str]] = defaultdict(list)
    for name in candidates:
        families["judges" if _JUDGE.search(name) else re.sub(r"[\d_]+", "", name)].append(name)
    panel = max(families.values(), key=len, default=[])
    if decisive := next((name for name in DECISIVE if name in candidates), None):
        return panel if decisive in panel and not _JUDGE.search(decisive) else [decisive]
    if len(panel) > 1:
        return panel
    named = [c for name in NAMES for c in candidates if c.rsplit(".", 1)[-1] == name]
    candidates = [name for name in candidates if not _OF_OTHER_THINGS.search(name)]
    varied = [c for c in candidates if len({str(row.cells.get(c)) for row in rows}) > 1]
    unreadable = [name for name in DECISIVE if name in rows[0].cells]  # the error will name the row
    choice = named[:1] or unreadable[:1] or varied or candidates
    if len(choice) != 1:
        key = "readers.several_verdict_columns" if choice else "readers.no_verdict_column"
        raise InputError(parameter, Message(key, columns=first_few(choice or rows[0].cells)))
    return choice
