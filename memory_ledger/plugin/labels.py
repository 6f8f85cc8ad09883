"""The builder's language, and the labels that they see where the code has names."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from memory_ledger.base.messages import LANGUAGES, Wording
from memory_ledger.base.plugin_files import declaration, tool_declarations
from memory_ledger.language.detection import han_language
from memory_ledger.language.spelling import fold

type Label = dict[str, str]

_LOCALES = {"en": "en_US", "ja": "ja_JP", "zh": "zh_Hans"}
_CHINESE_CITIES = "shanghai chongqing harbin urumqi hong_kong macau taipei".split()
_ZONES = {"asia/tokyo": "ja", "japan": "ja", "jst": "ja", "prc": "zh"} | {
    f"asia/{city}": "zh" for city in _CHINESE_CITIES
}


@cache
def _labels(tool: str) -> dict[str, Label]:
    provider = declaration("provider/memory_ledger.yaml")
    tools = tool_declarations()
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
    of_zone = _ZONES.get(fold(str(parameters.get("timezone")).strip()), "")
    return han_language(typed, if_unclear=of_zone) or of_zone or "en"
