"""Draws a flow's YAML as an SVG."""

from html import escape
from typing import Any

_WIDTH, _HEIGHT, _COLUMN, _ROW = 160, 58, 190, 120
_COLOURS = {"tool": "#0a7d62", "llm": "#5b4bc4"}
_KINDS = {"llm": "LLM", "if-else": "IF/ELSE", "assigner": "variable assigner"}


def draw(document: dict[str, Any]) -> str:
    graph = document["workflow"]["graph"]
    nodes = [node for node in graph["nodes"] if node["type"] == "custom"]
    xs, ys = (sorted({node["position"][axis] for node in nodes}) for axis in "xy")
    corner = {
        node["id"]: (
            30 + _COLUMN * xs.index(node["position"]["x"]),
            20 + _ROW * ys.index(node["position"]["y"]),
        )
        for node in nodes
    }
    width, height = 30 + _COLUMN * len(xs), _ROW * (len(ys) - 1) + _HEIGHT + 40
    links = dict.fromkeys((edge["source"], edge["target"]) for edge in graph["edges"])
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif">',
        '<marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">'
        '<path d="M0 0L8 4L0 8z" fill="#6f7680"/></marker>',
        f'<rect width="{width}" height="{height}" rx="10" fill="#f6f8fa"/>',
        *(_arrow(corner[source], corner[target]) for source, target in links),
        *(_box(node["data"], *corner[node["id"]]) for node in nodes),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _arrow(source: tuple[int, int], target: tuple[int, int]) -> str:
    x1, y1, x2, y2 = (
        source[0] + _WIDTH,
        source[1] + _HEIGHT // 2,
        target[0],
        target[1] + _HEIGHT // 2,
    )
    route = f"H{x2}" if y1 == y2 else f"h16V{(y1 + y2) // 2}H{x2 - 18}V{y2}H{x2}"
    stroke = 'fill="none" stroke="#6f7680" stroke-width="1.5" marker-end="url(#tip)"'
    return f'<path d="M{x1} {y1}{route}" {stroke}/>'


def _box(data: dict[str, Any], x: int, y: int) -> str:
    colour, middle = _COLOURS.get(data["type"], "#6f7680"), x + _WIDTH // 2
    kind = data.get("tool_name") or _KINDS.get(data["type"], data["type"])
    frame = (
        f'width="{_WIDTH}" height="{_HEIGHT}" rx="8" fill="#fff" stroke="{colour}" stroke-width="2"'
    )
    centred = f'x="{middle}" text-anchor="middle"'
    return (
        f'<rect x="{x}" y="{y}" {frame}/>'
        f'<text {centred} y="{y + 25}" font-size="14" fill="#1c2530">{escape(data["title"])}</text>'
        f'<text {centred} y="{y + 44}" font-size="12" fill="{colour}">{escape(kind)}</text>'
    )
