"""Calls the plugin's tools as Dify does."""

import base64
import sys
import threading
import uuid
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import Any

from werkzeug import Request, Response

from ledger_cli.errors import ToolError
from ledger_cli.host import loopback
from ledger_cli.host.callbacks import answer_model, answer_storage
from ledger_cli.host.models import Models
from ledger_cli.host.process import Messages, PluginProcess
from ledger_cli.plugin_files import PLUGIN_ROOT
from memory_ledger.api.workspace import KeyValue, SqliteStorage


@dataclass(frozen=True)
class Caller:
    """What Dify tells a tool about who is calling."""

    app_id: str | None = "local"
    conversation_id: str | None = None
    end_user: str = "local-end-user"
    message_id: str | None = None
    is_account: bool = False
    """The builder, in Preview."""

    def behind_agent(self) -> "Caller":
        """As a classic Agent node calls: with no app or chat, and in Preview with a stand-in
        for the account. That differs by workspace, so here by app."""
        stand_in = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{self.app_id} {self.end_user}"))
        return Caller(None, None, stand_in if self.is_account else self.end_user)


@dataclass
class ToolResult:
    outputs: dict[str, Any] = field(default_factory=dict)
    text: str = ""
    json: list[Any] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    streamed: set[str] = field(default_factory=set)
    """The outputs that arrived as streams."""

    def __getitem__(self, name: str) -> Any:
        return self.outputs[name]

    def take(self, message: dict[str, Any]) -> None:
        body = message["message"]
        match message["type"]:
            case "variable":
                name, value = body["variable_name"], body["variable_value"]
                if body["stream"]:
                    self.streamed.add(name)
                    value = self.outputs.get(name, "") + value
                self.outputs[name] = value
            case "text":
                self.text += body["text"]
            case "json":
                self.json.append(body["json_object"])
            case "blob_chunk":
                chunks = self.files.setdefault(message["meta"]["filename"], bytearray())  # type: ignore[arg-type]
                chunks += base64.b64decode(body["blob"])


class PluginHost(ExitStack):
    def __init__(
        self,
        storage: KeyValue | None = None,
        models: Models | None = None,
        credentials: Mapping[str, Any] | None = None,
        folder: Path = PLUGIN_ROOT,
        python: str = sys.executable,
    ) -> None:
        super().__init__()
        self.storage: KeyValue = storage or SqliteStorage()
        self.models: Models = models or Models()
        self.credentials = dict(credentials or {})
        self.process = PluginProcess(folder, python)
        self._uploads: dict[str, bytes] = {}
        self.callback(self.process.close)

    def call(
        self, tool: str, parameters: Mapping[str, Any], caller: Caller = Caller()
    ) -> ToolResult:
        result = ToolResult()
        for message in self._invoke(tool, parameters, caller):
            result.take(message)
        result.files = {name: bytes(content) for name, content in result.files.items()}
        return result

    def authorize(self, credentials: Mapping[str, Any]) -> None:
        """Save the Authorize form: raises ToolError if the plugin refuses it."""
        request = {"action": "validate_tool_credentials", "credentials": dict(credentials)}
        list(self.exchange(request, Caller()))
        self.credentials = dict(credentials)

    def upload(self, name: str, content: bytes) -> dict[str, Any]:
        """A value for a file parameter."""
        self._uploads[path := f"/{uuid.uuid4()}"] = content
        return {
            "dify_model_identity": "__dify__file__",
            "type": "document",
            "url": self._uploads_url + path,
            "filename": name,
            "extension": PurePath(name).suffix,
            "size": len(content),
        }

    @cached_property
    def _uploads_url(self) -> str:
        """A tool gets a file as a URL."""
        server = loopback.server_for(Request.application(lambda r: Response(self._uploads[r.path])))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self.callback(server.shutdown)
        return f"http://{loopback.ADDRESS}:{server.port}"

    def _invoke(self, tool: str, parameters: Mapping[str, Any], caller: Caller) -> Messages:
        request = {"action": "invoke_tool", "tool": tool, "tool_parameters": dict(parameters)}
        return self.exchange(request | {"credentials": self.credentials}, caller)

    def exchange(self, request: dict[str, Any], caller: Caller) -> Messages:
        """Any request of the daemon's. What the plugin asks on the way is answered."""
        session, error = uuid.uuid4().hex, None
        data = {"type": "tool", "provider": "memory_ledger", "user_id": caller.end_user, **request}
        whose = {key: getattr(caller, key) for key in ("app_id", "conversation_id", "message_id")}
        for message in self.process.ask(session, {"event": "request", "data": data, **whose}):
            body = message["data"]
            if message["type"] == "stream":
                yield body
            elif message["type"] == "error":
                error = ToolError(body["error_type"], body["message"])
                error.add_note(body["args"].get("traceback", ""))
            elif body["type"] == "storage":
                self._reply(session, body, answer_storage(self.storage, body["request"]))
            elif body["type"] == "tool":
                tool, parameters = body["request"]["tool"], body["request"]["tool_parameters"]
                self._reply(session, body, self._invoke(tool, parameters, caller.behind_agent()))
            else:  # a model may be slow, and a trial asks several at once
                answers = answer_model(self.models, body["type"], body["request"])
                reply = partial(self._reply, session, body, answers)
                threading.Thread(target=reply, daemon=True).start()
        if error:
            raise error

    def _reply(self, session: str, asked: dict[str, Any], answers: Messages) -> None:
        replies: list[dict[str, Any]]
        try:
            replies = [{"event": "response", "data": each} for each in answers]
        except Exception as error:  # whatever went wrong, the plugin is waiting for an answer
            replies = [{"event": "error", "message": str(error)}]
        blank = {"backwards_request_id": asked["backwards_request_id"], "message": "", "data": None}
        bodies = [blank | reply for reply in [*replies, {"event": "end"}]]
        self.process.send(session, *({"event": "backwards_response", "data": b} for b in bodies))
