"""What holds a node's `data` in a DSL file: its place on the canvas, its edges, its variables."""

from collections.abc import Sequence

from memory_ledger.wiring.nodes import Data, stable_id

WIDTH, COLUMN = 242, 320
_GAP = 24


def height(data: Data) -> int:
    """About what the canvas draws: it lists a node's settings and inputs, one to a line."""
    groups = (data.get("advanced_settings") or {}).get("groups") or ()
    lines = len(data.get("tool_configurations") or data.get("variables") or ())
    lines += sum(1 + len(group["variables"]) for group in groups)
    lines += 2 * len(data.get("cases") or data.get("classes") or ())
    lines += str(data.get("answer")).count("{{#") // 2 * 2
    return 90 + 26 * (lines + bool(data.get("retry_config")) + bool(data.get("error_strategy")))


def placed(node_id: str, title: str, data: Data, x: float, y: float) -> Data:
    return {
        "id": node_id,
        "type": "custom",
        "data": {"title": title, "desc": "", "selected": False, **data},
        "position": {"x": x, "y": y},
        "positionAbsolute": {"x": x, "y": y},
        "sourcePosition": "right",
        "targetPosition": "left",
        "width": WIDTH,
        "height": height(data),
    }


def edge(source: Data, handle: str, target: Data) -> Data:
    kinds = {"sourceType": source["data"]["type"], "targetType": target["data"]["type"]}
    return {
        "id": f"{source['id']}-{handle}-{target['id']}-target",
        "type": "custom",
        "source": source["id"],
        "sourceHandle": handle,
        "target": target["id"],
        "targetHandle": "target",
        "data": {**kinds, "isInLoop": False},
        "zIndex": 0,
    }


def variable(flow: str, scope: str, name: str, value: str, description: str) -> Data:
    return {
        "id": stable_id(flow, scope, name),
        "name": name,
        "description": description,
        "selector": [scope, name],
        "value": value,
        "value_type": "string",
    }


def box(node: Data) -> tuple[float, float, float, float]:
    """Left, top, right and bottom. A later Dify may draw a node taller than its file says."""
    at = node.get("position") or {"x": 0, "y": 0}
    x, y = float(at["x"]), float(at["y"])
    tall = max(float(node.get("height") or 0), height(node["data"]))
    return x, y, x + float(node.get("width") or WIDTH), y + tall


def free_row(nodes: Sequence[Data], x: float, y: float, tall: int) -> float:
    """The first height, from `y` downwards, at which a new node touches none of these."""
    boxes = (box(node) for node in nodes if not node.get("parentId"))
    for left, top, right, bottom in sorted(boxes, key=lambda each: each[1]):
        if left - _GAP - WIDTH < x < right + _GAP and top - _GAP - tall < y < bottom + _GAP:
            y = bottom + _GAP
    return y
