"""graphon's tool node, served by the plugin host, with Dify's casting of parameters."""

import mimetypes
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from graphon.file.enums import FileTransferMethod, FileType
from graphon.file.models import File
from graphon.model_runtime.entities.llm_entities import LLMUsage
from graphon.nodes.tool.entities import ToolNodeData
from graphon.nodes.tool_runtime_entities import (
    ToolRuntimeHandle,
    ToolRuntimeMessage,
    ToolRuntimeParameter,
)
from graphon.runtime.variable_pool import VariablePool
from graphon.variables.template_resolution import convert_template

from ledger_cli.errors import HostError
from ledger_cli.host.plugin import Caller, PluginHost
from ledger_cli.plugin_files import tool_declarations
from memory_ledger.base.messages import Message


def _message(kind: str, meta: dict[str, Any] | None = None, **body: Any) -> ToolRuntimeMessage:
    return ToolRuntimeMessage.model_validate({"type": kind, "message": body, "meta": meta})


def as_graph_file(upload: Mapping[str, Any]) -> File:
    return File(
        file_type=FileType.DOCUMENT,
        transfer_method=FileTransferMethod.REMOTE_URL,
        remote_url=upload["url"],
        filename=upload["filename"],
        extension=upload["extension"],
        mime_type=mimetypes.guess_type(upload["filename"])[0],
        size=upload["size"],
    )


def configured_values(
    configurations: Mapping[str, Any], pool: VariablePool | None
) -> dict[str, Any]:
    values = {}
    for name, entry in configurations.items():
        if entry["value"] is None or (pool is None and entry["type"] != "constant"):
            continue
        if pool is None or entry["type"] == "constant":
            values[name] = entry["value"]
        elif entry["type"] == "mixed":
            values[name] = convert_template(pool, str(entry["value"])).text
        elif variable := pool.get(entry["value"]):
            values[name] = variable.value
        else:
            raise HostError(Message("cli.no_variable", name=".".join(entry["value"])))
    return values


def cast_parameters(tool: str, values: Mapping[str, Any]) -> dict[str, Any]:
    cast = dict(values)  # what is not declared goes through as it is
    for declared in tool_declarations()[tool]["parameters"]:
        name, value = declared["name"], values.get(declared["name"])
        if isinstance(value, File):
            cast[name] = value.to_plugin_parameter()
        elif name in values:
            is_text = declared["type"] in ("string", "select")
            cast[name] = value if not is_text else "" if value is None else str(value)
    return cast


@dataclass
class ToolRuntime:
    host: PluginHost
    caller: Caller
    files: dict[str, bytes] = field(default_factory=dict)
    """Those that tools returned."""

    def get_runtime(
        self, *, node_data: ToolNodeData, variable_pool: VariablePool | None, **_: Any
    ) -> ToolRuntimeHandle:
        if node_data.tool_name not in tool_declarations():
            raise HostError(Message("cli.no_tool", name=node_data.tool_name))
        values = configured_values(node_data.tool_configurations, variable_pool)
        return ToolRuntimeHandle((node_data.tool_name, values))

    def get_runtime_parameters(self, *, tool_runtime: Any) -> Sequence[ToolRuntimeParameter]:
        declared = tool_declarations()[tool_runtime.raw[0]]["parameters"]
        return [ToolRuntimeParameter(p["name"], p.get("required", False)) for p in declared]

    def invoke(
        self, *, tool_runtime: Any, tool_parameters: Mapping[str, Any], **_: Any
    ) -> Generator[ToolRuntimeMessage, None, None]:
        tool, configured = tool_runtime.raw
        given = cast_parameters(tool, {**tool_parameters, **configured})
        result = self.host.call(tool, given, self.caller)
        for name, value in result.outputs.items():
            stream = name in result.streamed
            yield _message("variable", variable_name=name, variable_value=value, stream=stream)
        yield _message("text", text=result.text)
        yield from (_message("json", json_object=value) for value in result.json)
        for name, content in result.files.items():
            self.files[name] = content
            file = as_graph_file(self.host.upload(name, content))
            yield _message("file", {"file": file}, file_marker="file_marker")

    def get_usage(self, **_: Any) -> LLMUsage:
        return LLMUsage.empty_usage()

    def resolve_file_url(self, *, file: File, for_external: bool = True) -> str | None:
        """The one part of graphon's file runtime that these flows use."""
        return file.remote_url
