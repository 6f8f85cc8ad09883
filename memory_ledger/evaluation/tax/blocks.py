"""A report as plain blocks, written out as Markdown or as one self-contained HTML page.

Blocks hold plain text only. Escaping happens here and nowhere else.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from memory_ledger.base.fences import one_line

_MARKDOWN_ROWS = 30
_MARKDOWN_CELL_CHARS = 160
_HTML_ROWS = 2000
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]|~$#{}]|:(?=//)")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: bool = False


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    more: str = "… +{count}"
    """Follows a table that was cut short."""


@dataclass(frozen=True)
class Chart:
    """Stacked bars of up to four series. HTML only: a table always gives the same figures."""

    series: Sequence[str]
    bars: Sequence[tuple[str, Sequence[int]]]


type Block = Heading | Paragraph | Table | Chart


def _md(value: object, limit: int = 10_000) -> str:
    text = one_line(str(value))
    text = text if len(text) <= limit else text[: limit - 1] + "…"
    return escape(_MARKDOWN_SYNTAX.sub(r"\\\g<0>", text), quote=False)


def to_markdown(title: str, blocks: Sequence[Block]) -> str:
    parts = [f"## {_md(title)}"]
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"### {_md(block.text)}")
        elif isinstance(block, Paragraph):
            parts.append(f"**{_md(block.text)}**" if block.lead else _md(block.text))
        elif isinstance(block, Table):
            rows = [block.header, ["---"] * len(block.header), *block.rows[:_MARKDOWN_ROWS]]
            lines = (" | ".join(_md(cell, _MARKDOWN_CELL_CHARS) for cell in row) for row in rows)
            parts.append("\n".join(f"| {line} |" for line in lines))
            if (left := len(block.rows) - _MARKDOWN_ROWS) > 0:
                parts.append(block.more.format(count=left))
    return "\n\n".join(parts) + "\n"


def to_html(title: str, blocks: Sequence[Block], language: str) -> str:
    body = "\n".join(map(_html, blocks))
    style = Path(__file__).with_name("report.css").read_text("utf-8")
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width,initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"<title>{escape(title)}</title><style>{style}</style></head>\n"
        f"<body><h1>{escape(title)}</h1>\n{body}\n</body></html>\n"
    )


def _html(block: Block) -> str:
    if isinstance(block, Heading):
        return f"<h2>{escape(block.text)}</h2>"
    if isinstance(block, Paragraph):
        return f"<p{' class=lead' if block.lead else ''}>{escape(block.text)}</p>"
    if isinstance(block, Chart):
        return _chart(block)
    rows = [
        _html_row("th", block.header),
        *(_html_row("td", row) for row in block.rows[:_HTML_ROWS]),
    ]
    left = len(block.rows) - _HTML_ROWS
    more = f"<p>{escape(block.more.format(count=left))}</p>" if left > 0 else ""
    return f'<div class="scroll"><table>{"".join(rows)}</table></div>{more}'


def _html_row(tag: str, cells: Sequence[object]) -> str:
    return (
        "<tr>" + "".join(f"<{tag}>{escape(str(cell)[:600])}</{tag}>" for cell in cells) + "</tr>\n"
    )


def _chart(chart: Chart) -> str:
    key = "".join(f'<i class="s{n}"></i>{escape(name)}' for n, name in enumerate(chart.series))
    rows = []
    for label, values in chart.bars[:_MARKDOWN_ROWS]:
        spans = "".join(
            f'<span class="s{n}" style="width:{100 * value / sum(values):.2f}%" '
            f'title="{escape(chart.series[n])}: {value}">{value}</span>'
            for n, value in enumerate(values)
            if value
        )
        rows.append(f'<div>{escape(label[:80])}</div><div class="bar">{spans}</div>')
    return (
        f'<figure><div class="chart">{"".join(rows)}</div><figcaption>{key}</figcaption></figure>'
    )
