"""A shipped flow under construction: nodes on a grid, their edges, and the DSL that holds them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from authoring.sources import SHAPES, TEXTS
from memory_ledger.wiring import canvas
from memory_ledger.wiring.nodes import Data as Data

_ROW, _NOTE_GAP = 440, 30
_ZOOM, _MARGIN = 0.6, 80


@dataclass
class Flow:
    name: str
    icon: str
    language: str = "en"
    mode: str = "advanced-chat"
    environment: dict[str, str] = field(default_factory=dict)
    conversation: dict[str, str] = field(default_factory=dict)
    beside_the_graph: Data = field(default_factory=dict)
    """Any other parts of the file, such as its `dependencies`."""
    _nodes: dict[str, Data] = field(default_factory=dict)
    _edges: list[Data] = field(default_factory=list)
    _cursor: tuple[int, float] = (-1, 0)
    _last: str = ""

    @property
    def file_name(self) -> str:
        return f"{self.name}.{self.language}".removesuffix(".en") + ".yml"

    @property
    def next_column(self) -> int:
        return self._cursor[0] + 1

    def text(self, section: str, key: str) -> Any:
        entry = TEXTS[section, key]
        return entry[self.language] if isinstance(entry, Mapping) else entry

    def then(
        self,
        node_id: str,
        data: Data,
        *,
        after: Mapping[str, list[str]] | None = None,
        at: tuple[int, float] | None = None,
        note: str = "",
        title: str = "",
    ) -> None:
        """Add a node to the right of the last one, joined to it or to the handles in `after`."""
        self._cursor = column, row = at or (self.next_column, self._cursor[1])
        x, y = 40 + canvas.COLUMN * column, int(250 + _ROW * row)
        node = canvas.placed(node_id, title or self.text("titles", node_id), data, x, y)
        for source, handles in (after or ({self._last: ["source"]} if self._last else {})).items():
            self._edges += [canvas.edge(self._nodes[source], handle, node) for handle in handles]
        self._nodes[node_id], self._last = node, node_id
        if note:
            self._add_note(f"note_{node_id}", self.text("notes", note), x, y)

    def document(self) -> Data:
        about, nodes = self.text("flows", self.name), list(self._nodes.values())
        app = {"name": about["name"], "description": about["description"], "mode": self.mode}
        greeting = {
            "opening_statement": about.get("opening", ""),
            "suggested_questions": about.get("suggested", []),
        }
        top = min(node["position"]["y"] for node in nodes)
        viewport = {"x": 50, "y": round(_MARGIN - top * _ZOOM), "zoom": _ZOOM}
        return {
            "app": SHAPES["app"] | app | {"icon": self.icon},
            "kind": "app",
            "version": "0.7.0",
            "dependencies": [],
            "workflow": {
                "environment_variables": self._variables("env", self.environment),
                "conversation_variables": self._variables("conversation", self.conversation),
                "features": SHAPES["features"] | greeting,
                "graph": {"nodes": nodes, "edges": self._edges, "viewport": viewport},
            },
        } | self.beside_the_graph

    def _add_note(self, note_id: str, text: str, x: int, above: int) -> None:
        state = json.dumps(SHAPES["note_text"]).replace(
            "null", json.dumps(text, ensure_ascii=False)
        )
        data: Data = SHAPES["note"] | {"text": state}
        placed = canvas.placed(note_id, "", data, x, above - data["height"] - _NOTE_GAP)
        self._nodes[note_id] = placed | {"type": "custom-note", "height": data["height"]}

    def _variables(self, scope: str, values: Mapping[str, str]) -> list[Data]:
        return [
            canvas.variable(self.file_name, scope, name, value, self.text("variables", name))
            for name, value in values.items()
        ]
