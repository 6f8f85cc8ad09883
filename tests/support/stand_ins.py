"""Stand-ins for the two nodes that graphon lacks. All else in their flows runs for real."""

from graphon.entities.base_node_data import BaseNodeData
from graphon.enums import WorkflowNodeExecutionStatus
from graphon.node_events.base import NodeRunResult
from graphon.nodes.base.node import Node
from graphon.variables.template_resolution import convert_template

from ledger_cli.flow.tools import cast_parameters, configured_values
from ledger_cli.host.plugin import Caller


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


def agent(host, calls):
    """Makes the scripted tool calls as Dify would, and answers with its instruction and their texts."""

    def act(data, pool):
        parameters = data["agent_parameters"]
        tools = {tool["tool_name"]: tool for tool in parameters["tools"]["value"]}
        said = [convert_template(pool, parameters["instruction"]["value"]).text]
        for name, arguments in calls:
            settings = configured_values(
                {k: v["value"] for k, v in tools[name]["settings"].items()}, pool
            )
            # An Agent node tells a tool neither its app nor its conversation.
            said.append(
                host.call(name, cast_parameters(name, arguments | settings), Caller(None)).text
            )
        return {"text": "\n".join(said)}

    return _stand_in("agent", act)
