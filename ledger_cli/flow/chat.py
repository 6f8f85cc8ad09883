"""One conversation with a chatflow."""

import logging
import time
import uuid
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from graphon.engine import Engine
from graphon.engine import filter as filters
from graphon.engine_events import node as events
from graphon.file.runtime import use_workflow_file_runtime
from graphon.graph.graph import Graph
from graphon.runtime.init_params import InitParams
from graphon.runtime.runtime_state import RuntimeState
from graphon.runtime.variable_pool import VariablePool
from graphon.variables.factory import build_segment_with_type
from graphon.variables.types import SegmentType

from ledger_cli.errors import HostError
from ledger_cli.flow.history import History
from ledger_cli.flow.nodes import NODE_CLASSES, NodeClasses, NodeFactory
from ledger_cli.flow.tools import ToolRuntime, as_graph_file
from ledger_cli.host.plugin import Caller, PluginHost
from ledger_cli.plugin_files import load_yaml
from memory_ledger import InputError
from memory_ledger.base.messages import Message

# A failed node is reported in the run log; graphon would print its traceback as well.
logging.getLogger("graphon").setLevel(logging.CRITICAL)


@dataclass
class RunLog:
    answer: str = ""
    outputs: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By node, in the order that they finished."""
    errors: dict[str, str] = field(default_factory=dict)
    """Failures that the flow handled, by node."""
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def failures(self) -> list[str]:
        return [Message("cli.node_failed", node=n, cause=c) for n, c in self.errors.items()]

    @property
    def warnings(self) -> list[str]:
        return [w for outputs in self.outputs.values() for w in outputs.get("warnings", ())]


@dataclass
class Chat:
    host: PluginHost
    flow: Path
    user_id: str
    model_for: Callable[[str], str] = str
    app_id: str = "local"
    environment: Mapping[str, Any] = field(default_factory=dict)
    """Values for the flow's environment variables."""
    inputs: Mapping[str, Any] = field(default_factory=dict)
    stand_ins: NodeClasses = field(default_factory=dict)
    """Nodes that graphon lacks."""
    conversation_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    variables: dict[str, Any] = field(default_factory=dict)
    """The conversation variables, kept from turn to turn."""
    history: History = field(default_factory=History)
    in_preview: bool = False
    """Then `user_id` is the builder's account."""

    def __post_init__(self) -> None:
        try:
            self._workflow = load_yaml(self.flow.read_text("utf-8-sig"))["workflow"]
            nodes = self._workflow["graph"]["nodes"]
            self._start = next(node for node in nodes if node["data"]["type"] == "start")
        except (yaml.YAMLError, KeyError, TypeError, ValueError, StopIteration):
            raise InputError("--flow", Message("cli.not_a_flow", path=self.flow)) from None

    @property
    def caller(self) -> Caller:
        end_user = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{self.app_id}/{self.user_id}"))
        who = self.user_id if self.in_preview else end_user
        return Caller(self.app_id, self.conversation_id, who, is_account=self.in_preview)

    def say(self, query: str, on_text: Callable[[str], None] = lambda _text: None) -> RunLog:
        """Run one turn. `on_text` gets the answer as it streams."""
        return self._run(query, len(self.history.on_screen) + 1, on_text)

    def regenerate(self) -> RunLog:
        return self.edit(len(self.history.on_screen), self.history.on_screen[-1].query)

    def edit(self, turn: int, query: str) -> RunLog:
        """Branch off at that turn, counted from 1. As in Dify, the variables are not wound back."""
        if not 1 <= turn <= len(self.history.on_screen):
            raise IndexError(f"There is no turn {turn} on screen.")
        return self._run(query, turn, lambda _text: None)

    def _run(self, query: str, turn: int, on_text: Callable[[str], None]) -> RunLog:
        exchange = self.history.begin(query, turn)
        tools = ToolRuntime(self.host, self.caller)
        log, pool = RunLog(files=tools.files), self._pool(query)
        with use_workflow_file_runtime(tools):  # type: ignore[arg-type]
            try:
                for event in self._events(pool, tools):
                    match event:
                        case events.NodeRunStreamChunkEvent():
                            log.answer += event.chunk
                            on_text(event.chunk)
                        case events.NodeRunSucceededEvent():
                            log.outputs[event.node_id] = dict(event.node_run_result.outputs)
                        case events.NodeRunExceptionEvent() | events.NodeRunFailedEvent():
                            log.errors[event.node_id] = event.error
            except RuntimeError as error:
                node = next(reversed(log.errors), "?")
                raise HostError(Message("cli.flow_failed", node=node, cause=error)) from error
        exchange.answer = log.answer
        self.variables = dict(pool.get_by_prefix("conversation"))
        return log

    def _pool(self, query: str) -> VariablePool:
        pool = VariablePool()
        system = {
            "query": query,
            "files": [],
            "user_id": self.user_id,
            "app_id": self.app_id,
            "conversation_id": self.conversation_id,
            "dialogue_count": len(self.history.on_screen),
            "workflow_run_id": str(uuid.uuid4()),
        }
        for name, value in system.items():
            pool.add(("sys", name), value)
        for scope, values in {"env": self.environment, "conversation": self.variables}.items():
            section = "environment" if scope == "env" else scope
            for declared in self._workflow.get(f"{section}_variables", ()):
                value = values.get(declared["name"], declared["value"])
                segment = build_segment_with_type(SegmentType(declared["value_type"]), value)
                pool.add((scope, declared["name"]), segment)
        for declared in self._start["data"]["variables"]:
            value = self.inputs.get(name := declared["variable"], declared.get("default"))
            is_file = declared["type"] == "file" and value
            pool.add((self._start["id"], name), as_graph_file(value) if is_file else value)
        return pool

    def _events(self, pool: VariablePool, tools: ToolRuntime) -> Iterable[object]:
        config, name = self._workflow["graph"], self.flow.stem
        state = RuntimeState(variable_pool=pool, start_at=time.time(), workflow_id=name)
        params = InitParams(workflow_id=name, graph_config=config, run_context={}, call_depth=0)
        classes = {**NODE_CLASSES, **self.stand_ins}
        factory: Any = NodeFactory(params, state, tools, self.model_for, self.history, classes)
        try:
            graph = Graph.init(
                graph_config=config, node_factory=factory, root_node_id=self._start["id"]
            )
        except ValueError:
            raise InputError("--flow", Message("cli.not_a_flow", path=self.flow)) from None
        engine = Engine(graph=graph, runtime_state=state)
        context = filters.EngineEventFilterContext.from_engine(engine)
        streaming = [filters.ResponseStreamFilter()]
        return filters.filter_engine_events(engine.run(), context=context, filters=streaming)
