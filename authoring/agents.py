"""Dify's two Agent nodes, with the memory tools. Each also puts what it needs beside the graph."""

from authoring.canvas import Data, Flow
from authoring.declarations import DECLARATIONS
from authoring.nodes import PROVIDER_ID
from authoring.sources import SHAPES
from memory_ledger.turn.prompts import ASSISTANT
from memory_ledger.wiring.nodes import Var, entry, pieces, ref

_TOOLS = [name for name in DECLARATIONS if name.startswith(("core_", "archival_", "conversation_"))]
_DUTIES = f"""{ASSISTANT}

You look after your own memory with your tools. When the user tells you something lasting about \
themselves, add it to the profile or correct the profile. Save other details worth keeping to the \
archive. Before you say that you do not remember something, search the archive and the past chats. \
If a tool refuses a call, read its reason and correct the call."""
_FIELDS = f"Profile fields:\n{ref('recall.field_guide')}"


def current(flow: Flow) -> Data:
    # "unauthorized" is how Dify exports a tool, and stands for the workspace's default.
    ours = {"provider_id": PROVIDER_ID, "credential_type": "unauthorized"}
    tools = {"dify_tools": [ours | {"tool_name": name} for name in _TOOLS]}
    soul = SHAPES["agent_soul"] | {"prompt": {"system_prompt": _DUTIES}, "tools": tools}
    package = {"metadata": {"name": flow.text("flows", flow.name)["name"]}, "soul": soul}
    flow.beside_the_graph["agent_packages"] = {"agent_1": package}
    task = f"Answer the user's query.\n\nYour memory, in order: {pieces('recall')}\n\n{_FIELDS}"
    return SHAPES["agent"] | {"agent_job": {"workflow_prompt": task}}


def classic(flow: Flow, query: str) -> Data:
    flow.beside_the_graph["dependencies"] = [SHAPES["classic_agents_dependency"]]
    values = {
        "instruction": f"{_DUTIES}\n\n{_FIELDS}\n\n{ref('recall.standing')}",
        "query": query,
        "maximum_iterations": 6,
        "tools": [_classic_tool(name, DECLARATIONS[name]) for name in _TOOLS],
    }
    parameters = {key: {"type": "constant", "value": value} for key, value in values.items()}
    return SHAPES["classic_agent"] | {"agent_parameters": parameters}


def _classic_tool(name: str, declaration: Data) -> Data:
    parameters = declaration["parameters"]
    # A variable: Dify fills templates in as raw JSON, which a quote would break.
    bound = {"turn_id": Var("sys.workflow_run_id")}
    asked, settings = ([p for p in parameters if p["form"] == form] for form in ("llm", "form"))
    return {
        "type": "builtin",
        "enabled": True,
        "provider_name": PROVIDER_ID,
        "provider_show_name": PROVIDER_ID,
        "tool_name": name,
        "tool_label": declaration["identity"]["label"]["en_US"],
        "extra": {"description": declaration["description"]["llm"]},
        "parameters": {p["name"]: {"auto": 1, "value": None} for p in asked},
        "settings": {p["name"]: {"value": entry(bound.get(p["name"], ""), p)} for p in settings},
        "schemas": [{key: p[key] for key in p if key != "default"} for p in parameters],
    }
