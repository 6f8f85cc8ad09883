"""Turns the files in tools/ into the SDK's tool declarations and the tool reference."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

AUTHOR = "memory_ledger"
_LOCALES = ("en_US", "ja_JP", "zh_Hans")
_SOURCES = ("shared", "chat", "operating", "evaluation", "agent")
_LISTS = {"strings": "string", "numbers": "number", "objects": "object"}
_WARNINGS = ["strings", "What went wrong without stopping the tool."]


class _InOrder(yaml.SafeLoader):
    """Keeps a `<<` merge where it is written; PyYAML would move its keys to the front."""

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        pairs = []
        for key, value in node.value:
            if key.tag == "tag:yaml.org,2002:merge":
                self.flatten_mapping(value)
                pairs += value.value
            else:
                pairs.append((key, value))
        node.value = pairs


def _localised(texts: list[str]) -> dict[str, str]:
    return dict(zip(_LOCALES, texts, strict=True))


@cache
def declarations() -> dict[str, dict[str, Any]]:
    folder = Path(__file__).with_name("tools")
    source = "".join((folder / f"{name}.yaml").read_text("utf-8") for name in _SOURCES)
    tools = yaml.load(source, _InOrder)
    return {name: _tool(name, tool) for name, tool in tools.items() if name != "shared"}


def _tool(name: str, tool: dict[str, Any]) -> dict[str, Any]:
    outputs = tool["outputs"] | {"warnings": _WARNINGS}
    return {
        "identity": {"name": name, "author": AUTHOR, "label": _localised(tool["label"])},
        "description": {"human": _localised(tool["about"]), "llm": tool["about"][0]},
        "parameters": [_parameter(*item) for item in tool["parameters"].items()],
        "output_schema": {
            "type": "object",
            "properties": {k: _output(*v) for k, v in outputs.items()},
        },
        "extra": {"python": {"source": f"tools/{name}.py"}},
    }


def _parameter(name: str, source: dict[str, Any]) -> dict[str, Any]:
    opening = source.get("only", [""] * len(_LOCALES))
    helps = [f"{only} {text}".strip() for only, text in zip(opening, source["help"], strict=True)]
    parameter = {
        "name": name,
        "type": "select" if "options" in source else source.get("type", "string"),
        "required": source.get("required", False),
        "form": "llm" if source.get("model") else "form",
        "label": _localised(source["label"]),
        "human_description": _localised(helps),
    } | {key: source[key] for key in ("scope", "default") if key in source}
    if parameter["type"] == "model-selector":
        parameter["default"] = {}  # under an agent, Dify refuses a blank that is not an object
    if source.get("model"):
        parameter["llm_description"] = source["help"][0]
    if options := source.get("options"):
        parameter["default"] = next(iter(options))
        parameter["options"] = [
            {"value": v, "label": _localised(label)} for v, label in options.items()
        ]
    return parameter


def _output(kind: str, description: str) -> dict[str, Any]:
    shape = {"type": "array", "items": {"type": _LISTS[kind]}} if kind in _LISTS else {"type": kind}
    return shape | {"description": description}


def reference() -> str:
    lines = [
        "# Tool reference",
        "",
        "<!-- Generated from authoring/tools/ by `make generate`. -->",
        "",
        "A blank parameter counts as not given. An agent's model is asked for those marked †;",
        "[Agents](agents.md#whose-memory) says what it can reach. Every tool gives all its outputs",
        "on every path.",
    ]
    for name, tool in declarations().items():
        about = f"**{tool['identity']['label']['en_US']}.** {tool['description']['llm']}"
        lines += [
            "",
            f"## `{name}`",
            "",
            about,
            "",
            "| On screen | Parameter | Type | Default | Meaning |",
            "|---|---|---|---|---|",
        ]
        for p in tool["parameters"]:
            kind = ", ".join(f"`{option['value']}`" for option in p.get("options", ())) or p["type"]
            default = (
                "required" if p["required"] else str(p.get("default", "")).lower().strip("{#}")
            )
            mark = " †" if p["form"] == "llm" else ""
            lines.append(
                f"| {p['label']['en_US']} | `{p['name']}`{mark} "
                f"| {kind} | {default} | {p['human_description']['en_US']} |"
            )
        lines += ["", "| Output | Type | Meaning |", "|---|---|---|"]
        for output, shape in tool["output_schema"]["properties"].items():
            kind = f"list of {shape['items']['type']}s" if "items" in shape else shape["type"]
            lines.append(f"| `{output}` | {kind} | {shape['description']} |")
    return "\n".join(lines) + "\n"
