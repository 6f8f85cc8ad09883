"""What graphon's LLM node needs: a model of the host's, and the chat on screen as its Memory."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from graphon.model_runtime.entities import AssistantPromptMessage, PromptMessage, UserPromptMessage
from graphon.model_runtime.entities.llm_entities import LLMResultChunk
from graphon.model_runtime.entities.model_entities import AIModelEntity

from ledger_cli.host.callbacks import llm_chunk
from ledger_cli.host.models import Models

_LARGEST_WINDOW = 500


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
class Exchange:
    query: str
    serial: int
    """Its place among all of the conversation's messages, those of other branches included."""
    answer: str = ""
    """Blank until its run has ended well."""


@dataclass
class History:
    """Dify keeps a conversation as a tree, of which one branch is on screen."""

    on_screen: list[Exchange] = field(default_factory=list)

    def begin(self, query: str, turn: int) -> Exchange:
        """Make `query` the message of that turn, counted from 1, and the last on screen."""
        serial = self.on_screen[-1].serial + 1 if self.on_screen else 1
        self.on_screen[turn - 1 :] = [Exchange(query, serial)]
        return self.on_screen[-1]

    def get_history_prompt_messages(
        self, max_token_limit: int = 0, message_limit: int | None = None
    ) -> list[PromptMessage]:
        # Dify cuts the window before it picks the branch, so the new message and abandoned ones
        # take up places. It also trims to the model's context, whose size is not known here.
        window = min(message_limit or _LARGEST_WINDOW, _LARGEST_WINDOW)
        *earlier, new = self.on_screen
        messages: list[PromptMessage] = []
        for exchange in earlier:
            if new.serial - exchange.serial < window:
                messages.append(UserPromptMessage(content=exchange.query))
                messages.append(AssistantPromptMessage(content=exchange.answer))
        return messages
