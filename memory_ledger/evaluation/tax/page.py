"""A report, as Markdown and as one self-contained HTML page; and a sheet, as CSV.

They take plain text only. Escaping happens here, and nowhere else.
"""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from memory_ledger.api.files import guarded
from memory_ledger.base.fences import one_line
from memory_ledger.base.messages import Wording
from memory_ledger.base.pacing import paced
from memory_ledger.evaluation.tax.statistics import OUTCOMES, Counts

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]|~$#{}]|:(?=//)")


def _cut(value: object, limit: int) -> str:
    text = one_line(str(value))
    return text if len(text) <= limit else text[: limit - 1] + "…"


def escaped(value: object) -> str:
    """As one line of Markdown that stays text."""
    return escape(_MARKDOWN_SYNTAX.sub(r"\\\g<0>", _cut(value, 10_000)), quote=False)


_FOLDER = FileSystemLoader(Path(__file__).parent)
_HTML = Environment(loader=_FOLDER, autoescape=True)
_MARKDOWN = Environment(loader=_FOLDER, finalize=escaped, trim_blocks=True, lstrip_blocks=True)
_MARKDOWN.filters["cut"] = _cut


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """With a BOM, so that Excel reads it as UTF-8."""
    with io.TextIOWrapper(data := io.BytesIO(), "utf-8-sig", "replace", newline="") as text:
        csv.writer(text).writerows([guarded(str(cell)) for cell in row] for row in paced(rows))
        text.flush()
        return data.getvalue()


class Page:
    """The title, headings and columns are given as keys of texts. What is empty is left out: a
    sentence, a column, a table, and a heading with nothing under it."""

    def __init__(self, title: str, say: Wording) -> None:
        self.say, self._title, self._heading = say, say(title), ""
        self._blocks: list[dict[str, object]] = []

    def heading(self, key: str, **values: object) -> None:
        self._heading = self.say(key, **values)

    def paragraph(self, *sentences: str, lead: bool = False) -> None:
        if text := self.say.sentences(sentences):
            self.add(paragraph=text, lead=lead)

    def bullets(self, items: Iterable[str]) -> None:
        if items := list(filter(None, items)):
            self.add(bullets=items)

    def table(self, columns: str, rows: Sequence[Sequence[object]], as_list: bool = False) -> None:
        """Dify's chat does not wrap a table's cells, so there one of sentences goes `as_list`."""
        used = {at: key for at, key in enumerate(columns.split()) if any(r[at] != "" for r in rows)}
        if used:
            cells = [[row[at] for at in used] for row in rows]
            self.add(header=list(map(self.say, used.values())), rows=cells, as_list=as_list)

    def chart(self, bars: Sequence[tuple[str, Counts]]) -> None:
        if bars:
            self.add(series=list(map(self.say, OUTCOMES)), bars=bars)

    def add(self, **block: object) -> None:
        """Any block that both templates know."""
        self._blocks += [{"heading": self._heading}, block] if self._heading else [block]
        self._heading = ""

    def markdown(self) -> str:
        return self._rendered(_MARKDOWN, "page.txt")

    def html(self) -> str:
        return self._rendered(_HTML, "page.html")

    def _rendered(self, kind: Environment, name: str) -> str:
        return kind.get_template(name).render(title=self._title, blocks=self._blocks, say=self.say)
