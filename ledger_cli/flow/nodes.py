"""Builds graphon's own nodes, wired to the local host."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Self

from graphon.enums import NodeExecutionType
from graphon.model_runtime.entities import PromptMessage
from graphon.model_runtime.entities.llm_entities import LLMResultChunk
from graphon.model_runtime.entities.model_entities import AIModelEntity
from graphon.nodes.answer.answer_node import AnswerNode
from graphon.nodes.base.node import Node
from graphon.nodes.if_else.if_else_node import IfElseNode
from graphon.nodes.llm.node import LLMNode
from graphon.nodes.start.start_node import StartNode
from graphon.nodes.tool.tool_node import ToolNode
from graphon.nodes.variable_aggregator.variable_aggregator_node import VariableAggregatorNode
from graphon.nodes.variable_assigner.v2.node import VariableAssignerNode
from graphon.runtime.init_params import InitParams
from graphon.runtime.runtime_state import RuntimeState

from ledger_cli.errors import HostError
from ledger_cli.flow.history import History
from ledger_cli.flow.tools import ToolRuntime
from ledger_cli.host.callbacks import llm_chunk
from ledger_cli.host.models import Models
from memory_ledger.base.messages import Message

type NodeClasses = Mapping[str, type[Node[Any]]]

NODE_CLASSES: NodeClasses = {
    "start": StartNode,
    "answer": AnswerNode,
    "if-else": IfElseNode,
    "assigner": VariableAssignerNode,
    "variable-aggregator": VariableAggregatorNode,
    "llm": LLMNode,
    "tool": ToolNode,
}


@dataclass
class FlowModel:
    """The plain-text part of graphon's LLMProtocol, which is all that the shipped flows use."""

    models: Models
    model_name: str
    parameters: Mapping[str, Any]
    provider: str = "local"
    stop: Sequence[str] | None = None

    def get_model_schema(self) -> AIModelEntity:
        name = {"model": self.model_name, "label": {"en_US": self.model_name}}
        kind = {"model_type": "llm", "fetch_from": "customizable-model", "model_properties": {}}
        return AIModelEntity.model_validate(name | kind)

    def invoke_llm(
        self, *, prompt_messages: Sequence[PromptMessage], model_parameters: Any, **_: Any
    ) -> Iterator[LLMResultChunk]:
        prompt = [(message.role.value, message.get_text_content()) for message in prompt_messages]
        for piece in self.models.chat(self.model_name, prompt, model_parameters):
            yield LLMResultChunk.model_validate(llm_chunk(self.model_name, piece))


@dataclass
class NodeFactory:
    """With no Iteration or Loop among the classes, a graph has one scope and one state."""

    init_params: InitParams
    runtime_state: RuntimeState
    tools: ToolRuntime
    model_for: Callable[[str], str]
    """From an LLM node's id to a model's name. The shipped flows leave the model blank."""
    history: History
    classes: NodeClasses

    def with_graph_config(self, graph_config: Mapping[str, Any]) -> Self:
        return self

    def validate_node(self, node_config: Any) -> NodeExecutionType:
        return self._class_of(node_config).execution_type

    def create_node(self, node_config: Any) -> Node[Any]:
        node_class, node_id = self._class_of(node_config), node_config["id"]
        data = node_class.validate_node_data(node_config["data"])
        services: dict[str, Any] = {}
        if node_class is ToolNode:
            services = {"runtime": self.tools, "tool_file_manager": None}
        elif node_class is LLMNode:
            models, options = self.tools.host.models, data.model.completion_params
            services = {
                "model_instance": FlowModel(models, self.model_for(node_id), options),
                "memory": self.history,
                "llm_file_saver": None,
                "prompt_message_serializer": SimpleNamespace(serialize=lambda **_: []),
                "default_query_selector": ("sys", "query"),
            }
        services |= {"init_params": self.init_params, "runtime_state": self.runtime_state}
        return node_class(node_id=node_id, data=data, **services)

    def _class_of(self, node_config: Any) -> type[Node[Any]]:
        if (kind := node_config["data"].type) not in self.classes:
            raise HostError(Message("cli.only_in_dify", node=node_config["id"], kind=kind))
        return self.classes[kind]
