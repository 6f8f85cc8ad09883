"""The adapter to Dify's SDK. No other module in the library imports it but `daemon.py`."""

import io
from abc import abstractmethod
from binascii import unhexlify
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

import httpx
from cachetools import LRUCache
from dify_plugin import Endpoint, Tool, ToolProvider
from dify_plugin.core.entities.invocation import InvokeType
from dify_plugin.core.runtime import Session
from dify_plugin.entities.model.llm import LLMModelConfig, LLMResultChunkDelta
from dify_plugin.entities.model.message import (
    AssistantPromptMessage,
    SystemPromptMessage,
    TextPromptMessageContent,
    UserPromptMessage,
)
from dify_plugin.entities.model.rerank import RerankModelConfig
from dify_plugin.entities.model.text_embedding import TextEmbeddingModelConfig
from dify_plugin.entities.tool import ToolInvokeMessage
from dify_plugin.errors.model import CredentialsValidateFailedError
from dify_plugin.file.file import File
from werkzeug import Request, Response

from memory_ledger.base import limits
from memory_ledger.base.deadlines import within
from memory_ledger.base.errors import (
    InputError,
    LedgerError,
    ServiceError,
    StorageFullError,
    StorageUnavailableError,
)
from memory_ledger.base.messages import ENGLISH, Message, Wording
from memory_ledger.base.models import Completion, Prompt
from memory_ledger.base.plugin_files import declaration
from memory_ledger.plugin import handover
from memory_ledger.plugin.call import Call
from memory_ledger.plugin.identity import Role
from memory_ledger.plugin.labels import builders_language, panel_wording
from memory_ledger.plugin.params import Params
from memory_ledger.plugin.platform import Caller
from memory_ledger.plugin.reply import CHARS_PER_MESSAGE, MIME_TYPES, Reply, remark
from memory_ledger.plugin.right_of_way import serving_a_chat
from memory_ledger.plugin.settings import Settings

_DOWNLOAD_SECONDS = 60
_QUERY_SECONDS, _BATCH_SECONDS, _RERANK_SECONDS, _COMPLETION_SECONDS = 5, 30, 8, 20
_ROLES = {
    "system": SystemPromptMessage,
    "user": UserPromptMessage,
    "assistant": AssistantPromptMessage,
}
_WHO_IS_CALLING = "who_is_calling"
# By app too: an account has another stand-in in each of its workspaces.
_callers_behind_agents: LRUCache[tuple[str, str], str] = LRUCache(4096)


class LedgerProvider(ToolProvider):
    def _validate_credentials(self, credentials: dict[str, Any]) -> None:
        try:
            Settings(credentials).check()
        except LedgerError as error:
            # Dify shows this type's message alone, and that of a tool's own type inside a traceback.
            raise CredentialsValidateFailedError(_wording_for(credentials).of(error)) from None


def _wording_for(credentials: Mapping[str, Any]) -> Wording:
    return panel_wording(builders_language(str(credentials.get("language")), {}))


