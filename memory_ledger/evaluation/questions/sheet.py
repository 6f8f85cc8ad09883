"""questions.csv: the made questions, in the form that a builder can edit and give back."""

from collections.abc import Iterable
from dataclasses import replace

from memory_ledger.evaluation.questions.kinds import Kind
from memory_ledger.evaluation.spreadsheets import as_typed, csv_bytes
from memory_ledger.evaluation.wording import Phrasebook
from memory_ledger.readers.questions import Question


def sheet_of(questions: Iterable[Question], say: Phrasebook) -> bytes:
    rows = (
        (
            q.id,
            q.user,
            q.group,
            q.text,
            say("no_answer") if q.group == Kind.NEVER_SAID else q.answer,
            "; ".join(q.keywords),
            "\n".join(q.evidence),
        )
        for q in questions
    )
    return csv_bytes([say("question_columns").split(), *rows])


def given_back(question: Question) -> Question:
    """Without what `sheet_of` added for the spreadsheet's sake."""
    return replace(
        question,
        user=as_typed(question.user),
        text=as_typed(question.text),
        answer="" if question.group == Kind.NEVER_SAID else as_typed(question.answer),
        evidence=list(map(as_typed, question.evidence)),
        keywords=list(map(as_typed, question.keywords)),
    )
