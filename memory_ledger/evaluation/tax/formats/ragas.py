"""A Ragas result's data frame: the sample's fields, then a score for each metric, and no id."""

from collections.abc import Iterator

from memory_ledger.evaluation.tax import verdicts
from memory_ledger.readers.documents import File
from memory_ledger.readers.registry import Sample
from memory_ledger.readers.rows import Row, rows_of

NAME = "Ragas"
COLUMNS = ("user_input", "response", "reference", "retrieved_contexts")


def claims(sample: Sample) -> bool:
    names = sample.columns or sample.first.keys()
    return "user_input" in names and len(names & set(COLUMNS)) > 1


def read(file: File) -> Iterator[Row]:
    def rows() -> Iterator[Row]:
        return rows_of(file.document(), file.parameter, COLUMNS)

    metric = verdicts.deciding_metric(rows(), lambda name: name not in COLUMNS)
    for row in rows():
        cells = {"question": row.cells["user_input"]} | verdicts.verdict_under(metric, row)
        yield row._replace(cells=row.cells | cells)
