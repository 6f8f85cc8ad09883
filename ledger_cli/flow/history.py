"""The chat on screen, as the Memory of graphon's LLM node."""

from dataclasses import dataclass, field

from graphon.model_runtime.entities import AssistantPromptMessage, PromptMessage, UserPromptMessage

_LARGEST_WINDOW = 500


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
