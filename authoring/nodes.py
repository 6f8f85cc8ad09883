"""The `data` of each kind of node, in the shapes that Dify exports."""

from collections.abc import Mapping, Sequence
from typing import Any

from authoring.canvas import Data, stable_id
from authoring.tool_files import AUTHOR, declarations
from memory_ledger.base.models import Prompt

PROVIDER_ID = f"{AUTHOR}/memory_ledger/memory_ledger"
AGENT_PLUGIN = (
    "langgenius/agent:0.0.47@b14b5a5259094510a272e5b7facd09aa63352511c13fabcde36a4cac57d1da94"
)


class Var(str):
    """A variable passed whole, such as Var("sys.query"), where a template would make text of it."""


def ref(variable: str) -> str:
    return "{{#" + variable + "#}}"


def _entry(value: Any, declared: Data) -> Data:
    if isinstance(value, Var):
        return {"type": "variable", "value": value.split(".")}
    return {"type": "mixed" if declared["type"] == "string" else "constant", "value": value}


def start(variables: Sequence[Data] = ()) -> Data:
    return {"type": "start", "variables": list(variables)}


def schedule(cron: str) -> Data:
    return {"type": "trigger-schedule", "mode": "cron", "cron_expression": cron, "timezone": "UTC"}


def answer(template: str) -> Data:
    return {"type": "answer", "answer": template, "variables": []}


def falling_back(**defaults: str) -> Data:
    """If the node fails, the run log shows it and the flow goes on with these outputs."""
    values = [{"key": key, "type": "string", "value": value} for key, value in defaults.items()]
    return {"error_strategy": "default-value", "default_value": values}


RETRIED: Data = {"retry_config": {"retry_enabled": True, "max_retries": 1, "retry_interval": 200}}


def tool(name: str, /, **values: Any) -> Data:
    declaration = declarations()[name]
    declared = {parameter["name"]: parameter for parameter in declaration["parameters"]}
    forms: dict[str, Data] = {"llm": {}, "form": {}}
    # The editor binds these in a new node, and fills in a section that is empty when it opens one.
    bound = {k: p["default"] for k, p in declared.items() if str(p.get("default")).startswith("{{")}
    for key, value in (bound | values).items():
        forms[declared[key]["form"]][key] = _entry(value, declared[key])
    for key, parameter in declared.items():
        if not forms[parameter["form"]]:
            forms[parameter["form"]][key] = _entry(parameter.get("default", ""), parameter)
    return {
        "type": "tool",
        "provider_id": PROVIDER_ID,
        "provider_name": PROVIDER_ID,
        "provider_type": "builtin",
        "tool_name": name,
        "tool_label": declaration["identity"]["label"]["en_US"],
        "tool_node_version": "2",
        "tool_parameters": forms["llm"],
        "tool_configurations": forms["form"],
    }


def llm(prompt: Prompt) -> Data:
    """With no `memory` key, Dify's own chat memory is off."""
    return {
        "type": "llm",
        "model": {
            "provider": "",
            "name": "",
            "mode": "chat",
            "completion_params": {},
        },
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
    return {
        "memory": {
            "window": {"enabled": True, "size": size},
            "query_prompt_template": user_box,
            "role_prefix": {"user": "", "assistant": ""},
        }
    }


def if_else(cases: Mapping[str, Sequence[tuple[str, str, str]]]) -> Data:
    """By case id, conditions that must all hold: (variable, operator, value)."""
    return {
        "type": "if-else",
        "cases": [
            {
                "id": case,
                "case_id": case,
                "logical_operator": "and",
                "conditions": [
                    {
                        "id": stable_id(case, variable),
                        "variable_selector": variable.split("."),
                        "comparison_operator": operator,
                        "value": value,
                        "varType": "string",
                    }
                    for variable, operator, value in conditions
                ],
            }
            for case, conditions in cases.items()
        ],
    }


def assigner(**sources: str) -> Data:
    items = [
        {
            "variable_selector": ["conversation", name],
            "input_type": "variable",
            "operation": "over-write",
            "value": source.split("."),
        }
        for name, source in sources.items()
    ]
    return {"type": "assigner", "version": "2", "items": items}


def knowledge() -> Data:
    return {
        "type": "knowledge-retrieval",
        "query_variable_selector": ["sys", "query"],
        "dataset_ids": [],
        "retrieval_mode": "multiple",
        "multiple_retrieval_config": {"top_k": 6, "reranking_enable": False},
    }


def agent(instruction: str, query: str, tools: Sequence[str], settings: Mapping[str, Var]) -> Data:
    values = {
        "instruction": instruction,
        "query": query,
        "maximum_iterations": 6,
        "tools": [_agent_tool(name, settings) for name in tools],
    }
    return {
        "type": "agent",
        "agent_strategy_provider_name": "langgenius/agent/agent",
        "agent_strategy_name": "function_calling",
        "agent_strategy_label": "FunctionCalling",
        "plugin_unique_identifier": AGENT_PLUGIN,
        "tool_node_version": "2",
        "agent_parameters": {
            key: {"type": "constant", "value": value} for key, value in values.items()
        },
    }


def _agent_tool(name: str, settings: Mapping[str, Var]) -> Data:
    """Settings are variables: Dify fills templates in as raw JSON, which a quote would break."""
    declaration = declarations()[name]
    parameters = declaration["parameters"]
    return {
        "type": "builtin",
        "enabled": True,
        "provider_name": PROVIDER_ID,
        "provider_show_name": PROVIDER_ID,
        "tool_name": name,
        "tool_label": declaration["identity"]["label"]["en_US"],
        "extra": {"description": declaration["description"]["llm"]},
        "parameters": {
            p["name"]: {"auto": 1, "value": None} for p in parameters if p["form"] == "llm"
        },
        "settings": {
            p["name"]: {"value": _entry(settings.get(p["name"], ""), p)}
            for p in parameters
            if p["form"] == "form"
        },
        "schemas": [{key: p[key] for key in p if key != "default"} for p in parameters],
    }
