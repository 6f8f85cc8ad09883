"""Spreads the questions to make over a sample of the users, and makes them a batch at a time."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from itertools import cycle, islice
from typing import NamedTuple

from memory_ledger.api.files import Kind
from memory_ledger.api.trials import derive_id
from memory_ledger.base.models import LanguageModel
from memory_ledger.evaluation.questions.by_model import question_prompt, supported_questions
from memory_ledger.evaluation.questions.by_rule import questions_by_rule
from memory_ledger.evaluation.results_file import Row
from memory_ledger.evaluation.trial.models import Meter
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.language.passages import sentences

MOST_QUESTIONS = 2000
# More users make a narrower interval, but the manager reads every message of each one.
_QUESTIONS_PER_USER = 3
_QUESTIONS_PER_CALL = 6


class Batch(NamedTuple):
    source: Source
    first: int
    """The number of its first question in the whole trial."""
    skipped: int
    """How many of this user's questions come before it."""
    size: int


def sample(sources: Sequence[Source], wanted: int, *, by_model: bool) -> dict[str, int]:
    """How many questions to ask of whom. The same file always gives the same users."""
    room: dict[str, int] = {}
    for source in sorted(sources, key=lambda source: derive_id("", source.name)):
        if len(room) >= math.ceil(wanted / _QUESTIONS_PER_USER) and sum(room.values()) >= wanted:
            break
        if askable := len(list(islice(questions_by_rule(source.turns), wanted))):
            said = sum(len(sentences(turn.text)) for turn in source.turns[:wanted])
            room[source.name] = max(askable, said) if by_model else askable
    shares, left = dict.fromkeys(room, 0), min(wanted, sum(room.values()))
    for name in cycle(room):
        if not left:
            break
        if shares[name] < room[name]:
            shares[name], left = shares[name] + 1, left - 1
    return shares


def batches(sources: Sequence[Source], shares: Mapping[str, int]) -> list[Batch]:
    named, first, found = {source.name: source for source in sources}, 1, []
    for name, share in shares.items():
        for skipped in range(0, share if name in named else 0, _QUESTIONS_PER_CALL):
            size = min(_QUESTIONS_PER_CALL, share - skipped)
            found.append(Batch(named[name], first + skipped, skipped, size))
        first += share
    return found


def make(batch: Batch, model: LanguageModel | None, has_answerer: bool) -> Row:
    """The batch's record. Rules stand in for a model that wrote nothing usable."""
    turns, questions, record = batch.source.turns, [], Row()
    if model:
        # Only an answer can show that a bot admits to not knowing.
        kinds = [kind for kind in Kind if has_answerer or kind != Kind.NEVER_SAID]
        meter = Meter(model, "questions")
        reply = meter.complete(question_prompt(turns, batch.size, batch.first - 1, kinds)).text
        supported, dropped = supported_questions(reply, turns)
        questions = [question for question in supported if question.group in kinds][: batch.size]
        record = {"calls": meter.calls, "tokens": meter.tokens, "dropped": dropped}
    made_by = "model" if questions else "rule"
    if not questions:
        questions += islice(questions_by_rule(turns), batch.skipped, batch.skipped + batch.size)
    numbered = [
        asdict(replace(question, id=f"q{number}", user=batch.source.name))
        for number, question in enumerate(questions, batch.first)
    ]
    return {**record, "made_by": made_by, "questions": numbered}
