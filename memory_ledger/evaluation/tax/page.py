"""A report, written as Markdown and as one self-contained HTML page; and a sheet, as CSV.

It takes plain text only. Escaping happens here and in page.html, nowhere else.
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

_MARKDOWN_ROWS = 30
_MARKDOWN_CELL_CHARS, _MARKDOWN_EXAMPLE_CHARS = 160, 300
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]|~$#{}]|:(?=//)")


def escaped(value: object, limit: int = 10_000) -> str:
    """As one line of Markdown that stays text."""
    text = one_line(str(value))
    text = text if len(text) <= limit else text[: limit - 1] + "…"
    return escape(_MARKDOWN_SYNTAX.sub(r"\\\g<0>", text), quote=False)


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
        self.markdown = f"## {escaped(self._title)}\n"
        self._blocks: list[dict[str, object]] = []

    def heading(self, key: str, **values: object) -> None:
        self._heading = self.say(key, **values)

    def paragraph(self, *sentences: str, lead: bool = False) -> None:
        if text := self.say.sentences(sentences):
            self._add(
                [f"**{escaped(text)}**" if lead else escaped(text)], paragraph=text, lead=lead
            )

    def bullets(self, items: Iterable[str]) -> None:
        if items := list(filter(None, items)):
            self._add([f"- {escaped(item)}" for item in items], bullets=items)

    def table(self, columns: str, rows: Sequence[Sequence[object]], as_list: bool = False) -> None:
        """Dify's chat does not wrap a table's cells, so there one of sentences goes `as_list`."""
        used = {at: key for at, key in enumerate(columns.split()) if any(r[at] != "" for r in rows)}
        if not used:
            return
        header = list(map(self.say, used.values()))
        cells = [[row[at] for at in used] for row in rows]
        names = list(map(escaped, header))
        shown = [
            [escaped(cell, _MARKDOWN_CELL_CHARS) for cell in row]
            for row in cells[: None if as_list else _MARKDOWN_ROWS]
        ]
        if as_list:
            lines = [
                f"  - {names[at]}: {cell}" if at else f"- {cell}"
                for row in shown
                for at, cell in enumerate(row)
                if cell or not at
            ]
        else:
            lines = [f"| {' | '.join(row)} |" for row in (names, ["---"] * len(names), *shown)]
        if left := len(rows) - len(shown):
            lines += ["", self.say("more", count=left)]
        self._add(lines, header=header, rows=cells)

    def example(
        self, kind: str, title: str, said: str, sides: Sequence[tuple[str, str]], remark: str
    ) -> None:
        """A message, and two labelled texts that the HTML page puts side by side."""
        lines = [f"**{escaped(title)}**", "", f"> {escaped(said, _MARKDOWN_EXAMPLE_CHARS)}", ""]
        lines += [f"- {name}: {escaped(text, _MARKDOWN_EXAMPLE_CHARS)}" for name, text in sides]
        lines += ["", escaped(remark)] if remark else []
        self._add(lines, kind=kind, title=title, said=said, sides=sides, remark=remark)

    def chart(self, bars: Sequence[tuple[str, Counts]]) -> None:
        """HTML only: a table always gives the same figures."""
        if bars:
            self._add([], series=list(map(self.say, OUTCOMES)), bars=bars)

    def html(self) -> str:
        pages = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
        template = pages.get_template("page.html")
        return template.render(title=self._title, blocks=self._blocks, say=self.say)

    def _add(self, lines: list[str], **block: object) -> None:
        if heading := self._heading:
            self._heading = ""
            self._add([f"### {escaped(heading)}"], heading=heading)
        self.markdown += "\n" + "\n".join(lines) + "\n" if lines else ""
        self._blocks.append(block)
