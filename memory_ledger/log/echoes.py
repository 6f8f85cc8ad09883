"""Finds the turns that repeat what is being forgotten."""

import re
from collections.abc import Iterator

from memory_ledger.language.matching import Phrase, gist, names_in
from memory_ledger.language.numbers import digits_in
from memory_ledger.language.periods import without_dates
from memory_ledger.language.terms import content_runs, fold, terms
from memory_ledger.log.records import Turn
from memory_ledger.log.state import MemoryState

_NUMBER = re.compile(r"\d+(?:[ -]\d+)*")
# Years and round sums tell nothing apart.
_CODE = re.compile(r"(?!(?:19|20)\d\d$|\d{2,4}0*00$)\d{4,}")
_ECHO_SHARE = 2 / 3
_NAME_CHARS = 3  # in a script without spaces, so many in a row are seldom chance


def codes_in(text: str) -> set[str]:
    """A number in groups counts whole, and by its last group. Its first is shared with others."""
    numbers = [re.split("[ -]", written) for written in _NUMBER.findall(fold(text))]
    return {c for groups in numbers for c in ("".join(groups), groups[-1]) if _CODE.match(c)}


def echoes(
    state: MemoryState, secrets: list[str], values: list[str], staying: str
) -> Iterator[Turn]:
    """Any turn that repeats one of the `values`; and the assistant's that repeat a name, a number
    or most of one of the `secrets`. Words that also occur in what is `staying` tell nothing."""
    spared = set(terms(staying))
    details = {d for text in secrets for d in names_in(text) | _long_numbers(text)} - spared
    gists = [words for text in secrets if (words := gist(text)) - spared]
    phrases = [p for value in values if (p := Phrase(value, framing=False)).terms - spared]
    pieces = {piece for value in values for piece in _pieces(value)} - _pieces(staying)
    for turn in state.visible():
        if not isinstance(turn, Turn):
            continue
        said = set(terms(turn.text))
        repeats = (len(g & said) >= _ECHO_SHARE * len(g) and g - spared <= said for g in gists)
        is_echo = turn.role != "user" and (
            details & said or any(repeats) or (pieces and pieces & _pieces(turn.text))
        )
        if is_echo or any(p.terms <= said and p.is_in(turn.text) for p in phrases):
            yield turn


def _pieces(text: str) -> set[str]:
    runs = content_runs(text)
    return {run[at : at + _NAME_CHARS] for run in runs for at in range(len(run) - _NAME_CHARS + 1)}


def _long_numbers(text: str) -> set[str]:
    return {number for number in digits_in(without_dates(text)) if len(number) >= 3}
