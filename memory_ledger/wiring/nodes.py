"""The `data` of the nodes that memory needs, in the shapes that Dify exports."""

import json
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from memory_ledger.api.options import FAILED
from memory_ledger.api.results import Recalled
from memory_ledger.base.messages import Message
from memory_ledger.base.models import Prompt

type Data = dict[str, Any]

PROVIDER = "memory_ledger/memory_ledger"
MERGE = "merge_core_memory"
_PIECES = [f"p{number}" for number in range(1, 9)]
_RETRIED: Data = {"retry_config": {"retry_enabled": True, "max_retries": 1, "retry_interval": 200}}
_DEFAULT_TYPES = {str: "string", dict: "object", list: "array[file]"}


class Var(str):
    """A variable passed whole, such as Var("sys.query"), where a template would make text of it."""


def ref(variable: str) -> str:
    return "{{#" + variable + "#}}"


def stable_id(*parts: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, "/".join(["memory-ledger", *parts])))


def entry(value: Any, declared: Data) -> Data:
    if isinstance(value, Var):
        return {"type": "variable", "value": value.split(".")}
    return {"type": "mixed" if declared["type"] == "string" else "constant", "value": value}


def answer(template: str) -> Data:
    return {"type": "answer", "answer": template, "variables": []}


def receipt(node: str) -> str:
    """For an Answer. A user who asks to see their data gets it as a file."""
    return ref(f"{node}.receipt") + ref(f"{node}.files")


def pieces(recall: str) -> str:
    """For the newer Agent node, which cuts each variable at 2,000 characters."""
    return " ".join(ref(f"{recall}.pieces.{piece}") for piece in _PIECES)


def falling_back(**defaults: str | Data | list[Any]) -> Data:
    """If the node fails, the run log shows it and the flow goes on with these outputs."""
    values = [
        {
            "key": key,
            "type": _DEFAULT_TYPES[type(value)],
            "value": json.dumps(value) if isinstance(value, dict) else value,
        }
        for key, value in defaults.items()
    ]
    return {"error_strategy": "default-value", "default_value": values}


def llm(prompt: Prompt, provider: str = "", model: str = "") -> Data:
    """With no `memory` key, Dify's own chat memory is off."""
    return {
        "type": "llm",
        "model": {"provider": provider, "name": model, "mode": "chat", "completion_params": {}},
        "prompt_template": [
            {"id": stable_id(str(place), text), "role": role, "text": text}
            for place, (role, text) in enumerate(prompt)
        ],
        "context": {"enabled": False, "variable_selector": []},
        "vision": {"enabled": False},
        "reasoning_format": "separated",
    }


def chat_window(size: int, user_box: str) -> Data:
    """Turns an LLM node's Memory switch on, which also sends the user's message."""
    window = {"window": {"enabled": True, "size": size}, "query_prompt_template": user_box}
    return {"memory": window | {"role_prefix": {"user": "", "assistant": ""}}}


def manager(recall: str = "recall", provider: str = "", model: str = "") -> Data:
    system, user = ref(f"{recall}.manager_instructions"), ref(f"{recall}.manager_input")
    node = llm([("system", system), ("user", user)], provider, model)
    return node | falling_back(text=FAILED)


def aggregator(groups: Sequence[Sequence[str]]) -> tuple[Data, list[str]]:
    """Of each group, it gives the first variable that has a value. Also returns its outputs."""
    listed = [
        {
            "group_name": f"part{number}",
            "groupId": stable_id("group", str(number)),
            "output_type": "string",
            "variables": [variable.split(".") for variable in group],
        }
        for number, group in enumerate(groups, 1)
    ]
    data = {"type": "variable-aggregator", "output_type": "string"}
    if len(listed) == 1:
        return data | {"variables": listed[0]["variables"]}, ["output"]
    grouped = {"variables": [], "advanced_settings": {"group_enabled": True, "groups": listed}}
    return data | grouped, [f"{group['group_name']}.output" for group in listed]


@dataclass(frozen=True)
class Tools:
    """Makes nodes of the plugin's tools."""

    author: str
    declarations: Mapping[str, Data]

    @property
    def provider_id(self) -> str:
        return f"{self.author}/{PROVIDER}"

    def __call__(self, name: str, /, **values: Any) -> Data:
        declaration = self.declarations[name]
        declared = {parameter["name"]: parameter for parameter in declaration["parameters"]}
        forms: dict[str, Data] = {"llm": {}, "form": {}}
        for key, value in (self.bound(name) | values).items():
            forms[declared[key]["form"]][key] = entry(value, declared[key])
        for key, parameter in declared.items():  # the editor would fill in an empty section
            if not forms[parameter["form"]]:
                forms[parameter["form"]][key] = entry(parameter.get("default", ""), parameter)
        return {
            "type": "tool",
            "provider_id": self.provider_id,
            "provider_name": self.provider_id,
            "provider_type": "builtin",
            "tool_name": name,
            "tool_label": declaration["identity"]["label"]["en_US"],
            "tool_node_version": "2",
            "tool_parameters": forms["llm"],
            "tool_configurations": forms["form"],
        }

    def bound(self, name: str) -> dict[str, str]:
        """The variables that the editor binds in a new node."""
        defaults = {p["name"]: str(p.get("default")) for p in self.declarations[name]["parameters"]}
        return {key: default for key, default in defaults.items() if default.startswith("{{")}

    def label(self, parameter: str, language: str) -> Message:
        """Of one of Recall's."""
        labels = {each["name"]: each["label"] for each in self.declarations["recall"]["parameters"]}
        label = next(text for key, text in labels[parameter].items() if key.startswith(language))
        return Message("base.label", label=label)

    def recall(self, unreached: str, /, **options: Any) -> Data:
        """It fails only if the plugin is not reached, which is mostly for want of authorization."""
        outputs = vars(Recalled.unavailable()) | {"notice": f"{unreached}\n\n"}
        texts = {name: value for name, value in outputs.items() if isinstance(value, str)}
        first = dict.fromkeys(_PIECES, "") | {_PIECES[0]: texts["prompt"]}
        return self("recall", fail_safe=True, **options) | falling_back(**texts, pieces=first)

    def merge(self, manager: str = "manager", recall: str = "recall") -> Data:
        proposal, current = ref(f"{manager}.text"), ref(f"{recall}.core_memory")
        node = self(MERGE, proposal=proposal, current=current)
        return node | _RETRIED | falling_back(status="failed", core_memory="", receipt="", files=[])

    def remember(self, said: str, /, **options: Any) -> Data:
        node = self("remember", assistant_message=said, attachments=Var("sys.files"), **options)
        return node | _RETRIED
