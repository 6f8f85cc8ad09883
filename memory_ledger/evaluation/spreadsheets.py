"""CSV files for a builder to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from memory_ledger.api.files import Kind, Question, guarded
from memory_ledger.base.messages import Wording
from memory_ledger.base.pacing import paced


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """With a BOM, so that Excel reads it as UTF-8."""
    with io.TextIOWrapper(data := io.BytesIO(), "utf-8-sig", "replace", newline="") as text:
        csv.writer(text).writerows([guarded(str(cell)) for cell in row] for row in paced(rows))
        text.flush()
        return data.getvalue()


def question_sheet(questions: Iterable[Question], say: Wording) -> bytes:
    """questions.csv, which a builder can edit and give back."""
    rows = [say("question_columns").split()]
    for q in questions:
        answer = say("no_answer") if q.group == Kind.NEVER_SAID else q.answer
        keywords, evidence = "; ".join(q.keywords), "\n".join(q.evidence)
        rows.append([q.id, q.user, q.group, q.text, answer, keywords, evidence])
    return csv_bytes(rows)
