"""Calls the plugin's tools as Dify does."""

import base64
import sys
import threading
import uuid
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any, Self

from ledger_cli.errors import ToolError
from ledger_cli.host.callbacks import answer_model, answer_storage
from ledger_cli.host.files import FileServer
from ledger_cli.host.models import Models, NoModels
from ledger_cli.host.process import PluginProcess
from ledger_cli.plugin_files import PLUGIN_ROOT
from memory_ledger.store.backends.keyvalue import KeyValue
from memory_ledger.store.backends.sqlite import SqliteStorage

PROVIDER = "memory_ledger"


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
        """As an Agent node's calls arrive: with no app or chat, and an end user for an account."""
        stand_in = str(uuid.uuid5(uuid.NAMESPACE_OID, self.end_user))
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


class PluginHost:
    def __init__(
        self,
        storage: KeyValue | None = None,
        models: Models | None = None,
        credentials: Mapping[str, Any] | None = None,
        folder: Path = PLUGIN_ROOT,
        python: str = sys.executable,
    ) -> None:
        self.storage: KeyValue = storage or SqliteStorage()
        self.models: Models = models or NoModels()
        self.credentials = dict(credentials or {})
        self.process = PluginProcess(folder, python)
        self._files: FileServer | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.process.close()
        if self._files:
            self._files.close()

    def call(
        self, tool: str, parameters: Mapping[str, Any], caller: Caller = Caller()
    ) -> ToolResult:
        result = ToolResult()
        request = {"action": "invoke_tool", "tool": tool, "tool_parameters": dict(parameters)}
        for message in self._exchange(request | {"credentials": self.credentials}, caller):
            result.take(message)
        result.files = {name: bytes(content) for name, content in result.files.items()}
        return result

    def authorize(self, credentials: Mapping[str, Any]) -> None:
        """Save the Authorize form: raises ToolError if the plugin refuses it."""
        request = {"action": "validate_tool_credentials", "credentials": dict(credentials)}
        list(self._exchange(request, Caller()))
        self.credentials = dict(credentials)

    def visit(self, raw_request: bytes, settings: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
        """Pass an HTTP request to the endpoint. Yields its status and headers, then its body."""
        request = {"type": "endpoint", "action": "invoke_endpoint", "settings": dict(settings)}
        return self._exchange(
            request | {"raw_http_request": raw_request.hex()}, Caller(None, None, "")
        )

    def upload(self, name: str, content: bytes) -> dict[str, Any]:
        """A value for a file parameter."""
        self._files = self._files or FileServer()
        return {
            "dify_model_identity": "__dify__file__",
            "type": "document",
            "url": self._files.publish(content),
            "filename": name,
            "extension": PurePath(name).suffix,
            "size": len(content),
        }

    def _exchange(self, request: dict[str, Any], caller: Caller) -> Iterator[dict[str, Any]]:
        session = uuid.uuid4().hex
        inbox, error = self.process.open_session(session), None
        data = {"type": "tool", "provider": PROVIDER, "user_id": caller.end_user, **request}
        identity = {
            "app_id": caller.app_id,
            "conversation_id": caller.conversation_id,
            "message_id": caller.message_id,
        }
        self.process.send({"session_id": session, "event": "request", "data": data, **identity})
        try:
            while (message := inbox.get()) and message["type"] != "end":
                body = message["data"]
                if message["type"] == "stream":
                    yield body
                elif message["type"] == "error":
                    error = ToolError(body["error_type"], body["message"])
                    error.add_note(body["args"].get("traceback", ""))
                elif body["type"] == "storage":
                    self._reply(session, body, answer_storage(self.storage, body["request"]))
                elif body["type"] == "tool":
                    self._reply(session, body, self._answer_tool(body["request"], caller))
                else:  # a model may be slow, and a trial asks several at once
                    answers = answer_model(self.models, body["type"], body["request"])
                    threading.Thread(
                        target=self._reply, args=(session, body, answers), daemon=True
                    ).start()
        finally:
            self.process.close_session(session)
        if error or message is None:
            raise error or self.process.failure()

    def _answer_tool(self, asked: dict[str, Any], caller: Caller) -> Iterator[dict[str, Any]]:
        request = {key: asked[key] for key in ("tool", "tool_parameters")}
        invocation = {"action": "invoke_tool", "credentials": self.credentials}
        return self._exchange(request | invocation, caller.behind_agent())

    def _reply(
        self, session: str, asked: dict[str, Any], answers: Iterator[dict[str, Any]]
    ) -> None:
        def event(
            kind: str, data: dict[str, Any] | None = None, message: str = ""
        ) -> dict[str, Any]:
            request_id = asked["backwards_request_id"]
            body = {
                "backwards_request_id": request_id,
                "event": kind,
                "message": message,
                "data": data,
            }
            return {"session_id": session, "event": "backwards_response", "data": body}

        try:
            replies = [event("response", answer) for answer in answers]
        except Exception as error:  # whatever went wrong, the plugin is waiting for an answer
            replies = [event("error", message=str(error))]
        self.process.send(*replies, event("end"))
