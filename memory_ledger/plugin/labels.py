"""Rewords a message for the builder, who sees labels where the code has names."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

type Label = dict[str, str]

_NAME = re.compile(r"`(\w+)`(?! output)")  # the editor shows outputs by name


def declaration(path: str) -> Any:
    """One of the plugin's YAML files. Dify starts a plugin in its own folder."""
    return yaml.load(Path(path).read_text("utf-8"), yaml.CSafeLoader)


@cache
def _labels(tool: str) -> dict[str, Label]:
    provider = declaration("provider/memory_ledger.yaml")
    tools = {each["identity"]["name"]: each for each in map(declaration, provider["tools"])}
    labels = {name: each["identity"]["label"] for name, each in tools.items()}
    labels |= {name: field["label"] for name, field in provider["credentials_for_provider"].items()}
    actions = tools["manage_memory"]["parameters"][0]["options"]
    labels |= {option["value"]: option["label"] for option in actions}
    for name in ("recall", tool):
        labels |= {parameter["name"]: parameter["label"] for parameter in tools[name]["parameters"]}
    return labels


def relabelled(message: str, tool: str = "recall") -> str:
    """The field that a message opens with is named in every language of the editor."""

    def label(match: re.Match[str]) -> str:
        if not (texts := _labels(tool).get(match[1])):
            return match[0]
        if match.start() == 0 and message.startswith(":", match.end()):
            return f"{' / '.join(dict.fromkeys(texts.values()))} {match[0]}"
        return f"“{texts['en_US']}”"

    return _NAME.sub(label, message)
