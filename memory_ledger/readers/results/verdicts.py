"""Reads a verdict however it is spelt, and finds the column that holds it."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from memory_ledger.base import limits
from memory_ledger.base.errors import InputError
from memory_ledger.base.literals import parse_literal
from memory_ledger.base.messages import Message
from memory_ledger.language import pack
from memory_ledger.language.terms import fold
from memory_ledger.readers.documents import File
from memory_ledger.readers.rows import Row, column_names, first_few

_RIGHT = [*"○◯〇◎⭕o✓✔✅√", *pack.words("right")]
_WRONG = [*"×✕✖✗✘❌x", *pack.words("wrong")]
_WORDS = dict.fromkeys(_RIGHT, True) | dict.fromkeys(_WRONG, False)
FAILURE = pack.pattern("failure")
_NUMBER = re.compile(r"[+]?([01])([.,]0*)?|(100|0)([.,]0*)? ?%")

_DECISIVE = column_names(
    "verdict", "verdict is_correct correct autoeval_label.label llm_score judgment judgement"
)
NAMES = _DECISIVE + column_names("result", "label judge grade votes judges passed result score")
_JUDGE = pack.pattern("judge")
_SAMPLE = 2000
_OF_CORRECTNESS = re.compile("correct|accura|exact|match|pass")
_OF_OTHER_THINGS = re.compile(
    "context|faithful|relevan|harmful|malicious|concise|toxic|halluc|^unnamed|^index$"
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
    if len(text) > limits.MESSAGE_CHARS:
        return None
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


def graded_rows(
    file: File, known: Collection[str], is_metric: Callable[[str], bool]
) -> Iterator[Row]:
    """An evaluation tool's rows, with as `verdict` the one metric that says right or wrong, if any.

    Scores such as faithfulness can be all ones and zeros by chance, so the name counts too.
    """
    is_binary: dict[str, bool] = {}
    for row in file.rows(known):
        for name, value in row.cells.items():
            if is_metric(name) and not _is_ungraded(value):
                is_binary[name] = is_binary.get(name, True) and votes_in(value) is not None
    binary = [n for n, holds in is_binary.items() if holds and not _OF_OTHER_THINGS.search(n)]
    named = [name for name in binary if _OF_CORRECTNESS.search(name)] or binary
    for row in file.rows(known):
        if len(named) == 1:
            row.cells["verdict"] = None if _is_ungraded(value := row.cells.get(named[0])) else value
        yield row


def _is_ungraded(value: Any) -> bool:
    return str(value).strip().lower() in ("", "none", "nan")


def choose_columns(rows: Sequence[Row], candidates: list[str], parameter: str) -> list[str]:
    """The verdict column, or the columns of several judges."""
    families: dict[str, list[str]] = defaultdict(list)
    for name in candidates:
        families["judges" if _JUDGE.search(name) else re.sub(r"[\d_]+", "", name)].append(name)
    panel = max(families.values(), key=len, default=[])
    if decisive := next((name for name in _DECISIVE if name in candidates), None):
        return panel if decisive in panel and not _JUDGE.search(decisive) else [decisive]
    if len(panel) > 1:
        return panel
    named = [c for name in NAMES for c in candidates if c.rsplit(".", 1)[-1] == name]
    varied = [c for c in candidates if len({str(row.cells.get(c)) for row in rows}) > 1]
    unreadable = [
        name for name in _DECISIVE if name in rows[0].cells
    ]  # the error will name the row
    choice = named[:1] or unreadable[:1] or varied or candidates
    if len(choice) != 1:
        key = "readers.several_verdict_columns" if choice else "readers.no_verdict_column"
        raise InputError(parameter, Message(key, columns=first_few(choice or rows[0].cells)))
    return choice