class LedgerTool(Tool):
    """Tools import this module, not this class: the SDK wants one Tool class in a tool's file.

    It loads every tool's file at the start, so one imports what no chat needs inside `run`.
    """

    role: ClassVar[Role] = "operates"
    follows_recall = True
    """False for work that is no part of any turn, though one may be under way."""

    @abstractmethod
    def run(self, call: Call) -> Reply: ...

    def _invoke(self, tool_parameters: dict[str, Any]) -> Generator[ToolInvokeMessage, None, None]:
        session, tool = self.session, type(self).__module__.rpartition(".")[2]
        ids = (self.runtime.user_id, session.app_id, session.conversation_id, session.message_id)
        caller = Caller(*(each or "" for each in ids))
        if tool_parameters.get(_WHO_IS_CALLING):
            yield self.create_text_message(caller.end_user)
            return
        if ticket := tool_parameters.get(handover.TICKET):
            sealed = handover.seal(_Storage(session), str(ticket), self.runtime.credentials)
            yield self.create_text_message(sealed)
            return
        call = None
        try:
            settings = Settings(self.runtime.credentials)
            platform = _Platform(session, caller, is_before_the_answer=self.role == "opens")
            call = Call(Params({}), settings, platform, caller, tool, self.role)
            call.follows_recall = self.follows_recall
            call.params = Params.received(tool_parameters)
            with nullcontext() if self.role == "operates" else serving_a_chat():
                reply = self.run(call)
            reply = reply.sendable(call.warnings, call.wording if call.warnings else ENGLISH)
        except LedgerError as error:
            wording = call.wording if call else _wording_for(self.runtime.credentials)
            error.args = (remark(error.message, wording),)
            if not caller.is_agent:
                raise
            # Of an exception, Dify would show the model the traceback, with the server's paths.
            yield self.create_text_message(f"The tool failed: {error.args[0]}")
            return
        yield from self._variables(reply.outputs)
        yield self.create_text_message(reply.text + call.footnote)
        for name, content in reply.files.items():
            meta = {"mime_type": MIME_TYPES[name.rpartition(".")[2]], "filename": name}
            yield self.create_blob_message(content, meta)

    def _variables(self, outputs: dict[str, Any]) -> Iterator[ToolInvokeMessage]:
        for name, value in outputs.items():
            # Dify's Answer node shows a tool's own variable only if it was streamed.
            if isinstance(value, str) and value:
                for start in range(0, len(value), CHARS_PER_MESSAGE):
                    piece = value[start : start + CHARS_PER_MESSAGE]
                    yield self.create_stream_variable_message(name, piece)
            else:
                yield self.create_variable_message(name, value)


class AgentTool(LedgerTool):
    role = "agent"


class LedgerEndpoint(Endpoint):
    def _invoke(
        self, r: Request, values: Mapping[str, Any], settings: Mapping[str, Any]
    ) -> Response:
        from memory_ledger.plugin.endpoint import answer  # with no endpoint, no page is ever loaded

        platform = _Platform(self.session, Caller("", "", "", ""))
        return answer(r, settings, platform, partial(_ask_own_tool, self.session))


def _ask_own_tool(session: Session, parameters: dict[str, Any]) -> str:
    provider = f"{declaration('manifest.yaml')['author']}/memory_ledger/memory_ledger"
    with _as_service_error():
        replies = session.tool.invoke_builtin_tool(provider, "get_flows", parameters)
        messages = [reply.message for reply in replies]
    return "".join(m.text for m in messages if isinstance(m, ToolInvokeMessage.TextMessage))


@contextmanager
def _as_service_error() -> Iterator[None]:
    try:
        yield
    except (TimeoutError, ServiceError) as error:
        raise ServiceError(*error.args) from None
    except Exception as error:  # the SDK raises nothing more specific
        raise ServiceError(" ".join(str(error).split())[:300]) from None


@dataclass(frozen=True)
class _Storage:
    """The SDK's own `set` takes an empty reply, such as a 503 on serverless, for success."""

    session: Session

    def get(self, key: str) -> bytes:
        return unhexlify(self._ask("get", key))

    def set(self, key: str, value: bytes) -> None:
        self._ask("set", key, value=value.hex())

    def delete(self, key: str) -> None:
        self._ask("del", key)

    def exist(self, key: str) -> bool:
        return bool(self._ask("exist", key))

    def _ask(self, operation: str, key: str, **more: str) -> Any:
        request = {"opt": operation, "key": key, **more}
        try:
            for reply in self.session.storage._backwards_invoke(InvokeType.Storage, dict, request):
                if operation in ("get", "exist") or reply["data"] == "ok":
                    return reply["data"]
            raise ConnectionError(Message("plugin.not_acknowledged"))
        except Exception as error:
            if "greater than max storage size" in str(error):
                raise StorageFullError from None
            raise StorageUnavailableError(Message("plugin.dify_storage"), error) from None


