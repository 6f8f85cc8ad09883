"""Stand-ins for the two nodes that graphon lacks. All else in their flows runs for real."""

import json

from graphon.entities.base_node_data import BaseNodeData
from graphon.enums import WorkflowNodeExecutionStatus
from graphon.node_events.base import NodeRunResult
from graphon.nodes.base.node import Node
from graphon.variables.template_resolution import convert_template

from ledger_cli.errors import ToolError
from ledger_cli.flow.tools import cast_parameters, configured_values
from ledger_cli.plugin_files import tool_declarations


def _stand_in(kind, run):
    class StandIn(Node[BaseNodeData]):
        node_type = kind

        @classmethod
        def version(cls):
            return "1"

        def _run(self):
            outputs = run(self.node_data.model_dump(), self.runtime_state.variable_pool)
            return NodeRunResult(status=WorkflowNodeExecutionStatus.SUCCEEDED, outputs=outputs)

    return {kind: StandIn}


def knowledge_base(*passages):
    def retrieve(data, pool):
        assert pool.get(data["query_variable_selector"])
        metadata = {"_source": "knowledge", "score": 0.8}
        return {
            "result": [{"content": p, "title": "Handbook", "metadata": metadata} for p in passages]
        }

    return _stand_in("knowledge-retrieval", retrieve)


def agent_call(host, caller, tool, settings, arguments):
    """A call from an Agent node, and what its model reads. The model's arguments beat the settings."""
    given = settings | arguments
    for declared in tool_declarations()[tool]["parameters"]:
        if declared["form"] == "form" and given.get(declared["name"]) in (None, ""):
            given[declared["name"]] = declared.get("default")
            assert declared["type"] != "model-selector" or given[declared["name"]] == {}
    try:
        result = host.call(tool, cast_parameters(tool, given), caller.behind_agent())
    except ToolError as error:
        return f"tool invoke error: {error}"
    return result.text + "".join(map(json.dumps, result.json))


def agent(chat, calls):
    """Makes the scripted tool calls, and answers with its instruction and what they returned."""

    def act(data, pool):
        parameters = data["agent_parameters"]
        tools = {tool["tool_name"]: tool for tool in parameters["tools"]["value"]}
        said = [convert_template(pool, parameters["instruction"]["value"]).text]
        for name, arguments in calls:
            settings = configured_values(
                {k: v["value"] for k, v in tools[name]["settings"].items()}, pool
            )
            said.append(agent_call(chat.host, chat.caller, name, settings, arguments))
        return {"text": "\n".join(said)}

    return _stand_in("agent", act)
