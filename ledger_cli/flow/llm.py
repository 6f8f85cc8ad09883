"""graphon's LLM node, served by the host's models."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from graphon.model_runtime.entities.common_entities import I18nObject
from graphon.model_runtime.entities.llm_entities import (
    LLMResultChunk,
    LLMResultChunkDelta,
    LLMUsage,
)
from graphon.model_runtime.entities.message_entities import AssistantPromptMessage, PromptMessage
from graphon.model_runtime.entities.model_entities import AIModelEntity, FetchFrom, ModelType

from ledger_cli.host.models import Models
from memory_ledger.base.models import Prompt


def _as_prompt(messages: Sequence[PromptMessage]) -> Prompt:
    return [(message.role.value, message.get_text_content()) for message in messages]


@dataclass
class FlowModel:
    """The plain-text part of graphon's LLMProtocol, which is all that the shipped flows use."""

    models: Models
    model_name: str
    parameters: Mapping[str, Any]
    provider: str = "local"
    stop: Sequence[str] | None = None

    def get_model_schema(self) -> AIModelEntity:
        return AIModelEntity(
            model=self.model_name,
            label=I18nObject(en_US=self.model_name),
            model_type=ModelType.LLM,
            fetch_from=FetchFrom.CUSTOMIZABLE_MODEL,
            model_properties={},
        )

    def invoke_llm(
        self,
        *,
        prompt_messages: Sequence[PromptMessage],
        model_parameters: Mapping[str, Any],
        **_: Any,
    ) -> Generator[LLMResultChunk, None, None]:
        for piece in self.models.chat(
            self.model_name, _as_prompt(prompt_messages), model_parameters
        ):
            tokens = {"prompt_tokens": piece.input_tokens, "completion_tokens": piece.output_tokens}
            usage = LLMUsage.empty_usage().model_copy(update=tokens) if piece.input_tokens else None
            delta = LLMResultChunkDelta(
                index=0, message=AssistantPromptMessage(content=piece.text), usage=usage
            )
            yield LLMResultChunk(model=self.model_name, delta=delta)

    def is_structured_output_parse_error(self, error: Exception) -> bool:
        return False


class PromptLog:
    """How prompts appear in the run log."""

    def serialize(self, *, prompt_messages: Sequence[PromptMessage], **_: Any) -> Any:
        return [{"role": role, "text": text} for role, text in _as_prompt(prompt_messages)]
