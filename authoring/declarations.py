"""The SDK's declaration of each tool in tools/."""

from authoring.sources import SHARED, TOOLS
from memory_ledger.wiring.nodes import Data

AUTHOR = "memory_ledger"
_LOCALES = ("en_US", "ja_JP", "zh_Hans")
_NOTHING = [""] * len(_LOCALES)
_LISTS = {"strings": "string", "numbers": "number", "objects": "object"}


def _localised(texts: list[str]) -> dict[str, str]:
    return dict(zip(_LOCALES, texts, strict=True))


def _tool(name: str, tool: Data) -> Data:
    outputs = tool["outputs"] | SHARED["outputs"]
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


def _usual_use(source: Data) -> list[str]:
    normally: dict[str, list[str]] = SHARED["normally"]
    if source.get("required"):  # which the editor marks
        return _NOTHING
    if str(source.get("default")).startswith("{{"):
        return normally["bound"]
    if source.get("type") == "boolean":
        return normally["turned_on" if source.get("default") else "turned_off"]
    return normally["kept" if source.keys() & {"default", "options"} else "blank"]


def _examples(given: object) -> list[str]:
    examples = given if isinstance(given, list) else [given] * len(_LOCALES)
    return list(map(str.format, SHARED["example"], examples))


def _parameter(name: str, source: Data) -> Data:
    use = source.get("use") or _usual_use(source)
    parts = zip(use, source["help"], _examples(source["example"]), strict=True)
    helps = [" ".join(texts).replace("。 ", "。").strip() for texts in parts]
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
        parameter["options"] = [{"value": v, "label": _localised(options[v])} for v in options]
    return parameter


def _output(kind: str, description: str, *keys: str) -> Data:
    shape = {"type": "array", "items": {"type": _LISTS[kind]}} if kind in _LISTS else {"type": kind}
    fields = {"properties": {key: {"type": "string"} for key in keys}} if keys else {}
    return {**shape, "description": description, **fields}


DECLARATIONS = {name: _tool(name, tool) for name, tool in TOOLS.items()}