@dataclass(frozen=True)
class _Model:
    """Whichever kind of model a selector names."""

    session: Session
    selector: Mapping[str, Any]
    is_hurried: bool
    """Recall's models are optional, and the answer waits for them, so a hanging one is left behind."""

    @property
    def name(self) -> str:
        return f"{self.selector.get('provider', '')}/{self.selector['model']}"

    def _ask[T](self, seconds: int, work: Callable[..., T]) -> T:
        asking = partial(
            work, provider=self.selector.get("provider", ""), model=self.selector["model"]
        )
        with _as_service_error():
            return within(seconds, asking) if self.is_hurried else asking()

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        invoke = self.session.model.text_embedding.invoke
        seconds = _QUERY_SECONDS if len(texts) == 1 else _BATCH_SECONDS
        result = self._ask(
            seconds, lambda **model: invoke(TextEmbeddingModelConfig(**model), list(texts))
        )
        return result.embeddings

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        invoke = self.session.model.rerank.invoke
        config = partial(RerankModelConfig, score_threshold=0, top_n=len(texts))
        result = self._ask(
            _RERANK_SECONDS, lambda **model: invoke(config(**model), list(texts), query)
        )
        scores = {document.index: document.score for document in result.docs}
        return [scores.get(index, float("-inf")) for index in range(len(texts))]

    def complete(self, prompt: Prompt) -> Completion:
        messages = [_ROLES[role](content=text) for role, text in prompt]

        def streamed(**model: Any) -> list[LLMResultChunkDelta]:
            """Unstreamed, the SDK drops content that comes as a list of parts, as Gemini's does."""
            options = self.selector.get("completion_params") or {}
            mode = self.selector.get("mode") or "chat"
            config = LLMModelConfig(**model, mode=mode, completion_params=options)
            return [chunk.delta for chunk in self.session.model.llm.invoke(config, messages)]

        deltas = self._ask(_COMPLETION_SECONDS, streamed)
        usages = [delta.usage for delta in deltas if delta.usage]
        return Completion(
            "".join(_text_of(delta.message.content) for delta in deltas),
            sum(usage.prompt_tokens for usage in usages),
            sum(usage.completion_tokens for usage in usages),
        )


def _text_of(content: str | Sequence[object] | None) -> str:
    if isinstance(content, str):
        return content
    return "".join(p.data for p in content or () if isinstance(p, TextPromptMessageContent))


@dataclass(frozen=True)
class _Platform:
    session: Session
    caller: Caller
    is_before_the_answer: bool = False

    @property
    def storage(self) -> _Storage:
        return _Storage(self.session)

    def model(self, selector: Mapping[str, Any]) -> _Model:
        return _Model(self.session, selector, self.is_before_the_answer)

    def caller_behind_agents(self) -> str:
        """Calls one of our own tools the way that an Agent node does, and asks who was calling."""
        key = self.caller.app_id, self.caller.end_user
        if key not in _callers_behind_agents:
            with suppress(ServiceError):  # then Preview works, but for its agents
                _callers_behind_agents[key] = _ask_own_tool(self.session, {_WHO_IS_CALLING: True})
        return _callers_behind_agents.get(key, self.caller.end_user)

    def describe(self, files: Any) -> list[str]:
        given = files if isinstance(files, list) else [files]
        return [f"{f.filename or 'a file'} ({f.type.value})" for f in given if isinstance(f, File)]

    def download(self, file: Any, parameter: str, other_way: str) -> bytes:
        file = file[0] if isinstance(file, list) and len(file) == 1 else file
        if not isinstance(file, File):
            raise InputError(parameter, Message("plugin.not_a_file"))
        limits.check_size(parameter, file.size or 0, limits.FILE_BYTES, "bytes")
        content = io.BytesIO()  # which hands over its bytes without a copy
        try:
            with httpx.stream("GET", file.url, timeout=_DOWNLOAD_SECONDS) as response:
                for chunk in response.raise_for_status().iter_bytes():
                    content.write(chunk)
                    limits.check_size(parameter, content.tell(), limits.FILE_BYTES, "bytes")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            failure = Message("plugin.not_downloaded", cause=type(error).__name__, way=other_way)
            raise InputError(parameter, failure) from None
        return content.getvalue()
