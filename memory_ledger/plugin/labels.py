"""The builder's language, and the labels that they see where the code has names."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from memory_ledger.base.messages import LANGUAGES, Wording
from memory_ledger.language.detection import language_of
from memory_ledger.language.scripts import HAN, HIRAGANA, KATAKANA

type Label = dict[str, str]

_LOCALES = {"en": "en_US", "ja": "ja_JP", "zh": "zh_Hans"}
_CHINESE_CITIES = "shanghai chongqing harbin urumqi hong_kong macau taipei".split()
_ZONES = {"asia/tokyo": "ja", "japan": "ja", "jst": "ja", "prc": "zh"} | {
    f"asia/{city}": "zh" for city in _CHINESE_CITIES
}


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
    for name in ("remember", "recall", tool):
        labels |= {parameter["name"]: parameter["label"] for parameter in tools[name]["parameters"]}
    return labels


def panel_wording(language: str, tool: str = "recall") -> Wording:
    return Wording(language, lambda name: _labels(tool).get(name, {}).get(_LOCALES[language]))


def builders_language(setting: str, parameters: Mapping[str, Any], is_preview: bool = False) -> str:
    """Dify tells a tool nothing of the editor's language, so unless it is set, the call hints at it."""
    for chosen in (setting, parameters.get("language")):
        if chosen in LANGUAGES:
            return str(chosen)
    # Outside Preview the message is a visitor's, and says nothing of the builder.
    typed = str(is_preview and (parameters.get("query") or parameters.get("user_message")))[:500]
    of_zone = _ZONES.get(str(parameters.get("timezone")).strip().lower())
    if re.search(f"[{HIRAGANA}{KATAKANA}]", typed):
        return "ja"
    if re.search(f"[{HAN}]", typed):  # which both languages write
        return of_zone or ("ja" if language_of(typed).code == "ja" else "zh")
    return of_zone or "en"
