"""The adapter to Dify's SDK. No other module in the library imports it."""

import json
from abc import abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import httpx
from dify_plugin import Tool, ToolProvider
from dify_plugin.core.runtime import Session
from dify_plugin.entities.model.llm import LLMModelConfig
from dify_plugin.entities.model.message import (
    AssistantPromptMessage,
    SystemPromptMessage,
    UserPromptMessage,
)
from dify_plugin.entities.model.rerank import RerankModelConfig
from dify_plugin.entities.model.text_embedding import TextEmbeddingModelConfig
from dify_plugin.entities.tool import ToolInvokeMessage
from dify_plugin.errors.tool import ToolProviderCredentialValidationError
from dify_plugin.file.file import File

from memory_ledger.base import limits
from memory_ledger.base.errors import (
    InputError,
    LedgerError,
    ServiceError,
    StorageFullError,
    StorageUnavailableError,
)
from memory_ledger.base.models import Completion, Prompt
from memory_ledger.plugin.call import Call, Reply
from memory_ledger.plugin.params import Params
from memory_ledger.plugin.settings import Settings

# The daemon kills a plugin that writes a line over 5 MiB. A character takes at most 6 bytes.
_CHARS_PER_MESSAGE = 600_000
_MAX_WARNINGS = 20
_DOWNLOAD_SECONDS = 60


class LedgerProvider(ToolProvider):
    def _validate_credentials(self, credentials: dict[str, Any]) -> None:
        try:
            Settings(credentials).check()
        except LedgerError as error:
            raise ToolProviderCredentialValidationError(str(error)) from None


class LedgerTool(Tool):
    """Tools import this module, not this class: the SDK wants one Tool class in a tool's file."""

    @abstractmethod
    def run(self, call: Call) -> Reply: ...

    def _invoke(self, tool_parameters: dict[str, Any]) -> Generator[ToolInvokeMessage, None, None]:
        call = Call(
            Params(tool_parameters),
            Settings(self.runtime.credentials),
            _Platform(self.session),
            app_id=self.session.app_id or "",
            chat=self.session.conversation_id or "",
            end_user=self.runtime.user_id or "",
        )
        reply = self.run(call)
        outputs = {
            name: _sendable(name, value, call.warnings) for name, value in reply.outputs.items()
        }
        outputs["warnings"] = warnings = list(dict.fromkeys(call.warnings))[:_MAX_WARNINGS]
        for name, value in outputs.items():
            # Dify's Answer node shows a tool's own variable only if it was streamed.
            if isinstance(value, str) and value:
                for start in range(0, len(value), _CHARS_PER_MESSAGE):
                    piece = value[start : start + _CHARS_PER_MESSAGE]
                    yield self.create_stream_variable_message(name, piece)
            else:
                yield self.create_variable_message(name, value)
        yield self.create_text_message("\n".join([reply.text[:_CHARS_PER_MESSAGE], *warnings]))
        share = _CHARS_PER_MESSAGE // 3
        yield self.create_json_message({k: v for k, v in outputs.items() if _length(v) <= share})
        for file in reply.files:
            meta = {"mime_type": file.mime_type, "filename": file.name}
            yield self.create_blob_message(file.content, meta)


def _length(value: Any) -> int:
    return len(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def _sendable(name: str, value: Any, warnings: list[str]) -> Any:
    """Text can be sent in pieces; a list that is too long can only be cut."""
    kept = value
    while isinstance(kept, list) and _length(kept) > _CHARS_PER_MESSAGE:
        kept = kept[: len(kept) * 3 // 4]
    if kept is not value:
        warnings.append(f"`{name}` lists only the first {len(kept):,} of {len(value):,}.")
    return kept


@contextmanager
def _as_service_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the SDK raises nothing more specific
        raise ServiceError(" ".join(str(error).split())[:300]) from None


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if "greater than max storage size" in str(error):
            raise StorageFullError from None
        raise StorageUnavailableError("Dify's plugin storage", error) from None


@dataclass(frozen=True)
class _Storage:
    session: Session

    def get(self, key: str) -> bytes:
        with _as_storage_error():
            return self.session.storage.get(key)

    def set(self, key: str, value: bytes) -> None:
        with _as_storage_error():
            self.session.storage.set(key, value)

    def delete(self, key: str) -> None:
        with _as_storage_error():
            self.session.storage.delete(key)

    def exist(self, key: str) -> bool:
        with _as_storage_error():
            return self.session.storage.exist(key)


@dataclass(frozen=True)
class _Model:
    """Whichever kind of model a selector names."""

    session: Session
    selector: Mapping[str, Any]

    @property
    def name(self) -> str:
        return f"{self.selector.get('provider', '')}/{self.selector['model']}"

    @property
    def _identity(self) -> dict[str, Any]:
        return {"provider": self.selector.get("provider", ""), "model": self.selector["model"]}

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        with _as_service_error():
            config = TextEmbeddingModelConfig(**self._identity)
            return self.session.model.text_embedding.invoke(config, list(texts)).embeddings

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        with _as_service_error():
            config = RerankModelConfig(**self._identity, score_threshold=0, top_n=len(texts))
            result = self.session.model.rerank.invoke(config, list(texts), query)
        scores = {document.index: document.score for document in result.docs}
        return [scores.get(index, float("-inf")) for index in range(len(texts))]

    def complete(self, prompt: Prompt) -> Completion:
        with _as_service_error():
            config = LLMModelConfig(
                **self._identity,
                mode=self.selector.get("mode") or "chat",
                completion_params=self.selector.get("completion_params") or {},
            )
            kinds = {
                "system": SystemPromptMessage,
                "user": UserPromptMessage,
                "assistant": AssistantPromptMessage,
            }
            messages = [kinds[role](content=text) for role, text in prompt]
            result = self.session.model.llm.invoke(config, messages, stream=False)
        usage = result.usage
        return Completion(str(result.message.content), usage.prompt_tokens, usage.completion_tokens)


@dataclass(frozen=True)
class _Platform:
    session: Session

    @property
    def storage(self) -> _Storage:
        return _Storage(self.session)

    def language_model(self, selector: Mapping[str, Any]) -> _Model:
        return _Model(self.session, selector)

    embedder = reranker = language_model

    def download(self, file: Any, parameter: str) -> bytes:
        file = file[0] if isinstance(file, list) and len(file) == 1 else file
        if not isinstance(file, File):
            raise InputError(parameter, "is not a file. Bind it to one uploaded file.")
        limits.check_size(parameter, file.size or 0, limits.FILE_BYTES, "bytes")
        content = bytearray()
        try:
            with httpx.stream("GET", file.url, timeout=_DOWNLOAD_SECONDS) as response:
                for chunk in response.raise_for_status().iter_bytes():
                    content += chunk
                    limits.check_size(parameter, len(content), limits.FILE_BYTES, "bytes")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise InputError(
                parameter,
                f"could not be downloaded from Dify ({type(error).__name__}). Set FILES_URL on the "
                "Dify server, or paste the text instead.",
            ) from None
        return bytes(content)
