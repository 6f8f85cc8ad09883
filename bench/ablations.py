"""What each signal and option is worth. Tools take no weights, so this calls the library."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bench.datasets import Dataset
from bench.models import LocalModels
from bench.tables import percent, table
from memory_ledger.evaluation.trial.grading import holds_quotes
from memory_ledger.evaluation.trial.sources import Source
from memory_ledger.evaluation.trial.subject import Subject
from memory_ledger.log.records import Turn
from memory_ledger.log.remember import cue_for
from memory_ledger.profile.schema import ProfileSchema
from memory_ledger.readers.histories import History
from memory_ledger.readers.questions import Question
from memory_ledger.search.recall import Found, Search, recall

_WITHOUT = {
    "likeness to the best hits": ("like_the_best",),
    "neighbouring turns": (
        "near_words",
        "wide_words",
        "session_words",
        "answers_a_match",
        "related_words_near",
    ),
    "who spoke": ("named_speaker", "assistant"),
    "time": ("says_when", "in_period", "just_after_period", "newer"),
    "the form of the turn": (
        "question",
        "first_person",
        "tells_of_a_deed",
        "new_words",
        "opens_session",
        "late_in_session",
        "log_length",
    ),
}
_VARIANTS: dict[str, dict[str, Any]] = {
    "Default": {},
    **{f"{times} times the budget": {"times": times} for times in (2, 4)},
    "Without the word vectors": {"word_vectors": None},
    "Without facts": {"sources": "raw"},
    **{f"Without {k}": {"weights": dict.fromkeys(v, 0)} for k, v in _WITHOUT.items()},
}


def run(datasets: Sequence[Dataset], models: LocalModels, using: Sequence[str]) -> None:
    columns = []
    for dataset in datasets:
        column: dict[str, list[bool]] = {}
        for history in dataset.histories:
            for name, verdicts in _variants(history, dataset.max_chars, models, using):
                column.setdefault(name, []).extend(verdicts)
        columns.append(column)
    names = dict.fromkeys(name for column in columns for name in column)
    rows = ([name, *(percent(c[name]) if name in c else "" for c in columns)] for name in names)
    table("Ablations, no model", ["", *(dataset.name for dataset in datasets)], rows)


def _variants(
    history: History, max_chars: int, models: LocalModels, using: Sequence[str]
) -> Iterator[tuple[str, list[bool]]]:
    def ask(subject: Subject, question: Question, times: int = 1, **options: Any) -> Found:
        search = Search(
            question.text, subject.asked_at(question), max_chars=times * max_chars, **options
        )
        return recall(subject.ledger, search)

    def verdicts(subject: Subject, **options: Any) -> list[bool]:
        return [holds_quotes(q, ask(subject, q, **options).context) for q in history.questions]

    subject = Subject(Source(history), ProfileSchema())
    for name, options in _VARIANTS.items():
        yield name, verdicts(subject, **options)
    if len(history.questions) > 1:
        with_cues = []
        for question in history.questions:
            found = ask(subject, question)
            with_cues.append(holds_quotes(question, found.context))
            _file_evidence(subject, question, found)
        yield "With `evidence` of earlier questions", with_cues
    if history.facts and "writer" in using:
        written = models.likely_questions([fact["text"] for fact in history.facts])
        facts = [fact | {"questions": [q]} for fact, q in zip(history.facts, written, strict=True)]
        subject = Subject(Source(replace(history, facts=facts)), ProfileSchema())
        yield "With facts' `questions`", verdicts(subject)


def _file_evidence(subject: Subject, question: Question, found: Found) -> None:
    """As `remember` would, had the bot given the right answer."""
    entries = [found.state.by_id[result["id"]] for result in found.results]
    turns = [entry for entry in entries if isinstance(entry, Turn)]
    now = int(subject.asked_at(question).timestamp())
    cue = cue_for(question.text, question.answer, turns, now)
    subject.ledger.add(lambda state: ([cue] if cue and cue.id not in state.by_id else [], None))
