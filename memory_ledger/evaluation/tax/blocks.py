"""A report as plain blocks, written out as Markdown or as one self-contained HTML page.

Blocks hold plain text only. Escaping happens here and in report.html, nowhere else.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from memory_ledger.base.fences import one_line

_MARKDOWN_ROWS = 30
_MARKDOWN_CELL_CHARS = 160
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]|~$#{}]|:(?=//)")


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: bool = False


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    more: str = "… +{count}"
    """Follows a table that was cut short."""
    has_sentences: bool = False
    """Dify's chat does not wrap a table's cells, so in Markdown this one is a list."""


@dataclass(frozen=True)
class Chart:
    """Stacked bars of up to four series. HTML only: a table always gives the same figures."""

    series: Sequence[str]
    bars: Sequence[tuple[str, Sequence[int]]]


type Block = Heading | Paragraph | Bullets | Table | Chart


def escaped(value: object, limit: int = 10_000) -> str:
    """As one line of Markdown that stays text."""
    text = one_line(str(value))
    text = text if len(text) <= limit else text[: limit - 1] + "…"
    return escape(_MARKDOWN_SYNTAX.sub(r"\\\g<0>", text), quote=False)


def to_markdown(title: str, blocks: Sequence[Block]) -> str:
    parts = [f"## {escaped(title)}"]
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"### {escaped(block.text)}")
        elif isinstance(block, Paragraph):
            parts.append(f"**{escaped(block.text)}**" if block.lead else escaped(block.text))
        elif isinstance(block, Bullets):
            parts.append("\n".join(f"- {escaped(item)}" for item in block.items))
        elif isinstance(block, Table) and block.has_sentences:
            parts.append("\n".join(_listed(block.header, row) for row in block.rows))
        elif isinstance(block, Table):
            rows = [block.header, ["---"] * len(block.header), *block.rows[:_MARKDOWN_ROWS]]
            lines = (
                " | ".join(escaped(cell, _MARKDOWN_CELL_CHARS) for cell in row) for row in rows
            )
            parts.append("\n".join(f"| {line} |" for line in lines))
            if (left := len(block.rows) - _MARKDOWN_ROWS) > 0:
                parts.append(block.more.format(count=left))
    return "\n\n".join(parts) + "\n"


def _listed(header: Sequence[str], row: Sequence[object]) -> str:
    first, *others = (escaped(cell, _MARKDOWN_CELL_CHARS) for cell in row)
    named = (
        f"{escaped(name)}: {cell}" for name, cell in zip(header[1:], others, strict=True) if cell
    )
    return "\n  - ".join([f"- {first}", *named])


def to_html(title: str, blocks: Sequence[Block], language: str) -> str:
    pages = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    return pages.get_template("report.html").render(title=title, blocks=blocks, language=language)
